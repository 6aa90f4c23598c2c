"""The lines of one transcript, taken into its digest. Most of a first run's time is spent here."""

from collections.abc import Sequence
from zlib import crc32

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import astuple, force_setattr

from advisor.meter import endings
from advisor.meter.copies import Seen, continues, merge_counts
from advisor.meter.counts import asides_of, usage_of
from advisor.meter.digest import Digest, Kind, Report, Response, Spawn, Thread, fingerprint, run_id
from advisor.meter.lines import (
    KNOWN_TYPES,
    AgentResult,
    Attachment,
    Block,
    Counts,
    Line,
    Message,
    Progress,
    Task,
    decode_line,
    decode_string,
    part_decoder,
    seconds,
    size_of,
)
from advisor.meter.origin import Origin
from advisor.meter.records import UNKNOWN, Outcome, ToolCall, Usage
from advisor.meter.threads import Threads
from advisor.meter.tools import describe_call, reports_failure

_SPAWNERS = frozenset({"Agent", "Task"})
_COMPLETED, _OPEN = Outcome.COMPLETED, Outcome.UNKNOWN
_NO_IMAGE = 4_000
"""A result of fewer bytes is taken for text without a look."""
# What the loop over a block of lines starts from.
_NOWHERE, _NO_THREAD = object(), Thread("", [], Kind.MAIN, "", "")
_NO_COUNTS, _NO_RESPONSE = Counts(), Response(0, Usage(""))

_decode_attachment = part_decoder(Attachment)
_decode_progress = part_decoder(Progress)
_decode_result = part_decoder(AgentResult)
_decode_task = part_decoder(Task)


