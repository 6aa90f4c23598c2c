"""RUNAWAY_SESSION: one session dwarfs the rest."""

from collections.abc import Iterator
from statistics import median

from advisor.check.hits import in_session, whole_threads
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Session, scaled
from advisor.output.text import count, dollars
from advisor.window import DAY

WEEK = 7 * DAY


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits
    sessions = sorted((s for s in survey.sessions if s.cost), key=lambda session: session.cost)
    if len(sessions) < limits.runaway_sessions:
        return
    # Whatever stands out lies above the middle, so leaving out the top leaves out any one of them.
    typical = median(session.cost for session in sessions[:-1])
    smallest = min(limits.runaway_share * limits.runaway_week_usd, limits.runaway_session_usd)
    for session in sessions:
        if session.cost < max(limits.runaway_multiple * typical, smallest):
            continue
        week = _busiest_week(session, sessions)
        spent = sum(other.cost for other in week)
        dominates = (
            len(week) >= limits.runaway_sessions
            and spent >= limits.runaway_week_usd
            and session.cost / spent > limits.runaway_share
        )
        if dominates or session.cost >= limits.runaway_session_usd:
            evidence = (
                f"It cost {dollars(session.cost)}, {session.cost / spent:.0%} of a week of "
                f"{count(len(week), 'session')}. Your median session costs {dollars(typical)}."
            )
            excess = scaled(whole_threads(session.threads), 1 - typical / session.cost)
            yield in_session(session, Basis.LEAD, evidence, excess)


def _busiest_week(session: Session, sessions: list[Session]) -> list[Session]:
    """Of the seven days before, around and after its start: a calendar week would cut anywhere."""
    starts = (session.started - WEEK * part for part in (1, 0.5, 0))
    return max(([s for s in sessions if at <= s.started <= at + WEEK] for at in starts), key=len)


RULE = Rule(
    code="RUNAWAY_SESSION",
    category=Category.COST,
    title="One session dwarfs the rest",
    signature="A session costs {runaway_multiple:g} times your median session or more. It also "
    "has over {runaway_share:.0%} of a week with {runaway_sessions} or more sessions and "
    "${runaway_week_usd:g} or more, or else costs ${runaway_session_usd:g} or more. At stake is "
    "what it cost above the median.",
    mechanism="Every turn sends the whole conversation again, so a session's cost grows faster "
    "than its length. A large task can be worth that. One that was left running is not.",
    case="Four short sessions, and one that ran on for 300 turns.",
    finds="",
    fix="See where it went with `advisor explain SESSION`. Use `/clear` between tasks, give "
    "unattended runs `claude -p --max-budget-usd N`, and give agent files a `maxTurns`.",
    find=find,
)
