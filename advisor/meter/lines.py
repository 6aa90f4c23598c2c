"""The parts of a transcript line that the meter needs. The decoder skips the rest unread."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Raw

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)] | None

# Types that the meter reads, and types that are known to hold no usage of their own.
READ_TYPES = frozenset({"assistant", "user", "progress"})
KNOWN_TYPES = READ_TYPES | {
    "agent-color",
    "agent-name",
    "agent-setting",
    "ai-title",
    "api-request",
    "api-request-blob",
    "api-request-route",
    "api-request-shape",
    "atis-latch",
    "attachment",
    "cost-state",
    "custom-title",
    "file-history-delta",
    "file-history-snapshot",
    "fork-context-ref",
    "last-prompt",
    "mode",
    "permission-mode",
    "pr-link",
    "queue-operation",
    "summary",
    "system",
    "tools-used",
}

_EARLIEST, _LATEST = 946_684_800.0, 32_503_680_000.0  # the years 2000 and 3000
_from_iso = datetime.fromisoformat


class CacheSplit(msgspec.Struct, gc=False):
    ephemeral_5m_input_tokens: Count = 0
    ephemeral_1h_input_tokens: Count = 0


class ServerTools(msgspec.Struct, gc=False):
    web_search_requests: Count = 0


class Counts(msgspec.Struct, gc=False):
    """`message.usage`, or one of its iterations."""

    input_tokens: Count = 0
    output_tokens: Count = 0
    cache_read_input_tokens: Count = 0
    cache_creation_input_tokens: Count = 0
    cache_creation: CacheSplit | None = None
    server_tool_use: ServerTools | None = None
    speed: str | None = None
    inference_geo: str | None = None
    iterations: "list[Counts] | None" = None
    type: str | None = None
    model: str | None = None


class Text(msgspec.Struct, gc=False):
    text: Raw = Raw()


class Block(msgspec.Struct, gc=False):
    """Ids are only hashed, so they stay undecoded."""

    type: str | None = None
    id: Raw = Raw()
    name: str | None = None
    input: Raw = Raw()
    text: Raw = Raw()
    tool_use_id: Raw = Raw()
    content: Raw = Raw()
    is_error: bool | None = None


class Message(msgspec.Struct, gc=False):
    id: str | None = None
    model: str | None = None
    content: str | list[Block] | None = None
    stop_reason: str | None = ""
    """The client writes null until the response's last event has come."""
    usage: Counts | None = None


class Line(msgspec.Struct, gc=False, rename="camel"):
    type: str | None = None
    message: Message | None = None
    parent_uuid: str | None = None
    is_sidechain: bool | None = None
    agent_id: str | None = None
    request_id: str | None = None
    uuid: str | None = None
    timestamp: str | float | None = None
    tool_use_result: Raw = Raw()
    cwd: str | None = None
    session_id: str | None = None
    version: str | None = None
    subtype: str | None = None
    logical_parent_uuid: str | None = None
    attribution_agent: str | None = None
    agent_setting: str | None = None
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
    is_api_error_message: bool | None = None
    data: Raw = Raw()
    attachment: Raw = Raw()
    content: Raw = Raw()
    parent_call: str | None = msgspec.field(default=None, name="parentToolUseID")


class Progress(msgspec.Struct, gc=False, rename="camel"):
    """The `data` of a progress line, which may repeat a subagent's line."""

    type: str | None = None
    agent_id: str | None = None
    prompt: str | None = None
    message: Raw = Raw()


class AgentResult(msgspec.Struct, gc=False, rename="camel"):
    """The `toolUseResult` of a call that started a subagent."""

    status: str | None = None
    agent_id: str | None = None
    agent_type: str | None = None
    turn_limit: Any = None


class Arguments(msgspec.Struct, gc=False):
    """The `input` of a tool call."""

    file_path: Any = None
    command: Any = None
    notebook_path: Any = None


class Task(msgspec.Struct, gc=False):
    """The `input` of a call that starts a subagent."""

    subagent_type: Any = None
    prompt: Any = None
    model: Any = None


class Sent(msgspec.Struct, gc=False):
    model: str | None = None


class Came(msgspec.Struct, gc=False, rename="camel"):
    request_id: str | None = None
    usage: Counts | None = None


class Attachment(msgspec.Struct, gc=False):
    type: str | None = None
    source: str | None = None
    sent: Sent | None = None
    came: Came | None = None


class _Bare(msgspec.Struct, gc=False):
    type: Any = None


_decode = msgspec.json.Decoder(Line).decode
_decode_lines = msgspec.json.Decoder(Line).decode_lines
UNREADABLE = (ValueError, RecursionError, msgspec.DecodeError)


def decode_lines(raw: bytes | memoryview) -> tuple[list[Line], int]:
    """The good lines of a block, and how many were bad. One call for all is much the quickest."""
    try:
        return _decode_lines(raw), 0
    except UNREADABLE:
        pieces = bytes(raw).strip().split(b"\n")
    if len(pieces) == 1:
        line = decode_line(pieces[0])
        return ([line], 0) if line else ([], 1)
    results = [decode_lines(piece) for piece in pieces]
    return [line for good, _ in results for line in good], sum(bad for _, bad in results)


def decode_line(raw: bytes | Raw) -> Line | None:
    """The line, or None where it is broken."""
    try:
        return _decode(raw)
    except UNREADABLE:
        pass
    try:
        mended = _mended(raw)
        kind = msgspec.json.decode(mended, type=_Bare).type
        try:
            return msgspec.json.decode(mended, type=Line, strict=False)
        except msgspec.ValidationError:
            # A line of another type may use these keys in its own way.
            return None if str(kind) in READ_TYPES else Line(str(kind))
    except UNREADABLE:
        return None


T = TypeVar("T")


def part_decoder(shape: type[T]) -> Callable[[bytes | Raw], T | None]:
    """Gives a part of a line, or None where it has another shape, as many parts may."""
    decode = msgspec.json.Decoder(shape).decode

    def decode_part(raw: bytes | Raw) -> T | None:
        try:
            return decode(raw) if raw else None
        except msgspec.ValidationError:
            return None
        except UNREADABLE:
            with suppress(*UNREADABLE):
                return decode(_mended(raw))
            return None

    return decode_part


def _mended(raw: bytes | Raw) -> bytes:
    """The client cuts long text by UTF-16 units, which leaves halves of surrogate pairs.

    Those are valid in JavaScript's JSON and not in msgspec's.
    """
    value = json.loads(bytes(raw).decode("utf-8-sig", "replace"))
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


decode_string = part_decoder(str)
_decode_parts = part_decoder(list[Text | str])


def size_of(content: Raw) -> int:
    """About the length of a tool result's text, without its images. Escapes count as logged."""
    view = memoryview(content)
    if not view or view[0] != ord("["):
        return max(len(view) - 2, 0)
    parts = _decode_parts(content) or ()
    return sum([len(p) if isinstance(p, str) else max(len(p.text) - 2, 0) for p in parts])


def seconds(stamp: str | float | None) -> float:
    """A line's time, or 0 where it has none that can be believed."""
    if isinstance(stamp, str):
        try:
            moment = _from_iso(stamp)
        except ValueError:
            return 0
        stamp = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    elif stamp and stamp > _LATEST:
        stamp /= 1000
    return stamp if stamp and _EARLIEST < stamp < _LATEST else 0
