"""What else differs between the two sides of a change, and what the comparison leaves out.

The sentences name models and versions, and never an agent, a project or a path.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from advisor.meter.records import MAIN, Run
from advisor.output.text import count
from advisor.prices.ids import canonical
from advisor.verify.comparison import Comparison
from advisor.verify.intervals import FEW_SESSIONS
from advisor.verify.measures import TOOL_ERRORS
from advisor.verify.words import percent

SHIFT = 0.25
"""Something changed when this share of the runs would have to differ to make the sides alike."""
MOST_NAMED = 3

Trait = Callable[[Run], str | None]


def main_models(runs: Iterable[Run]) -> dict[str, str]:
    """The model of each session's main thread."""
    return {run.session: canonical(run.model) for run in runs if run.agent == MAIN and run.model}


def what_else_changed(change: Comparison, mains: Mapping[str, str]) -> list[str]:
    """Other possible causes of a difference. `mains` comes from `main_models`."""
    found = []
    if shift := _shift(change, lambda run: mains.get(run.session)):
        found.append(f"the main thread's model ({shift}), which writes the agent's tasks")
    if shift := _shift(change, lambda run: run.client):
        found.append(f"the client version ({shift})")
    if _shift(change, lambda run: run.project):
        found.append("the projects that it ran in")
    if _shift(change, lambda run: "call" if run.call_model else "file"):
        found.append("whether the call chose the model, which may sort easy tasks from hard ones")
    for runs in (change.before_runs, change.after_runs):
        versions = Counter(canonical(run.model) for run in runs)
        if len(versions) > 1:
            found.append(f"the model's version within one side ({_named(versions)})")
    return found


def limits(change: Comparison) -> Iterator[str]:
    """Sentences on runs that were left out, and on figures that may mislead."""
    if change.outages:
        yield f"Left out: {count(change.outages, 'run')} that an API error ended."
    if change.older_versions:
        yield f"Left out: {count(change.older_versions, 'run')} on other versions of these models."
    errors_rose = any(rate.worse for rate in change.rates if rate.sign == TOOL_ERRORS)
    if errors_rose and any("Bash" in run.tools for run in change.after_runs):
        yield "Any command that exits non-zero is a tool error, even a test that was meant to fail."
    sides = zip((change.runs_before, change.runs_after), change.sessions, strict=True)
    if any(sessions < min(runs, FEW_SESSIONS) for runs, sessions in sides):
        yield "With so few sessions the intervals may be too narrow: other work may go differently."


def _shift(change: Comparison, trait: Trait) -> str | None:
    was, now = (
        Counter(filter(None, map(trait, runs))) for runs in (change.before_runs, change.after_runs)
    )
    if not was or not now:
        return None
    common = sum(min(was[key] / was.total(), now[key] / now.total()) for key in was)
    return f"{_named(was)} before; {_named(now)} after" if 1 - common >= SHIFT else None


def _named(values: Counter[str]) -> str:
    if len(values) == 1:
        return next(iter(values))
    total = values.total()
    named = [f"{percent(runs / total)} {name}" for name, runs in values.most_common(MOST_NAMED)]
    return ", ".join(named) + (" and others" if len(values) > MOST_NAMED else "")
