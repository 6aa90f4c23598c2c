"""Each rule on its worked case, on a near miss of it, and in its weaker forms."""

import pytest

from advisor.check.rules import RULES
from fixtures.rule_cases import WARM, begin, edit, shell, work, write_case
from tests.support.plans import PAYMENT, write_agent
from tests.support.transcripts import HAIKU, SONNET, call

NEAR_MISSES = [
    ("MODEL_MONOCULTURE", "a second model does the searching", {"model": SONNET}),
    ("HAIKU_NEGLECT", "Haiku reads the logs", {"model": HAIKU}),
    ("RUNAWAY_SESSION", "half the week, but the others are long too", {"others": 70}),
    ("CACHE_TTL_MISMATCH", "one pause pays for the hour", {"pauses": 1}),
    ("CACHE_REBUILD", "no pause outlasts the cache", {"minutes": 4}),
    ("CACHE_REBUILD", "the context is new after a compaction", {"compacted": True}),
    ("SYSPROMPT_BLOAT", "under the threshold", {"tokens": 19_000}),
    ("SYSPROMPT_BLOAT", "usual for this user", {"tokens": 40_000, "sessions": 5}),
    ("DEAD_SUBAGENT", "it ran once", {"runs": "translator"}),
    ("BASH_STORM", "at the threshold", {"calls": 500}),
    ("SUBAGENT_SPRAWL", "as many runs of eight types", {"types": 8}),
    ("LOOP_DEATH", "one tool with thirty inputs", {"jobs": 30}),
    ("LOOP_DEATH", "seven turns", {"turns": 7}),
    ("FAILURE_STREAK", "two failures", {"tries": 2}),
    ("RETRY_THRASH", "each edit lands and passes", {"failed": False}),
    ("EDIT_THRASH", "test-first work", {"test_first": True}),
    ("NO_TOOL_BURN", "most turns do work", {"turns_of_work": 45}),
    ("CONTEXT_BLOAT", "at the threshold", {"tokens": 150_000}),
    ("TOOL_CALL_STORM", "a batch of distinct calls", {"files": 40}),
    ("MCP_CHATTER", "a small part of the session", {"turns_of_work": 200}),
    ("TEST_BYPASS", "the tests run at the end", {"then": "npm test"}),
]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.code)
def test_the_worked_case_is_real_output(check, claude_dir, rule):
    write_case(rule.code, claude_dir)
    [found] = check(rule.code)
    money = f", with ${found['at_stake_usd']:.2f} at stake" if found["at_stake_usd"] else ""
    kind = "finding" if found["basis"] == "shown" else found["basis"]
    assert rule.finds == f'That gives a {found["severity"]} {kind}{money}: "{found["evidence"]}"'


@pytest.mark.parametrize(
    ("code", "changes"),
    [pytest.param(code, changes, id=f"{code}: {why}") for code, why, changes in NEAR_MISSES],
)
def test_a_near_miss_does_not_fire(check, claude_dir, code, changes):
    write_case(code, claude_dir, **changes)
    assert check(code) == []


def test_every_rule_has_a_near_miss():
    assert {code for code, _, _ in NEAR_MISSES} == {rule.code for rule in RULES}


@pytest.mark.parametrize(
    "code", ["FAILURE_STREAK", "RETRY_THRASH", "EDIT_THRASH", "CONTEXT_BLOAT", "TOOL_CALL_STORM"]
)
def test_rules_run_on_subagent_threads(check, claude_dir, code):
    write_case(code, claude_dir, agent="builder")
    assert [found["agent"] for found in check(code)] == ["builder"]


@pytest.mark.parametrize(
    ("code", "changes"), [("BASH_STORM", {"jobs": 540}), ("NO_TOOL_BURN", {"asked": True})]
)
def test_a_count_without_proof_of_waste_is_a_lead(check, claude_dir, code, changes):
    write_case(code, claude_dir, **changes)
    assert [(found["basis"], found["severity"]) for found in check(code)] == [("lead", "low")]


def test_a_habit_of_talking_is_a_note_that_claims_no_saving(check, claude_dir):
    for hour in range(5):
        write_case("NO_TOOL_BURN", claude_dir, asked=True, hour=hour)
    assert [(f["basis"], f["saving_usd"]) for f in check("NO_TOOL_BURN")] == [("note", 0)] * 5


def test_edits_that_could_have_been_one_turn_are_a_lead(check, claude_dir):
    main = begin(claude_dir)
    for number in range(11):
        main.turn(edit("cart.py", number), **WARM)
    assert [found["basis"] for found in check("EDIT_THRASH")] == ["lead"]


def test_the_same_check_after_each_edit_is_no_loop(check, claude_dir):
    main = begin(claude_dir)
    for number in range(20):
        main.turn(edit(f"m{number}.py", number), **WARM).turn(shell("pytest"), **WARM)
    assert check() == []


def test_calls_that_the_user_turned_down_have_not_failed(check, claude_dir):
    main, refusal = begin(claude_dir), "The user doesn't want to proceed with this tool use."
    for number in range(10):
        main.turn(call("Bash", command=f"rm {number}", failed=True, result=refusal), **WARM)
    assert check() == []


def test_one_call_that_keeps_failing_between_others_is_a_streak(check, claude_dir):
    main = begin(claude_dir)
    for _ in range(8):
        work(main.turn(shell("make", failed=True), **WARM), 2)
    [found] = check("FAILURE_STREAK")
    assert "The same Bash call failed in 8 turns" in found["evidence"]


def test_the_price_of_an_unused_hour_is_the_premium_on_its_writes(check, claude_dir):
    write_case("CACHE_TTL_MISMATCH", claude_dir)
    [found] = check("CACHE_TTL_MISMATCH")
    assert found["at_stake_usd"] == pytest.approx(120_000 * (10 - 6.25) / 1e6)


@pytest.mark.parametrize(
    ("minutes", "words"), [(20, "have cost $1.62 less"), (90, "not have paid")]
)
def test_a_rebuild_says_whether_an_hour_would_have_paid(check, claude_dir, minutes, words):
    write_case("CACHE_REBUILD", claude_dir, minutes=minutes)
    [found] = check("CACHE_REBUILD")
    assert found["at_stake_usd"] == pytest.approx(360_000 * (6.25 - 0.5) / 1e6, rel=0.01)
    assert words in found["evidence"]


@pytest.mark.parametrize("code", ["MODEL_MONOCULTURE", "HAIKU_NEGLECT"])
def test_a_guarded_agent_is_never_at_stake_for_its_model(check, claude_dir, code):
    write_agent(claude_dir, "clerk", PAYMENT)
    write_case(code, claude_dir, agent="clerk")
    [found] = check(code)
    assert (found["basis"], found["at_stake_usd"], found["agent"]) == ("note", 0, None)


def test_an_agent_that_ran_before_the_window_says_when(advisor, claude_dir):
    write_case("DEAD_SUBAGENT", claude_dir, runs="translator")
    begin(claude_dir, hour=72)
    [found] = advisor("check", "--since", "2026-12-09", "--json").json["findings"]
    assert "It last ran on 2026-12-07. The logs reach back to 2026-12-07" in found["evidence"]
