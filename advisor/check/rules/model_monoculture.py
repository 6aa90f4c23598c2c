"""MODEL_MONOCULTURE: one model does everything."""

from collections import defaultdict
from collections.abc import Iterator

from advisor.check.hits import movable_runs, whole_threads
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.output.text import count, dollars
from advisor.prices.ids import canonical, family


def find(survey: Survey) -> Iterator[Hit]:
    if survey.cost <= survey.limits.monoculture_usd:
        return
    spend: dict[str, float] = defaultdict(float)
    for thread in survey.threads:
        for usage in thread.run.sums:
            spend[canonical(usage.model)] += thread.prices.cost(usage) or 0
    model = max(spend, key=spend.__getitem__)
    share = spend[model] / survey.cost
    if share <= survey.limits.monoculture_share or family(model) == "haiku":
        return
    movable = movable_runs(survey, lambda other: canonical(other) == model)
    evidence = f"{survey.names.model(model)} has {share:.0%} of {dollars(survey.cost)}"
    if movable:
        evidence += f", with {count(len(movable), 'unguarded subagent run')} that edited no code."
        yield Hit(Basis.LEAD, evidence, whole_threads(movable))
    else:
        yield Hit(Basis.NOTE, evidence + ", and no unguarded subagent run that only read.")


RULE = Rule(
    code="MODEL_MONOCULTURE",
    category=Category.COST,
    title="One model does everything",
    signature="One model other than Haiku has over {monoculture_share:.0%} of a spend above "
    "${monoculture_usd:g}. At stake are its runs of unguarded subagents that edited no code; "
    "without any, it is a note.",
    mechanism="An agent file with no `model` key inherits the session's model, so searching and "
    "summarising are billed like design work. Some of those runs need the model, and some agents "
    "must never move, so this rule claims no saving.",
    case="Six Opus sessions each send a `file-finder` agent, also on Opus, to search the code.",
    finds='That gives a low lead, with $4.09 at stake: "claude-opus-4-7 has 100% of $13.18, with '
    '6 unguarded subagent runs that edited no code."',
    fix="Run `advisor suggest-routing`. It says which agents can move, and which are guarded.",
    find=find,
    saves=False,
)
