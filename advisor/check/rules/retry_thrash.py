"""RETRY_THRASH: read, edit, fail, and read again."""

from collections.abc import Iterator

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.rework import Stretch, on_one_file, until_a_pass
from advisor.check.survey import Survey


def find(survey: Survey) -> Iterator[Hit]:
    limits = survey.limits

    def often(stretch: Stretch) -> bool:
        return len(stretch.reads) >= limits.retry_reads and len(stretch.edits) >= limits.retry_edits

    for thread in survey.threads:
        if not thread.edits_one_file(limits.retry_edits):
            continue
        failing = [
            stretch
            for stretch in filter(often, until_a_pass(thread))
            if len(stretch.setbacks) >= limits.failed_attempts
        ]
        for stretch in failing:
            evidence = f"{_counts(stretch)}, through {len(stretch.setbacks):,} failed attempts."
            stakes = thread.whole(stretch.after_second_setback())
            yield in_thread(thread, stretch.edits[0], Basis.SHOWN, evidence, stakes)
        for stretch in () if failing else filter(often, on_one_file(thread)):
            evidence = f"{_counts(stretch)}, with nothing else done between."
            stakes = thread.whole(stretch.reads[1:])
            yield in_thread(thread, stretch.edits[0], Basis.LEAD, evidence, stakes)


def _counts(stretch: Stretch) -> str:
    return f"One file was read {len(stretch.reads):,} times and edited {len(stretch.edits):,} times"


RULE = Rule(
    code="RETRY_THRASH",
    category=Category.LOOPS,
    title="Read, edit, fail, and read again",
    signature="One file is read {retry_reads} or more times and edited {retry_edits} or more "
    "times, through {failed_attempts} or more failed attempts with no passing check between. At "
    "stake are the turns after the second failure. With no failures but nothing else done "
    "between, it is a lead.",
    mechanism="The model's picture of the file is wrong, or something rewrites the file after "
    "each edit. Every read adds another copy to the context, next to the stale ones.",
    case="A formatter rewrites a file after each change, so eight edits in a row miss their text.",
    finds='That gives a low finding, with $0.68 at stake: "One file was read 8 times and edited 8 '
    'times, through 8 failed attempts."',
    fix="Stop after the second miss and ask for the cause before another edit; `/rewind` drops "
    "the failed attempts. Look for a formatter or watcher that rewrites the file. Cap an agent "
    "with `maxTurns` in its file.",
    find=find,
)
