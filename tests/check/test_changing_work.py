"""The same call again is waste only where nothing has changed, and failure has many forms."""

import pytest

from fixtures.rule_cases import WARM, begin, edit, shell
from tests.support.transcripts import call


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda main, n: main.run("developer", tools=["Edit"]), id="by a subagent"),
        pytest.param(lambda main, n: main.turn(shell(f"sed -i s/a{n}/b/ a.py")), id="by the shell"),
    ],
)
def test_the_same_checks_after_each_change_are_no_loop(check, claude_dir, change):
    main = begin(claude_dir)
    for number in range(12):
        change(main, number)
        for command in ("pytest", "git diff", "ruff check"):
            main.turn(shell(command), **WARM)
    assert check("LOOP_DEATH") == []


def test_one_call_with_new_results_is_no_loop(check, claude_dir):
    main = begin(claude_dir)
    for number in range(30):
        main.turn(call("mcp__browser__page_down", result="x" * 100 * number), **WARM)
    assert check("LOOP_DEATH") == []


@pytest.mark.parametrize(
    ("output", "thrashing"),
    [
        ("=== 10 failed, 3 passed in 0.2s ===", True),
        ("Tests  1 failed | 4 passed", True),
        ("ok\n--- FAIL: TestCart", True),
        ("test result: ok. 5 passed; 0 failed", False),
        ("test_failed_login PASSED", False),
    ],
)
def test_a_pipe_does_not_hide_failing_tests(check, claude_dir, output, thrashing):
    main = begin(claude_dir)
    for number in range(12):
        main.turn(edit("cart.py", number), **WARM)
        main.turn(call("Bash", command="pytest 2>&1 | tail -5", result=output), **WARM)
    assert bool(check("EDIT_THRASH")) == thrashing


def test_a_subagent_that_keeps_failing_puts_its_own_runs_at_stake(check, claude_dir):
    main = begin(claude_dir)
    for _ in range(4):
        main.run("builder", prompt="Build it.", outcome="failed", input=100_000, output=0)
    [found] = [each for each in check("FAILURE_STREAK") if each["agent"] == "builder"]
    assert found["at_stake_usd"] == pytest.approx(3 * 3 * 0.5)
