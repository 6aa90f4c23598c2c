"""tsc 5 and 7. Unused imports are found whether or not the project sets `noUnusedLocals`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from advisor.clinic.analyzers import ts_imports, tsconfigs
from advisor.clinic.analyzers.tsconfigs import Unit
from advisor.clinic.analyzers.workspace import Workspace, crash
from advisor.clinic.project import JAVASCRIPT, TYPESCRIPT
from advisor.clinic.records import AnalyzerError, Difficulty, Finding, Lane, Outcome, Status
from advisor.clinic.source import Source
from advisor.output.text import count

NAME = "tsc"

_ERROR = re.compile(
    r"^(?:(?P<file>\S.*?)\((?P<line>\d+),(?P<column>\d+)\): )?error TS(?P<code>\d+): "
    r"(?P<message>.*)(?P<detail>(?:\n  .*)*)",
    re.MULTILINE,
)
_UNUSED = {6133, 6138, 6192, 6196, 6198, 6199, 6205}
# A missing annotation, modifier or import, or a misspelling for which tsc offers the right name.
_MECHANICAL = {
    *_UNUSED,
    *(2304, 2551, 2552, 2561, 2578, 2724, 2834, 2835, 4111, 4114),
    *(7005, 7006, 7008, 7010, 7019, 7031, 7034),
}
# A class or interface at odds with its base, and circular or bottomless types.
_ARCHITECTURAL = {2310, 2320, 2415, 2416, 2417, 2420, 2430, 2456, 2506, 2515, 2589, 2654, 2720}
_NO_MODULE = {2307, 2792, 2882}
# Missing type packages, and referenced projects that are not built.
_NOT_INSTALLED = {2354, 2580, 2581, 2582, 2591, 2592, 2593, 2688, 2875, 6305, 7016, 7026}


def analyze(workspace: Workspace) -> Outcome:
    units, failures = _units(workspace)
    findings: list[Finding] = []
    problems: list[str] = []
    checked: list[Unit] = []
    for unit in units:
        try:
            found, complaints = _check(workspace, unit)
            problems += complaints + _syntax_problem(workspace, unit, found)
        except AnalyzerError as error:
            failures.append(error)
        else:
            findings += found
            checked.append(unit)
    if not checked:
        raise failures[0] if failures else _nothing_included()
    problems += dict.fromkeys(map(str, failures))
    return Outcome(
        NAME,
        Status.PARTIAL if problems else Status.OK,
        tuple({(each.place, each.column, each.rule): each for each in findings}.values()),
        " ".join(problems) or None,
        checked[0].command[0],
        tuple(_notes(workspace, units)),
    )


def _units(workspace: Workspace) -> tuple[list[Unit], list[AnalyzerError]]:
    """A solution's own tsconfig.json checks nothing, so references are followed."""
    configs = tsconfigs.first_configs(workspace)
    if not configs:
        return [tsconfigs.unconfigured(workspace)], []
    units, failures = [], []
    for config in configs:
        try:
            unit = tsconfigs.configured(workspace, config)
        except AnalyzerError as error:
            failures.append(error)
            continue
        configs += [each for each in unit.references if each not in configs]
        if unit.files:
            units.append(unit)
    return units, failures


def _nothing_included() -> AnalyzerError:
    problem = "No tsconfig.json here includes any file. Mend its `include` or `files`."
    return AnalyzerError(Status.CRASHED, problem)


def _notes(workspace: Workspace, units: list[Unit]) -> Iterator[str]:
    if units[0].config is None:
        yield (
            "There is no tsconfig.json, so tsc ran with strict, current defaults. It may report "
            "more than the project's own settings would."
        )
    listed = frozenset[str]().union(*(unit.files for unit in units))
    others = [
        file
        for file in workspace.project.files_ending(TYPESCRIPT)
        if file not in listed and not file.endswith((".d.ts", ".d.mts", ".d.cts"))
    ]
    if others:
        yield (
            f"No tsconfig.json lists {count(len(others), 'TypeScript file')}, such as "
            f"{others[0]}. tsc checks such a file only if a listed one imports it."
        )


