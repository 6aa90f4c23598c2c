import json
import os

import pytest

from tests.support.plans import (
    DEEP,
    HAIKU,
    LIGHT,
    OPUS,
    PAYMENT,
    SONNET,
    STANDARD,
    advice,
    rows,
    why,
    write_agent,
    write_runs,
)
from tests.support.transcripts import days_ago, session

OLD_CLIENT = {"client": "2.1.150", "model": "claude-opus-4-7"}


def case(label, description, model, runs, verdict, target, words):
    return pytest.param(description, model, runs, (verdict, target), words, id=label)


@pytest.mark.parametrize(
    ("description", "model", "runs", "expected", "words"),
    [
        case("20 clean runs", LIGHT, "opus", {}, "downgrade", "haiku", "20 runs"),
        case("2 runs", LIGHT, "opus", {"runs": 2}, "trial", "haiku", "clean runs 2"),
        case("no runs", LIGHT, "opus", {"runs": 0}, "trial", "haiku", "No runs"),
        case("no key, no runs", LIGHT, None, {"runs": 0}, "trial", "haiku", "No runs"),
        case("inherits opus", LIGHT, "inherit", {}, "downgrade", "haiku", "Light work"),
        case("full id", LIGHT, OPUS, {}, "downgrade", "haiku", "Light work"),
        case("from sonnet", LIGHT, "sonnet", {"on": SONNET}, "downgrade", "haiku", "Light work"),
        case(
            "from fable",
            STANDARD,
            "fable",
            {"on": "claude-fable-5-2"},
            "downgrade",
            "sonnet",
            "Standard",
        ),
        case("standard", STANDARD, "opus", {}, "downgrade", "sonnet", "Standard work"),
        case("standard on sonnet", STANDARD, "sonnet", {"on": SONNET}, "keep", None, "Already on"),
        case("deep with short runs", DEEP, "opus", {}, "keep", None, "`effort`"),
        case("cheapest", LIGHT, "haiku", {"on": HAIKU}, "keep", None, "cheapest"),
        case(
            "writes code", LIGHT, "opus", {"edits": True}, "downgrade", "sonnet", "edit code 100%"
        ),
        case("long", LIGHT, "opus", {"turns": 14, "runs": 10}, "downgrade", "sonnet", "Not haiku"),
        case(
            "very long",
            LIGHT,
            "opus",
            {"turns": 31, "runs": 10},
            "trial",
            "sonnet",
            "turns a run 31",
        ),
        case("error-prone", LIGHT, "opus", {"errors": 1}, "trial", "haiku", "tool errors 50%"),
        case(
            "unfinished", LIGHT, "opus", {"outcome": "turn-limit"}, "trial", "haiku", "unfinished"
        ),
        case("wordy", LIGHT, "opus", {"output": 4_000}, "trial", "haiku", "output a turn 4,000"),
        case("large prompts", LIGHT, "opus", {"input": 150_000}, "trial", "haiku", "peak context"),
        case("tiny saving", LIGHT, "opus", {"input": 10, "output": 5}, "keep", None, "too small"),
        case("$1 is enough", LIGHT, "opus", {"input": 4_000}, "downgrade", "haiku", "20 runs"),
        case("call chose", LIGHT, "opus", {"call_model": "opus"}, "keep", None, "no effect"),
        case("unpriced", LIGHT, "opus", {"on": "claude-opus-99"}, "trial", "haiku", "no price"),
        case("another vendor", LIGHT, "gpt-4o", {"runs": 0}, "keep", None, "can't rank"),
        case("already the line", STANDARD, "sonnet", {}, "keep", None, "file says sonnet"),
        case("guarded", PAYMENT, "opus", {}, "guarded", None, "Guard payment"),
        case("guarded on haiku", PAYMENT, "haiku", {"runs": 0}, "guarded", None, "Guard payment"),
        case(
            "lost output is not low output",
            LIGHT,
            "opus",
            {"output": 1, "stop_reason": None, "text": "x" * 4_000, "start": {"client": "2.1.50"}},
            "trial",
            "haiku",
            "not logged in full",
        ),
        case(
            "too large for a 200K window",
            LIGHT,
            "opus",
            {"input": 209_117, "on": "claude-opus-4-7", "start": OLD_CLIENT},
            "downgrade",
            "sonnet",
            "Context too large for haiku",
        ),
        case(
            "older runs still rule out haiku",
            LIGHT,
            "opus",
            {"edits": True, "start": {"at": days_ago(50)}},
            "trial",
            "sonnet",
            "Outside the window",
        ),
    ],
)
def test_verdict(advisor, claude_dir, description, model, runs, expected, words):
    write_agent(claude_dir, "helper", description, model)
    write_runs(claude_dir, "helper", **runs)
    row = rows(advisor)["helper"]
    assert advice(row) == expected
    assert words in why(row)


