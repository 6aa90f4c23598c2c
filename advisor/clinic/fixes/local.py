"""The local lane's fixes: ruff's safe ones, unused TypeScript imports and learned rules."""

from collections.abc import Sequence

from advisor.clinic.analyzers import ruff
from advisor.clinic.fixes.bench import Bench, Change
from advisor.clinic.fixes.cheats import cheat
from advisor.clinic.records import AnalyzerError, Finding, Lane, Splice


def fix_locally(bench: Bench) -> None:
    """Fixes that overlap wait for the next round. Each finding is tried once."""
    while changes := _splices(bench, [each for each in _untried(bench) if each.fix]):
        bench.try_changes(changes)
    if by_ruff := [finding for finding in _untried(bench) if finding.analyzer == ruff.NAME]:
        try:
            bench.try_changes(_ruff_changes(bench, by_ruff))
        except AnalyzerError as error:
            bench.reasons.update({each.id: f"ruff made no fix. {error}" for each in by_ruff})
    for finding in _untried(bench):
        bench.reasons[finding.id] = "the fix did not remove it"


def _untried(bench: Bench) -> list[Finding]:
    return [finding for finding in bench.pending(Lane.LOCAL) if finding.id not in bench.reasons]


def _splices(bench: Bench, findings: Sequence[Finding]) -> list[Change]:
    groups: dict[str, dict[Splice, list[Finding]]] = {}
    for finding in findings:
        if finding.fix:
            groups.setdefault(finding.file, {}).setdefault(finding.fix, []).append(finding)
    changes = []
    for file, fixes in groups.items():
        text = bench.source(file).text
        taken: list[Splice] = []
        for splice, targets in fixes.items():
            ids = frozenset(target.id for target in targets)
            if objection := _objection(text, splice, targets):
                bench.reasons.update(dict.fromkeys(ids, f"the fix was refused: {objection}"))
            elif not any(splice.overlaps(other) for other in taken):
                taken.append(splice)
                changes.append(Change(file, (splice,), ids))
    return changes


def _objection(text: str, splice: Splice, targets: Sequence[Finding]) -> str | None:
    """A model wrote a learned rule's fix, so it is held to a model's standard."""
    if not splice.text:
        return None
    return cheat(text[splice.start : splice.end], splice.text, targets[0].message)


def _ruff_changes(bench: Bench, findings: Sequence[Finding]) -> list[Change]:
    """One change a file, since one of ruff's fixes can call for the next."""
    before = {finding.file: bench.source(finding.file) for finding in findings}
    try:
        ruff.fix(bench.scratch.workspace, list(before))
        after = {file: bench.source(file) for file in before}
    finally:
        bench.restore(before)
    return [
        Change(
            file,
            (Splice(0, len(old.text), after[file].text),),
            frozenset(finding.id for finding in findings if finding.file == file),
        )
        for file, old in before.items()
        if after[file].text != old.text
    ]
