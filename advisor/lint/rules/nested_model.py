"""`model` is nested under another key, where the client does not look.

The agent runs on its parent's model instead. A `model` inside `hooks` or `mcpServers` belongs
there and is left alone.

Bad:
    name: reviewer
    description: Reviews code.
    metadata:
      model: sonnet

Good:
    name: reviewer
    description: Reviews code.
    model: sonnet
"""

import re
from collections.abc import Iterator

from advisor.lint.models import rank
from advisor.lint.records import Problem, Subject

SEVERITY = "error"


def check(subject: Subject) -> Iterator[Problem]:
    header = subject.header
    for entry in header.entries if subject.agent.model is None else ():
        if entry.key in ("hooks", "mcpServers"):
            continue
        if model := _model_within(header.fields[entry.key]):
            key = re.compile(r"\bmodel\W?\s*:").search(header.text, entry.key_end, entry.end)
            yield Problem(
                header.line_at(key.start() if key else entry.start),
                f"`model: {model}` is nested under `{entry.key}`, so the client ignores it.",
                "Move `model:` to the top level, without indentation.",
            )


def _model_within(value: object) -> str | None:
    if isinstance(value, dict):
        if isinstance(model := value.get("model"), str) and rank(model) is not None:
            return model
        value = list(value.values())
    return next(filter(None, map(_model_within, value)), None) if isinstance(value, list) else None
