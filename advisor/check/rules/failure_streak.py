"""FAILURE_STREAK: calls keep failing."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from advisor.check.hits import in_thread, whole_threads
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Thread, all_broke, broke
from advisor.meter.records import Outcome


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits
    yield from _restarts(survey)
    for thread in survey.threads:
        if thread.run.tool_errors < min(limits.failing_turns, limits.same_failures):
            continue
        named: set[int] = set()
        for turns in _failing_turns(thread):
            if len(turns) >= limits.failing_turns:
                named.update(turns)
                tools = Counter(call.name for turn in turns for call in thread.turns[turn].calls)
                most = ", ".join(survey.names.tool(tool) for tool, _ in tools.most_common(3))
                evidence = f"Every call failed in {len(turns):,} turns in a row ({most})."
                yield in_thread(thread, turns[0], Basis.SHOWN, evidence, thread.whole(turns[1:]))
        for tool, turns in _failing_calls(thread):
            if len(turns) >= limits.same_failures and not named.issuperset(turns):
                evidence = (
                    f"The same {survey.names.tool(tool)} call failed in {len(turns):,} turns, "
                    "with no success between."
                )
                yield in_thread(thread, turns[0], Basis.SHOWN, evidence, thread.whole(turns[1:]))


def _restarts(survey: Survey) -> Iterator[Hit]:
    """The caller pays little for a subagent that fails. The money is in the runs themselves."""
    attempts: dict[tuple[object, ...], list[Thread]] = {}
    for thread in survey.threads:
        run = thread.run
        if run.prompt_hash and run.outcome in (Outcome.FAILED, Outcome.TURN_LIMIT):
            attempts.setdefault((run.parent, run.agent, run.prompt_hash), []).append(thread)
    for first, *again in attempts.values():
        if len(again) + 1 >= survey.limits.failing_turns:
            evidence = f"It was given one task {len(again) + 1:,} times, and finished none of them."
            yield in_thread(first, 0, Basis.SHOWN, evidence, whole_threads(again))


def _failing_turns(thread: Thread) -> Iterator[list[int]]:
    for failed, group in groupby(enumerate(thread.turns), key=lambda pair: all_broke(pair[1])):
        if failed:
            yield [number for number, _ in group]


def _failing_calls(thread: Thread) -> Iterator[tuple[str, list[int]]]:
    """The turns in which one call failed, from its first failure until it succeeds."""
    failing: dict[tuple[str, int], set[int]] = {}
    for number, turn in enumerate(thread.turns):
        for call in turn.calls:
            key = call.name, call.input_hash
            if broke(call):
                failing.setdefault(key, set()).add(number)
            elif key in failing and not call.failed:
                yield call.name, sorted(failing.pop(key))
    for (tool, _), turns in failing.items():
        yield tool, sorted(turns)


RULE = Rule(
    code="FAILURE_STREAK",
    category=Category.LOOPS,
    title="Calls keep failing",
    signature="Every call fails in {failing_turns} or more turns in a row, or one call fails in "
    "{same_failures} or more turns with no success between, or a subagent fails one task "
    "{failing_turns} or more times. A call that you turned down has not "
    "failed. At stake are the turns after the first failure.",
    mechanism="Failure after failure usually has one cause outside the task: a missing tool, a "
    "wrong folder or a denied permission. The model tries variations, and the next session starts "
    "the search again.",
    case="A session tries six ways to run a build tool that is not installed.",
    finds='That gives a low finding, with $0.28 at stake: "Every call failed in 6 turns in a row '
    '(Bash)."',
    fix="Read the first error and mend its cause. Put the command that works in CLAUDE.md, or "
    "allow it under `permissions.allow` in settings.json if it was denied and is safe.",
    find=find,
)
