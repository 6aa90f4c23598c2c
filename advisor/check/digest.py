"""A session in a page: its threads, its findings, and the turns that matter most.

It is made from the stored records, so it holds no prompt, command, path or file content.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from advisor.check.hits import duration
from advisor.check.records import Checkup
from advisor.check.threads import FIVE_MINUTES, Thread
from advisor.meter.records import Request, ToolCall
from advisor.output.text import count, plain, tokens

THREADS_LISTED = 8
THREADS_IN_FULL = 3
FINDINGS_LISTED = 10
ROWS = 60
"""For each thread that is shown in full."""
CALLS_IN_A_ROW = 4
NAME_CHARACTERS = 60
KEY = (
    "Each row has the turn, the tokens of context and the calls. Equal numbers after # mean equal "
    "arguments, and f1, f2 are files."
)

Labels = dict[str, dict[int, int]]
"""A short number for each hash, in the order of first use."""


def digest(threads: Sequence[Thread], checkup: Checkup) -> list[str]:
    """The lines. Those that are indented are rows, and are not to be wrapped."""
    by_cost = sorted(threads, key=lambda thread: -thread.cost)
    lines = [f"{count(len(threads), 'thread')}, {checkup.total.money()}:"]
    lines += [f"  {_summary(thread)}" for thread in by_cost[:THREADS_LISTED]]
    if len(threads) > THREADS_LISTED:
        lines.append(f"  and {count(len(threads) - THREADS_LISTED, 'cheaper one')}")
    lines.append("")
    lines += [
        f"{one.rule.code} in {_name(one.agent or '')}, {one.money()}: {one.evidence}"
        for one in checkup.findings[:FINDINGS_LISTED]
    ] or ["No rule fired."]
    lines += ["", KEY]
    starts = {thread: _first_trouble(thread, checkup) for thread in by_cost}
    troubled = [thread for thread in by_cost if starts[thread] is not None]
    for thread in (troubled or by_cost[:1])[:THREADS_IN_FULL]:
        lines += ["", f"Turns of {_name(thread.run.agent)}:", *_turns(thread, starts[thread] or 0)]
    return lines


def _summary(thread: Thread) -> str:
    run = thread.run
    return (
        f"{_name(run.agent)}: {count(run.turns, 'turn')}, {count(run.tool_calls, 'call')}, "
        f"{run.tool_errors:,} failed, {thread.prices.tally(run.sums).brief()}"
    )


def _first_trouble(thread: Thread, checkup: Checkup) -> int | None:
    """The turn at which the best-founded finding in this thread begins."""
    moments = {turn.at: number for number, turn in enumerate(thread.turns)}
    for finding in sorted(checkup.findings, key=lambda finding: finding.basis.rank):
        if finding.agent == thread.run.agent and finding.at in moments:
            return moments[finding.at]
    return None


def _turns(thread: Thread, focus: int) -> Iterator[str]:
    labels: Labels = {"f": {}, "#": {}}
    texts = [(number, _turn(thread, number, labels)) for number in range(len(thread.turns))]
    rows = [(list(group), text) for text, group in groupby(texts, key=lambda pair: pair[1])]
    at = next(place for place, (group, _) in enumerate(rows) if group[-1][0] >= focus)
    start = max(0, min(at - 3, len(rows) - ROWS))
    if start:
        yield f"  ({count(rows[start][0][0][0], 'earlier turn')})"
    for group, text in rows[start : start + ROWS]:
        first, last = group[0][0], group[-1][0]
        span = f"{first + 1}-{last + 1}" if last > first else str(first + 1)
        yield f"  {span:>9} {tokens(thread.turns[last].usage.peak_prompt):>5}  {text}"
    if later := sum(len(group) for group, _ in rows[start + ROWS :]):
        yield f"  ({count(later, 'later turn')})"


def _turn(thread: Thread, number: int, labels: Labels) -> str:
    turn = thread.turns[number]
    calls = [_call(call, labels) for call in turn.calls[:CALLS_IN_A_ROW]]
    if more := turn.calls[CALLS_IN_A_ROW:]:
        calls.append(f"{len(more)} more ({sum(call.failed for call in more)} failed)")
    return _events(turn, thread.pause_before(number)) + (", ".join(calls) or "no tool")


def _events(turn: Request, pause: float) -> str:
    events = [f"{duration(pause)} pause"] * (pause > FIVE_MINUTES)
    events += ["compacted"] * turn.after_compaction + ["new message"] * turn.prompted
    return f"[{', '.join(events)}] " if events else ""


def _call(call: ToolCall, labels: Labels) -> str:
    def label(kind: str, value: int) -> str:
        return f"{kind}{labels[kind].setdefault(value, len(labels[kind]) + 1)}"

    words = [_name(call.name)]
    words += [label("f", call.file_hash)] if call.file_hash else []
    words.append(label("#", call.input_hash))
    words += ["(tests)"] * call.runs_tests
    words += ["declined" if call.declined else "FAILED"] * call.failed
    return " ".join(words)


def _name(name: str) -> str:
    return plain(name[:NAME_CHARACTERS])
