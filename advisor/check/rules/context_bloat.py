"""CONTEXT_BLOAT: the context grew very large."""

from collections.abc import Iterator

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Stakes
from advisor.output.text import tokens


def find(survey: Survey) -> Iterator[Hit]:
    limit = survey.limits.context_tokens
    for thread in survey.threads:
        if thread.run.peak_prompt <= limit:
            continue
        excess: Stakes = {
            (thread, number): thread.prompt_share(number, turn.usage.peak_prompt - limit)
            for number, turn in enumerate(thread.turns)
            if turn.usage.peak_prompt > limit
        }
        if excess:
            evidence = (
                f"{len(excess):,} of {len(thread.turns):,} turns sent over {tokens(limit)} tokens "
                f"of context, and the largest sent {tokens(thread.run.peak_prompt)}."
            )
            yield in_thread(thread, next(iter(excess))[1], Basis.LEAD, evidence, excess)


RULE = Rule(
    code="CONTEXT_BLOAT",
    category=Category.TOOLS,
    title="The context grew very large",
    signature="A request has over {context_tokens:,} tokens. At stake is only the part of each "
    "request above that.",
    mechanism="Old file contents and command output are sent again with every turn. With a window "
    "of a million tokens, the client compacts late or never.",
    case="A session reads large files until it holds 500K tokens, and then takes 80 more turns.",
    finds='That gives a medium lead, with $15.77 at stake: "87 of 91 turns sent over 150K tokens '
    'of context, and the largest sent 500K."',
    fix="Use `/clear` between tasks and `/compact` within one, or set `autoCompactWindow` in "
    "settings.json to compact sooner. Hand wide searches to a subagent.",
    find=find,
    prompt_only=True,
)
