"""RUNAWAY_SESSION: one session dwarfs the rest."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from statistics import median

from advisor.check.hits import in_session, whole_threads
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import scaled
from advisor.output.text import count, dollars
from advisor.window import DAY

WEEK = 7 * DAY


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits
    sessions = [session for session in survey.sessions if session.cost]
    if len(sessions) < limits.runaway_sessions:
        return
    # Whatever stands out lies above the middle, so leaving out the top leaves out any one of them.
    typical = median(sorted(session.cost for session in sessions)[:-1])
    starts = [session.started for session in sessions]
    so_far = [0, *accumulate(session.cost for session in sessions)]
    for session in sessions:
        if session.cost < limits.runaway_multiple * typical:
            continue
        week = _busiest_week(session.started, starts)
        spent = max(so_far[week.stop] - so_far[week.start], session.cost)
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


def _busiest_week(moment: float, starts: list[float]) -> range:
    """Of the seven days before, around and after it: a calendar week would cut anywhere."""
    weeks = (
        range(bisect_left(starts, moment - back), bisect_right(starts, moment + (WEEK - back)))
        for back in (WEEK, WEEK / 2, 0)
    )
    return max(weeks, key=len)


RULE = Rule(
    code="RUNAWAY_SESSION",
    category=Category.COST,
    title="One session dwarfs the rest",
    signature="A session costs {runaway_multiple:g} times your median session or more. It also "
    "has over {runaway_share:.0%} of a week with {runaway_sessions} or more sessions and "
    "${runaway_week_usd:g} or more, or else costs ${runaway_session_usd:g} or more. At stake is "
    "what it cost above the median.",
    mechanism="Every turn sends the whole conversation again, so a session's cost grows faster "
    "than its length. A large task can be worth that, and one that was left running is not. "
    "Size alone can't tell which, so this rule claims no saving.",
    case="Four short sessions, and one that ran on for 300 turns.",
    finds='That gives a medium lead, with $16.46 at stake: "It cost $17.12, 87% of a week of 5 '
    'sessions. Your median session costs $0.66."',
    fix="See where it went with `advisor explain SESSION`. Use `/clear` between tasks, give "
    "unattended runs `claude -p --max-budget-usd N`, and give agent files a `maxTurns`.",
    find=find,
    saves=False,
)
