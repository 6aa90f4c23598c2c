"""A review as text for a terminal, and as Markdown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from advisor.output.streams import styled
from advisor.output.templates import render
from advisor.output.text import count, plain, wrap
from advisor.verify.changes import Change, StepUp
from advisor.verify.comparison import Comparison
from advisor.verify.figures import rows
from advisor.verify.review import Entry, Review
from advisor.verify.verdict import Verdict

_COLOURS: dict[str, str] = {
    Verdict.KEEP: "green",
    Verdict.REVERT: "red",
    Verdict.TOO_EARLY: "yellow",
}
_KEY = (
    "Brackets hold 95% intervals. An unfinished run failed, hit the turn limit or was "
    "interrupted. Dollars are list-price equivalents, not a bill."
)


def as_text(review: Review, in_full: bool) -> str:
    """Steps up get their tables only `in_full`."""
    blocks = [wrap(headline(review))]
    if len(review.entries) > 1:
        blocks.append("\n".join(_overview(review)))
    for title, items in _warnings(review):
        blocks.append(styled(title, "bold"))
        blocks += [wrap(item, "  ", "    ") for item in items]
    blocks += ["\n".join(_entry(entry)) for entry in review.entries]
    if in_full:
        blocks += ["\n".join(_entry(entry)) for entry in review.steps_up]
    elif review.steps_up:
        lines = [wrap(_step_up(entry.change), "  ", "    ") for entry in review.steps_up]
        title = "Steps up, not judged (`advisor verify AGENT` has their figures)"
        blocks.append("\n".join([styled(wrap(title), "bold"), *lines]))
    if notes := _footnotes(review):
        blocks.append("\n".join(wrap(note, "- ", "  ") for note in notes))
    return "\n\n".join(blocks)


def as_markdown(review: Review) -> str:
    return render(
        "verify.md.j2",
        headline=headline(review),
        warnings=_warnings(review),
        entries=[
            (entry, _title(entry.change), _verdict(entry.change), rows(entry.change))
            for entry in (*review.entries, *review.steps_up)
        ],
        footnotes=_footnotes(review),
    )


def headline(review: Review) -> str:
    verdicts = Counter(_verdict(entry.change) for entry in review.entries)
    if verdicts:
        tally = ", ".join(f"{verdicts[one]} {one}" for one in Verdict if verdicts[one])
        return f"{count(verdicts.total(), 'move')} to a cheaper model ({review.window}): {tally}."
    if not review.runs:
        return f"Nothing to compare: no subagent run in this window ({review.window})."
    found = f"No move to a cheaper model in {count(review.runs, 'subagent run')} ({review.window})."
    if review.mismatches or review.alerts or review.older:
        return found
    return (
        f"{found} Apply a patch or run a trial from `advisor suggest-routing`, use the agent as "
        "usual, and come back."
    )


def _warnings(review: Review) -> list[tuple[str, list[str]]]:
    sections = {
        "Guarded agents on a cheaper model": [
            f"{alert.agent}: {alert.message} {alert.remedy}" for alert in review.alerts
        ],
        "Files and runs that disagree": [
            " ".join([f"{one.agent}: {one.message}", *one.causes]) for one in review.mismatches
        ],
    }
    return [(title, items) for title, items in sections.items() if items]


def _overview(review: Review) -> Iterator[str]:
    for verdict in (Verdict.REVERT, Verdict.KEEP, Verdict.TOO_EARLY):
        for entry in review.entries:
            if _verdict(entry.change) == verdict:
                guarded = " (guarded)" if entry.guards else ""
                label = styled(f"{verdict:<9}", _COLOURS[verdict])
                yield f"  {label}  {plain(_move(entry.change))}{guarded}"


def _entry(entry: Entry) -> Iterator[str]:
    verdict, reason = _verdict(entry.change), entry.change.reason
    yield styled(wrap(_title(entry.change), hang="  "), "bold")
    colour = _COLOURS.get(verdict, "dim")
    yield wrap(f"{verdict}. {reason}", "  ").replace(verdict, styled(verdict, colour), 1)
    yield ""
    yield from _table(entry.change)
    yield ""
    yield from (wrap(note, "  ", "    ") for note in entry.notes)
    if entry.next_step:
        yield wrap(f"Next: {entry.next_step}", "  ", "    ")
    if entry.command:
        yield f"    {plain(entry.command)}"


def _table(change: Comparison) -> Iterator[str]:
    table: list[Sequence[str]] = [("", plain(change.before), plain(change.after))]
    table += [("  " * row.part + row.label, row.before, row.after) for row in rows(change)]
    first, second = (max(len(line[column]) for line in table) for column in (0, 1))
    for label, before, after in table:
        yield f"  {label:<{first}}  {before:<{second}}  {after}"


def _title(change: Comparison) -> str:
    day = date.fromtimestamp(change.at)
    return f"{_move(change)}, from {day}"


def _move(change: Comparison) -> str:
    return f"{change.agent}: {change.before} -> {change.after}"


def _verdict(change: Change | StepUp) -> str:
    return change.verdict if isinstance(change, Change) else "not judged"


def _step_up(change: Change | StepUp) -> str:
    warns = isinstance(change, StepUp) and change.way_down.verdict is Verdict.REVERT
    return f"{_move(change)}. {change.reason}" if warns else _move(change)


def _footnotes(review: Review) -> list[str]:
    return [_KEY] * bool(review.entries or review.steps_up) + review.caveats
