"""EDIT_THRASH: one file is edited again and again."""

from collections.abc import Iterator

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.rework import on_one_file, until_a_pass
from advisor.check.survey import Survey


def find(survey: Survey) -> Iterator[Hit]:
    limit = survey.limits.file_edits
    for thread in survey.threads:
        if not thread.edits_one_file(limit + 1):
            continue
        failing = [
            stretch
            for stretch in until_a_pass(thread)
            if len(stretch.edits) > limit and len(stretch.setbacks) >= survey.limits.failed_attempts
        ]
        for stretch in failing:
            turns = stretch.after_second_setback()
            evidence = (
                f"One file was edited {len(stretch.edits):,} times, through "
                f"{len(stretch.setbacks):,} failed attempts with no passing check between. "
                f"It went on for {len(turns):,} turns after the second failure."
            )
            yield in_thread(thread, stretch.edits[0], Basis.SHOWN, evidence, thread.whole(turns))
        for stretch in () if failing else on_one_file(thread):
            if len(edits := sorted(set(stretch.edits))) > limit:
                evidence = (
                    f"One file was edited in {len(edits):,} turns, with nothing run between, "
                    "where one turn could have held all the edits."
                )
                yield in_thread(thread, edits[0], Basis.LEAD, evidence, thread.whole(edits[1:]))


RULE = Rule(
    code="EDIT_THRASH",
    category=Category.TOOLS,
    title="One file is edited again and again",
    signature="One file is edited over {file_edits} times, through {failed_attempts} or more "
    "failed attempts with no passing check between, so test-first work doesn't count. At stake "
    "are the turns after the second failure. That many turns of edits with nothing run between "
    "are a lead.",
    mechanism="The model is guessing: it changes a little, runs the check and guesses again, "
    "without finding the cause. The failed attempts stay in the context and steer the next one.",
    case="A test file is changed twelve times, and the test fails after each change.",
    finds='That gives a medium finding, with $1.14 at stake: "One file was edited 12 times, '
    "through 12 failed attempts with no passing check between. It went on for 20 turns after the "
    'second failure."',
    fix="Stop after the second failure and ask for the cause before another edit; `/rewind` drops "
    "the failed attempts. Put that rule in CLAUDE.md or the agent's prompt, and cap an agent with "
    "`maxTurns` in its file.",
    find=find,
)
