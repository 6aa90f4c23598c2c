"""NO_TOOL_BURN: most of the money went on talk."""

from collections.abc import Iterator

from advisor.check.hits import in_thread, usual
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Thread, scaled, total
from advisor.output.text import dollars


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits
    talk = {
        thread: thread.whole(turns)
        for thread in survey.threads
        if thread.cost and thread.cost >= limits.no_tool_usd
        for turns in [[number for number, turn in enumerate(thread.turns) if not turn.calls]]
    }
    habit = usual(talk, lambda thread: total(talk[thread]) / thread.cost)
    for thread, stakes in talk.items():
        share = total(stakes) / thread.cost
        if share <= limits.no_tool_share or len(stakes) < limits.no_tool_turns:
            continue
        turns = [number for _, number in stakes]
        unasked = [number for number in turns if _is_unasked(thread, number)]
        evidence = (
            f"{len(turns):,} of {len(thread.turns):,} turns called no tool, and took "
            f"{share:.0%} of {dollars(thread.cost)}."
        )
        if len(unasked) > len(turns) / 2:
            evidence += f" {len(unasked):,} of them answered neither you nor a tool."
            yield in_thread(thread, unasked[0], Basis.SHOWN, evidence, thread.whole(unasked))
        else:
            normal = habit.get(thread.run.agent, 0) > limits.no_tool_share
            evidence += " That is usual for you." if normal else ""
            excess = scaled(stakes, 1 - limits.no_tool_share / share)
            yield in_thread(
                thread, turns[0], Basis.NOTE if normal else Basis.LEAD, evidence, excess
            )


def _is_unasked(thread: Thread, number: int) -> bool:
    return number > 0 and not thread.turns[number].prompted and not thread.turns[number - 1].calls


RULE = Rule(
    code="NO_TOOL_BURN",
    category=Category.TOOLS,
    title="Most of the money went on talk",
    signature="In a thread of ${no_tool_usd:g} or more, {no_tool_turns} or more turns with no tool "
    "call take over {no_tool_share:.0%} of the spend. Answers to your own messages make it a "
    "lead, or a note if most of your threads are like that. Turns that nobody asked for are waste.",
    mechanism="A short question at the end of a long session pays for the whole context. A Stop "
    "hook or a notification that keeps waking the model does the same, with nobody reading.",
    case="After some work, a hook wakes the model 25 times, and each time it only says it is done.",
    finds='That gives a medium finding, with $1.42 at stake: "26 of 32 turns called no tool, and '
    'took 80% of $1.85. 25 of them answered neither you nor a tool."',
    fix="Ask side questions in a new session, or after `/compact`. If nobody asked, look with "
    "`/hooks` for a Stop hook that never lets the session end.",
    find=find,
)
