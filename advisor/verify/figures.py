"""A comparison's figures in words, the same for a terminal, Markdown and HTML."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from advisor.output.text import count, dollars
from advisor.verify.comparison import Comparison
from advisor.verify.cost import Cost, Gaps
from advisor.verify.intervals import Interval
from advisor.verify.measures import ENDINGS
from advisor.verify.moves import FEWEST_RUNS
from advisor.verify.words import more_or_less, percent


class Row(NamedTuple):
    label: str
    before: str
    after: str
    part: bool = False
    """It breaks down the row above."""


def rows(change: Comparison) -> list[Row]:
    """The side-by-side table. Brackets hold 95% intervals.

    A kind of ending has a row only where some run ended that way.
    """
    sizes = change.runs_before, change.runs_after

    def cells(
        was: Interval | None, now: Interval | None, show: Callable[[float], str]
    ) -> list[str]:
        return [_cell(side, show, runs) for side, runs in zip((was, now), sizes, strict=True)]

    runs = [f"{n:,} in {count(m, 'session')}" for n, m in zip(sizes, change.sessions, strict=True)]
    cost, turns = change.cost.per_run, change.turns
    costs = list(map(_bounded, cells(cost.before, cost.after, _price), change.cost.gaps))
    table = [
        ("Runs", runs, False),
        ("Cost per run", costs, False),
        ("Turns per run", cells(turns.before, turns.after, "{:.1f}".format), False),
    ]
    for rate in change.rates:
        part = rate.sign in ENDINGS.values()
        if not part or any(side and side.value for side in (rate.before, rate.after)):
            table.append((rate.sign.label, cells(rate.before, rate.after, percent), part))
    return [Row(label, before, after, part) for label, (before, after), part in table]


def cost_sentences(change: Comparison) -> Iterator[str]:
    """The price effect apart from the tokens, and the saving beside the prediction."""
    cost = change.cost
    before, after, repriced = cost.per_run.before, cost.per_run.after, cost.at_new_prices
    if cost.saved and before and after and repriced:
        yield (
            f"A run costs {more_or_less(after.value / before.value)}. Prices alone would make it "
            f"{more_or_less(repriced / before.value)} ({_price(repriced)}); the change in tokens "
            f"makes it {more_or_less(after.value / repriced)} than that."
        )
        yield _saving(change, cost, cost.saved)
    if cost.unpriced:
        yield f"No price for {', '.join(cost.unpriced)}: its runs are left out of the cost."
    old, new = (side.lost_output for side in cost.gaps)
    if old or new:
        yield (
            f"The final output count may be missing from {percent(old)} of the requests before and "
            f"{percent(new)} after; ≥ marks a cost that may be too low."
        )


def _saving(change: Comparison, cost: Cost, saved: Interval) -> str:
    sign = 1 if saved.value >= 0 else -1
    low, high = sorted((sign * saved.low, sign * saved.high))
    sure = min(change.runs_before, change.runs_after) >= FEWEST_RUNS
    amount = dollars(abs(saved.value)) + (f" ({dollars(low)} to {dollars(high)})" if sure else "")
    sentence = (
        f"{'Saved' if sign > 0 else 'Extra cost'}: {amount} in {count(change.runs_after, 'run')}"
    )
    if lean := cost.lean:
        sentence += f", which may be {lean}" if sign > 0 else ", which may be off"
    predicted = cost.predicted_saving
    if predicted is None:
        return f"{sentence}."
    kind = "saved" if predicted >= 0 else "extra"
    why = "" if cost.predicted == cost.at_new_prices else ", allowing for the other tokenizer"
    return f"{sentence}. Repricing predicted {dollars(abs(predicted))} {kind}{why}."


def _cell(figure: Interval | None, show: Callable[[float], str], runs: int) -> str:
    if figure is None:
        return "unknown"
    if runs < FEWEST_RUNS:
        return show(figure.value)
    low, high = (show(limit).strip("$%") for limit in (figure.low, figure.high))
    return f"{show(figure.value)} ({low} to {high})"


def _bounded(cell: str, gaps: Gaps) -> str:
    if gaps.unpriced_runs == 1:
        return "no price"
    return f"≥{cell}" if gaps.lost_output else cell


def _price(amount: float) -> str:
    """A run costs cents, so its price needs more places than a total does."""
    return f"${amount:.3f}" if 0.01 <= amount < 1 else dollars(amount)
