"""DEAD_SUBAGENT: an agent never ran."""

import math
from collections.abc import Iterator
from datetime import date

from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.meter.records import UNKNOWN
from advisor.output.text import count
from advisor.window import DAY


def find(survey: Survey) -> Iterator[Hit]:
    if not survey.threads or survey.reach is None:
        return
    first, last = survey.reach
    days = count(max(1, math.ceil((last - first) / DAY)), "day")
    reach = f"The logs reach back to {date.fromtimestamp(first)} and cover {days}."
    if unnamed := sum(thread.run.agent == UNKNOWN for thread in survey.threads):
        reach += f" {count(unnamed, 'run')} can't be tied to any agent."
    for name, last_run in survey.never_ran:
        seen = f" It last ran on {date.fromtimestamp(last_run)}." if last_run else ""
        evidence = f"{survey.names.agent(name)} has no run in the window ({survey.window})."
        yield Hit(Basis.NOTE, f"{evidence}{seen} {reach}", agent=name)


RULE = Rule(
    code="DEAD_SUBAGENT",
    category=Category.COST,
    title="An agent never ran",
    signature="A user or project agent has no run in the window, as a subagent or through "
    "`claude --agent`. Always a note.",
    mechanism="Its description is sent with every main-thread turn, which costs little. More often "
    "it means that the description never matches a task. Logs are kept for one machine, and for "
    "30 days by default, so no run here doesn't prove that it is unused.",
    case="A `translator` agent is defined, and the only session never starts it.",
    finds='That gives a low note: "translator has no run in the window (all logs). The logs reach '
    'back to 2026-12-07 and cover 1 day."',
    fix="If it should have run, say in its `description` when to use it. Remove the file only if "
    "nobody needs it: an agent for audits or incidents is meant to be rare.",
    find=find,
    saves=False,
)
