"""What the same runs would have cost on another model."""

from collections.abc import Sequence
from dataclasses import dataclass

from advisor.meter.records import Usage
from advisor.meter.sums import add_up
from advisor.output.text import dollars
from advisor.prices.ids import FAMILIES, tier
from advisor.prices.table import PriceTable

EXTRA_WORK = {"haiku": 1.7, "sonnet": 1.25}
"""The low end allows for this many times the tokens. docs/advice.md has the measurements."""


@dataclass(frozen=True)
class Saving:
    low: float
    high: float
    before: float
    """What the repriced requests did cost."""
    understated: bool = False
    """Tokens or prices are missing from requests that would get cheaper."""
    overstated: bool = False
    """They are missing from requests that would get dearer."""

    @property
    def break_even(self) -> float | None:
        """How many times the tokens would erase the saving."""
        after = self.before - self.high
        return self.before / after if after > 0 else None

    def words(self) -> str:
        low, high = dollars(self.low), dollars(self.high)
        span = low if low == high else f"{low} to {high}"
        if self.overstated:
            return f"{span}, give or take" if self.understated else f"{span} or less"
        return f"{span} or more" if self.understated else span

    def as_json(self) -> dict[str, object]:
        return {
            "low": round(self.low, 9),
            "high": round(self.high, 9),
            "break_even": self.break_even and round(self.break_even, 2),
            "understated": self.understated,
            "overstated": self.overstated,
        }


def is_above(model: str | None, target: str) -> bool:
    """Of a dearer family than the target, as far as anything shows."""
    rank = tier(model) if model else None
    return rank is None or rank > FAMILIES.index(target)


def reprice(usages: Sequence[Usage], target: str, model: str, prices: PriceTable) -> Saving | None:
    """The saving from the alias `target`, which means `model`. None where nothing has a price.

    The high end is the same work. The low end adds turns, and gives a leaner tokenizer no credit.
    """
    row = prices.row(model)
    if row is None:
        return None
    before = same_work = more_work = 0.0
    understated = overstated = False
    # Prompts below the model's cache minimum are priced another way, so they join no larger sum.
    edge = 2 * (row.cache_minimum or 0)
    small = [usage for usage in usages if usage.peak_prompt < edge]
    for usage in (*small, *add_up(usage for usage in usages if usage.peak_prompt >= edge)):
        own = prices.row(usage.model)
        if own is None:
            understated = True
            continue
        growth = row.growth_from(own)
        was, would = prices.cost(usage) or 0, prices.cost(usage, model, growth) or 0
        gap = usage.lost_output > 0 or own.lacks_premium(usage)
        before += was
        same_work += would
        if is_above(usage.model, target):
            uncredited = would if growth >= 1 else prices.cost(usage, model, 1) or 0
            more_work += uncredited * EXTRA_WORK[target]
            understated |= gap
        else:
            more_work += would
            overstated |= gap and would > was
    if not before:
        return None
    return Saving(before - more_work, before - same_work, before, understated, overstated)


def combined(savings: Sequence[Saving | None]) -> Saving | None:
    """The sum. A saving that is not known makes it a floor."""
    known = [saving for saving in savings if saving]
    if not known:
        return None
    return Saving(
        sum(saving.low for saving in known),
        sum(saving.high for saving in known),
        sum(saving.before for saving in known),
        len(known) < len(savings) or any(saving.understated for saving in known),
        any(saving.overstated for saving in known),
    )
