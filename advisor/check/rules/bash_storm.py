"""BASH_STORM: hundreds of shell commands."""

from collections.abc import Iterator

from advisor.check.hits import in_session
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import SHELL_TOOLS, Stakes, Thread, scaled


def find(survey: Survey) -> Iterator[Hit]:
    limit = survey.limits.bash_calls
    for session in survey.sessions:
        made = sum(t.run.tools.get(tool, 0) for t in session.threads for tool in SHELL_TOOLS)
        if made <= limit:
            continue
        calls = {thread: thread.calls_of(SHELL_TOOLS.__contains__) for thread in session.threads}
        idle = {t: [call for call in own if t.is_idle(*call)] for t, own in calls.items()}
        wasted = sum(map(len, idle.values()))
        evidence = f"{made:,} Bash calls, of which {wasted:,} failed or repeated an earlier one."
        if wasted >= made / 2:
            yield in_session(session, Basis.SHOWN, evidence, _cost(idle))
        else:
            yield in_session(session, Basis.LEAD, evidence, scaled(_cost(calls), 1 - limit / made))


def _cost(calls: dict[Thread, list[tuple[int, int]]]) -> Stakes:
    return {key: cost for t, own in calls.items() for key, cost in t.for_calls(own).items()}


RULE = Rule(
    code="BASH_STORM",
    category=Category.LOOPS,
    title="Hundreds of shell commands",
    signature="A session, with its subagents, makes over {bash_calls:,} Bash calls. If half of "
    "them fail or repeat an earlier call with no edit between, those are at stake. Otherwise it "
    "is a lead, about the calls above the threshold.",
    mechanism="A command costs a turn, and a turn sends the whole context. Polling and walking "
    "through a list one command at a time do by turns what a shell loop does for nothing.",
    case="A session polls three deploy jobs in turn, 540 times in all.",
    finds='That gives a high finding, with $11.68 at stake: "540 Bash calls, of which 537 failed '
    'or repeated an earlier one."',
    fix="Ask for one script that loops or waits and prints a summary. Give unattended runs "
    "`claude -p --max-turns N`, and agent files a `maxTurns`.",
    find=find,
)