def test_the_saving_is_a_range_around_the_repriced_requests(advisor, claude_dir):
    write_agent(claude_dir, description=STANDARD, name="helper")
    write_runs(claude_dir, "helper")
    saving = rows(advisor)["helper"]["saving_usd"]
    assert saving["high"] == pytest.approx(20 * (0.246 - 0.123))
    assert saving["low"] == pytest.approx(20 * (0.246 - 0.123 * 1.25))
    assert saving["break_even"] == 2


def test_each_request_is_repriced_in_its_own_tier(advisor, claude_dir):
    write_agent(claude_dir)
    run = session(claude_dir, model=OPUS).spawn("scout")
    run.turn(input=100_000, output=0).turn(input=200_000, output=0).finish()
    assert rows(advisor)["scout"]["saving_usd"]["high"] == pytest.approx(1.2 - 0.01 - 0.1)


def test_a_fixed_model_lifts_an_inheriting_agent_in_cheaper_sessions(advisor, claude_dir):
    write_agent(claude_dir, "helper", STANDARD, model=None)
    write_runs(claude_dir, "helper", 2, on=HAIKU, start={"model": HAIKU, "at": days_ago(9)})
    write_runs(claude_dir, "helper", 10)
    row = rows(advisor)["helper"]
    assert row["saving_usd"]["high"] == pytest.approx(10 * 0.123 - 2 * (0.123 - 0.00615))
    assert "net of 2 runs" in why(row)


def test_runs_whose_call_chose_the_model_save_nothing(advisor, claude_dir):
    write_agent(claude_dir, "helper", STANDARD)
    write_runs(claude_dir, "helper", 10)
    write_runs(claude_dir, "helper", 5, call_model="opus")
    row = rows(advisor)["helper"]
    assert row["saving_usd"]["high"] == pytest.approx(10 * 0.123)
    assert "In 5 runs the call chose" in why(row)


@pytest.mark.parametrize(
    ("settings", "client", "words"),
    [
        ({"env": {"CLAUDE_CODE_SUBAGENT_MODEL": "opus"}}, "2.1.236", "no effect"),
        ({"availableModels": ["opus"]}, "2.1.358", "lacks haiku"),
    ],
)
def test_a_setting_in_the_way_is_said_beside_the_saving(
    advisor, claude_dir, settings, client, words
):
    write_agent(claude_dir)
    write_runs(claude_dir, start={"client": client})
    (claude_dir / "settings.json").write_text(json.dumps(settings))
    assert words in why(rows(advisor)["scout"])
    assert "too high" in advisor("suggest-routing").out.splitlines()[1]
    assert words in " ".join(advisor("suggest-routing", "--export-patch").err.split())


def test_a_redefined_alias_is_priced_as_what_it_means(advisor, claude_dir, monkeypatch):
    write_agent(claude_dir)
    write_runs(claude_dir)
    monkeypatch.setenv("ANTHROPIC_DEFAULT_HAIKU_MODEL", SONNET)
    assert rows(advisor)["scout"]["saving_usd"]["high"] == pytest.approx(20 * 0.123)


