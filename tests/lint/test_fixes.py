import shutil

import pytest

from advisor.agents.parse import parse_agent
from tests.support.agent_files import CASES, FINDER, REFUNDS, agent_text, git, write
from tests.support.transcripts import session

CHEAPENING = {
    "a typo": lambda role: agent_text("a", "hiaku", role),
    "a typo of sonnet": lambda role: agent_text("a", "sonet", role),
    "a key's case": lambda role: agent_text("a", None, role, "Model: haiku\n"),
    "a stray fence": lambda role: agent_text("a", "haiku", role + " --- Fast."),
    "a blank line": lambda role: "\n" + agent_text("a", "haiku", role),
    "a missing space": lambda role: agent_text("a", None, role, "model:haiku\n"),
    "a comment": lambda role: agent_text("a", "haiku # cheap", "Use: " + role),
    "an example": lambda role: agent_text("a", "haiku", role + " Examples:\n<example>\nuser: hi"),
}


def mended(advisor, home, path):
    result = advisor("lint", "--export-patch")
    assert result.code == 0
    git(home, "apply", "--allow-empty", stdin=result.raw)
    return parse_agent(path.read_bytes(), path), result


@pytest.mark.parametrize("fault", CHEAPENING)
def test_a_fix_may_cheapen_a_free_agent(home, claude_dir, advisor, fault):
    path = write(claude_dir / "agents/a.md", CHEAPENING[fault](FINDER))
    assert mended(advisor, home, path)[0].model in ("haiku", "sonnet")
    assert advisor("lint", "--strict").code == 0


@pytest.mark.parametrize("fault", CHEAPENING)
def test_no_fix_cheapens_a_guarded_agent(home, claude_dir, advisor, fault):
    text = CHEAPENING[fault](REFUNDS)
    path = write(claude_dir / "agents/a.md", text)
    _, result = mended(advisor, home, path)
    assert path.read_text() == text
    assert "is guarded (payment" in result.words


def test_an_agent_guarded_only_by_its_runs_is_safe_too(home, claude_dir, advisor):
    session(claude_dir).spawn("a").spawn("worker").turn()
    path = write(claude_dir / "agents/a.md", agent_text("a", "hiaku"))
    agent, result = mended(advisor, home, path)
    assert agent.model == "hiaku"
    assert "orchestrator" in result.words


def test_a_guarded_agent_gets_its_other_fixes(home, claude_dir, advisor):
    path = write(claude_dir / "agents/a.md", agent_text("a", "opsu", REFUNDS, "max_turns: 3\n"))
    mended(advisor, home, path)
    assert path.read_text() == agent_text("a", "opus", REFUNDS, "maxTurns: 3\n")


def test_one_patch_mends_all_that_it_can_and_breaks_nothing(home, claude_dir, advisor):
    shutil.copytree(CASES, claude_dir / "agents", dirs_exist_ok=True)

    def found():
        return {(f["path"], f["code"]) for f in advisor("lint", "--json").json["findings"]}

    before = found()
    git(home, "apply", stdin=advisor("lint", "--export-patch").raw)
    after = found()
    assert after < before
    assert len(before - after) >= 14
    assert advisor("lint", "--export-patch").raw == b""
