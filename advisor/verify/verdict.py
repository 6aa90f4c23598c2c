"""From the figures of a step down to `keep`, `revert` or `too-early`."""

import math
from dataclasses import dataclass
from enum import StrEnum

from advisor.output.text import count
from advisor.verify.comparison import Comparison
from advisor.verify.intervals import Interval, log_reach
from advisor.verify.measures import ENDINGS, MARGIN, UNFINISHED, Rate
from advisor.verify.moves import FEWEST_RUNS
from advisor.verify.words import more_or_less, percent, points

RUNS_TO_KEEP = 15
"""Seeing no regression means little in fewer runs on the new model."""
SLIGHT_SAVING = 0.15
"""With no saving shown, and none as large as this possible, a model is no cheaper."""
MOST_RUNS_ASKED = 1_000
SPARE = 1.25


class Verdict(StrEnum):
    KEEP = "keep"
    REVERT = "revert"
    TOO_EARLY = "too-early"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    reason: str
    more_runs: tuple[int, int] | None = None
    """About how many more are needed on the old model and on the new, where runs would help."""


def judge(change: Comparison) -> Finding:
    if min(change.runs_before, change.runs_after) < FEWEST_RUNS:
        return _too_few(change)
    if worse := [rate for rate in change.rates if rate.worse]:
        return Finding(Verdict.REVERT, f"Clearly worse: {_rises(worse)}.")
    ratio, check = change.cost.ratio, change.cost.cross_check
    if ratio is None or check is None:
        return _no_cost(change)
    if _no_cheaper(ratio) and _no_cheaper(check):
        return Finding(Verdict.REVERT, f"No cheaper: {_cost(change, ratio)}.")
    if change.runs_after < RUNS_TO_KEEP:
        return _too_few(change)
    if doubtful := [rate for rate in change.rates if rate.doubtful]:
        more = min((_runs_to_settle_rate(change, rate) for rate in doubtful), key=sum)
        return _wait(
            change, f"No verdict yet: {_rises(doubtful)}, which may be largely chance", more
        )
    if ratio.high < 1 and check.high < 1:
        seen = f"{_cost(change, ratio)}, with no clear regression seen"
        return Finding(Verdict.KEEP, f"Cheaper: {seen}{_hidden(change)}.")
    if ratio.high < 1 or _no_cheaper(ratio):
        return Finding(
            Verdict.TOO_EARLY,
            "The cost can't be judged: output counts are missing from the logs, and the rest of "
            "the cost doesn't bear out the total; runs on client 2.1.307 or later log them all.",
        )
    more = _runs_to_settle_cost(change, ratio)
    return _wait(change, f"No saving shown yet: {_cost(change, ratio)}", more)


def _no_cheaper(ratio: Interval) -> bool:
    return ratio.high >= 1 and ratio.low > 1 - SLIGHT_SAVING


def _too_few(change: Comparison) -> Finding:
    more = (
        RUNS_TO_KEEP - change.runs_before if change.runs_before < FEWEST_RUNS else 0,
        max(0, RUNS_TO_KEEP - change.runs_after),
    )
    so_far = f"{count(change.runs_before, 'run')} before and {change.runs_after:,} after"
    return _wait(change, f"Too few runs: {so_far}", more)


def _no_cost(change: Comparison) -> Finding:
    unpriced = ", ".join(change.cost.unpriced)
    cause = (
        f'there is no price for {unpriced}; add a [prices."MODEL"] table to advisor.toml'
        if unpriced
        else "the earlier runs cost nothing by their logs"
    )
    return Finding(Verdict.TOO_EARLY, f"No clear regression, but the cost is unknown: {cause}.")


def _wait(change: Comparison, why: str, more: tuple[int, int]) -> Finding:
    wanted = [
        f"{'over' if runs >= MOST_RUNS_ASKED else 'about'} {count(runs, 'more run')} on {model}"
        for runs, model in zip(more, (change.before, change.after), strict=True)
        if runs
    ]
    return Finding(Verdict.TOO_EARLY, f"{why}; it needs {' and '.join(wanted)}.", more)


def _rises(rates: list[Rate]) -> str:
    """Where one kind of ending rose, it says more than their total does."""
    if any(rate.sign in ENDINGS.values() for rate in rates):
        rates = [rate for rate in rates if rate.sign != UNFINISHED]
    return " and ".join(
        f"{rate.sign.noun} rose from {percent(rate.before.value)} to {percent(rate.after.value)}"
        for rate in rates
        if rate.before and rate.after
    )


def _cost(change: Comparison, ratio: Interval) -> str:
    lean = change.cost.lean
    doubt = f" (output counts are missing, so a saving may be {lean})" if lean else ""
    return f"a run costs {more_or_less(ratio.value)}{doubt}"


def _hidden(change: Comparison) -> str:
    rises = [
        f"{points(max(0.001, rate.rise.high))} in {rate.sign.noun}"
        for rate in change.rates
        if rate.rise and rate.sign not in ENDINGS.values()
    ]
    return f", though a rise of up to {' or '.join(rises[:2])} could hide" if rises else ""


def _runs_to_settle_rate(change: Comparison, rate: Rate) -> tuple[int, int]:
    assert rate.before and rate.after
    return _runs_to_settle(
        change,
        rate.before.high - rate.before.value,
        rate.after.value - rate.after.low,
        rate.after.value - rate.before.value - MARGIN,
    )


def _runs_to_settle_cost(change: Comparison, ratio: Interval) -> tuple[int, int]:
    cost = change.cost.per_run
    assert cost.before and cost.after
    room = max(-math.log(ratio.value), math.log(ratio.value / (1 - SLIGHT_SAVING)))
    return _runs_to_settle(change, log_reach(cost.before), log_reach(cost.after), room)


def _runs_to_settle(change: Comparison, old: float, new: float, room: float) -> tuple[int, int]:
    """The runs that would fit two reaches into `room`, if the figures stay as they are.

    A reach shrinks with the root of the runs. Runs on the new model come by themselves, so more
    on the old are asked for only where its reach takes up most of the room.
    """
    if old < 0.8 * room:
        return 0, _more(change.runs_after, new**2 / (room**2 - old**2))
    times = (old**2 + new**2) / room**2
    return _more(change.runs_before, times), _more(change.runs_after, times)


def _more(runs: int, times: float) -> int:
    """With some to spare and rounded up to fives, because it is a rough figure."""
    return min(MOST_RUNS_ASKED, 5 * max(1, math.ceil(runs * (times * SPARE - 1) / 5)))
