"""mypy, under the project's own settings, less those that write files or install stubs."""

import configparser
import os
import re
import shutil
import tomllib
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path, PurePosixPath

from advisor.clinic.analyzers.workspace import (
    SCRIPTS,
    VIRTUAL_ENVIRONMENTS,
    Finished,
    Workspace,
    crash,
)
from advisor.clinic.project import PYTHON, Project
from advisor.clinic.records import Difficulty, Finding, Lane, Outcome, Status
from advisor.output.text import count

NAME = "mypy"

# Text, since `--output json` is newer than many a project's mypy.
_FLAGS = (
    *("--show-column-numbers", "--show-error-codes", "--hide-error-context", "--no-pretty"),
    *("--no-color-output", "--no-error-summary", "--no-install-types", "--interactive"),
)
_LINE = re.compile(
    r"(?P<file>.+?):(?P<line>\d+):(?:(?P<column>\d+):)?(?:\d+:\d+:)? (?P<level>error|note): "
    r"(?P<message>.*?)(?:  \[(?P<code>[\w-]+)\])?"
)
_MECHANICAL = {
    *("syntax", "no-untyped-def", "var-annotated", "type-arg", "unused-ignore", "redundant-cast"),
    *("ignore-without-code", "explicit-override", "name-match", "no-untyped-call"),
}
_ARCHITECTURAL = {
    *("override", "mutable-override", "abstract", "type-abstract", "safe-super", "metaclass"),
    *("overload-overlap", "overload-cannot-match"),
}
_NOT_INSTALLED = {"import", "import-not-found", "import-untyped"}
_BLOCKED = 2


def analyze(workspace: Workspace) -> Outcome:
    program = workspace.program(NAME, VIRTUAL_ENVIRONMENTS, "pip install mypy")
    finished, left_out = _check(workspace, program)
    findings = _findings(finished.stdout, workspace)
    if _has_twins(finished):
        raise crash(finished, "Set `files` in mypy's settings, or scan one folder at a time.")
    if finished.returncode not in ((1, _BLOCKED) if findings else (0,)):
        raise crash(finished)
    if finished.returncode != _BLOCKED and left_out:
        problem = (
            f"It left out {count(len(left_out), 'folder')}, such as {left_out[0]}, since modules "
            "there can share a name with others. Scan such a folder by itself."
        )
        return Outcome(NAME, Status.PARTIAL, findings, problem, program)
    if finished.returncode != _BLOCKED:
        return Outcome(NAME, Status.OK, findings, program=program)
    if "INTERNAL ERROR" in finished.stdout + finished.stderr or not any(
        finding.file.endswith(PYTHON) for finding in findings
    ):
        raise crash(finished)
    problem = (
        f"It stopped at {findings[-1].place} ({findings[-1].message}), so type errors are "
        "hidden. Mend that, or scan a folder without that file."
    )
    return Outcome(NAME, Status.PARTIAL, findings, problem, program)


def _check(workspace: Workspace, program: str) -> tuple[Finished, list[str]]:
    """mypy's run, and the folders that had to be left out of it."""
    settings = _settings(workspace.project.root)
    command = [program, *_FLAGS, *_outputs(settings, workspace.temp / NAME)]
    if python := workspace.own_program("python", VIRTUAL_ENVIRONMENTS) or _active_python():
        command += ["--python-executable", python]
    targets = _targets(workspace, settings)
    finished = workspace.run([*command, *targets])
    if not _has_twins(finished):
        return finished, []
    # Two conftest.py files outside any package, say. Naming modules by their paths parts them.
    env = {"MYPYPATH": os.pathsep.join(filter(None, [os.environ.get("MYPYPATH"), "src"]))}
    command += ["--explicit-package-bases", "--namespace-packages"]
    finished = workspace.run([*command, *targets], env)
    left_out = _nameless_folders(workspace.project) if _has_twins(finished) else []
    if left_out:
        finished = workspace.run([*command, *map(_exclude, left_out), *targets], env)
    return finished, left_out


def _active_python() -> str | None:
    """A mypy from elsewhere would not see the packages of the active virtual environment."""
    active = os.environ.get("VIRTUAL_ENV")
    return shutil.which("python", path=Path(active, SCRIPTS)) if active else None


def _has_twins(finished: Finished) -> bool:
    said = finished.stdout + finished.stderr
    return "Duplicate module named" in said or "Source file found twice" in said


def _nameless_folders(project: Project) -> list[str]:
    """Those like `demo-1`, which can be no part of a module's name."""
    folders = {up for file in project.files_ending(PYTHON) for up in PurePosixPath(file).parents}
    target = PurePosixPath(project.target)
    below = (folder for folder in folders if target in folder.parents)
    return sorted(str(folder) for folder in below if not folder.name.isidentifier())


def _exclude(path: str) -> str:
    return f"--exclude=^{re.escape(path)}(/|$)"


def _outputs(settings: Collection[str], folder: Path) -> list[str]:
    """Flags that move everything mypy writes to `folder`."""
    written = [key for key in settings if key.endswith(("_report", "_stats")) or key == "junit_xml"]
    return [f"--{key.replace('_', '-')}={folder / key}" for key in ("cache_dir", *written)]


def _targets(workspace: Workspace, settings: Collection[str]) -> list[str]:
    project = workspace.project
    if project.target == "." and any(key in settings for key in ("files", "packages", "modules")):
        return []
    excluded = (path for path in project.passed_over if not path.endswith("__pycache__"))
    return [*map(_exclude, excluded), "--", project.target]


def _settings(root: Path) -> Collection[str]:
    """The keys of the global section, in the file that mypy will read."""
    for folder in (root, *root.parents):
        for name in ("mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg"):
            if (keys := _section(folder / name)) is not None:
                return keys
        if os.path.lexists(folder / ".git") or os.path.lexists(folder / ".hg"):
            break
    config_home = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return _section(config_home / "mypy/config") or _section(Path.home() / ".mypy.ini") or ()


def _section(path: Path) -> Collection[str] | None:
    try:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".toml":
            return list(tomllib.loads(text)["tool"]["mypy"])
        parser = configparser.RawConfigParser()
        parser.read_string(text)
        return list(parser["mypy"])
    except (OSError, ValueError, KeyError, TypeError, configparser.Error):
        return None  # mypy passes over such a file too


def _findings(output: str, workspace: Workspace) -> tuple[Finding, ...]:
    findings: list[Finding] = []
    for match in filter(None, map(_LINE.fullmatch, output.split("\n"))):
        file, line = workspace.file(match["file"]), int(match["line"])
        if match["level"] == "error":
            rule = match["code"] or "misc"
            lane = Lane.SETUP if rule in _NOT_INSTALLED else Lane.MODEL
            column = int(match["column"] or 1)
            findings.append(
                Finding(NAME, rule, file, line, column, match["message"], lane, _difficulty(rule))
            )
        elif findings and (findings[-1].file, findings[-1].line) == (file, line):
            detail = f"{findings[-1].detail}\n{match['message']}".lstrip("\n")
            findings[-1] = replace(findings[-1], detail=detail)
    return tuple(findings)


def _difficulty(rule: str) -> Difficulty:
    if rule in _ARCHITECTURAL:
        return Difficulty.ARCHITECTURAL
    return Difficulty.MECHANICAL if rule in _MECHANICAL else Difficulty.SEMANTIC
