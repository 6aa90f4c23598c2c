"""Cost per run before and after a change, and how far the logs let it be trusted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec

from advisor.meter.records import Run, Usage
from advisor.prices.ids import canonical
from advisor.prices.table import PriceTable
from advisor.verify.intervals import Interval, difference
from advisor.verify.measures import Mean, measure_mean

GAP_SHARE = 0.10
"""Missing prices or output counts on more than this share of a side could turn a verdict."""


@dataclass(frozen=True)
class Gaps:
    """What the cost of one side leaves out."""

    unpriced: tuple[str, ...]
    unpriced_runs: float
    """A share of the side's runs. They are not in its mean."""
    lost_output: float
    """A share of the side's requests. They make its mean too low."""


@dataclass(frozen=True)
class Cost:
    before: Sequence[Run]
    after: Sequence[Run]
    target: str
    prices: PriceTable

    @cached_property
    def per_run(self) -> Mean:
        return measure_mean(self.before, self.after, lambda run: self._observe(run.sums))

    @cached_property
    def without_output(self) -> Mean:
        """The part that every client logs in full."""

        def observe(run: Run) -> tuple[float, float]:
            return self._observe(msgspec.structs.replace(usage, output=0) for usage in run.sums)

        return measure_mean(self.before, self.after, observe)

    @cached_property
    def gaps(self) -> tuple[Gaps, Gaps]:
        return self._gaps(self.before), self._gaps(self.after)

    @property
    def unpriced(self) -> tuple[str, ...]:
        return tuple(sorted({model for side in self.gaps for model in side.unpriced}))

    @property
    def lean(self) -> str | None:
        """Which way lost output counts may bend a saving."""
        old, new = (side.lost_output for side in self.gaps)
        if old and new:
            return "off either way"
        return "overstated" if new else "understated" if old else None

    @property
    def ratio(self) -> Interval | None:
        """After over before. None where too many runs have no price for it to mean anything."""
        if any(side.unpriced_runs > GAP_SHARE for side in self.gaps):
            return None
        return self.per_run.ratio

    @property
    def cross_check(self) -> Interval | None:
        """The ratio that must agree with `ratio` before a verdict rests on it."""
        if any(side.lost_output > GAP_SHARE for side in self.gaps):
            return self.without_output.ratio
        return self.ratio

    @cached_property
    def at_new_prices(self) -> float | None:
        """An average old run's very tokens, at the new model's rates."""
        return self._repriced(growth=1)

    @cached_property
    def predicted(self) -> float | None:
        """What repricing expected of a new run. It allows for a different tokenizer."""
        return self._repriced(growth=None)

    @property
    def saved(self) -> Interval | None:
        """Dollars not spent on the new runs, against as many old ones."""
        before, after, runs = self.per_run.before, self.per_run.after, len(self.after)
        if self.ratio is None or before is None or after is None:
            return None
        each = difference(after, before)
        return Interval(each.value * runs, each.low * runs, each.high * runs)

    @property
    def predicted_saving(self) -> float | None:
        if self.predicted is None or self.per_run.before is None:
            return None
        return (self.per_run.before.value - self.predicted) * len(self.after)

    def _repriced(self, growth: float | None) -> float | None:
        runs = [run for run in self.before if not self._lacking(run)]
        if not runs or self.prices.row(self.target) is None:
            return None
        costs = (
            self.prices.cost(usage, None if usage.aside else self.target, growth)
            for run in runs
            for usage in run.sums
        )
        return sum(filter(None, costs)) / len(runs)

    def _observe(self, usages: Iterable[Usage]) -> tuple[float, float]:
        total = 0.0
        for usage in usages:
            dollars = self.prices.cost(usage)
            if dollars is None:
                return 0, 0
            total += dollars
        return total, 1

    def _lacking(self, run: Run) -> list[str]:
        return [canonical(one.model) for one in run.sums if self.prices.row(one.model) is None]

    def _gaps(self, runs: Sequence[Run]) -> Gaps:
        lacking = [models for run in runs if (models := self._lacking(run))]
        usages = [usage for run in runs for usage in run.sums]
        requests = sum(usage.requests for usage in usages)
        return Gaps(
            unpriced=tuple(sorted({model for models in lacking for model in models})),
            unpriced_runs=len(lacking) / max(1, len(runs)),
            lost_output=sum(usage.lost_output for usage in usages) / max(1, requests),
        )
