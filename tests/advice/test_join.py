import subprocess

import pytest

from tests.support.plans import PAYMENT, advice, rows, why, write_agent, write_runs


@pytest.fixture
def shop(home):
    folder = home / "shop"
    subprocess.run(["git", "init", "-q", folder], check=True)
    write_agent(folder / ".claude")
    return folder


def ran_in(claude_dir, *folders, name="scout"):
    for folder in folders:
        write_runs(claude_dir, name, runs=1, start={"cwd": folder})


def test_a_project_gets_its_subfolders_and_worktrees(advisor, claude_dir, home, shop):
    for command in (["add", "."], ["commit", "-qm", "."], ["worktree", "add", "-q", "../topic"]):
        subprocess.run(["git", "-C", shop, *command], check=True)
    (home / "link").symlink_to(shop)
    own = [shop, shop / "src/gone", home / "topic", shop / ".claude/worktrees/old", home / "link"]
    ran_in(claude_dir, *own, home / "shop-two")
    for project in (shop, home / "topic"):
        row = rows(advisor, "--project", project)["scout"]
        assert row["usage"]["runs"] == len(own)
        assert [other["project"] for other in row["elsewhere"]] == [str(home / "shop-two")]


def test_a_nearer_definition_keeps_its_own_runs(advisor, claude_dir, shop):
    write_agent(shop / "web/.claude")
    ran_in(claude_dir, shop, shop / "web", shop / "web/src")
    assert rows(advisor, "--project", shop)["scout"]["usage"]["runs"] == 1
    assert rows(advisor, "--project", shop / "web")["scout"]["usage"]["runs"] == 2


def test_a_user_agent_gets_every_project_that_does_not_replace_it(advisor, claude_dir, home, shop):
    write_agent(claude_dir)
    ran_in(claude_dir, shop, home, home / "blog", "C:\\work\\app")
    row = rows(advisor)["scout"]
    assert (row["scope"], row["usage"]["runs"]) == ("user", 3)
    row = rows(advisor, "--project", shop)["scout"]
    assert (row["scope"], row["usage"]["runs"]) == ("project", 1)
    assert "shadows .claude/agents/scout.md" in why(row)


def test_another_projects_agent_is_listed_with_the_way_to_it(advisor, claude_dir, shop):
    ran_in(claude_dir, shop, shop / "src")
    row = rows(advisor)["scout"]
    assert (row["scope"], row["path"], advice(row)) == ("elsewhere", None, ("keep", None))
    assert f"(2 runs, $0.49): --project {shop}" in advisor("suggest-routing").words


def test_a_calls_loose_spelling_finds_its_agent(advisor, claude_dir, home):
    write_agent(claude_dir, "file-finder")
    ran_in(claude_dir, home, name="File_Finder")
    assert rows(advisor)["file-finder"]["usage"]["runs"] == 1


def test_twins_are_left_alone(advisor, claude_dir):
    write_agent(claude_dir, file="a.md")
    write_agent(claude_dir, description=PAYMENT, file="b.md")
    write_runs(claude_dir)
    assert rows(advisor)["scout"]["target"] is None


def test_a_built_in_gets_a_lever_that_moves_no_other_agent(advisor, claude_dir, home):
    for name in ("Explore", "general-purpose", "Plan", "fork"):
        ran_in(claude_dir, home, name=name)
    found = rows(advisor)
    assert {(row["scope"], row["path"], row["verdict"]) for row in found.values()} == {
        ("built-in", None, "keep")
    }
    assert len({row["reasons"][-1] for row in found.values()}) == 4
    assert not any("SUBAGENT_MODEL" in why(row) for row in found.values())
