"""The way back from a change that failed."""

from collections.abc import Sequence

from advisor.agents.records import Definition, Scope
from advisor.prices.ids import FAMILIES, canonical, tier
from advisor.verify.changes import Change
from advisor.verify.moves import line_of
from advisor.verify.verdict import Verdict


def is_editable(file: Definition) -> bool:
    return file.scope in (Scope.USER, Scope.PROJECT)


def holds(file: Definition, change: Change) -> bool:
    """The file names the change's new model: its alias, or an id that those runs were on."""
    named = canonical(file.model or "")
    if named in FAMILIES:
        return named == line_of(change.after)
    return any(canonical(run.model) == named for run in change.after_runs)


def way_back(file: Definition, changes: Sequence[Change]) -> tuple[Change, str] | None:
    """The failed change that the file still holds, and the nearest model that has not failed."""
    failed = sorted(
        (change for change in changes if change.verdict is Verdict.REVERT),
        key=lambda change: tier(change.before) or 0,
    )
    held = next((change for change in failed if holds(file, change)), None)
    if held is None or not is_editable(file):
        return None
    target = line_of(held.before)
    for change in failed:
        if line_of(change.after) == target:
            target = line_of(change.before)
    return held, target
