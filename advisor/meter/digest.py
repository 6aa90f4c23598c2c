"""All that is kept of one transcript file: counts, ids, names and hashes, and never its text.

A digest depends on no other file, and reading can go on from where it ends. The history stores
digests by position: add a field last, and with a default.
"""

from enum import IntEnum
from hashlib import blake2b
from zlib import crc32

import msgspec

from advisor.meter.records import Outcome, Request, ToolCall, Usage


def fingerprint(text: str) -> int:
    """A 64-bit hash that is the same on every machine."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


class Report(msgspec.Struct, array_like=True, gc=False):
    """What a caller was told about the end of a run."""

    at: float
    outcome: Outcome


class Spawn(msgspec.Struct, array_like=True, gc=False):
    """A call that asks for a subagent."""

    call_id: str
    agent: str
    prompt_hash: int
    model: str | None
    child: str = ""
    """The agent id that its result gave."""
    report: Report | None = None


class Response(Request, frozen=False):  # type: ignore[misc]
    """One file's copy of an API response, gathered from its lines.

    It begins as a `Request` does, so a stored one can be read as that, with no second copy kept.
    """

    usage: Usage
    calls: tuple[ToolCall, ...] = ()
    after_compaction: bool = False
    prompted: bool = False
    key: str = ""
    """Its message id."""
    request_id: int = 0
    """The hash of its request id; 0 where a gateway sent none."""
    call_ids: tuple[int, ...] = ()
    spawns: tuple[Spawn, ...] = ()
    asides: tuple[Usage, ...] = ()

    @property
    def finished(self) -> bool:
        """A line of it has a stop reason, so the output count is the final one."""
        return not self.usage.lost_output

    @property
    def prompt(self) -> int:
        return self.usage.peak_prompt


class Meta(msgspec.Struct, array_like=True, gc=False):
    """What a subagent's `.meta.json` says."""

    agent: str = ""
    call_id: str = ""
    parent: str = ""
    call_model: str | None = None


class Kind(IntEnum):
    MAIN = 0
    SUBAGENT = 1
    COMPACTIONS = 2


class Thread(msgspec.Struct, array_like=True, gc=False):
    """One file's part of a thread."""

    id: str
    """Its run's."""
    responses: list[Response]
    kind: Kind
    session: str
    agent_id: str
    opened: float = 0
    """The first time that its file mentions."""
    cwd: str = ""
    slug: str = ""
    """The name of its file's folder in `projects/`."""
    client: str = ""
    prompt_hash: int = 0
    prompted_at: float = 0
    """When it was last given a task."""
    named: str = ""
    """The agent type that its own lines give, or the agent that a main thread acts as."""
    echoed_by: str | None = None
    """The call whose progress lines repeat it, where this is such a copy."""
    meta: Meta | None = None
    ending: Outcome = Outcome.UNKNOWN
    """How its last line left it."""
    compacted: bool = False
    prompted: bool = False
    """Since its last response: its context was summarised; it was given a message."""


def run_id(session: str, agent_id: str) -> str:
    """Old clients' agent ids are too short to be unique beyond their session."""
    if not agent_id:
        return session
    is_long = len(agent_id.rpartition("-")[2]) >= 16
    return agent_id if is_long else f"{session}/{agent_id}"


class Digest(msgspec.Struct, array_like=True, gc=False):
    threads: list[Thread] = []
    earlier: list[Thread] = []
    """What the file held before it was rewritten, and holds no longer."""
    notices: dict[str, Report] = {}
    """The last word on each background run, by its run id."""
    chains: dict[str, str] = {}
    """What each line belongs to, by uuid, where only `parentUuid` ties lines together."""
    opened: float = 0
    clock: float = 0
    """The last time read."""
    bad_lines: int = 0
    long_lines: int = 0
    unknown_lines: int = 0
    # Where reading stopped, and how to tell that the file has only grown since.
    offset: int = 0
    size: int = 0
    stamp: bytes = b""
    inode: str = ""
    edges: int = 0

    def all_threads(self) -> list[Thread]:
        return self.threads + self.earlier

    def links(self) -> set[int]:
        """Two files that share none of these have no bearing on each other's runs."""
        ids = list(self.notices)
        for thread in self.all_threads():
            ids += (thread.session, thread.id)
            ids += [response.key for response in thread.responses]
        # Where two ids hash alike, their files are assembled together, which does no harm.
        return set(map(crc32, map(str.encode, ids)))
