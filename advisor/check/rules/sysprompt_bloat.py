"""SYSPROMPT_BLOAT: a thread starts heavy."""

from collections.abc import Iterator

from advisor.check.hits import in_thread, usual
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Stakes, Thread
from advisor.meter.records import UNKNOWN
from advisor.output.text import count, tokens

NEVER_USUAL = 3
"""This many times the threshold is too large even where every thread starts so."""


def find(survey: Survey) -> Iterator[Hit]:
    limit = survey.limits.first_request_tokens
    # A fork starts with its parent's conversation, and so may a thread of no known type.
    fresh = [t for t in survey.threads if t.from_start and t.run.agent not in ("fork", UNKNOWN)]
    baseline = usual(fresh, _first)
    for thread in fresh:
        size, normal = _first(thread), baseline.get(thread.run.agent, 0)
        allowed = min(normal * survey.limits.first_request_multiple, limit * NEVER_USUAL)
        if size <= max(limit, allowed) or thread.turns[0].after_compaction:
            continue
        evidence = f"The first request had {tokens(size)} tokens"
        evidence += f" (your median: {tokens(normal)})" if normal else ""
        evidence += f", and the thread took {count(len(thread.turns), 'turn')}."
        excess: Stakes = {
            (thread, turn): thread.prompt_share(turn, size - limit)
            for turn in range(len(thread.turns))
        }
        yield in_thread(thread, 0, Basis.LEAD, evidence, excess)


def _first(thread: Thread) -> int:
    return thread.turns[0].usage.peak_prompt


RULE = Rule(
    code="SYSPROMPT_BLOAT",
    category=Category.COST,
    title="A thread starts heavy",
    signature="A thread's first request has over {first_request_tokens:,} tokens, and over "
    "{first_request_multiple:g} times your median for that agent if it has run 5 times. Three "
    "times the threshold always counts. At stake is sending the excess in every turn.",
    mechanism="CLAUDE.md files, tool definitions, MCP servers and an agent's prompt are sent with "
    "every turn. A long first message, or a forked session, looks the same in the log.",
    case="A session starts with 90K tokens, before any work, and takes 40 turns.",
    finds='That gives a low lead, with $1.99 at stake: "The first request had 90K tokens, and the '
    'thread took 40 turns."',
    fix="Run `/context` in a new session to see what fills it. Shorten CLAUDE.md, turn off unused "
    "servers with `/mcp`, and list only the `tools` that an agent needs in its file.",
    find=find,
    prompt_only=True,
)
