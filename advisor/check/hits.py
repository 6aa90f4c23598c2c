"""Small helpers that several rules share."""

from collections.abc import Callable, Iterable
from statistics import median

from advisor.check.records import Basis, Hit
from advisor.check.survey import Survey
from advisor.check.threads import HOUR, Session, Stakes, Thread
from advisor.meter.records import MAIN, UNKNOWN

BASELINE_THREADS = 5
"""Fewer threads than this say nothing about what is usual."""


def in_thread(thread: Thread, turn: int, basis: Basis, evidence: str, stakes: Stakes) -> Hit:
    return Hit(basis, evidence, stakes, thread.run.session, thread.run.agent, thread.turns[turn].at)


def in_session(session: Session, basis: Basis, evidence: str, stakes: Stakes) -> Hit:
    return Hit(basis, evidence, stakes, session.id, session.costliest.run.agent, session.started)


def usual(threads: Iterable[Thread], measure: Callable[[Thread], float]) -> dict[str, float]:
    """The user's own median, for each agent that has run often enough to have one."""
    values: dict[str, list[float]] = {}
    for thread in threads:
        values.setdefault(thread.run.agent, []).append(measure(thread))
    return {agent: median(seen) for agent, seen in values.items() if len(seen) >= BASELINE_THREADS}


def movable_runs(survey: Survey, on: Callable[[str], bool]) -> list[Thread]:
    """Unguarded subagent runs on these models that changed no code: where routing saves most."""
    named = (t for t in survey.threads if t.run.agent not in (MAIN, UNKNOWN))
    return [
        t for t in named if on(t.run.model) and not t.run.source_edits and survey.may_move(t.run)
    ]


def whole_threads(threads: Iterable[Thread]) -> Stakes:
    return {key: cost for thread in threads for key, cost in thread.everything().items()}


def duration(seconds: float) -> str:
    """`20 min`, `3.5 h`."""
    return f"{seconds / 60:.0f} min" if seconds < HOUR else f"{seconds / HOUR:,.1f} h"
