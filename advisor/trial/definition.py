"""An agent file as the JSON that `claude --agents` takes.

The flag replaces the whole definition, so every key is copied. It is also stricter than a file:
a value that a file may get wrong unnoticed makes the client refuse the whole flag. So each known
key is given as the client would have read it from the file, or dropped as it would have been.
"""

import json
import re
from collections.abc import Callable, Mapping

from advisor.agents.parse import tool_names
from advisor.agents.records import Definition, Scope

SPAWNING_TOOLS = ("Agent", "Task")
_IGNORED_IN_PLUGINS = ("hooks", "mcpServers", "permissionMode")
_OWN_KEYS = ("name", "description", "prompt", "model", "tools")
_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_MODES = ("acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan")


def as_entry(agent: Definition, model: str, *, may_spawn: bool = True) -> dict[str, object]:
    entry: dict[str, object] = {
        # The flag refuses empty text, which a file may have.
        "description": agent.description or agent.name,
        "prompt": agent.prompt.strip() or " ",
        "model": model,
    }
    if agent.tools is not None:
        entry["tools"] = list(agent.tools)
    for key, value in agent.fields.items():
        if key in _OWN_KEYS or (agent.scope is Scope.PLUGIN and key in _IGNORED_IN_PLUGINS):
            continue
        if (read := _READERS.get(key, _if_json)(value)) is not None:
            entry[str(key)] = read
    if not may_spawn and can_spawn(agent):
        entry["disallowedTools"] = [*_denied(agent), *SPAWNING_TOOLS]
    return entry


def to_json(entries: Mapping[str, Mapping[str, object]]) -> str:
    """ASCII on one line, which every shell and code page passes on unchanged."""
    return json.dumps(entries, separators=(",", ":"))


def can_spawn(agent: Definition) -> bool:
    allowed = SPAWNING_TOOLS if agent.tools is None else agent.tools
    return "Agent" not in _denied(agent) and any(
        tool.partition("(")[0] in SPAWNING_TOOLS for tool in allowed
    )


def _denied(agent: Definition) -> list[str]:
    return _names(agent.fields.get("disallowedTools")) or []


def _names(value: object) -> list[str] | None:
    return list(tool_names(value)) or None


def _one_of(*choices: str) -> Callable[[object], object]:
    return lambda value: value if value in choices else None


def _positive(value: object) -> int | None:
    match = re.fullmatch(r"([1-9][0-9]{0,8})(?:\.0)?", str(value).strip())
    return int(match[1]) if match else None


def _effort(value: object) -> object:
    return str(value).lower() if str(value).lower() in _EFFORTS else _positive(value)


def _switch(value: object) -> bool | None:
    return value if isinstance(value, bool) else {"true": True, "false": False}.get(str(value))


def _text(value: object) -> str | None:
    return value if isinstance(value, str) and value.strip() else None


def _servers(value: object) -> object:
    """A list of names, and of `{name: settings}`."""
    if not isinstance(value, list):
        return None
    servers = [item for item in value if isinstance(item, str) or _is_mapping_of(item, dict)]
    return _if_json(servers)


def _hooks(value: object) -> object:
    """`{event: [{matcher, hooks: [...]}]}`."""
    if not isinstance(value, dict) or not _is_mapping_of(value, list):
        return None
    groups = [group for listed in value.values() for group in listed]
    whole = all(isinstance(g, dict) and isinstance(g.get("hooks"), list) for g in groups)
    return _if_json(value) if whole else None


def _is_mapping_of(value: object, kind: type) -> bool:
    return isinstance(value, dict) and all(isinstance(item, kind) for item in value.values())


def _if_json(value: object) -> object:
    """YAML can say what JSON can't, such as `.nan` or a list that contains itself."""
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return None
    return value


_READERS: Mapping[str, Callable[[object], object]] = {
    "disallowedTools": _names,
    "skills": _names,
    "maxTurns": _positive,
    "effort": _effort,
    "permissionMode": _one_of(*_MODES),
    "memory": _one_of("user", "project", "local"),
    "isolation": _one_of("worktree", "remote"),
    "background": _switch,
    "initialPrompt": _text,
    "mcpServers": _servers,
    "hooks": _hooks,
}
