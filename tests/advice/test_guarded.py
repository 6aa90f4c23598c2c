"""No route leads past a guard."""

import random

import pytest

from advisor.agents.parse import parse_agent
from advisor.gate.approval import Approved
from tests.support.anthropic_server import answer, anthropic_server, error
from tests.support.plans import OPUS, PAYMENT, advice, rows, why, write_agent, write_runs
from tests.support.transcripts import days_ago, session


def spawns(claude_dir, at=None):
    session(claude_dir, at=at, model=OPUS).spawn("scout").run("Explore")


def spawns_long_ago(claude_dir):
    spawns(claude_dir, days_ago(200))


def spawns_as_the_main_thread(claude_dir):
    session(claude_dir, acting_as="scout").run("Explore")


def pays(claude_dir):
    write_runs(claude_dir, runs=1, tools=["mcp__stripe__create_refund"])


def is_protected(claude_dir):
    (claude_dir / "advisor.toml").write_text('[guards]\nprotect = ["sc*"]\n')


@pytest.mark.parametrize(
    ("reason", "guard"),
    [
        (spawns, "orchestrator"),
        (spawns_long_ago, "orchestrator"),
        (spawns_as_the_main_thread, "orchestrator"),
        (pays, "payment"),
        (is_protected, "protected"),
    ],
)
def test_a_light_agent_is_guarded_by_what_it_did(advisor, claude_dir, reason, guard):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=10)
    reason(claude_dir)
    row = rows(advisor)["scout"]
    assert (row["verdict"], [hit["id"] for hit in row["guards"]]) == ("guarded", [guard])
    assert "effort" not in why(row)


def test_no_mix_of_flags_exports_a_guarded_agent(advisor, claude_dir):
    write_agent(claude_dir, "cashier", PAYMENT, model=None)
    write_agent(claude_dir)
    write_runs(claude_dir, "cashier", runs=3)
    (claude_dir / "advisor.toml").write_text("[advice]\nmin_runs = 1\nmin_saving = 0\n")
    flags = ["--include-trials", "--agent=cashier", "--agent=scout", "--all", "--no-history"]
    rng = random.Random(7)
    for _ in range(12):
        chosen = [flag for flag in flags if rng.random() < 0.6]
        chosen.append(f"--client-version=2.1.{rng.choice([150, 250, 358])}")
        assert "cashier" not in advisor("suggest-routing", "--export-patch", *chosen).out
        for trial in advisor("suggest-routing", "--trial", "--json", *chosen).json["trials"]:
            assert (trial["env"], trial["moves"]) == ({}, {"scout": "haiku"})


def test_naming_a_guarded_agent_says_why_nothing_comes(advisor, claude_dir):
    write_agent(claude_dir, "cashier", PAYMENT)
    result = advisor("suggest-routing", "--export-patch", "--agent", "cashier")
    assert (result.code, result.out) == (0, "")
    assert "cashier is left as it is. Guard payment" in result.words


def test_only_the_gate_makes_an_approved_change(claude_dir):
    path = write_agent(claude_dir)
    with pytest.raises(TypeError, match="only the gate"):
        Approved(parse_agent(path.read_bytes(), path), "haiku", "", object())


def test_an_edit_is_said_to_move_main_sessions_too(advisor, claude_dir):
    write_agent(claude_dir)
    session(claude_dir, acting_as="scout").turn("Read")
    row = rows(advisor)["scout"]
    assert row["usage"]["runs"] == 0
    assert "also moves sessions started with `claude --agent scout`" in why(row)


def test_a_guarded_agent_that_inherits_is_pointed_out(advisor, claude_dir):
    write_agent(claude_dir)
    write_agent(claude_dir, "cashier", PAYMENT, model="inherit")
    assert "caller's model: cashier" in advisor("suggest-routing", "--export-patch").words


def opinion(guard="none", verdict="agree"):
    return answer({"reason": "Because.", "guard": guard, "verdict": verdict})


@pytest.mark.parametrize(
    ("step", "runs", "verdict", "words"),
    [
        (opinion(), 10, "downgrade", "agrees"),
        (opinion(), 1, "trial", "agrees"),
        (opinion(verdict="trial"), 10, "trial", "Because."),
        (opinion(verdict="keep"), 10, "keep", "Because."),
        (opinion(guard="payment"), 10, "guarded", "Because."),
        (opinion(verdict="downgrade"), 1, "trial", "Unreviewed"),
        (error(400), 10, "downgrade", "Unreviewed"),
    ],
)
def test_a_second_opinion_only_ever_holds_back(
    advisor, claude_dir, monkeypatch, step, runs, verdict, words
):
    write_agent(claude_dir)
    write_agent(claude_dir, "cashier", PAYMENT)
    write_runs(claude_dir, runs=runs)
    with anthropic_server(monkeypatch, step) as server:
        found = rows(advisor, "--second-opinion")
        patch = advisor("suggest-routing", "--second-opinion", "--export-patch").out
    assert (found["scout"]["verdict"], advice(found["cashier"])) == (verdict, ("guarded", None))
    assert words in why(found["scout"])
    assert bool(patch) == (verdict == "downgrade")
    assert "cashier" not in str(server.requests)