def _check(workspace: Workspace, unit: Unit) -> tuple[list[Finding], list[str]]:
    """The findings, and the first error that lies in no source file."""
    finished = workspace.run(unit.command)
    errors = list(_ERROR.finditer(finished.stdout))
    if finished.returncode not in ((1, 2) if errors else (0,)):
        raise crash(finished)
    in_source = list(filter(_is_in_source, errors))
    if errors and not in_source:
        # After an error in its settings, tsc checks no types.
        raise crash(finished, f"Mend {unit.config or 'that'}, or install the project's packages.")
    findings = [_finding(error, workspace) for error in in_source]
    others = [f'It also said: "{each[0]:.300}"' for each in errors if not _is_in_source(each)]
    return _with_import_fixes(findings, workspace, unit), others[:1]


def _is_in_source(error: re.Match[str]) -> bool:
    return (error["file"] or "").endswith(TYPESCRIPT + JAVASCRIPT)


def _syntax_problem(workspace: Workspace, unit: Unit, findings: list[Finding]) -> list[str]:
    """tsc does not say that it stopped early, but `--listFilesOnly` gives only syntax errors."""
    if not any(_is_grammar(int(finding.rule[2:])) for finding in findings):
        return []
    error = _ERROR.search(workspace.run([*unit.command, "--listFilesOnly"]).stdout)
    if error is None or not error["file"]:
        return []
    place = f"{workspace.file(error['file'])}:{error['line']}"
    return [f"It stopped at {place}, so type errors are hidden. Mend the syntax and scan again."]


def _is_grammar(code: int) -> bool:
    return code < 2000 or 17_000 <= code < 18_000 or code in (2657, 2809)


def _finding(error: re.Match[str], workspace: Workspace) -> Finding:
    code, message = int(error["code"]), error["message"]
    a_package = code in _NO_MODULE and not re.search(r"'[./]", message)
    return Finding(
        NAME,
        f"TS{code}",
        workspace.file(error["file"]),
        int(error["line"]),
        int(error["column"]),
        message,
        lane=Lane.SETUP if a_package or code in _NOT_INSTALLED else Lane.MODEL,
        difficulty=_difficulty(code),
        severity="warning" if code in _UNUSED else "error",
        detail=error["detail"].lstrip("\n"),
    )


def _difficulty(code: int) -> Difficulty:
    if code in _ARCHITECTURAL:
        return Difficulty.ARCHITECTURAL
    mechanical = code in _MECHANICAL or _is_grammar(code)
    return Difficulty.MECHANICAL if mechanical else Difficulty.SEMANTIC


def _with_import_fixes(findings: list[Finding], workspace: Workspace, unit: Unit) -> list[Finding]:
    keep_effects = any(map(unit.options.get, ("verbatimModuleSyntax", "preserveValueImports")))
    unused: dict[str, list[Finding]] = {}
    for finding in filter(_is_unused, findings):
        unused.setdefault(finding.file, []).append(finding)
    fixes = {}
    for file, in_file in unused.items():
        fixes.update(ts_imports.removals(Source.read(workspace.root / file), in_file, keep_effects))
    others = [finding for finding in findings if finding not in fixes]
    imports = [replace(finding, lane=Lane.LOCAL, fix=(fix,)) for finding, fix in fixes.items()]
    return imports + _asked_for(others, workspace, unit)


def _asked_for(findings: list[Finding], workspace: Workspace, unit: Unit) -> list[Finding]:
    """Without the unused names that only our own `--noUnusedLocals` brought up."""
    if unit.options.get("noUnusedLocals") or not any(map(_is_unused, findings)):
        return findings
    if not unit.options.get("noUnusedParameters"):
        return [finding for finding in findings if not _is_unused(finding)]
    # An unused parameter has the same code as an unused local, so tsc must tell them apart.
    output = workspace.run([*unit.command, "--noUnusedLocals", "false"]).stdout
    own = {_finding(error, workspace) for error in _ERROR.finditer(output) if error["file"]}
    return [finding for finding in findings if not _is_unused(finding) or finding in own]


def _is_unused(finding: Finding) -> bool:
    return int(finding.rule[2:]) in _UNUSED
