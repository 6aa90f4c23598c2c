import json
import subprocess
import sys

import pytest

from tests.support.agent_files import agent_text, repository, write

TYPO = agent_text(model="sonet")


def paths(result):
    return sorted({finding["path"] for finding in result.json["findings"]})


def test_the_default_is_the_agents_in_scope_and_nothing_is_written(home, claude_dir, advisor):
    write(claude_dir / "agents/a.md", TYPO)
    write(home / "shop/.claude/agents/team/b.md", TYPO)
    before = sorted(home.rglob("*"))
    result = advisor("lint", "--project", "shop", "--json")
    assert paths(result) == [".claude/agents/a.md", "shop/.claude/agents/team/b.md"]
    assert sorted(home.rglob("*")) == before


def test_a_repository_is_searched_for_agents_only(home, advisor, monkeypatch):
    monkeypatch.chdir(shop := repository(home / "shop"))
    mine = ["kit/agents/a.md", "web/.claude/agents/a.md"]
    for name in [*mine, ".github/agents/a.md", "node_modules/x/agents/a.md"]:
        write(shop / name, TYPO)
    write(shop / "docs/agents/guide.md", "---\ntitle: A\ndescription: B\n---\n")
    write(shop / "NOTES.md", "Notes")
    assert paths(advisor("lint", ".", "--json")) == mine
    named = [*mine, ".github/agents/a.md", "docs/agents/guide.md"]
    assert paths(advisor("lint", "--agents-only", "--json", *named)) == mine


def test_notes_and_backups_only_warn(claude_dir, advisor):
    write(claude_dir / "agents/README.md", "# Our agents")
    write(claude_dir / "agents/a.md.bak", agent_text())
    write(claude_dir / "agents/a.md", agent_text())
    result = advisor("lint")
    assert (result.code, result.out.count("warning STRAY_FILE")) == (0, 2)


def test_a_twin_is_found_among_files_that_were_not_named(claude_dir, advisor):
    write(claude_dir / "agents/team/old.md", agent_text())
    result = advisor("lint", write(claude_dir / "agents/new.md", agent_text()))
    assert result.code == 1
    assert "team/old.md" in result.out


def test_a_wrong_path_never_looks_clean(home, advisor):
    (home / "empty").mkdir()
    assert "does not exist" in advisor("lint", "gone.md").err
    assert advisor("lint", "empty").code == 2
    assert "No agent files in" in advisor("lint").err


@pytest.mark.parametrize(
    ("config", "more", "code"),
    [
        ("", "", 1),
        ('ignore = ["UNKNOWN_MODEL"]', "", 0),
        ('ignore_in = {"team/*" = ["UNKNOWN_MODEL"]}', "", 0),
        ('ignore_in = {"other/*" = ["UNKNOWN_MODEL"]}', "", 1),
        ("", "# advisor: ignore BAD_VALUE, UNKNOWN_MODEL\n", 0),
        ('allow_models = ["gateway/*"]', "", 0),
        ('ignore = ["UNKNOWN_MODLE"]', "", 2),
    ],
)
def test_ignoring_and_allowing(claude_dir, advisor, config, more, code):
    write(claude_dir / "advisor.toml", f"[lint]\n{config}\n")
    write(claude_dir / "agents/team/a.md", agent_text(model="gateway/large", more=more))
    assert advisor("lint").code == code


def test_each_format_keeps_users_text_as_text(claude_dir, advisor):
    write(claude_dir / "agents/a, b%.md", agent_text(model='"x\\n::error::\\e[2J<b>"'))
    github = advisor("lint", "--format", "github").out.splitlines()
    assert github[0].startswith(
        "::error file=.claude/agents/a%2C b%25.md,line=4,title=UNKNOWN_MODEL::"
    )
    assert len(github) == 2
    assert "\x1b" not in advisor("lint").out + github[0]
    assert "<b>" not in advisor("lint", "--format", "md").out
    (run,) = json.loads(advisor("lint", "--format", "sarif").out)["runs"]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": ".claude/agents/a%2C%20b%25.md"},
        "region": {"startLine": 4},
    }


def test_heavy_modules_stay_unloaded(claude_dir):
    write(claude_dir / "agents/a.md", agent_text(model="sonnet"))
    script = "import sys; from advisor.cli.app import main; main(['lint']); print(*sys.modules)"
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "No findings in 1 file" in out
    heavy = {"anthropic", "jinja2", "rich", "sqlite3", "typer", "advisor.gate.guards"}
    assert not heavy & set(out.split())


@pytest.mark.parametrize("switches", [(), ("--strict",), ("--json", "--agents-only")])
def test_a_call_means_the_same_with_and_without_typer(home, claude_dir, advisor, switches):
    write(claude_dir / "agents/a.md", agent_text(more="max_turns: 3\n"))
    write(home / "docs/agents/guide.md", "# Guide")
    files = (claude_dir / "agents/a.md", *(["docs/agents/guide.md"] if len(switches) > 1 else []))
    plain = advisor("lint", *switches, *files)
    assert "IGNORED_KEY" in plain.out
    assert plain == advisor("lint", *switches, *files, "--project", ".")
