"""The package as it is shipped, and the manual against the product."""

import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from advisor.cli.app import COMMANDS
from tests.support.needs import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = sorted((ROOT / "docs").glob("*.md"))
PACKAGED = {"advisor": "advisor", "guards": "advisor/guards", "templates": "advisor/templates"}


def test_the_wheel_holds_every_module_and_data_file(tmp_path):
    source, wanted = tmp_path / "source", set()
    for folder, packaged in PACKAGED.items():
        copy = shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
        files = (path for path in copy.rglob("*") if path.is_file())
        wanted |= {f"{packaged}/{path.relative_to(copy).as_posix()}" for path in files}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == wanted


def test_the_lock_file_satisfies_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", (ROOT / "requirements.lock").read_text()))
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for needed in map(Requirement, group):
            assert pins[canonicalize_name(needed.name)] in needed.specifier


@pytest.mark.parametrize("arguments", [["--help"], ["lint"], ["suggest-routing"]])
def test_offline_commands_never_load_the_sdk(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "advisor", *arguments],
        capture_output=True,
        text=True,
    )
    loaded = re.findall(r"(?m)\| +([\w.]+)$", done.stderr)
    assert "advisor.cli.app" in loaded
    assert not {"anthropic", "genai_prices", "ast_grep_py"} & set(loaded)


def test_the_main_job_comes_first(advisor):
    commands = advisor("--help").out.partition("Commands:")[2]
    assert commands.split()[0] == re.search(r"advisor ([a-z-]+)", README)[1] == "suggest-routing"


def test_the_readme_shows_real_output(advisor, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, *shown = re.search(r"```console\n(.*?)```", README, re.S)[1].splitlines()
    printed = advisor(*command.split()[2:]).out.splitlines()
    assert [line for line in shown if line not in printed] == ["..."]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_and_flag_is_in_the_manual(advisor, command):
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    flags = set(re.findall(r"(?m)^  (?:-\w, )?(--[a-z-]+)", advisor(command, "--help").out))
    assert f"advisor {command}" in README
    assert {flag for flag in flags if flag not in manual} <= {"--help"}


def test_links_lead_somewhere_and_every_page_is_listed():
    for page in (ROOT / "README.md", *PAGES):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
    assert [page.name for page in PAGES if f"docs/{page.name}" not in README] == []
