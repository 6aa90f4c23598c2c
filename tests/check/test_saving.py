"""No dollar is counted twice."""

import random

import pytest

from fixtures.rule_cases import WARM, begin, edit, shell
from tests.support.transcripts import HAIKU, OPUS, SONNET, call

EAGER = """[check]
min_usd = 0
loop_turns = 2
failing_turns = 2
file_edits = 1
failed_attempts = 2
retry_reads = 1
retry_edits = 1
bash_calls = 1
agent_types = 1
storm_calls = 2
mcp_calls = 1
mcp_share = 0.01
no_tool_usd = 0
no_tool_share = 0.01
context_tokens = 1
first_request_tokens = 1
rebuild_tokens = 1
"""


def test_two_rules_on_the_same_turns_share_one_saving(advisor, claude_dir):
    main = begin(claude_dir)
    for _ in range(30):
        main.turn(shell("make", failed=True), **WARM)
    result = advisor("check", "--all", "--json").json
    first, second = result["findings"]
    assert {first["code"], second["code"]} == {"LOOP_DEATH", "FAILURE_STREAK"}
    assert first["at_stake_usd"] == second["at_stake_usd"] == result["saving_usd"]
    assert "All of this is counted in other findings." in advisor("check", "--all").words


def wander(thread, rng):
    failures = rng.random()
    for _ in range(rng.randint(1, 25)):
        calls = [
            rng.choice(
                [
                    shell("pytest", failed),
                    edit("cart.py", rng.randrange(3), failed),
                    call("Read", file_path="cart.py", result="x" * rng.randrange(9_000)),
                    call("mcp__db__get", failed=failed),
                ]
            )
            for failed in [rng.random() < failures for _ in range(rng.choice([0, 1, 1, 1, 4]))]
        ]
        kinds = ("input", "cache_read", "cache_write_5m", "cache_write_1h")
        tokens = {kind: rng.choice([0, rng.randrange(150_000)]) for kind in kinds}
        if rng.random() < 0.05:
            thread.compact()
        thread.wait(rng.choice([1, 1, 1, 400, 4_000])).turn(*calls, **tokens)
    return thread


@pytest.mark.parametrize("seed", range(20))
def test_the_possible_saving_never_exceeds_the_spend(advisor, claude_dir, seed):
    rng = random.Random(seed)
    (claude_dir / "advisor.toml").write_text(EAGER)
    for hour in range(rng.randint(1, 4)):
        main = wander(begin(claude_dir, hour, rng.choice([OPUS, SONNET, HAIKU])), rng)
        for agent in rng.choices("abc", k=rng.randrange(4)):
            model = rng.choice([OPUS, "claude-haiku-5-5", "claude-zephyr-9"])
            wander(main.spawn(agent, model=model), rng).finish()
    flags = ["--all", "--json", "--no-history"]
    result = advisor("check", *flags).json
    priced = [found for found in result["findings"] if found["at_stake_usd"] is not None]
    assert 0 < result["saving_usd"] <= result["total"]["cost_usd"] + 1e-6
    assert sum(found["saving_usd"] for found in priced) == pytest.approx(result["saving_usd"])
    assert all(0 <= found["saving_usd"] <= found["at_stake_usd"] + 1e-6 for found in priced)
    for row in advisor("usage", "--by", "session", *flags).json["rows"]:
        saved = sum(found["saving_usd"] for found in priced if found["session"] == row["key"])
        assert saved <= row["cost_usd"] + 1e-6
