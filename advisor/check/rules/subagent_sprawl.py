"""SUBAGENT_SPRAWL: many kinds of agent in one session."""

from collections.abc import Iterator

from advisor.check.hits import in_session
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Stakes, Thread
from advisor.meter.records import MAIN, UNKNOWN
from advisor.output.text import count


def find(survey: Survey) -> Iterator[Hit]:
    for session in survey.sessions:
        runs = [thread for thread in session.threads if thread.run.agent not in (MAIN, UNKNOWN)]
        types = {thread.run.agent for thread in runs}
        if len(types) <= survey.limits.agent_types:
            continue
        again = _same_task_again(runs)
        stakes: Stakes = {}
        for thread in runs:
            stakes |= thread.everything() if thread in again else thread.whole([0])
        evidence = f"{len(types)} agent types in {len(runs):,} runs, each with its own start-up"
        if again:
            evidence += f"; {count(len(again), 'run')} repeated the task of an earlier one"
        yield in_session(session, Basis.LEAD, evidence + ".", stakes)


def _same_task_again(runs: list[Thread]) -> set[Thread]:
    first: dict[int, Thread] = {}
    known = (thread for thread in runs if thread.run.prompt_hash)
    return {t for t in known if first.setdefault(t.run.prompt_hash, t) is not t}


RULE = Rule(
    code="SUBAGENT_SPRAWL",
    category=Category.LOOPS,
    title="Many kinds of agent in one session",
    signature="A session starts over {agent_types} agent types. Many runs of a few types don't "
    "count. At stake are each run's first request, and any run whose task an earlier run had.",
    mechanism="Each type has its own prompt, so it starts with a cache write of its own and then "
    "reads again what the others have read.",
    case="One small change is passed to eleven different reviewers.",
    finds='That gives a low lead, with $1.26 at stake: "11 agent types in 11 runs, each with its '
    'own start-up."',
    fix="Merge agents whose jobs overlap, and narrow each `description` so that Claude picks one. "
    "Keep checks that must be independent apart.",
    find=find,
)
