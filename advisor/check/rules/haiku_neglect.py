"""HAIKU_NEGLECT: the cheapest model is hardly used."""

from collections.abc import Iterator

from advisor.check.hits import movable_runs, whole_threads
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.output.text import count, dollars
from advisor.prices.ids import family


def find(survey: Survey) -> Iterator[Hit]:
    limits, sessions = survey.limits, len(survey.sessions)
    if sessions < limits.haiku_sessions or survey.cost <= limits.haiku_usd:
        return
    with_haiku = {
        thread.run.session
        for thread in survey.threads
        if any(family(usage.model) == "haiku" for usage in thread.run.sums)
    }
    if len(with_haiku) / sessions >= limits.haiku_share:
        return
    movable = movable_runs(survey, lambda model: family(model) != "haiku")
    evidence = (
        f"Haiku ran in {len(with_haiku):,} of {count(sessions, 'session')}, which cost "
        f"{dollars(survey.cost)}."
    )
    if movable:
        evidence += f" {count(len(movable), 'unguarded run')} on other models edited no code."
    yield Hit(Basis.LEAD if movable else Basis.NOTE, evidence, whole_threads(movable))


RULE = Rule(
    code="HAIKU_NEGLECT",
    category=Category.COST,
    title="The cheapest model is hardly used",
    signature="Haiku ran in under {haiku_share:.0%} of {haiku_sessions} or more sessions that "
    "together cost over ${haiku_usd:g}. The client's warm-ups don't count. At stake are the "
    "runs of unguarded subagents on other models that edited no code; without any, it is a note.",
    mechanism="Look-ups and log reading seldom need a large model, but nothing moves them to a "
    "small one unless an agent file says so. Only the plan can tell which agents those are, so "
    "this rule claims no saving.",
    case="Six sessions use Opus and Sonnet, and each has a `log-reader` run on Sonnet.",
    finds='That gives a low lead, with $2.04 at stake: "Haiku ran in 0 of 6 sessions, which cost '
    '$12.84. 6 unguarded runs on other models edited no code."',
    fix="Run `advisor suggest-routing`. It says which agents can move, and which are guarded.",
    find=find,
    saves=False,
)
