"""A scripted Messages API on the loopback interface, for the real SDK to talk to.

    with anthropic_server(monkeypatch, answer({"ok": True}), error(429)) as server:
        ...
    assert server.requests[0]["model"] == "claude-sonnet-5-6"

Steps are used in order and the last one repeats. A step may also be a function from the
request's body to a step.
"""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-key"
USAGE = {"input_tokens": 1000, "output_tokens": 200}


@dataclass
class Step:
    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)
    hangs: bool = False


def answer(value, stop_reason="end_turn", **usage):
    """A message whose text is `value`: a string as it is, anything else as JSON."""
    text = value if isinstance(value, str) else json.dumps(value)
    return Step(
        body={
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "content": [
                {"type": "thinking", "thinking": "", "signature": "c2ln"},
                {"type": "text", "text": text},
            ],
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "usage": USAGE | usage,
        }
    )


def refusal():
    return answer("", "refusal")


def cut_off():
    return answer('{"', "max_tokens")


def error(status, message="scripted error"):
    body = {"type": "error", "error": {"type": "api_error", "message": message}}
    return Step(status, body, {"retry-after": "3600"} if status == 429 else {})


def silence():
    """No response at all. Shorten `advisor.llm.client.TIMEOUT_SECONDS` first."""
    return Step(hangs=True)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        step = self.server.next_step(request, self.headers)
        if step.hangs:
            self.server.closing.wait()
            return
        body, kind = step.body, "text/html"
        if not isinstance(body, str):
            body, kind = json.dumps({"model": request["model"], **body}), "application/json"
        with suppress(ConnectionError):
            self.send_response(step.status)
            for name, value in {"content-type": kind, **step.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    def __init__(self, steps):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.steps, self.requests, self.headers = steps, [], []
        self.closing, self._lock = threading.Event(), threading.Lock()

    def next_step(self, request, headers):
        with self._lock:
            step = self.steps[min(len(self.requests), len(self.steps) - 1)]
            self.requests.append(request)
            self.headers.append(headers)
        return step(request) if callable(step) else step


@contextmanager
def anthropic_server(monkeypatch, *steps):
    """Serve the steps, and point the SDK here with a dummy key."""
    with _Server(steps) as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