class Reader:
    def __init__(self, digest: Digest, origin: Origin) -> None:
        self._digest, self._origin = digest, origin
        self._threads = Threads(digest, origin)
        self._seen = Seen()
        self._calls: dict[int, ToolCall] = {}
        self._spawns: dict[int, Spawn] = {}
        for thread in digest.threads:
            for response in thread.responses:
                self._seen.add(response)
                self._calls.update(zip(response.call_ids, response.calls, strict=True))
                self._spawns.update((crc32(encode(s.call_id)), s) for s in response.spawns)

    def read(self, lines: Sequence[Line]) -> None:
        if not self._digest.opened:
            for line in lines:
                if line.timestamp:
                    self._digest.opened = self._time(line)
                    break
        if self._origin.model_calls:
            for line in lines:
                self._model_call(line)
            return
        self._converse(lines)

    def _converse(self, lines: Sequence[Line], echoed: Thread | None = None) -> None:
        """The usual work for a line is spelled out here, as calls would take a third more time.

        Records that are frozen for their readers are still being made here.
        """
        calls, spawns = self._calls, self._spawns
        thread = echoed or _NO_THREAD
        session: object = _NOWHERE
        agent = cwd = is_sidechain = None
        # The last assistant line's ids and counts, and the response that it fed.
        request_id = message_id = None
        before, response = _NO_COUNTS, _NO_RESPONSE
        for line in lines:
            is_user = line.type == "user"
            if not is_user and line.type != "assistant":
                self._other(line)
                continue
            if echoed is None and (
                line.session_id != session
                or line.agent_id != agent
                or line.cwd != cwd
                or line.is_sidechain is not is_sidechain
            ):
                thread = self._threads.of(line)
                session = _NOWHERE if self._threads.is_inline(line) else line.session_id
                agent, cwd, is_sidechain = line.agent_id, line.cwd, line.is_sidechain
            message = line.message
            if message is None:
                continue
            content = message.content
            if is_user:
                if type(content) is not list:
                    if type(content) is str:
                        self._said(content, line, thread)
                    continue
                has_text = False
                for block in content:
                    key = crc32(block.tool_use_id)
                    if (call := calls.get(key)) is None:
                        has_text |= block.type == "text"
                    else:
                        # Results are most of a transcript, so they are measured undecoded.
                        raw = block.content
                        size = len(raw) - 2 if 2 <= len(raw) < _NO_IMAGE else size_of(raw)
                        force_setattr(call, "result_chars", size)
                        if block.is_error or key in spawns:
                            self._result(block, call, spawns.get(key), line)
                        elif call.runs_tests and reports_failure(raw):
                            force_setattr(call, "tests_red", True)
                if has_text:
                    texts = [decode_string(b.text) or "" for b in content if b.type == "text"]
                    self._said("\n".join(texts), line, thread)
                continue
            counts = message.usage
            if counts is None or message.model == "<synthetic>":
                if line.is_api_error_message:
                    thread.ending = Outcome.API_ERROR
                continue
            # Most lines are the next block of the last response, and only its output has grown.
            is_next_block = line.request_id == request_id and message.id == message_id
            if is_next_block and request_id:
                before.output_tokens = output = counts.output_tokens or 0
                if before != counts:
                    response = self._response(line, message, counts, thread)
                elif output > response.usage.output:
                    force_setattr(response.usage, "output", output)
            else:
                response = self._response(line, message, counts, thread)
                request_id, message_id, before = line.request_id, message.id, counts
            has_text = False
            if type(content) is list:
                for block in content:
                    if block.type == "tool_use":
                        key = crc32(block.id) or -1 - len(response.calls)
                        if key not in response.call_ids:
                            calls[key] = call = describe_call(block.name or UNKNOWN, block.input)
                            response.call_ids += (key,)
                            response.calls += (call,)
                            if block.name in _SPAWNERS:
                                spawns[key] = _spawn(block)
                                response.spawns += (spawns[key],)
                    elif block.type == "text":
                        has_text = True
            if message.stop_reason is not None:  # Old clients log none.
                force_setattr(response.usage, "lost_output", 0)
                has_text = message.stop_reason in ("end_turn", "stop_sequence")
            thread.ending = _COMPLETED if has_text and not response.calls else _OPEN

    def _time(self, line: Line) -> float:
        digest = self._digest
        digest.clock = at = seconds(line.timestamp) or digest.clock or self._origin.modified
        return at

    def _response(self, line: Line, message: Message, counts: Counts, thread: Thread) -> Response:
        """The response that this line is a part of, with the line's counts taken in."""
        at = self._digest.clock = seconds(line.timestamp) or self._time(line)
        request_id = line.request_id
        key = message.id or request_id or line.uuid or f"{thread.id} {at}"
        usage = usage_of(message.model or UNKNOWN, counts, message.stop_reason is not None)
        hashed = crc32(request_id.encode()) if request_id else 0
        part = Response(at, usage, (), False, False, key, hashed)
        if counts.iterations:
            part.asides = asides_of(usage, counts.iterations)
        responses = thread.responses
        if self._seen.latest.setdefault(key, part) is not part:
            if responses and responses[-1].key == key and continues(thread, part):
                response = responses[-1]
            else:
                response = self._seen.first_copy(part)
            if response is not part:
                merge_counts(response, part)
                return response
        if thread.compacted or thread.prompted:
            part.after_compaction, part.prompted = thread.compacted, thread.prompted
            thread.compacted = thread.prompted = False
        thread.client = line.version or thread.client
        if line.attribution_agent and thread.kind is Kind.SUBAGENT:
            thread.named = line.attribution_agent
        responses.append(part)
        return part

    def _said(self, text: str, line: Line, thread: Thread) -> None:
        if text.startswith(endings.INTERRUPTION):
            thread.ending = Outcome.INTERRUPTED
        elif not self._notice(text, line) and not (line.is_meta or line.is_compact_summary):
            thread.prompted, thread.prompted_at = True, self._time(line)
            if not thread.prompt_hash and not thread.responses:
                thread.prompt_hash = fingerprint(text)

    def _notice(self, text: str, line: Line) -> bool:
        notice = endings.read_notice(text)
        if notice:
            run = run_id(line.session_id or self._origin.session, notice[0])
            self._digest.notices[run] = Report(self._time(line), notice[1])
        return bool(notice)

    def _result(self, block: Block, call: ToolCall, spawn: Spawn | None, line: Line) -> None:
        """A result that has to be read: a failure, or a subagent's report."""
        text = _opening(block.content, 1_000) if block.is_error else ""
        if block.is_error:
            force_setattr(call, "failed", True)
            force_setattr(call, "declined", endings.was_declined(text))
        if spawn:
            result = _decode_result(line.tool_use_result) or AgentResult()
            spawn.child = result.agent_id or ""
            spawn.agent = result.agent_type or spawn.agent
            outcome = endings.outcome_of_result(text, call.failed, result)
            spawn.report = Report(self._time(line), outcome)

    def _other(self, line: Line) -> None:
        kind = line.type
        if line.is_sidechain and self._threads.is_inline(line):
            self._threads.of(line)  # any line may be a link in the chain
        if kind == "progress":
            self._progress(line)
        elif kind == "system" and line.subtype == "compact_boundary":
            self._threads.of(line).compacted = True
        elif kind == "agent-setting":
            self._threads.named(line, Kind.MAIN, "").named = line.agent_setting or ""
        elif kind in ("queue-operation", "attachment"):
            self._notice(_opening(line.content or line.attachment), line)
        elif kind not in KNOWN_TYPES and not self._origin.journal:
            self._digest.unknown_lines += 1

    def _progress(self, line: Line) -> None:
        data = _decode_progress(line.data)
        if not data or data.type != "agent_progress" or not data.message:
            return
        inner = decode_line(data.message)
        if inner is None:
            self._digest.bad_lines += 1
            return
        agent_id = data.agent_id or line.parent_call or "progress"
        thread = self._threads.named(line, Kind.SUBAGENT, agent_id)
        thread.echoed_by = line.parent_call or ""
        if data.prompt and not thread.prompt_hash:
            thread.prompt_hash = fingerprint(data.prompt)
        inner.timestamp, inner.version = inner.timestamp or line.timestamp, line.version
        if inner.type in ("assistant", "user"):
            self._converse([inner], thread)

    def _model_call(self, line: Line) -> None:
        """A compaction's model is on the line that sent it, and its usage further down."""
        call = _decode_attachment(line.attachment) or Attachment()
        if call.sent and line.uuid:
            self._digest.chains[line.uuid] = call.sent.model or UNKNOWN
            return
        model = self._threads.follow(line, UNKNOWN)
        if call.source == "compact" and call.came and call.came.usage:
            line.request_id = call.came.request_id
            thread = self._threads.named(line, Kind.COMPACTIONS, "compactions")
            self._response(line, Message(model=model), call.came.usage, thread)


def _spawn(block: Block) -> Spawn:
    task = astuple(_decode_task(block.input) or Task())
    agent, prompt, model = [value if type(value) is str else "" for value in task]
    call_id, prompt_hash = decode_string(block.id) or "", fingerprint(prompt) if prompt else 0
    return Spawn(call_id, agent or "general-purpose", prompt_hash, model or None)


def _opening(raw: Raw, size: int = 5_000) -> str:
    """The start of a JSON value as text, near enough to find a notice in."""
    return bytes(memoryview(raw)[:size]).decode(errors="replace").replace('\\"', '"')
