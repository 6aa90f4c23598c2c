"""Verdicts and warnings that depend on more than one rate or one move."""

from tests.support.plans import HAIKU, OPUS, PAYMENT, SONNET, write_agent, write_runs
from tests.support.transcripts import days_ago


def test_an_agent_that_stops_using_its_tools_is_worse(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, start={"at": days_ago(9)})
    write_runs(claude_dir, on=HAIKU, turns=1)
    [change] = advisor("verify", "--json").json["changes"]
    assert change["verdict"] == "revert"
    assert "no tool call rose from 0% to 100%" in change["reason"]


def test_a_guarded_agent_goes_back_to_where_it_began(advisor, claude_dir):
    write_agent(claude_dir, description=PAYMENT, model="haiku")
    for day, model, errors in ((9, OPUS, 0), (6, SONNET, 0), (3, HAIKU, 2)):
        write_runs(claude_dir, runs=15, on=model, errors=errors, start={"at": days_ago(day)})
    [alert] = advisor("verify", "--json").json["guarded"]
    assert "`model: opus`" in alert["remedy"]
    assert "+model: opus" in advisor("verify", "--export-patch").out


def test_runs_on_two_other_models_are_not_put_down_to_one(advisor, claude_dir):
    write_agent(claude_dir, model="haiku")
    write_runs(claude_dir, runs=3, start={"at": days_ago(9)})
    write_runs(claude_dir, runs=2, on=SONNET)
    assert f"last 5 runs were on other models, such as {OPUS}" in advisor("verify").words
