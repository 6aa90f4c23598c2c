"""Sessions with their threads, each under the one that started it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from advisor.meter.records import MAIN, Run
from advisor.prices.ids import canonical
from advisor.prices.tally import Tally
from advisor.usage.ledger import Ledger, Row

MAX_DEPTH = 50
"""Far past what a client allows. A deeper chain starts again at the top."""


@dataclass(frozen=True)
class Thread:
    agent: str
    model: str
    tally: Tally
    """Its own requests, without its children's."""
    children: Sequence["Thread"]

    def as_json(self) -> dict[str, object]:
        children = [child.as_json() for child in self.children]
        return {
            "agent": self.agent,
            "model": self.model,
            **self.tally.as_json(),
            "children": children,
        }


@dataclass(frozen=True)
class Session:
    row: Row
    threads: Sequence[Thread]

    def as_json(self) -> dict[str, object]:
        return {**self.row.as_json(), "threads": [thread.as_json() for thread in self.threads]}

    def walk(self) -> Iterator[tuple[int, Thread]]:
        """Each thread with its depth, from 0, and parents first."""
        waiting = [(0, thread) for thread in reversed(self.threads)]
        while waiting:
            depth, thread = waiting.pop()
            yield depth, thread
            waiting += [(depth + 1, child) for child in reversed(thread.children)]


def grow_trees(ledger: Ledger, rows: Sequence[Row]) -> list[Session]:
    """`rows` are by session."""
    runs = defaultdict(list)
    for run in ledger.selection.runs:
        runs[run.session].append(run)
    return [Session(row, _threads(runs[row.key], ledger)) for row in rows]


def _threads(runs: Sequence[Run], ledger: Ledger) -> list[Thread]:
    """A run whose parent is filtered out, outside the window or lost stands at the top."""
    children = defaultdict(list)
    for run in runs:
        children[run.parent].append(run)
    unplaced = {run.id for run in runs}

    def place(run: Run, depth: int) -> Thread:
        unplaced.remove(run.id)
        below = children[run.id] if depth < MAX_DEPTH else []
        return Thread(
            ledger.hide.agent(run.agent),
            ledger.hide.model(canonical(run.model)),
            ledger.prices.tally(run.sums),
            [place(child, depth + 1) for child in below if child.id in unplaced],
        )

    tops_first = sorted(runs, key=lambda run: (run.parent in unplaced, run.agent != MAIN))
    return [place(run, 0) for run in tops_first if run.id in unplaced]