def test_thresholds_come_from_the_config(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=2)
    (claude_dir / "advisor.toml").write_text("[advice]\nmin_runs = 2\n")
    assert advice(rows(advisor)["scout"]) == ("downgrade", "haiku")


def test_a_move_that_failed_is_not_proposed_again_in_any_window(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=15, start={"at": days_ago(60)})
    write_runs(claude_dir, runs=15, on=HAIKU, errors=2, start={"at": days_ago(50)})
    write_runs(claude_dir, runs=15)
    row = rows(advisor)["scout"]
    assert row["target"] == "sonnet"
    assert "move to haiku failed before" in why(row)


def test_a_failure_on_sonnet_rules_out_haiku_too(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=15, start={"at": days_ago(9)})
    write_runs(claude_dir, runs=15, on=SONNET, errors=2)
    assert advice(rows(advisor)["scout"]) == ("keep", None)


def test_an_agent_left_on_a_failed_model_is_sent_to_verify(advisor, claude_dir):
    os.utime(write_agent(claude_dir, model="haiku"), (days_ago(5), days_ago(5)))
    write_runs(claude_dir, runs=15, start={"at": days_ago(9)})
    write_runs(claude_dir, runs=15, on=HAIKU, errors=2)
    assert "`advisor verify` has the way back" in why(rows(advisor)["scout"])


def test_a_trial_that_held_becomes_a_downgrade(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=30, output=4_000, start={"at": days_ago(9)})
    assert advice(rows(advisor)["scout"]) == ("trial", "haiku")
    write_runs(claude_dir, runs=30, output=4_000, on=HAIKU)
    assert advice(rows(advisor)["scout"]) == ("downgrade", "haiku")


def test_a_model_that_the_agent_was_moved_up_from_has_failed_too(advisor, claude_dir):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=15, on=HAIKU, errors=2, start={"at": days_ago(9)})
    write_runs(claude_dir, runs=15)
    row = rows(advisor)["scout"]
    assert row["target"] == "sonnet"
    assert "haiku failed before" in why(row)


@pytest.mark.parametrize(
    ("before", "after", "outcome", "expected"),
    [
        (20, 4, "completed", ("downgrade", "haiku")),
        (20, 4, "failed", ("trial", "haiku")),
        (3, 12, "failed", ("trial", "sonnet")),
    ],
)
def test_runs_on_the_target_count_before_verify_can_judge(
    advisor, claude_dir, before, after, outcome, expected
):
    write_agent(claude_dir)
    write_runs(claude_dir, runs=before, start={"at": days_ago(9)})
    write_runs(claude_dir, runs=after, on=HAIKU, outcome=outcome)
    row = rows(advisor)["scout"]
    assert advice(row) == expected
    assert (f"{after} unfinished" in why(row)) == (outcome == "failed")


def test_a_large_request_before_the_window_still_counts(advisor, claude_dir):
    write_agent(claude_dir)
    old = {"on": "claude-opus-4-7", "start": OLD_CLIENT}
    write_runs(
        claude_dir, runs=1, input=400_000, on=old["on"], start=OLD_CLIENT | {"at": days_ago(45)}
    )
    write_runs(claude_dir, **old)
    assert "Context too large for haiku" in why(rows(advisor)["scout"])


@pytest.mark.parametrize(
    ("habit", "expected", "words"),
    [
        ({"errors": 2}, ("trial", "haiku"), "tool errors 100%"),
        ({"turns": 14}, ("downgrade", "sonnet"), "although a trial there showed no regression"),
    ],
)
def test_no_trial_makes_long_or_failing_work_safe_on_haiku(
    advisor, claude_dir, habit, expected, words
):
    write_agent(claude_dir)
    write_runs(claude_dir, start={"at": days_ago(9)}, **habit)
    write_runs(claude_dir, on=HAIKU, **habit)
    row = rows(advisor)["scout"]
    assert advice(row) == expected
    assert words in why(row)
