"""95% intervals for rates and means, where runs in one session are not independent.

Every figure is a ratio of two sums over runs: errors to calls, or dollars to runs. Resampling whole
sessions gives its variance. The interval is then Wilson's for a rate, because a plain bootstrap
of "0 failures in 30 runs" claims certainty, and symmetric on a log scale for a mean.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress
from operator import itemgetter

SEED = 0
RESAMPLES = 400
MAX_BLOCKS = 60
"""More sessions than this are resampled in blocks of neighbours, which bounds the work."""
FEW_SESSIONS = 5
"""Fewer than this say too little about how sessions differ."""
LONE_SESSION_LIKENESS = 0.02
"""The least correlation assumed between the runs of a single session, which can show none."""
Z = 1.96


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float

    def as_json(self) -> dict[str, float]:
        return {name: round(number, 6) for name, number in vars(self).items()}


@dataclass(frozen=True)
class Sample:
    """One side's observations, boiled down."""

    amount: float
    out_of: float
    runs: int
    sessions: int
    runs_together: float
    """How many runs the session of an average run holds."""
    run_variance: float
    """The variance of `value` if runs were independent."""
    inflation: float
    """How many times larger the sessions make that variance; at least 1."""

    @property
    def value(self) -> float:
        return self.amount / self.out_of

    @property
    def variance(self) -> float:
        return self.run_variance * self.inflation

    def borrowing_from(self, other: "Sample") -> "Sample":
        """With few sessions, assume that they differ at least as much as the other side's do."""
        if self.sessions >= FEW_SESSIONS:
            return self
        likeness = LONE_SESSION_LIKENESS if self.sessions == 1 else 0.0
        if other.runs_together >= 2:
            likeness = max(likeness, min(1.0, (other.inflation - 1) / (other.runs_together - 1)))
        return replace(self, inflation=max(self.inflation, 1 + likeness * (self.runs_together - 1)))


def summarize(sessions: Sequence[str], figures: Sequence[tuple[float, float]]) -> Sample | None:
    """From each run's session, amount and what that is out of. None where that is nothing."""
    amount = sum(part for part, whole in figures if whole)
    out_of = sum(whole for _, whole in figures)
    if not out_of:
        return None
    sizes = Counter(compress(sessions, map(itemgetter(1), figures)))
    value, runs = amount / out_of, sizes.total()
    squares = 0.0
    pulls = dict.fromkeys(sizes, 0.0)
    if amount:
        for session, (part, whole) in zip(sessions, figures, strict=True):
            if whole:
                pull = (part - value * whole) / out_of  # how far this run moves the figure
                squares += pull * pull
                pulls[session] += pull
    run_variance = squares * runs / max(1, runs - 1)
    inflation = _resampled_variance(list(pulls.values())) / run_variance if run_variance else 1.0
    together = sum(size * size for size in sizes.values()) / runs
    return Sample(amount, out_of, runs, len(sizes), together, run_variance, max(1.0, inflation))


def rate(sample: Sample) -> Interval:
    """Wilson's interval, on the number of independent trials that the sample is worth."""
    share = min(1.0, sample.value)
    if sample.run_variance:
        trials = min(sample.out_of, share * (1 - share) / sample.variance) or sample.runs
    else:
        trials = sample.out_of / sample.inflation
    shrink = 1 + Z * Z / trials
    centre = (share + Z * Z / (2 * trials)) / shrink
    reach = Z * math.sqrt(share * (1 - share) / trials + (Z / (2 * trials)) ** 2) / shrink
    return Interval(share, max(0.0, min(share, centre - reach)), min(1.0, centre + reach))


def mean(sample: Sample) -> Interval:
    if not sample.value:
        return Interval(0.0, 0.0, 0.0)
    factor = math.exp(_student(sample.runs - 1) * math.sqrt(sample.variance) / sample.value)
    return Interval(sample.value, sample.value / factor, sample.value * factor)


def difference(before: Interval, after: Interval) -> Interval:
    """After minus before, by Newcombe's rule for joining two intervals."""
    rise = after.value - before.value
    return Interval(
        rise,
        rise - math.hypot(after.value - after.low, before.high - before.value),
        rise + math.hypot(after.high - after.value, before.value - before.low),
    )


def ratio(before: Interval, after: Interval) -> Interval | None:
    """After over before, for two means. None where `before` is nothing."""
    if not before.value:
        return None
    if not after.value:
        return after
    times = after.value / before.value
    factor = math.exp(math.hypot(log_reach(before), log_reach(after)))
    return Interval(times, times / factor, times * factor)


def log_reach(interval: Interval) -> float:
    """Half the width of a mean's interval, on the log scale."""
    return math.log(interval.high / interval.value) if interval.value else 0.0


def _resampled_variance(pulls: list[float]) -> float:
    """The variance of the figure when whole sessions are drawn again, with replacement."""
    size = min(len(pulls), MAX_BLOCKS)
    if size < 2 or not any(pulls):
        return 0.0
    blocks = [0.0] * size
    for place, pull in enumerate(pulls):
        blocks[place * size // len(pulls)] += pull
    spread = sum(sum(draw(blocks)) ** 2 for draw in _draws(size)) / RESAMPLES
    return spread * size / (size - 1)


@cache
def _draws(size: int) -> list[Callable[[list[float]], tuple[float, ...]]]:
    """Drawn once for each size, so that a resample is one call into C."""
    rng = random.Random(SEED)
    return [itemgetter(*rng.choices(range(size), k=size)) for _ in range(RESAMPLES)]


def _student(freedom: int) -> float:
    """Student's t for a 95% interval, by the first terms of its series in 1 / freedom."""
    if freedom < 3:
        return 4.30 if freedom == 2 else 12.71
    return Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
