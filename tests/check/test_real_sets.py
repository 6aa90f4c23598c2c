"""The figures in docs/check.md. A new high or medium finding must be read before it is added."""

import pytest

READ_AS_WASTE = {
    "cburn": set(),
    "claude-code-log": {("EDIT_THRASH", "37f83ec9")},
    "inline-sidechains": set(),
    "kata-long": {("CONTEXT_BLOAT", "968875ae"), ("CACHE_TTL_MISMATCH", "968875ae")},
    "kata-models": set(),
    "spotter": set(),
}


@pytest.mark.parametrize("name", READ_AS_WASTE)
def test_only_real_waste_is_raised(advisor, shared, name):
    folder = shared / "transcripts" / name
    result = advisor("check", "--claude-dir", folder, "--all", "--json", "--no-history").json
    raised = {(f["code"], f["session"][:8]) for f in result["findings"] if f["severity"] != "low"}
    assert raised == READ_AS_WASTE[name]
    assert 0 < result["saving_usd"] < result["total"]["cost_usd"] / 3
