"""Made-up transcripts, in the layout and format of a recent Claude Code client.

    main = session(claude_dir, cwd="/home/dev/shop", at=days_ago(2))
    main.turn(call("Read", file_path="app.py"), call("Bash", command="pytest", failed=True))
    reviewer = main.spawn("reviewer", model="claude-opus-4-7")
    reviewer.turn("Grep", output=300)
    reviewer.finish()
    main.run("tester", turns=4, tools=["Bash"], errors=1)  # spawn, turns and finish in one

Every step is appended to its file at once. A turn has 100 input and 50 output tokens unless it is
told otherwise. The threads of a session share a clock, which moves one second a line.
"""

import itertools
import json
import re
import time
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

OPUS = "claude-opus-4-7"
SONNET = "claude-sonnet-4-6"
HAIKU = "claude-haiku-4-5-20251001"
CLIENT = "2.1.358"

_numbers = itertools.count(1)


def days_ago(days):
    return time.time() - days * 86_400


@dataclass
class Call:
    name: str
    input: dict
    failed: bool = False
    result: str = "ok"


def call(name, /, *, failed=False, result="ok", **arguments):
    """A tool call with its result."""
    return Call(name, arguments, failed, result)


def session(claude_dir, *, cwd="/home/dev/shop", at=None, model=OPUS, client=CLIENT, **more):
    """Start a session and give its main thread. `at` is seconds, a datetime or ISO text.

    Also: `id`, `prompt`, and `acting_as` for `claude --agent NAME`.
    """
    if isinstance(at, str):
        at = datetime.fromisoformat(at)
    if isinstance(at, datetime):
        at = at.replace(tzinfo=at.tzinfo or UTC).timestamp()
    shared = _Session(
        id=more.pop("id", None) or str(uuid.uuid4()),
        folder=Path(claude_dir) / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(cwd))[:200],
        cwd=str(cwd),
        client=client,
        clock=days_ago(1) if at is None else at,
    )
    main = Thread(shared, shared.folder / f"{shared.id}.jsonl", model)
    if acting_as := more.pop("acting_as", None):
        main.append({"type": "agent-setting", "agentSetting": acting_as, "sessionId": shared.id})
    main.say(more.pop("prompt", "Please help."))
    assert not more, f"unknown arguments: {more}"
    return main


@dataclass
class _Session:
    id: str
    folder: Path
    cwd: str
    client: str
    clock: float


