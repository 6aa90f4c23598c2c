"""TOOL_CALL_STORM: a burst of calls that repeat or fail."""

from collections.abc import Iterator

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.output.text import count


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits
    for thread in survey.threads:
        if thread.run.tool_calls < limits.storm_calls:
            continue
        storms = {}
        for number, turn in enumerate(thread.turns):
            if (made := len(turn.calls)) >= limits.storm_calls:
                idle = [(number, call) for call in range(made) if thread.is_idle(number, call)]
                if len(idle) >= limits.storm_share * made:
                    storms[number] = idle
        if storms:
            wasted = [call for idle in storms.values() for call in idle]
            made = sum(len(thread.turns[number].calls) for number in storms)
            evidence = (
                f"{made:,} calls in {count(len(storms), 'response')}, of which {len(wasted):,} "
                "failed or repeated an earlier one."
            )
            yield in_thread(thread, min(storms), Basis.SHOWN, evidence, thread.for_calls(wasted))


RULE = Rule(
    code="TOOL_CALL_STORM",
    category=Category.TOOLS,
    title="A burst of calls that repeat or fail",
    signature="One response makes {storm_calls} or more calls, and {storm_share:.0%} or more of "
    "them fail or repeat an earlier call. A batch of distinct calls saves turns, and is fine.",
    mechanism="The calls of one response are all written before any result is seen, so one wrong "
    "guess is made many times. Every result then stays in the context.",
    case="One response reads the same four files ten times each, and the session goes on.",
    finds='That gives a medium finding, with $1.30 at stake: "40 calls in 1 response, of which 36 '
    'failed or repeated an earlier one."',
    fix="Say in CLAUDE.md or the agent's prompt: try one call before a batch that depends on it, "
    "and search before reading many files.",
    find=find,
)
