"""Running the analyzers that fit a project, and giving their findings ids and an order."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from advisor.clinic import rules
from advisor.clinic.analyzers import learned, mypy, ruff, tsc
from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.project import JAVASCRIPT, PYTHON, TYPESCRIPT, Project
from advisor.clinic.records import AnalyzerError, Difficulty, Finding, Lane, Outcome, Status
from advisor.clinic.source import Source
from advisor.config.clinic import ClinicConfig
from advisor.errors import AdvisorError


@dataclass(frozen=True)
class Analyzer:
    name: str
    runs_for: tuple[str, ...]
    reads: tuple[str, ...]
    analyze: Callable[[Workspace], Outcome]


ANALYZERS = (
    Analyzer(tsc.NAME, TYPESCRIPT, TYPESCRIPT + JAVASCRIPT, tsc.analyze),
    Analyzer(ruff.NAME, PYTHON, (*PYTHON, ".toml"), ruff.analyze),
    Analyzer(mypy.NAME, PYTHON, PYTHON, mypy.analyze),
)
_ECHOES = {
    "mypy:syntax": "ruff:invalid-syntax",
    "mypy:name-defined": "ruff:F821",
    "mypy:used-before-def": "ruff:F821",
    "mypy:no-redef": "ruff:F811",
}


@dataclass(frozen=True)
class Triage:
    outcomes: tuple[Outcome, ...]
    findings: tuple[Finding, ...]
    """Ranked, with ids."""
    elsewhere: tuple[Finding, ...]
    """In files that the scan was not asked about. A fix must not add to these either."""

    @property
    def complete(self) -> bool:
        return self.ran and all(
            outcome.status in (Status.OK, Status.SKIPPED) for outcome in self.outcomes
        )

    @property
    def ran(self) -> bool:
        return any(outcome.ran for outcome in self.outcomes)

    def lane(self, lane: Lane) -> list[Finding]:
        return [finding for finding in self.findings if finding.lane is lane]


@contextmanager
def open_workspace(project: Project, config: ClinicConfig) -> Iterator[Workspace]:
    if not project.stack and not (project.files and rules.rule_files(project.root)):
        raise AdvisorError(
            f"{project.path} has no Python or TypeScript source to check. Installed packages, "
            "hidden folders, build output and what git ignores do not count."
        )
    with TemporaryDirectory(prefix="advisor-") as temp:
        yield Workspace(project, config, Path(temp).resolve())


def triage(
    workspace: Workspace, earlier: Triage | None = None, changed: Collection[str] = ()
) -> Triage:
    """Given an `earlier` triage, only the analyzers that read a `changed` file run again."""
    known = {outcome.analyzer: outcome for outcome in earlier.outcomes} if earlier else {}
    outcomes = []
    for analyzer in ANALYZERS:
        if not workspace.project.files_ending(analyzer.runs_for):
            continue
        outcome = known.get(analyzer.name)
        if outcome is None or (outcome.ran and any(f.endswith(analyzer.reads) for f in changed)):
            outcome = _run(analyzer, workspace)
        outcomes.append(outcome)
    findings = _once([finding for outcome in outcomes for finding in outcome.findings])
    if rules.rule_files(workspace.project.root):
        try:
            outcome, findings = learned.analyze(workspace, findings)
        except AnalyzerError as error:
            outcome = Outcome(learned.NAME, error.status, problem=str(error))
        outcomes.append(outcome)
        findings += outcome.findings
    ranked = sorted(_with_ids(findings, workspace.root), key=_rank)
    covers = cache(workspace.project.covers)
    return Triage(
        tuple(outcomes),
        tuple(finding for finding in ranked if covers(finding.file)),
        tuple(finding for finding in ranked if not covers(finding.file)),
    )


def signature(finding: Finding) -> tuple[str, str, str]:
    """What stays the same about a finding when lines move or change. Messages can name lines."""
    return finding.kind, finding.file, re.sub(r"\b\d+\b", "#", finding.message)


def _once(findings: list[Finding]) -> list[Finding]:
    """Without mypy's report of a fault that ruff reports on the same line."""
    reported = {(finding.kind, finding.place) for finding in findings}
    return [each for each in findings if (_ECHOES.get(each.kind), each.place) not in reported]


def _run(analyzer: Analyzer, workspace: Workspace) -> Outcome:
    if analyzer.name in workspace.config.skip:
        return Outcome(analyzer.name, Status.SKIPPED, problem="advisor.toml lists it under `skip`.")
    try:
        return analyzer.analyze(workspace)
    except AnalyzerError as error:
        return Outcome(analyzer.name, error.status, problem=str(error))


def _with_ids(findings: Iterable[Finding], root: Path) -> Iterator[Finding]:
    """An id comes from the text of the line, not its number, so edits elsewhere keep it."""

    @cache
    def source(file: str) -> Source:
        return Source.read(root / file) if (root / file).is_file() else Source(b"")

    seen: Counter[str] = Counter()
    for finding in sorted(findings, key=lambda each: (each.line, each.column)):
        text = source(finding.file).line(finding.line).strip()
        content = json.dumps([*signature(finding), text[:500]]).replace(root.as_posix(), "")
        seen[content] += 1
        yield replace(
            finding, id=hashlib.sha256(f"{content}{seen[content]}".encode()).hexdigest()[:12]
        )


def _rank(finding: Finding) -> tuple[object, ...]:
    """What an edit can mend first; then errors before warnings, and harder before easier."""
    return (
        finding.lane is Lane.SETUP,
        finding.severity != "error",
        finding.lane is Lane.LOCAL,
        -list(Difficulty).index(finding.difficulty),
        finding.file,
        finding.line,
        finding.column,
        finding.kind,
    )
