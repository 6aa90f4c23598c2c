"""`advisor scan --export-patch` with real ruff, mypy and git."""

import shlex
from pathlib import Path

import pytest

from tests.clinic.projects import RUFF, apply, git, ruff_project, write

UNUSED, FIXED = b"import os\nprint(1)\n", b"print(1)\n"
SPELLINGS = {
    "crlf.py": (b"import os\r\nprint(1)\r\n", b"print(1)\r\n"),
    "bom.py": (b"\xef\xbb\xbfimport os\nprint(1)\n", b"\xef\xbb\xbfprint(1)\n"),
    "no_final_newline.py": (b"import os\nprint(f'1')", b"print('1')"),
    "form_feed.py": (b"# \x0c\nimport os\nprint(1)\n", b"# \x0c\nprint(1)\n"),
    "emptied.py": (b"import os\n", b""),
    "a space/é ü.py": (UNUSED, FIXED),
    "-dash.py": (UNUSED, FIXED),
}


@pytest.mark.parametrize("repository", [None, ".", ".."], ids=["no git", "at the root", "below"])
def test_the_patch_applies_and_keeps_every_other_byte(advisor, monkeypatch, repository):
    Path("app").mkdir()
    monkeypatch.chdir("app")
    if repository:
        git("init", repository)
    ruff_project({name: before for name, (before, _) in SPELLINGS.items()})
    result = advisor("scan", "--export-patch")
    apply(result)
    assert {name: Path(name).read_bytes() for name in SPELLINGS} == {
        name: after for name, (_, after) in SPELLINGS.items()
    }
    git("apply", "-R", data=result.raw)
    assert all(Path(name).read_bytes() == before for name, (before, _) in SPELLINGS.items())


def test_an_unsafe_fix_is_not_made(advisor):
    ruff_project({"a.py": "print(1 == None)\n", "ruff.toml": f"unsafe-fixes = true\n{RUFF}"})
    result = advisor("scan", "--export-patch")
    assert (result.code, result.raw) == (0, b"")
    assert "--allow-empty" in result.words


def test_a_safe_fix_that_breaks_another_file_is_left_out(advisor):
    compat = "import os\nfrom json import loads\n"
    write({"ruff.toml": RUFF, "compat.py": compat, "a.py": "from compat import loads\nloads('')\n"})
    result = advisor("scan", "--export-patch")
    apply(result)
    assert Path("compat.py").read_text() == "from json import loads\n"
    assert "compat.py:2 F401 the fix brings a new finding, attr-defined at a.py:1" in result.words


def test_a_file_behind_a_link_is_never_written(advisor, home):
    (home / "outside.py").write_bytes(UNUSED)
    ruff_project({"a.py": UNUSED})
    Path("out.py").symlink_to(home / "outside.py")
    Path("twin.py").symlink_to("a.py")
    result = advisor("scan", "--export-patch")
    apply(result)
    assert (Path("a.py").read_bytes(), (home / "outside.py").read_bytes()) == (FIXED, UNUSED)
    assert "a link out of the project" in result.words


def test_the_offered_command_works_from_another_folder(advisor, home, project, monkeypatch):
    ruff_project({"a.py": UNUSED})
    (home / "elsewhere").mkdir()
    monkeypatch.chdir(home / "elsewhere")
    assert advisor("scan", project, "--export-patch").code == 1
    offered = next(line for line in advisor("scan", project).out.splitlines() if " > " in line)
    result = advisor(*shlex.split(offered)[1:-2])
    assert f"git -C {project} apply" in result.err
    apply(result, "-C", project)
    assert (project / "a.py").read_bytes() == FIXED


def test_json_carries_the_patch(advisor):
    ruff_project({"a.py": UNUSED})
    report = advisor("scan", "--export-patch", "--json").json
    assert report["fixes"] == {"local": report["advice"]["autoApply"], "model": [], "unfixed": []}
    git("-C", report["patchRoot"], "apply", data=report["patch"].encode())
    assert Path("a.py").read_bytes() == FIXED