class Thread:
    """A main thread or a subagent's run. It has `.path`, `.session_id`, `.agent_id`, `.model`."""

    def __init__(self, shared, path, model, agent_id=None, caller=None):
        self.shared, self.path, self.model, self.agent_id = shared, path, model, agent_id
        self.session_id = shared.id
        self._caller = caller
        self._last = None

    def say(self, text):
        """A message from the user."""
        return self.line("user", message={"role": "user", "content": text})

    def wait(self, seconds):
        self.shared.clock += seconds
        return self

    def turn(self, *calls, **response):
        """One request, and the results of its calls. A call is a `call(...)` or a tool's name.

        Takes input, output, cache_read, cache_write_5m, cache_write_1h, model, text, id,
        stop_reason, request_id (None for a gateway) and usage (more keys, such as speed).
        """
        calls = [call(c, n=next(_numbers)) if isinstance(c, str) else c for c in calls]
        for call_id, made in zip(self._respond(calls, **response), calls, strict=True):
            self._result(call_id, made.result, made.failed, "Error" if made.failed else {})
        return self

    def spawn(self, agent, *, model=None, prompt=None, call_model=None, meta=None, **response):
        """A request that starts a subagent, whose thread is returned. End it with `finish`."""
        prompt = prompt or f"Task {next(_numbers)}"
        arguments = {"description": "A task", "subagent_type": agent, "prompt": prompt}
        chosen = {"model": call_model} if call_model else {}
        [call_id] = self._respond([Call("Agent", arguments | chosen)], **response)
        agent_id = f"a{uuid.uuid4().hex[:16]}"
        path = self.shared.folder / self.session_id / "subagents" / f"agent-{agent_id}.jsonl"
        child = Thread(self.shared, path, model or self.model, agent_id, (self, call_id))
        child.say(prompt)
        facts = {"agentType": agent, "toolUseId": call_id, **(chosen or {"modelNotNamed": True})}
        if self.agent_id:
            facts["parentAgentId"] = self.agent_id
        path.with_suffix(".meta.json").write_text(json.dumps(facts | (meta or {})))
        return child

    def finish(self, outcome="completed"):
        """End a run as completed, failed, turn-limit, interrupted or api-error. Adds no request."""
        parent, call_id = self._caller
        done = {"status": "completed", "agentId": self.agent_id}
        if outcome == "completed":
            parent._result(call_id, "Done.", False, done)
        elif outcome == "turn-limit":
            parent._result(call_id, "Stopped.", False, done | {"turnLimit": 2})
        elif outcome == "interrupted":
            text = "[Request interrupted by user for tool use]"
            self.say([{"type": "text", "text": text}])
            parent._result(call_id, text, True, f"Error: {text}")
        elif outcome == "api-error":
            self.api_error()
            parent._result(call_id, "API Error: 529", True, "Error: API Error: 529")
        else:
            assert outcome == "failed", outcome
            parent._result(call_id, "The agent failed.", True, "Error: The agent failed.")
        return self

    def run(self, agent, *, turns=3, tools=("Read",), errors=0, outcome="completed", **more):
        """A whole subagent run of `turns` requests; all but the last call one of `tools` in turn.

        The first `errors` calls fail. Takes what `spawn` takes, and `turn`'s counts for each turn.
        The spawning request in this thread has the default counts.
        """
        start = {k: more.pop(k) for k in ("model", "prompt", "call_model", "meta") if k in more}
        child = self.spawn(agent, **start)
        for number, tool in zip(range(turns - 1), itertools.cycle(tools or [None])):
            calls = [call(tool, n=next(_numbers), failed=number < errors)] if tool else []
            child.turn(*calls, **more)
        return child.turn(**more).finish(outcome)

    def api_error(self):
        content = [{"type": "text", "text": "API Error: 529 Overloaded"}]
        usage = {"input_tokens": 0, "output_tokens": 0}
        message = {"id": str(uuid.uuid4()), "model": "<synthetic>", "role": "assistant"}
        message |= {"content": content, "usage": usage}
        return self.line("assistant", message=message, isApiErrorMessage=True)

    def compact(self):
        """The mark that the client leaves where it summarised the context."""
        return self.line("system", subtype="compact_boundary")

    def line(self, kind, **fields):
        """Any line, with the usual envelope around it."""
        shared, own = self.shared, str(uuid.uuid4())
        shared.clock += 1
        moment = datetime.fromtimestamp(shared.clock, UTC).isoformat(timespec="milliseconds")
        envelope = {"parentUuid": self._last, "isSidechain": bool(self.agent_id), "type": kind}
        envelope |= {"agentId": self.agent_id} if self.agent_id else {}
        envelope |= {"uuid": own, "timestamp": moment.replace("+00:00", "Z"), "cwd": shared.cwd}
        envelope |= {"sessionId": shared.id, "version": shared.client}
        self._last = own
        return self.append(envelope | fields)

    def append(self, record):
        """A record as one line, or bytes just as they are."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(record if isinstance(record, bytes) else json.dumps(record).encode() + b"\n")
        return self

    def _respond(self, calls, *, model=None, text="On it.", id=None, usage=None, **more):
        stop_reason = more.pop("stop_reason", "tool_use" if calls else "end_turn")
        request_id = more.pop("request_id", f"req_{uuid.uuid4().hex}")
        ids = [f"toolu_{uuid.uuid4().hex}" for _ in calls]
        blocks = [{"type": "text", "text": text}] + [
            {"type": "tool_use", "id": call_id, "name": made.name, "input": made.input}
            for call_id, made in zip(ids, calls, strict=True)
        ]
        message = {
            "id": id or f"msg_{uuid.uuid4().hex}",
            "model": model or self.model,
            "role": "assistant",
            "content": blocks,
            "stop_reason": stop_reason,
            "usage": _usage(**more) | (usage or {}),
        }
        self.line("assistant", message=message, **({"requestId": request_id} if request_id else {}))
        return ids

    def _result(self, call_id, text, failed, detail):
        block = {"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": failed}
        self.line("user", message={"role": "user", "content": [block]}, toolUseResult=detail)


def _usage(input=100, output=50, cache_read=0, cache_write_5m=0, cache_write_1h=0):
    return {
        "input_tokens": input,
        "output_tokens": output,
        "cache_read_input_tokens": cache_read,
        "cache_creation_input_tokens": cache_write_5m + cache_write_1h,
        "cache_creation": {
            "ephemeral_5m_input_tokens": cache_write_5m,
            "ephemeral_1h_input_tokens": cache_write_1h,
        },
    }
