"""The local lane's fixes: ruff's safe ones, unused TypeScript imports and learned rules."""

from collections.abc import Sequence
from contextlib import suppress

from advisor.clinic.analyzers import learned, ruff
from advisor.clinic.fixes.bench import Bench, Change
from advisor.clinic.fixes.cheats import cheat
from advisor.clinic.records import AnalyzerError, Finding, Lane, Splice


def fix_locally(bench: Bench) -> None:
    """Each finding's fix is tried once. Fixes that overlap wait for the next round."""
    _let_ruff_fix(bench)
    while changes := _next_round(bench):
        bench.try_changes(changes)


def _let_ruff_fix(bench: Bench) -> None:
    """Whole files first, since one of ruff's fixes can call for the next. A file that fails
    is left to the rounds, so that one bad fix does not sink the others.
    """
    targets: dict[str, set[str]] = {}
    local = bench.pending(Lane.LOCAL)
    by_rules = {finding.fix for finding in local if finding.analyzer == learned.NAME}
    for finding in local:
        if finding.analyzer == ruff.NAME and finding.fix not in by_rules:
            targets.setdefault(finding.file, set()).add(finding.id)
    if not targets:
        return
    before = {file: bench.source(file) for file in targets}
    with suppress(AnalyzerError):
        ruff.fix(bench.scratch.workspace, list(targets))
    after = {file: bench.source(file).text for file in targets}
    bench.restore(before)
    changes = [
        Change(file, (Splice(0, len(old.text), after[file]),), frozenset(targets[file]))
        for file, old in before.items()
        if after[file] != old.text
    ]
    bench.try_changes(changes)
    for id in set[str]().union(*targets.values()):
        bench.reasons.pop(id, None)


def _next_round(bench: Bench) -> list[Change]:
    groups: dict[str, dict[tuple[Splice, ...], list[Finding]]] = {}
    for finding in bench.pending(Lane.LOCAL):
        if finding.id not in bench.reasons:
            groups.setdefault(finding.file, {}).setdefault(finding.fix, []).append(finding)
    changes = []
    for file, fixes in groups.items():
        text = bench.source(file).text
        taken: list[Splice] = []
        for splices, targets in fixes.items():
            ids = frozenset(target.id for target in targets)
            if objection := _objection(text, splices[0], targets):
                bench.reasons.update(dict.fromkeys(ids, f"the fix was refused: {objection}"))
            elif not any(splice.overlaps(other) for splice in splices for other in taken):
                taken += splices
                changes.append(Change(file, splices, ids, adds_imports=True))
    return changes


def _objection(text: str, splice: Splice, targets: Sequence[Finding]) -> str | None:
    """A model wrote a learned rule's fix, so it is held to a model's standard."""
    if not splice.text or all(target.analyzer != learned.NAME for target in targets):
        return None
    return cheat(text[splice.start : splice.end], splice.text, targets[0].message)
