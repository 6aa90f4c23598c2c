"""The client's ways of saying how a run ended."""

import re

from advisor.meter.lines import AgentResult
from advisor.meter.records import Outcome

INTERRUPTION = "[Request interrupted by user"
NOTICE = "<task-notification>"

_API_ERROR = re.compile(r"\bAPI Error\b")
_TURN_LIMIT = re.compile(r"\bturn limit\b", re.I)
_NOTICE = re.compile(
    r"<task-id>([\w-]{1,80})</task-id>.{0,2000}?<status>(\w{1,20})</status>"
    r"(?:.{0,4}<summary>(.{0,2000}?)</summary>)?",
    re.DOTALL,
)
_OPENING = 400
"""The client's own words come first. Further on, the text is the agent's."""


def outcome_of_result(text: str, failed: bool, result: AgentResult) -> Outcome:
    """From the result of the call that started the run."""
    if failed or result.status not in (None, "completed"):
        return _outcome_of_stop("failed" if failed else result.status or "", text[:_OPENING])
    return Outcome.TURN_LIMIT if result.turn_limit else Outcome.COMPLETED


def was_declined(text: str) -> bool:
    """Whether a failed call's result is the user's refusal or interruption."""
    opening = text[:_OPENING].lower()
    return "interrupted by user" in opening or "user doesn't want to" in opening


def read_notice(text: str) -> tuple[str, Outcome] | None:
    """The agent id and outcome in the notice that a background run has stopped."""
    start = text.find(NOTICE, 0, _OPENING)
    match = _NOTICE.search(text, start, start + 5_000) if start >= 0 else None
    if not match:
        return None
    agent_id, status, summary = match.groups("")
    # The summary opens with the task's description in quotes, which may say anything.
    words = summary.partition('" ')[2]
    if status == "completed":
        return agent_id, Outcome.TURN_LIMIT if _TURN_LIMIT.search(words) else Outcome.COMPLETED
    return agent_id, _outcome_of_stop(status, words)


def _outcome_of_stop(status: str, words: str) -> Outcome:
    if status in ("killed", "stopped", "cancelled", "interrupted"):
        return Outcome.INTERRUPTED
    if status not in ("failed", "error"):
        return Outcome.UNKNOWN  # launched in the background
    if was_declined(words):
        return Outcome.INTERRUPTED
    return Outcome.API_ERROR if _API_ERROR.search(words) else Outcome.FAILED
