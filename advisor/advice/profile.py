"""How an agent behaved, and how that measures against the thresholds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from advisor.config.advice import AdviceConfig
from advisor.meter.records import Outcome, Run, Usage
from advisor.meter.sums import add_up
from advisor.output.text import count, tokens

_UNFINISHED = (Outcome.FAILED, Outcome.TURN_LIMIT, Outcome.INTERRUPTED)


@dataclass(frozen=True)
class Profile:
    runs: int
    unfinished: int
    code_runs: int
    turns: int
    """Three runs in four take no more."""
    peak_prompt: int
    tool_calls: int
    tool_errors: int
    tools: tuple[str, ...]
    """The most used first."""
    output_per_turn: float | None
    """None where most requests lack their final count."""

    @property
    def error_rate(self) -> float:
        return self.tool_errors / max(self.tool_calls, 1)

    def summary(self) -> str:
        tools = ", ".join(self.tools[:3]) + (" and more" if self.tools[3:] else "")
        parts = [
            f"code edits in {self.code_runs:,}" if self.code_runs else "no code edits",
            f"{self.error_rate:.0%} tool errors",
            f"context up to {tokens(self.peak_prompt)}",
        ]
        length = f"{'mostly ' if self.runs > 1 else ''}up to {count(self.turns, 'turn')}"
        return (
            f"{count(self.runs, 'run')}, {length}, using {tools or 'no tool'}; {', '.join(parts)}."
        )


@dataclass(frozen=True)
class Measure:
    """One measurement beside its threshold."""

    label: str
    value: str
    limit: str
    setting: str
    passed: bool
    rules_out: bool = False
    """Failing it rules the model out, where other measures only call for a trial."""

    def shortfall(self) -> str:
        return f"{self.label} {self.value}, wanted {self.limit}"


def own_usage(runs: Iterable[Run]) -> list[Usage]:
    """Without the calls that the API made to an advisor model, which no edit moves."""
    return [usage for run in runs for usage in run.sums if not usage.aside]


def profile(runs: Sequence[Run]) -> Profile | None:
    """None where there is no run to learn from. An API outage says nothing about the agent."""
    runs = [run for run in runs if run.outcome is not Outcome.API_ERROR]
    if not runs:
        return None
    tools: Counter[str] = Counter()
    requests = lost = output = peak = 0
    for run in runs:
        for tool, calls in run.tools.items():
            tools[tool] += calls
    for usage in add_up(own_usage(runs)):
        requests += usage.requests
        lost += usage.lost_output
        output += usage.output
        peak = max(peak, usage.peak_prompt)
    return Profile(
        runs=len(runs),
        unfinished=sum(run.outcome in _UNFINISHED for run in runs),
        code_runs=sum(run.source_edits > 0 for run in runs),
        turns=sorted(run.turns for run in runs)[len(runs) * 3 // 4],
        peak_prompt=peak,
        tool_calls=tools.total(),
        tool_errors=sum(run.tool_errors for run in runs),
        tools=tuple(tool for tool, _ in tools.most_common()),
        output_per_turn=output / (requests - lost) if lost * 2 < requests else None,
    )


def measure(seen: Profile, target: str, limits: AdviceConfig) -> list[Measure]:
    """What the runs must show before `target` is safe to try."""
    haiku = target == "haiku"
    clean = seen.runs - seen.unfinished
    max_turns = limits.haiku_max_turns if haiku else limits.sonnet_max_turns
    measures = [
        Measure(
            "clean runs",
            f"{clean:,}",
            f"{limits.min_runs} or more",
            "min_runs",
            clean >= limits.min_runs,
        ),
        Measure(
            "turns a run",
            f"{seen.turns}",
            f"{max_turns} or fewer",
            f"{target}_max_turns",
            seen.turns <= max_turns,
            rules_out=haiku,
        ),
        _share("tool errors", seen.error_rate, limits, "max_tool_errors"),
        _share("unfinished runs", seen.unfinished / seen.runs, limits, "max_unfinished"),
    ]
    if not haiku:
        return measures
    output = seen.output_per_turn
    return [
        *measures,
        _share(
            "runs that edit code",
            seen.code_runs / seen.runs,
            limits,
            "haiku_max_code_runs",
            rules_out=True,
        ),
        Measure(
            "peak context",
            tokens(seen.peak_prompt),
            f"{tokens(limits.haiku_max_context)} or less",
            "haiku_max_context",
            seen.peak_prompt <= limits.haiku_max_context,
        ),
        Measure(
            "output a turn",
            "not logged in full" if output is None else f"{output:,.0f} tokens",
            f"{limits.haiku_max_output:,} or less",
            "haiku_max_output",
            output is not None and output <= limits.haiku_max_output,
        ),
    ]


def _share(
    label: str, share: float, limits: AdviceConfig, setting: str, *, rules_out: bool = False
) -> Measure:
    limit = getattr(limits, setting)
    shown = f"{share:.1%}" if f"{share:.0%}" == f"{limit:.0%}" else f"{share:.0%}"
    return Measure(label, shown, f"{limit:.0%} or less", setting, share <= limit, rules_out)
