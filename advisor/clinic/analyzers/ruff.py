"""ruff, under the project's own settings."""

from collections.abc import Callable, Sequence
from functools import cache

import msgspec

from advisor.clinic.analyzers.workspace import VIRTUAL_ENVIRONMENTS, Workspace, crash
from advisor.clinic.records import AnalyzerError, Difficulty, Finding, Lane, Outcome, Splice, Status
from advisor.clinic.source import Source

NAME = "ruff"
UNSORTED_IMPORTS = "I001"

# A project's settings can turn on fixing, unsafe fixes too.
_CHECK = ("check", "--no-cache", "--no-fix-only", "--no-unsafe-fixes", "--output-format", "json")
_UNREADABLE = "E902"
# Rules about the shape of the code: complexity, and too many branches, arguments or methods.
_ARCHITECTURAL = ("C901", "PLR09", "PLR1702", "PLW0603")
# Families of rules about behaviour. The rest are about style.
_SEMANTIC_FAMILIES = {"ASYNC", "B", "BLE", "DTZ", "FBT", "PLE", "PLW", "S", "SLF", "TRY"}
_SEMANTIC = ("E722", "F50", "F52", "F6", "F7", "F811", "F82", "RUF006", "RUF012", "SIM115")


class _Position(msgspec.Struct):
    row: int
    column: int


class _Edit(msgspec.Struct):
    location: _Position
    end_location: _Position
    content: str | None = None


class _Fix(msgspec.Struct):
    applicability: str
    edits: list[_Edit]


class _Diagnostic(msgspec.Struct):
    filename: str
    message: str
    location: _Position
    code: str | None = None
    fix: _Fix | None = None


def analyze(workspace: Workspace) -> Outcome:
    program = _program(workspace)
    # A notebook's findings are placed by cell, which no patch can address.
    command = [program, *_CHECK, "--no-fix", "--extend-exclude", "*.ipynb"]
    finished = workspace.run([*command, "--", workspace.project.target])
    try:
        diagnostics = msgspec.json.decode(
            finished.stdout.encode(errors="replace"), type=list[_Diagnostic]
        )
    except msgspec.DecodeError:
        raise crash(finished) from None
    if finished.returncode not in ((0, 1) if diagnostics else (0,)):
        raise crash(finished)
    if "No Python files found" in finished.stderr:
        problem = "Its settings or a .gitignore exclude every Python file here."
        raise AnalyzerError(Status.CRASHED, problem)
    source = cache(lambda file: Source.read(workspace.root / file))
    findings = tuple(
        _finding(each, workspace.file(each.filename), source)
        for each in diagnostics
        if each.code != _UNREADABLE
    )
    unread = [
        f"It could not read {workspace.file(each.filename)}: {each.message}."
        for each in diagnostics
        if each.code == _UNREADABLE
    ]
    status = Status.PARTIAL if unread else Status.OK
    return Outcome(NAME, status, findings, " ".join(unread) or None, program)


def fix(workspace: Workspace, files: Sequence[str], only: str | None = None) -> None:
    """Let ruff make its safe fixes, in files of a scratch copy."""
    assert workspace.mirror is not None
    rules = ["--select", only] if only else []
    finished = workspace.run([_program(workspace), *_CHECK, "--fix", *rules, "--", *files])
    if finished.returncode not in (0, 1):
        raise crash(finished)


def _program(workspace: Workspace) -> str:
    return workspace.program(NAME, VIRTUAL_ENVIRONMENTS, "pip install ruff")


def _finding(diagnostic: _Diagnostic, file: str, source: Callable[[str], Source]) -> Finding:
    rule = diagnostic.code or "invalid-syntax"
    safe = diagnostic.fix.edits if diagnostic.fix and diagnostic.fix.applicability == "safe" else []
    return Finding(
        NAME,
        rule,
        file,
        diagnostic.location.row,
        diagnostic.location.column,
        diagnostic.message,
        lane=Lane.LOCAL if safe else Lane.MODEL,
        difficulty=_difficulty(rule),
        severity="error" if rule.startswith(("invalid-syntax", "F7", "F82", "PLE")) else "warning",
        fix=tuple(_splice(edit, source(file)) for edit in safe),
    )


def _splice(edit: _Edit, source: Source) -> Splice:
    start, end = (
        source.start_of(at.row) + at.column - 1 for at in (edit.location, edit.end_location)
    )
    return Splice(start, end, edit.content or "")


def _difficulty(rule: str) -> Difficulty:
    if rule.startswith(_ARCHITECTURAL):
        return Difficulty.ARCHITECTURAL
    if rule.rstrip("0123456789") in _SEMANTIC_FAMILIES or rule.startswith(_SEMANTIC):
        return Difficulty.SEMANTIC
    return Difficulty.MECHANICAL
