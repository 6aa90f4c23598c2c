"""What the meter gives. Times are seconds since the epoch.

The history stores these records by position: add a field last, and with a default.
"""

from collections.abc import Mapping
from enum import StrEnum

import msgspec

MAIN = "(main)"
WARMUP = "(warmup)"
UNKNOWN = "(unknown)"
COMPACTION = "(compaction)"

# Price tiers start above 100K and 200K prompt tokens. Traffic on the old tokenizer gets there
# 1.3 times sooner once it moves to the new one. No sum holds prompts from both sides of an edge.
PROMPT_EDGES = (76_923, 100_000, 153_846, 200_000)


class Usage(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """The tokens of one request, or of several that are priced alike."""

    model: str
    """As logged, in the provider's spelling."""
    requests: int = 1
    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write_5m: int = 0
    cache_write_1h: int = 0
    peak_prompt: int = 0
    """The largest input + cache read + cache write of any of these requests."""
    fast: bool = False
    us_only: bool = False
    """`inference_geo` was `us`."""
    web_searches: int = 0
    lost_output: int = 0
    """Requests whose final output count may not have been logged."""
    aside: bool = False
    """A call that the API made within a turn, such as to an advisor model. It is billed, but it
    is no turn of the thread, and it stays on its model when the thread's model changes."""


class ToolCall(msgspec.Struct, frozen=True, gc=False, array_like=True):
    name: str
    input_hash: int
    """Equal for equal arguments."""
    file_hash: int = 0
    """Equal for calls on one file; 0 where the call names none."""
    failed: bool = False
    result_chars: int = 0
    """About the length of its result's text: escapes and wide characters count as logged."""
    runs_tests: bool = False
    edits_source: bool = False
    """It writes a file of program code, as opposed to prose or data."""
    declined: bool = False
    """It `failed` because the user refused or interrupted it."""
    tests_red: bool = False
    """It `runs_tests`, and its output reports a failure that a pipe hid from the exit code."""


class Request(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """One turn of a thread, or, where `usage.aside` is set, a call made within the turn before."""

    at: float
    usage: Usage
    calls: tuple[ToolCall, ...] = ()
    after_compaction: bool = False
    prompted: bool = False
    """A message from the user, or the caller, has come since the thread's previous turn."""


class Outcome(StrEnum):
    COMPLETED = "completed"
    FAILED = "failed"
    TURN_LIMIT = "turn-limit"
    INTERRUPTED = "interrupted"
    API_ERROR = "api-error"
    UNKNOWN = "unknown"


class Run(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """One thread: a subagent's run, or the main thread of a session."""

    id: str
    session: str
    agent: str
    """The agent type, or MAIN, WARMUP or UNKNOWN."""
    project: str
    """The folder in which the session started."""
    started: float
    ended: float
    """The times of its first and last requests."""
    client: str
    """The client's version, or empty."""
    model: str
    """The model that answered most of its turns, as logged."""
    sums: tuple[Usage, ...]
    turns: int
    tools: Mapping[str, int]
    """Calls of each tool."""
    tool_errors: int = 0
    source_edits: int = 0
    spawned: tuple[str, ...] = ()
    """The agent types that it started, each once."""
    parent: str | None = None
    """The id of the run that started it."""
    acting_as: str | None = None
    """On a main thread: the NAME of `claude --agent NAME`."""
    call_model: str | None = None
    """The model that the call or skill which started it chose."""
    prompt_hash: int = 0
    """Equal for runs that were given the same task; 0 where the task is not known."""
    outcome: Outcome = Outcome.UNKNOWN

    @property
    def peak_prompt(self) -> int:
        return max((usage.peak_prompt for usage in self.sums if not usage.aside), default=0)

    @property
    def tool_calls(self) -> int:
        return sum(self.tools.values())
