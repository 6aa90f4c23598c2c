"""The lines of one transcript, taken into its digest. Most of a first run's time is spent here."""

from collections.abc import Sequence
from zlib import crc32

from msgspec import Raw
from msgspec.structs import astuple, force_setattr

from advisor.meter import endings
from advisor.meter.copies import Seen, continues, merge_counts
from advisor.meter.counts import new_response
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
    text_of,
)
from advisor.meter.origin import Origin
from advisor.meter.records import UNKNOWN, Outcome, ToolCall
from advisor.meter.threads import Threads
from advisor.meter.tools import describe_call

_SPAWNERS = frozenset({"Agent", "Task"})
_COMPLETED, _OPEN = Outcome.COMPLETED, Outcome.UNKNOWN
_QUOTE = ord('"')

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
        self._spawns: dict[str, Spawn] = {}
        # The last assistant line's message id, request id and counts, and the response it fed.
        self._last: tuple[str | None, str, Counts, Response] | None = None
        for thread in digest.threads:
            for response in thread.responses:
                self._seen.add(response)
                self._calls.update(zip(response.call_ids, response.calls, strict=True))
                self._spawns.update((spawn.call_id, spawn) for spawn in response.spawns)

    def read(self, lines: Sequence[Line]) -> None:
        if not self._digest.opened:
            self._digest.opened = next((self._time(line) for line in lines if line.timestamp), 0)
        if self._origin.model_calls:
            for line in lines:
                self._model_call(line)
            return
        known_place = None
        for line in lines:
            kind = line.type
            if kind == "assistant" or kind == "user":
                place = (line.agent_id, line.is_sidechain, line.session_id, line.cwd)
                if place != known_place:
                    thread = self._threads.of(line)
                    known_place = None if self._threads.is_inline(line) else place
                message = line.message
                if message is None:
                    continue
                if kind == "user":
                    self._user(line, message, thread)
                else:
                    self._assistant(line, message, thread)
            else:
                self._other(line)

    def _time(self, line: Line) -> float:
        digest = self._digest
        digest.clock = at = seconds(line.timestamp) or digest.clock or self._origin.modified
        return at

    def _assistant(self, line: Line, message: Message, thread: Thread) -> None:
        counts, stop_reason = message.usage, message.stop_reason
        if counts is None or message.model == "<synthetic>":
            if line.is_api_error_message:
                thread.ending = Outcome.API_ERROR
            return
        # The usual case: the next block of the last response, and only its output has grown.
        last = self._last
        if last and last[0] == message.id and last[1] == line.request_id:
            _, _, before, response = last
            before.output_tokens = output = counts.output_tokens or 0
            if before != counts:
                response = self._response(line, message, counts, thread)
            elif output > response.output:
                response.output = output
        else:
            response = self._response(line, message, counts, thread)
        if stop_reason is not None:
            response.finished = True
        content, has_text = message.content, False
        if type(content) is list:
            for block in content:
                if block.type == "tool_use":
                    self._call(block, response)
                elif block.type == "text":
                    has_text = True
        # Old clients log no stop reason.
        answered = not response.calls and (
            has_text if stop_reason is None else stop_reason in ("end_turn", "stop_sequence")
        )
        thread.ending = _COMPLETED if answered else _OPEN

    def _response(self, line: Line, message: Message, counts: Counts, thread: Thread) -> Response:
        """The response that this line is a part of, with the line's counts taken in."""
        at, request_id = self._time(line), line.request_id
        key = message.id or request_id or line.uuid or f"{thread.id} {at}"
        part = new_response(
            key,
            crc32(request_id.encode()) if request_id else 0,
            at,
            message.model or UNKNOWN,
            message.stop_reason is not None,
            counts,
        )
        responses = thread.responses
        if responses and responses[-1].key == key and continues(thread, part):
            response = responses[-1]
        else:
            response = self._seen.first_copy(part)
        if response is part:
            if thread.compacted or thread.prompted:
                part.after_compaction, part.prompted = thread.compacted, thread.prompted
                thread.compacted = thread.prompted = False
            thread.client = line.version or thread.client
            if line.attribution_agent and thread.kind is Kind.SUBAGENT:
                thread.named = line.attribution_agent
            responses.append(part)
        else:
            merge_counts(response, part)
        self._last = (message.id, request_id, counts, response) if request_id else None
        return response

    def _call(self, block: Block, response: Response) -> None:
        call_id = crc32(block.id.encode()) if block.id else -1 - len(response.calls)
        if call_id in response.call_ids:
            return
        self._calls[call_id] = call = describe_call(block.name or UNKNOWN, block.input)
        response.call_ids += (call_id,)
        response.calls += (call,)
        if block.name in _SPAWNERS:
            spawn = _spawn(block.id or "", _decode_task(block.input) or Task())
            self._spawns[spawn.call_id] = spawn
            response.spawns += (spawn,)

    def _user(self, line: Line, message: Message, thread: Thread) -> None:
        content = message.content
        if type(content) is str:
            self._said(content, line, thread)
        elif type(content) is list:
            texts = []
            for block in content:
                if block.tool_use_id:
                    self._result(block, block.tool_use_id, line)
                elif block.type == "text":
                    texts.append(decode_string(block.text) or "")
            if texts:
                self._said("\n".join(texts), line, thread)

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

    def _result(self, block: Block, call_id: str, line: Line) -> None:
        call = self._calls.get(crc32(call_id.encode()))
        if call is None:
            return
        # Results are most of a transcript, so a plain one is measured without being decoded.
        content, spawn = block.content, self._spawns.get(call_id)
        is_plain = content and memoryview(content)[0] == _QUOTE
        text = text_of(content) if spawn or block.is_error or not is_plain else ""
        # The record is frozen for its readers. Here it is still being made.
        force_setattr(call, "result_chars", len(content) - 2 if is_plain else len(text))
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
        if inner.message and inner.type == "assistant":
            self._assistant(inner, inner.message, thread)
        elif inner.message and inner.type == "user":
            self._user(inner, inner.message, thread)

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


def _spawn(call_id: str, task: Task) -> Spawn:
    agent, prompt, model = (value if isinstance(value, str) else "" for value in astuple(task))
    prompt_hash = fingerprint(prompt) if prompt else 0
    return Spawn(call_id, agent or "general-purpose", prompt_hash, model or None)


def _opening(raw: Raw) -> str:
    """The start of a JSON value as text, near enough to find a notice in."""
    return bytes(memoryview(raw)[:5_000]).decode(errors="replace").replace('\\"', '"')
