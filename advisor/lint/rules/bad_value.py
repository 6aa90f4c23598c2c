"""A real key has a value that the client can't use, so the key is ignored.

`maxTurns` takes a whole number from 1. `effort`, `permissionMode`, `memory`, `isolation`,
`background` and `color` each take one of a few words, which the message lists. A `model` that is
empty, a number or a list counts as no model.

Bad:
    name: reviewer
    description: Reviews code.
    effort: extreme

Good:
    name: reviewer
    description: Reviews code.
    effort: high
"""

import json
from collections.abc import Iterator

from advisor.lint.records import Problem, Subject

SEVERITY = "warning"
_WORDS = {
    "effort": ("low", "medium", "high", "xhigh", "max"),
    "permissionMode": ("default", "acceptEdits", "auto", "dontAsk", "bypassPermissions", "plan"),
    "memory": ("user", "project", "local"),
    "isolation": ("worktree",),
    "background": ("true", "false"),
    "color": ("red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan"),
}
_ALSO = {"effort": ("med",), "permissionMode": ("manual",), "isolation": ("remote",)}
_SHAPES: dict[str, tuple[type | tuple[type, ...], str]] = {
    "skills": ((list, str), "a list of skill names"),
    "disallowedTools": ((list, str), "a list of tool names"),
    "mcpServers": (list, "a list of server names or definitions"),
    "hooks": (dict, "a mapping from events to hooks"),
    "initialPrompt": (str, "text"),
}


def check(subject: Subject) -> Iterator[Problem]:
    for key, value in subject.agent.fields.items():
        if wanted := _wanted(key, value, subject):
            shown = value if isinstance(value, str) else json.dumps(value)
            what = f"the empty `{key}`" if value in (None, "") else f"`{key}: {shown[:60]}`"
            message = f"The client can't use {what}, and ignores the key."
            yield Problem(subject.line(key), message, f"Give it {wanted}, or remove it.")


def _wanted(key: str, value: object, subject: Subject) -> str | None:
    """What the key takes, if that is not what it has."""
    word = str(value).lower() if key == "effort" or isinstance(value, bool) else str(value)
    counts = word.isascii() and word.isdigit() and bool(word.strip("0"))
    if key == "model":
        return None if subject.agent.model else "an alias such as sonnet"
    if key == "maxTurns":
        return None if counts else "a whole number from 1"
    if key in _WORDS:
        fine = word in (*_WORDS[key], *_ALSO.get(key, ())) or (key == "effort" and counts)
        return None if fine else f"one of: {', '.join(_WORDS[key])}"
    if key in _SHAPES and value is not None and not isinstance(value, _SHAPES[key][0]):
        return _SHAPES[key][1]
    return None
