"""Spend by day and model, as the columns of a chart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from advisor.advice.inputs import Inputs
from advisor.meter.records import Usage
from advisor.output.anonymize import Anonymizer
from advisor.prices.ids import canonical, family
from advisor.prices.tally import Tally
from advisor.usage.ledger import Ledger
from advisor.usage.query import By, Filters
from advisor.usage.selection import Selection

MOST_COLUMNS = 92
SHADES = 6


@dataclass(frozen=True)
class Series:
    model: str
    tally: Tally
    colour: str
    """Classes of the style sheet: the family's hue, and a shade for each of its versions."""


@dataclass(frozen=True)
class Column:
    first_day: date
    tally: Tally
    parts: Sequence[tuple[Series, Tally]]


@dataclass(frozen=True)
class Chart:
    series: Sequence[Series]
    columns: Sequence[Column]
    days_each: int

    @property
    def peak(self) -> float:
        return max((column.tally.cost_usd or 0 for column in self.columns), default=0)


def spend_chart(inputs: Inputs, names: Anonymizer) -> Chart:
    """Days with no request keep their place. A long stretch is drawn in weeks."""
    prices = inputs.prices
    ledger = Ledger(Selection(inputs.logs, Filters()), prices, None, names)
    days = {date.fromisoformat(row.key): row.sums for row in ledger.rows(By.DAY)}
    if not days:
        return Chart((), (), 1)
    first, span = min(days), (max(days) - min(days)).days + 1
    each = 1 if span <= MOST_COLUMNS else 7 * -(-span // (7 * MOST_COLUMNS))
    buckets: list[dict[str, list[Usage]]] = [defaultdict(list) for _ in range(0, span, each)]
    by_model: dict[str, list[Usage]] = defaultdict(list)
    for day, usages in days.items():
        for usage in usages:
            buckets[(day - first).days // each][canonical(usage.model)].append(usage)
            by_model[canonical(usage.model)].append(usage)
    series = _series({model: prices.tally(usages) for model, usages in by_model.items()}, names)
    columns = [
        Column(
            first + timedelta(days=number * each),
            prices.tally(usage for usages in bucket.values() for usage in usages),
            [
                (one, prices.tally(bucket[model]))
                for model, one in series.items()
                if model in bucket
            ],
        )
        for number, bucket in enumerate(buckets)
    ]
    return Chart(list(series.values()), columns, each)


def _series(tallies: dict[str, Tally], names: Anonymizer) -> dict[str, Series]:
    used: dict[str, int] = defaultdict(int)
    series = {}
    for model, tally in sorted(tallies.items(), key=lambda pair: -(pair[1].cost_usd or 0)):
        hue = family(model) or "other"
        series[model] = Series(names.model(model), tally, f"{hue} shade-{used[hue] % SHADES}")
        used[hue] += 1
    return series
