"""The model changes in one agent's runs, each with its verdict. Pure: it reads no file."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from advisor.meter.records import MAIN, UNKNOWN, WARMUP, Outcome, Run
from advisor.prices.ids import tier
from advisor.prices.table import PriceTable
from advisor.verify.comparison import Comparison
from advisor.verify.measures import find_restarted
from advisor.verify.moves import Move, find_moves, line_of, newest_version, sides
from advisor.verify.verdict import Finding, Verdict, judge

Kind = TypeVar("Kind", bound=Comparison)


class Change(Comparison):
    """A step down to a cheaper model."""

    @cached_property
    def finding(self) -> Finding:
        return judge(self)

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict

    @property
    def reason(self) -> str:
        """One sentence."""
        return self.finding.reason

    def as_json(self) -> dict[str, object]:
        more = self.finding.more_runs
        return {
            "agent": self.agent,
            "before": self.before,
            "after": self.after,
            "verdict": self.verdict.value,
            "reason": self.reason,
            "more_runs": more and {"before": more[0], "after": more[1]},
        } | super().as_json()


class StepUp(Comparison):
    """A move to a dearer model that undoes no step down. It gets figures and no verdict."""

    @cached_property
    def way_down(self) -> Change:
        """The same runs, read as a move in the other direction."""
        return Change(
            agent=self.agent,
            at=self.at,
            before_runs=self.after_runs,
            after_runs=self.before_runs,
            outages=self.outages,
            older_versions=self.older_versions,
            restarted=self.restarted,
            prices=self.prices,
        )

    @property
    def reason(self) -> str:
        down = self.way_down
        if down.verdict is Verdict.REVERT:
            return f"Read as a move to {down.after}, these runs say `revert`. {down.reason}"
        return "This is no move to a cheaper model."

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"reason": self.reason}


def compare(runs: Sequence[Run], prices: PriceTable) -> list[Change]:
    """Each step down that one agent's runs show, oldest first.

    A new version of the same family is no step. Nor is a step back up, which leaves the verdict
    on the step down standing.
    """
    trail = _Trail(runs, prices)
    changes: list[Change] = []
    for move in trail.down:
        found = [trail.compared(move, Change)]
        # Doing no worse than a model that had failed is no success.
        known = {(other.source, other.target) for other in trail.down}
        for earlier in changes:
            origin = line_of(earlier.before)
            if line_of(earlier.after) != move.source or (origin, move.target) in known:
                continue
            if earlier.verdict is Verdict.REVERT:
                whole = trail.compared(Move(origin, move.target, move.index), Change)
                found += [whole] if whole.verdict is Verdict.REVERT else []
        changes += found
    return changes


def dearest_before(changes: Sequence[Change]) -> str:
    """The model from which these steps down began."""
    return max((change.before for change in changes), key=lambda model: tier(model) or 0)


def steps_up(runs: Sequence[Run], prices: PriceTable) -> list[StepUp]:
    trail = _Trail(runs, prices)
    judged = {(move.target, move.source) for move in trail.down}
    moves = [move for move in trail.up if (move.source, move.target) not in judged]
    return [trail.compared(move, StepUp) for move in moves]


class _Trail:
    """An agent's runs in time order, with the outages set aside."""

    def __init__(self, runs: Sequence[Run], prices: PriceTable) -> None:
        self._prices = prices
        if len(set(map(line_of, {run.model for run in runs}))) < 2:
            runs = ()  # as for most agents, and the plan asks about them all
        self._all = sorted(
            (run for run in runs if run.model and run.agent not in (MAIN, WARMUP, UNKNOWN)),
            key=attrgetter("started", "id"),
        )
        self._runs: list[Run] = []
        self._outages: list[Run] = []
        for run in self._all:
            (self._outages if run.outcome is Outcome.API_ERROR else self._runs).append(run)
        self.down, self.up = find_moves(self._runs, prices)

    @cached_property
    def _restarted(self) -> set[str]:
        return find_restarted(self._all)

    def compared(self, move: Move, kind: type[Kind]) -> Kind:
        old, new = sides(self._runs, move)
        before, after = newest_version(old), newest_version(new)
        return kind(
            agent=new[-1].agent,
            at=new[0].started,
            before_runs=before,
            after_runs=after,
            outages=sum(line_of(run.model) in (move.source, move.target) for run in self._outages),
            older_versions=len(old) + len(new) - len(before) - len(after),
            restarted=self._restarted,
            prices=self._prices,
        )
