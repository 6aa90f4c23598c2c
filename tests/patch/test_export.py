import shlex
from pathlib import Path

import pytest

from advisor.agents.parse import parse_agent
from advisor.config.guards import GuardsConfig
from advisor.errors import AdvisorError, NothingToExport
from advisor.gate.approval import Gate
from advisor.gate.guards import load_guards
from advisor.patch.export import export_patch
from advisor.patch.models import export_models, model_diff
from advisor.patch.unified import FileEdit
from tests.support.agent_files import agent_text, git, repository, write

OPUS, HAIKU = (agent_text(model=model).encode() for model in ("opus", "haiku"))


def approved(path, reason="Light work."):
    gate = Gate(load_guards(GuardsConfig()), [])
    return gate.approve(parse_agent(path.read_bytes(), path), "haiku", reason)


@pytest.fixture
def export(capsysbinary):
    def run(*paths, root=None, reason="Light work."):
        export_models([approved(path, reason) for path in paths], root, "advisor again")
        return capsysbinary.readouterr()

    return run


@pytest.mark.parametrize("top", [None, ".", "shop"])
@pytest.mark.parametrize(
    ("folder", "file"),
    [
        (".", ".claude/agents/a.md"),
        (".claude", ".claude/agents/a.md"),
        ("shop", "shop/.claude/agents/a.md"),
        ("shop/web/app", "shop/web/app/.claude/agents/a.md"),
        ("shop/a", "shop/a/.claude/agents/a.md"),
        ("shop/b", "shop/b/.claude/agents/a.md"),
    ],
)
def test_applies_and_reverses_in_each_layout(home, export, monkeypatch, top, folder, file):
    path = write(home / file, OPUS)
    if top:
        repository(home / top)
    monkeypatch.chdir(home / folder)
    patch = export(path).out
    assert path.read_bytes() == OPUS
    git(home / folder, "apply", stdin=patch)
    assert path.read_bytes() == HAIKU
    git(home / folder, "apply", "-R", stdin=patch)
    assert path.read_bytes() == OPUS


def test_odd_names(home, export):
    names = ["my  agent", "révision 代理", 'a"b', "a\\b", "a\tb", "a\nb", "-a", "x b/y", "a\udce9"]
    paths = [write(home / f"{name}.md", OPUS) for name in names]
    git(home, "apply", stdin=export(*paths).out)
    assert {path.read_bytes() for path in paths} == {HAIKU}


def test_symlinks_stay_links_and_their_file_changes_once(home, claude_dir, export):
    real = write(home / "dotfiles" / "a.md", OPUS)
    links = [claude_dir / "agents" / name for name in ("a.md", "b.md")]
    for link in links:
        link.symlink_to(real)
    git(home, "apply", stdin=export(*links).out)
    assert real.read_bytes() == HAIKU
    assert all(link.is_symlink() for link in links)


def follow_advice(message, export, *paths):
    words = shlex.split(message.splitlines()[-1])
    root = words[3]
    assert words == ["advisor", "again", "--patch-root", root, "|", "git", "-C", root, "apply"]
    git(root, "apply", stdin=export(*paths, root=Path(root)).out)


def test_files_outside_are_left_out_with_a_line_that_works(home, export, monkeypatch):
    inside = write(home / "shop/.claude/agents/a.md", OPUS)
    outside = write(home / "it's mine/agents/b.md", OPUS)
    monkeypatch.chdir(home / "shop")
    patch, message = export(inside, outside)
    git(home / "shop", "apply", stdin=patch)
    assert (inside.read_bytes(), outside.read_bytes()) == (HAIKU, OPUS)
    follow_advice(message.decode(), export, inside, outside)
    assert outside.read_bytes() == HAIKU


@pytest.mark.parametrize(
    ("folder", "file"), [("app", "app/a.md"), ("b/c", "c/a.md"), ("x", "../a.md")]
)
def test_a_path_that_git_would_misread_is_never_written(
    home, export, monkeypatch, capsysbinary, folder, file
):
    here = repository(home / "shop") / folder
    path, decoy = write(here / file, OPUS).resolve(), write(here / "a.md", OPUS)
    monkeypatch.chdir(here)
    with pytest.raises(NothingToExport) as stop:
        export(path)
    assert capsysbinary.readouterr().out == b""
    follow_advice(str(stop.value), export, path)
    assert (path.read_bytes(), decoy.read_bytes()) == (HAIKU, OPUS)


def test_nothing_to_change_is_said(home, export):
    patch, message = export(write(home / "a.md", HAIKU))
    assert patch == b""
    assert b"--allow-empty" in message


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " " * 80])
def test_the_preamble_is_never_a_diff(home, export, ending):
    other, path = write(home / "other", "old\n"), write(home / "a.md", OPUS)
    lines = [
        "",
        "diff --git a/other b/other",
        "--- a/other",
        "+++ b/other",
        "@@ -1 +1 @@",
        "-old",
        "+new",
        "",
    ]
    patch = export(path, reason=ending.join(lines)).out
    assert git(home, "apply", "--numstat", stdin=patch) == "1\t1\ta.md"
    assert b"git apply -R" in patch
    assert other.read_text() == "old\n"


def test_a_new_file(home, capsysbinary):
    path = home / "new folder" / "a.py"
    export_patch([FileEdit(path, None, b"x = 1")], None, [], "advisor again")
    patch = capsysbinary.readouterr().out
    git(home, "apply", stdin=patch)
    assert path.read_bytes() == b"x = 1"
    git(home, "apply", "-R", stdin=patch)
    assert not path.exists()


def test_a_missing_root_is_refused(home, export):
    with pytest.raises(AdvisorError, match="--patch-root"):
        export(write(home / "a.md", OPUS), root=home / "gone")


def test_only_approved_changes_are_taken(home):
    change = approved(write(home / "a.md", OPUS))
    assert "-model: opus\n+model: haiku\n" in model_diff([change], lambda path: path.name)
    forged = type("Forged", (), vars(change))
    with pytest.raises(TypeError):
        model_diff([forged], str)
