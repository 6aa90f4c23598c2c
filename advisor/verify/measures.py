"""The signs of trouble that a log shows, measured before and after a change."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from advisor.meter.records import Outcome, Run
from advisor.verify import intervals
from advisor.verify.intervals import Interval, Sample

MARGIN = 0.02
"""A rate is clearly worse when the whole interval of its rise lies above this."""
RESTART_SECONDS = 30 * 60

Observe = Callable[[Run], tuple[float, float]]
"""A run's amount and what that is out of; out of 0 where its log doesn't say."""


@dataclass(frozen=True)
class Sign:
    key: str
    label: str
    noun: str
    doubt: float = 0.10
    """A rise this large that may still be chance holds back `keep`."""


TOOL_ERRORS = Sign("tool_errors", "Tool errors", "tool errors", doubt=0.05)
UNFINISHED = Sign("unfinished", "Unfinished runs", "unfinished runs")
RESTARTED = Sign("restarted", "Started again", "runs started again")
NO_TOOL = Sign("no_tool_call", "No tool call", "runs with no tool call")
ENDINGS = {
    Outcome.FAILED: Sign("failed", "failed", "failed runs"),
    Outcome.TURN_LIMIT: Sign("turn_limit", "turn limit", "runs at the turn limit"),
    Outcome.INTERRUPTED: Sign("interrupted", "interrupted", "interrupted runs"),
}


@dataclass(frozen=True)
class Rate:
    """A side is None where its logs don't show this sign."""

    sign: Sign
    before: Interval | None
    after: Interval | None

    @cached_property
    def rise(self) -> Interval | None:
        if self.before is None or self.after is None:
            return None
        return intervals.difference(self.before, self.after)

    @property
    def worse(self) -> bool:
        return self.rise is not None and self.rise.low > MARGIN

    @property
    def doubtful(self) -> bool:
        return self.rise is not None and self.rise.value > self.sign.doubt

    def as_json(self) -> dict[str, object]:
        return json_of(before=self.before, after=self.after, rise=self.rise)


@dataclass(frozen=True)
class Mean:
    before: Interval | None
    after: Interval | None

    @property
    def ratio(self) -> Interval | None:
        if self.before is None or self.after is None:
            return None
        return intervals.ratio(self.before, self.after)

    def as_json(self) -> dict[str, object]:
        return json_of(before=self.before, after=self.after, ratio=self.ratio)


def json_of(**figures: Interval | None) -> dict[str, object]:
    return {name: figure and figure.as_json() for name, figure in figures.items()}


def measure_mean(before: Sequence[Run], after: Sequence[Run], observe: Observe) -> Mean:
    return Mean(*_estimate(before, after, observe, intervals.mean))


def measure_rates(
    before: Sequence[Run], after: Sequence[Run], restarted: Set[str]
) -> tuple[Rate, ...]:
    def measure(sign: Sign, observe: Observe) -> Rate:
        return Rate(sign, *_estimate(before, after, observe, intervals.rate))

    unfinished = measure(UNFINISHED, _ended_in(*ENDINGS))
    any_unfinished = any(side and side.value for side in (unfinished.before, unfinished.after))
    # An agent that answers without looking makes no tool error, so this shows only if it rose.
    idle = measure(NO_TOOL, lambda run: (not run.tool_calls, 1))
    return (
        measure(TOOL_ERRORS, lambda run: (run.tool_errors, max(run.tool_calls, run.tool_errors))),
        unfinished,
        *(
            measure(sign, _ended_in(outcome)) if any_unfinished else replace(unfinished, sign=sign)
            for outcome, sign in ENDINGS.items()
        ),
        measure(RESTARTED, lambda run: (run.id in restarted, run.prompt_hash != 0)),
        *([idle] if idle.before and idle.after and idle.after.value > idle.before.value else []),
    )


def find_restarted(runs: Sequence[Run]) -> set[str]:
    """The ids of runs whose parent gave out the same task again soon after they ended."""
    restarted = set()
    latest: dict[tuple[str, str | None, int], Run] = {}
    for run in runs:
        if not run.prompt_hash:
            continue
        task = run.session, run.parent, run.prompt_hash
        earlier = latest.get(task)
        if earlier and 0 <= run.started - earlier.ended <= RESTART_SECONDS:
            restarted.add(earlier.id)
        latest[task] = run
    return restarted


def _ended_in(*outcomes: Outcome) -> Observe:
    return lambda run: (run.outcome in outcomes, run.outcome is not Outcome.UNKNOWN)


def _estimate(
    before: Sequence[Run],
    after: Sequence[Run],
    observe: Observe,
    interval: Callable[[Sample], Interval],
) -> tuple[Interval | None, Interval | None]:
    was, now = (
        intervals.summarize([run.session for run in runs], [observe(run) for run in runs])
        for runs in (before, after)
    )
    if was is None or now is None:
        return interval(was) if was else None, interval(now) if now else None
    return interval(was.borrowing_from(now)), interval(now.borrowing_from(was))
