"""TEST_BYPASS: code changed and no test ran."""

from collections.abc import Iterator

from advisor.check.hits import in_session
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Session, Stakes
from advisor.output.text import count


def find(survey: Survey) -> Iterator[Hit]:
    untested = []
    tested: dict[str, int] = {}
    for session in survey.sessions:
        if _runs_tests(session):
            tested[session.project] = tested.get(session.project, 0) + 1
        elif all(thread.from_start for thread in session.threads):
            untested.append(session)
    for session in untested:
        edits = sum(thread.run.source_edits for thread in session.threads)
        if edits < survey.limits.untested_edits:
            continue
        stakes: Stakes = {}
        for thread in session.threads:
            stakes |= thread.whole(
                number
                for number, turn in enumerate(thread.turns)
                if any(call.edits_source for call in turn.calls)
            )
        evidence = f"{count(edits, 'source edit')} and no test run in any of its threads."
        if others := tested.get(session.project):
            evidence += f" {count(others, 'other session')} in this project ran tests."
        yield in_session(session, Basis.LEAD if others else Basis.NOTE, evidence, stakes)


def _runs_tests(session: Session) -> bool:
    return any(
        c.runs_tests for thread in session.threads for turn in thread.turns for c in turn.calls
    )


RULE = Rule(
    code="TEST_BYPASS",
    category=Category.TOOLS,
    title="Code changed and no test ran",
    signature="A session makes {untested_edits} or more edits to source code, and none of its "
    "threads runs a test. It is a lead where other sessions of the project ran tests, and a note "
    "elsewhere. At stake are the turns that made the edits.",
    mechanism="Unchecked edits come back as another session. Running tests saves nothing by "
    "itself, so this rule claims no saving. Tests that you, a hook or CI ran are not in the log.",
    case="One session runs the project's tests. The next edits eight source files and runs none.",
    finds='That gives a low lead, with $0.45 at stake: "8 source edits and no test run in any of '
    'its threads. 1 other session in this project ran tests."',
    fix="Name the test command in CLAUDE.md and ask for it before work is reported as done, or "
    "run it from a `Stop` hook in settings.json.",
    find=find,
    saves=False,
)
