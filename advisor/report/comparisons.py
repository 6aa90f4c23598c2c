"""What `advisor verify` found, as the page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from advisor.report.veil import Veil
from advisor.verify import figures
from advisor.verify.changes import Change
from advisor.verify.review import Entry, Review


@dataclass(frozen=True)
class Comparison:
    agent: str
    before: str
    after: str
    day: date
    verdict: str
    reason: str
    rows: Sequence[figures.Row]
    notes: Sequence[str]


def comparisons(review: Review, veil: Veil) -> list[Comparison]:
    """The moves to a cheaper model, with those to revert first."""
    found = [
        _comparison(entry, entry.change, veil)
        for entry in review.entries
        if isinstance(entry.change, Change)
    ]
    return sorted(found, key=lambda one: one.verdict != "revert")


def alerts(review: Review, veil: Veil) -> list[tuple[str, str]]:
    """(agent, message) for guarded agents on a cheaper model, and for edits with no effect."""
    found = [
        (one.agent, replace(one, guards=tuple(map(veil.guard, one.guards))).message, [one.remedy])
        for one in review.alerts
    ]
    found += [(one.agent, one.message, list(one.causes)) for one in review.mismatches]
    return [
        (veil.agent(agent), veil.sentence(message) if veil.enabled else " ".join([message, *more]))
        for agent, message, more in found
    ]


def _comparison(entry: Entry, change: Change, veil: Veil) -> Comparison:
    notes = [veil.sentence(note) for note in entry.notes]
    if entry.next_step and not veil.enabled:
        notes.append(f"Next: {entry.next_step}" + (f" `{entry.command}`" if entry.command else ""))
    return Comparison(
        agent=veil.agent(change.agent),
        before=veil.model(change.before),
        after=veil.model(change.after),
        day=date.fromtimestamp(change.at),
        verdict=change.verdict,
        reason=veil.sentence(change.reason),
        rows=figures.rows(change),
        notes=notes,
    )
