"""`-o` never writes over the user's own files."""

import pytest

from tests.support.agent_files import write
from tests.support.plans import write_agent
from tests.support.transcripts import session


@pytest.fixture(params=["agent", "settings", "transcript", "config", "notes"])
def precious(request, claude_dir, home):
    return {
        "agent": write_agent(claude_dir),
        "settings": write(claude_dir / "settings.json", "{}"),
        "transcript": session(claude_dir).turn().path,
        "config": write(claude_dir / "advisor.toml", ""),
        "notes": write(home / "NOTES", "mine"),
    }[request.param]


@pytest.mark.parametrize("through_a_link", [False, True])
def test_a_file_of_the_user_is_refused(advisor, home, precious, through_a_link):
    before, link = precious.read_bytes(), home / "page.html"
    link.symlink_to(precious)
    result = advisor("report", "-o", link if through_a_link else precious)
    assert (result.code, precious.read_bytes()) == (2, before)
    assert "Refusing" in result.err


def test_a_hard_link_keeps_its_content(advisor, claude_dir, home):
    agent = write_agent(claude_dir)
    before = agent.read_bytes()
    (home / "page.html").hardlink_to(agent)
    assert advisor("report", "-o", "page.html").code == 0
    assert agent.read_bytes() == before


@pytest.mark.parametrize("name", [".claude/agents/new.md", ".claude", "absent/page.html"])
def test_an_unusable_name_writes_nothing(advisor, claude_dir, home, name):
    before = set(home.rglob("*"))
    assert advisor("report", "-o", name).code == 2
    assert set(home.rglob("*")) == before


@pytest.mark.parametrize("name", ["page.html", "page"])
def test_an_earlier_page_is_replaced(advisor, claude_dir, home, name):
    advisor("report", "-o", name)
    assert "No requests were found" in (home / name).read_text(encoding="utf-8")
    session(claude_dir).turn()
    assert advisor("report", "-o", name).code == 0
    assert (home / name).read_bytes() == advisor("report", "-o", "-").raw
