import pytest

from advisor.check.explain import CODES as SESSION_CODES
from advisor.lint.explain import CODES as LINT_CODES
from tests.support.anthropic_server import anthropic_server, error
from tests.support.plans import PAYMENT, write_agent, write_runs
from tests.support.transcripts import days_ago, session


def test_an_agent_shows_its_measurements_against_the_thresholds(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=2)
    words = advisor("explain", "scout").words
    assert "MISS clean runs 2, wanted 10 or more (min_runs)" in words
    assert "ok tool errors 0%" in words
    assert "What would change the verdict" in words
    assert advisor("explain", "scout", "--json").json["verdict"] == "trial"


def test_a_guarded_agent_shows_each_signal_with_its_line(advisor, claude_dir):
    write_agent(claude_dir, "helper", PAYMENT)
    words = advisor("explain", "helper").words
    assert "payment, clear: description says" in words
    assert "(line 3)" in words


def test_an_agent_named_like_a_guard_gets_both(advisor, claude_dir):
    guard = advisor("explain", "payment").out
    write_agent(claude_dir, "payment", PAYMENT)
    both = advisor("explain", "payment").out
    assert "Don't touch" in both
    assert both.endswith(guard)


def test_every_code_is_explained_once_and_reads_no_logs(advisor, claude_dir, home):
    codes = [*LINT_CODES, *SESSION_CODES]
    assert len(set(codes)) == len(codes)
    write_runs(claude_dir, runs=1)
    for code in codes:
        assert advisor("explain", code.lower()).out.startswith(code)
    assert not (home / ".advisor-home").exists()


def test_a_session_is_found_by_its_start_however_old(advisor, claude_dir):
    session(claude_dir, id="5f0c2b1e-1", at=days_ago(300)).turn("Read").turn(output=90_000)
    assert "turn 2 of (main)" in advisor("explain", "5f0").words
    assert advisor("explain", "5f0", "--json").json["turns"][0]["output"] == 90_000


def test_a_sessions_second_opinion_sends_one_request(advisor, claude_dir, monkeypatch):
    session(claude_dir, id="5f0c2b1e-1", prompt="a private prompt").turn("Read")
    with anthropic_server(monkeypatch, error(400)) as server:
        assert "Digest of session" in advisor("explain", "5f0", "--second-opinion").out
    assert len(server.requests) == 1
    assert "private prompt" not in str(server.requests)


@pytest.mark.parametrize(
    ("word", "hint"), [("scot", "`scout`"), ("loop_deth", "`LOOP_DEATH`"), ("", "lists the agents")]
)
def test_an_unknown_word_offers_the_nearest(advisor, claude_dir, word, hint):
    write_agent(claude_dir)
    result = advisor("explain", word)
    assert result.code == 2
    assert hint in result.words
