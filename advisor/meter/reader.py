"""The lines of one transcript, taken one at a time into its digest."""

from typing import Any
from zlib import crc32

from msgspec import Raw
from msgspec.structs import replace

from advisor.meter import endings
from advisor.meter.copies import Seen, merge_counts
from advisor.meter.counts import read_counts
from advisor.meter.digest import Digest, Kind, Report, Response, Spawn, Thread, fingerprint, run_id
from advisor.meter.lines import (
    KNOWN_TYPES,
    AgentResult,
    Attachment,
    Block,
    Line,
    Message,
    Progress,
    decode_line,
    decode_part,
    seconds,
    text_of,
)
from advisor.meter.origin import Origin
from advisor.meter.records import UNKNOWN, Outcome
from advisor.meter.tools import describe_call

_SPAWNERS = ("Agent", "Task")
_COMPLETED, _OPEN = Outcome.COMPLETED, Outcome.UNKNOWN
_LONGEST_RESPONSE = 3_600  # seconds


class Reader:
    def __init__(self, digest: Digest, origin: Origin) -> None:
        self._digest, self._origin = digest, origin
        self._threads: dict[tuple[str, str], Thread] = {}
        self._seen = Seen()
        self._callers: dict[int, Response] = {}
        for thread in digest.threads:
            self._threads[self._key(thread.session, thread.agent_id)] = thread
            for response in thread.responses:
                self._seen.add(response)
                self._callers.update(dict.fromkeys(response.call_ids, response))

    def take(self, line: Line) -> None:
        if not self._digest.opened and line.timestamp:
            self._digest.opened = self._time(line)
        kind = line.type
        if self._origin.model_calls:
            self._model_call(line)
        elif kind == "assistant":
            self._assistant(line, self._thread_of(line))
        elif kind == "user":
            self._user(line, self._thread_of(line))
        else:
            self._other(line)

    def _time(self, line: Line) -> float:
        digest = self._digest
        digest.clock = seconds(line.timestamp) or digest.clock or self._origin.modified
        return digest.clock

    def _key(self, session: str, agent_id: str) -> tuple[str, str]:
        # An agent that is resumed from another session goes on in its own file.
        return ("" if agent_id and self._origin.agent_id else session, agent_id)

    def _thread_of(self, line: Line) -> Thread:
        if line.is_sidechain is False:
            return self._thread(line, Kind.MAIN, "")
        agent_id = line.agent_id or self._origin.agent_id
        if line.is_sidechain and not agent_id:
            agent_id = self._follow(line, line.parent_uuid or line.uuid or "sidechain")
        return self._thread(line, Kind.SUBAGENT if agent_id else Kind.MAIN, agent_id)

    def _follow(self, line: Line, default: str) -> str:
        """What the chain of this line's parents belongs to."""
        chains = self._digest.chains
        found = chains.get(line.parent_uuid or line.logical_parent_uuid or "", default)
        if line.uuid:
            chains[line.uuid] = found
        return found

    def _thread(self, line: Line, kind: Kind, agent_id: str) -> Thread:
        session = line.session_id or self._origin.session
        key = self._key(session, agent_id)
        thread = self._threads.get(key)
        if thread is None:
            thread = self._threads[key] = Thread(kind, session, agent_id, self._digest.opened)
            self._digest.threads.append(thread)
        cwd = line.cwd
        # The folder is named for where the session started. Copied lines may be from elsewhere.
        if cwd != thread.cwd and cwd and (not thread.cwd or self._origin.is_named_for(cwd)):
            thread.cwd = cwd
        return thread

    def _assistant(self, line: Line, thread: Thread) -> None:
        message = line.message
        if message is None:
            return
        if message.model == "<synthetic>":
            if line.is_api_error_message:
                thread.ending = Outcome.API_ERROR
            return
        if message.usage is None:
            return
        response = self._response(line, message, thread)
        if line.attribution_agent and thread.kind:
            thread.named = line.attribution_agent
        answered = message.stop_reason in ("end_turn", "stop_sequence")
        for block in message.content if isinstance(message.content, list) else ():
            if block.type == "tool_use":
                self._call(block, response)
            elif block.type == "text" and message.stop_reason is None:
                answered = True  # old clients log no stop reason
        thread.ending = _COMPLETED if answered and not response.calls else _OPEN

    def _response(self, line: Line, message: Message, thread: Thread) -> Response:
        """The response that this line is a part of, with the line's counts taken in."""
        assert message.usage is not None
        at = self._time(line)
        name = message.id or line.request_id or line.uuid or f"{thread.id} {at}"
        request_id = crc32(line.request_id.encode()) if line.request_id else 0
        part = Response(fingerprint(name), request_id, at, message.model or UNKNOWN)
        part.finished = message.stop_reason is not None
        read_counts(part, message.usage)
        last = thread.responses[-1] if thread.responses else None
        known = last if last and _continues(last, part, thread) else self._seen.original(part)
        if known:
            merge_counts(known, part)
            return known
        part.after_compaction, thread.compacted = thread.compacted, False
        part.prompted, thread.prompted = thread.prompted, False
        thread.client = line.version or thread.client
        thread.responses.append(part)
        self._seen.add(part)
        return part

    def _call(self, block: Block, response: Response) -> None:
        call_id = crc32(block.id.encode()) if block.id else -1 - len(response.calls)
        if call_id in response.call_ids:
            return
        arguments = block.input if isinstance(block.input, dict) else {}
        response.call_ids += (call_id,)
        response.calls += (describe_call(block.name or UNKNOWN, arguments),)
        self._callers[call_id] = response
        if block.name in _SPAWNERS:
            response.spawns += (_spawn(block.id or "", arguments),)

    def _user(self, line: Line, thread: Thread) -> None:
        content = line.message.content if line.message else None
        if isinstance(content, str):
            self._said(content, line, thread)
            return
        texts = []
        for block in content or ():
            if block.tool_use_id:
                self._result(block, block.tool_use_id, line)
            elif block.type == "text":
                texts.append(decode_part(block.text, str) or "")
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

    def _result(self, block: Block, call_name: str, line: Line) -> None:
        call_id = crc32(call_name.encode())
        response = self._callers.get(call_id)
        if response is None:
            return
        text, failed = text_of(block.content), bool(block.is_error)
        calls, index = response.calls, response.call_ids.index(call_id)
        declined = failed and endings.was_declined(text)
        answered = replace(calls[index], failed=failed, result_chars=len(text), declined=declined)
        response.calls = (*calls[:index], answered, *calls[index + 1 :])
        for spawn in response.spawns:
            if spawn.call_id == call_name:
                result = decode_part(line.tool_use_result, AgentResult) or AgentResult()
                spawn.child = result.agent_id or ""
                spawn.agent = result.agent_type or spawn.agent
                outcome = endings.outcome_of_result(text, failed, result)
                spawn.report = Report(self._time(line), outcome)

    def _other(self, line: Line) -> None:
        kind = line.type
        if line.is_sidechain and not (line.agent_id or self._origin.agent_id):
            self._thread_of(line)  # any line may be a link in an inline sidechain
        if kind == "progress":
            self._progress(line)
        elif kind == "system" and line.subtype == "compact_boundary":
            self._thread_of(line).compacted = True
        elif kind == "agent-setting":
            self._thread(line, Kind.MAIN, "").named = line.agent_setting or ""
        elif kind in ("queue-operation", "attachment"):
            self._notice(_opening(line.content or line.attachment), line)
        elif kind not in KNOWN_TYPES and not self._origin.journal:
            self._digest.unknown_lines += 1

    def _progress(self, line: Line) -> None:
        data = decode_part(line.data, Progress)
        if not data or data.type != "agent_progress" or not data.message:
            return
        inner = decode_line(data.message)
        if inner is None:
            self._digest.bad_lines += 1
            return
        thread = self._thread(line, Kind.SUBAGENT, data.agent_id or line.parent_call or "progress")
        thread.echoed_by = line.parent_call or ""
        if data.prompt and not thread.prompt_hash:
            thread.prompt_hash = fingerprint(data.prompt)
        inner.timestamp, inner.version = inner.timestamp or line.timestamp, line.version
        if inner.type == "assistant":
            self._assistant(inner, thread)
        elif inner.type == "user":
            self._user(inner, thread)

    def _model_call(self, line: Line) -> None:
        """A compaction's model is on the line that sent it, and its usage further down."""
        call = decode_part(line.attachment, Attachment) or Attachment()
        if call.sent and line.uuid:
            self._digest.chains[line.uuid] = call.sent.model or UNKNOWN
            return
        model = self._follow(line, UNKNOWN)
        if call.source == "compact" and call.came and call.came.usage:
            line.request_id = call.came.request_id
            thread = self._thread(line, Kind.COMPACTIONS, "compactions")
            self._response(line, Message(model=model, usage=call.came.usage), thread)


def _continues(last: Response, part: Response, thread: Thread) -> bool:
    """Whether a line goes on with the thread's last response, whose counts may yet change."""
    if last.key != part.key:
        return False
    if last.request_id and last.request_id == part.request_id:
        return True
    answered = thread.prompted or any(c.result_chars for c in last.calls)
    is_next = last.finished and answered and last.prompt != part.prompt and part.prompt
    return not is_next and abs(part.at - last.at) < _LONGEST_RESPONSE


def _spawn(call_id: str, arguments: dict[str, Any]) -> Spawn:
    agent, prompt, model = (
        value if isinstance(value := arguments.get(key), str) else ""
        for key in ("subagent_type", "prompt", "model")
    )
    prompt_hash = fingerprint(prompt) if prompt else 0
    return Spawn(call_id, agent or "general-purpose", prompt_hash, model or None)


def _opening(raw: Raw) -> str:
    """The start of a JSON value as text, near enough to find a notice in."""
    return bytes(memoryview(raw)[:5_000]).decode(errors="replace").replace('\\"', '"')
