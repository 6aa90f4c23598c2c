"""LOOP_DEATH: turns that go round in a circle."""

from collections import Counter
from collections.abc import Iterator

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Thread, all_broke

STUCK_SHARE = 2 / 3
"""Above a half, so that taking turns at a change and the same check is no loop."""


def find(survey: Survey) -> Iterator[Hit]:
    least = survey.limits.loop_turns
    for thread in survey.threads:
        if thread.run.tool_calls < least:
            continue
        if len(thread.repeats) + thread.run.tool_errors < STUCK_SHARE * least:
            continue
        acting = [number for number, turn in enumerate(thread.turns) if turn.calls]
        for places in _stuck_stretches(thread, acting):
            span = places[-1] - places[0] + 2  # with the turn that began it
            if span >= least and len(places) >= STUCK_SHARE * span:
                yield _hit(survey, thread, [acting[place] for place in places], span)


def _stuck_stretches(thread: Thread, acting: list[int]) -> Iterator[list[int]]:
    """Places in `acting` that got nowhere, with at most one other turn between any two."""
    stretch: list[int] = []
    repeats = thread.repeats
    for place in range(1, len(acting)):
        number = acting[place]
        turn, before = thread.turns[number], thread.turns[acting[place - 1]]
        repeated = (number, 0) in repeats and all(
            thread.is_idle(number, position) for position in range(len(turn.calls))
        )
        if repeated or (turn.calls[0].name == before.calls[0].name and all_broke(turn)):
            if stretch and place - stretch[-1] > 2:
                yield stretch
                stretch = []
            stretch.append(place)
    if stretch:
        yield stretch


def _hit(survey: Survey, thread: Thread, stuck: list[int], span: int) -> Hit:
    [(tool, _)] = Counter(thread.turns[turn].calls[0].name for turn in stuck).most_common(1)
    repeated = sum((turn, 0) in thread.repeats for turn in stuck)
    failed = sum(all_broke(thread.turns[turn]) for turn in stuck)
    evidence = (
        f"{span:,} turns in a row went round on {survey.names.tool(tool)}. After the first, "
        f"{repeated:,} repeated an earlier call and {failed:,} failed."
    )
    return in_thread(thread, stuck[0], Basis.SHOWN, evidence, thread.whole(stuck))


RULE = Rule(
    code="LOOP_DEATH",
    category=Category.LOOPS,
    title="Turns that go round in a circle",
    signature="In {loop_turns} or more turns in a row, two thirds get nowhere: they repeat an "
    "earlier call and get a result of the same size, with no edit, new command or subagent "
    "between, or fail on the tool that led the turn before. Reading twenty different files is no "
    "loop.",
    mechanism="The same call on the same files gives the same answer, and each turn sends the "
    "whole context to get it. Each repeat in the context also makes the next one likelier.",
    case="A `deployer` agent asks for the status of one job 30 times.",
    finds='That gives a medium finding, with $1.65 at stake: "30 turns in a row went round on '
    'Bash. After the first, 29 repeated an earlier call and 0 failed."',
    fix="Say in the agent's prompt or in CLAUDE.md: after two identical results, stop and report; "
    "wait with one blocking command. Cap an agent with `maxTurns` in its file, and an unattended "
    "run with `claude -p --max-turns N`.",
    find=find,
)
