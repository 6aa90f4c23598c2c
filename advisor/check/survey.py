"""All that the rules are given. They are pure functions of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from advisor.check.threads import Session, Thread
from advisor.config.check import CheckConfig
from advisor.meter.records import Run
from advisor.output.anonymize import Anonymizer


@dataclass(frozen=True)
class Survey:
    threads: Sequence[Thread]
    """Those with a request in the window, without the client's warm-ups."""
    limits: CheckConfig
    names: Anonymizer
    """A name goes through this before it goes into evidence."""
    never_ran: Sequence[tuple[str, float | None]]
    """The agents that have a file and no run in the window, each with its last run on record."""
    window: str
    reach: tuple[float, float] | None
    """The times of the first and the last request on record."""
    may_move: Callable[[Run], bool]
    """No guard speaks against a cheaper model for this run's agent."""

    @cached_property
    def sessions(self) -> list[Session]:
        by_id: dict[str, list[Thread]] = {}
        for thread in sorted(self.threads, key=lambda thread: thread.run.started):
            by_id.setdefault(thread.run.session, []).append(thread)
        return [Session(name, threads) for name, threads in by_id.items()]

    @cached_property
    def cost(self) -> float:
        return sum(thread.cost for thread in self.threads)
