"""The same four agents on several models, from marcoemrich/agentic_coding_lab."""

import json

import pytest

# Dollars per million input and output tokens. Cache reads cost 0.1 and writes 1.25 times input.
RATES = {"haiku-4-5": (1, 5), "sonnet-4-6": (3, 15), "opus-4-7": (5, 25)}


def recount(folder, agent, model):
    """Runs, turns, tool errors and cost, straight from the files and without the meter."""
    runs = calls = errors = 0
    usages = {}
    for meta in folder.glob(f"projects/*_{model}/*/subagents/*.meta.json"):
        if json.loads(meta.read_bytes())["agentType"] != agent:
            continue
        runs += 1
        log = meta.with_name(meta.name.replace(".meta.json", ".jsonl"))
        for line in map(json.loads, log.read_bytes().splitlines()):
            message = line.get("message", {})
            blocks = [block for block in message.get("content", ()) if isinstance(block, dict)]
            calls += sum(block["type"] == "tool_use" for block in blocks)
            errors += sum(bool(block.get("is_error")) for block in blocks)
            if "usage" in message:
                usages[message["id"]] = message["usage"]
    fresh, output = RATES[model]
    dollars = sum(
        fresh * usage["input_tokens"]
        + fresh * 0.1 * usage["cache_read_input_tokens"]
        + fresh * 1.25 * usage["cache_creation_input_tokens"]
        + output * usage["output_tokens"]
        for usage in usages.values()
    )
    return runs, len(usages) / runs, errors / calls, dollars / 1e6 / runs


def test_figures_and_verdicts_agree_with_a_recount(advisor, shared):
    folder = shared / "transcripts" / "kata-models"
    result = advisor("verify", "--claude-dir", folder, "--until", "2026-05-31", "--json").json
    assert len(result["steps_up"]) == 4
    for change in result["changes"] + result["steps_up"]:
        for side in ("before", "after"):
            shown = (
                change["runs"][side],
                change["turns"][side]["value"],
                change["rates"]["tool_errors"][side]["value"],
                change["cost_per_run_usd"][side]["value"],
            )
            model = change[side].removeprefix("claude-")
            assert shown == pytest.approx(recount(folder, change["agent"], model), abs=1e-5)
        assert "the main thread's model" in change["also_changed"][0]
    [red] = [change for change in result["changes"] if change["agent"] == "red"]
    assert any("meant to fail" in note for note in red["notes"])
    assert {change["agent"]: change["verdict"] for change in result["changes"]} == {
        "green": "too-early",
        "red": "revert",
        "refactor": "keep",
        "test-list": "too-early",
    }
