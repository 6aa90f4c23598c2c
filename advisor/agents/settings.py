"""The client's settings and environment, as far as they bear on agents and their models."""

import json
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from advisor.agents.files import read_source
from advisor.agents.records import Skipped
from advisor.output.text import short_path
from advisor.places import Places

SHELL = "your shell"
# Only these are kept, so no key or token can reach a report.
_RELEVANT = re.compile(
    r"CLAUDE_CODE_(?:SUBAGENT_MODEL(?:_FORCE)?|EFFORT_LEVEL|USE_[A-Z]+|SKIP_PROMPT_HISTORY)"
    r"|ANTHROPIC_(?:DEFAULT_[A-Z]+_)?MODEL|ENABLE_PROMPT_CACHING_1H"
)
_MANAGED = {
    "darwin": "/Library/Application Support/ClaudeCode",
    "win32": r"C:\Program Files\ClaudeCode",
}


class Settings(Struct, frozen=True):
    env: Mapping[str, str] = field(default_factory=dict)
    """The variables that choose models. A settings file beats the shell."""
    origins: Mapping[str, str] = field(default_factory=dict)
    """For each variable, `model` and `availableModels`: SHELL, or the file that sets it."""
    model: str | None = None
    """The main conversation's."""
    available_models: tuple[str, ...] | None = None
    """None means any."""
    enabled_plugins: frozenset[str] = frozenset()
    problems: tuple[str, ...] = ()
    """A sentence for each file that could not be used."""


def managed_folder() -> Path:
    """Where an organisation puts the settings and agents that users can't override."""
    default = _MANAGED.get(sys.platform, "/etc/claude-code")
    return Path(os.environ.get("ADVISOR_MANAGED_DIR") or default).absolute()


def load_settings(places: Places) -> Settings:
    env = {name: value for name, value in os.environ.items() if _RELEVANT.fullmatch(name)}
    origins = dict.fromkeys(env, SHELL)
    model, available = None, None
    plugins: dict[str, object] = {}
    problems: list[str] = []
    for path in _weakest_first(places):
        table, where = read_json(path, problems), short_path(path)
        for name, value in member(table, "env", dict).items():
            if _RELEVANT.fullmatch(name) and isinstance(value, str | int):
                env[name], origins[name] = str(value), where
        if chosen := member(table, "model", str):
            model, origins["model"] = chosen, where
        if isinstance(listed := table.get("availableModels"), list):
            # Users' lists add up; the organisation's list replaces them.
            kept = () if path.is_relative_to(managed_folder()) else available or ()
            available = (*kept, *(name for name in listed if isinstance(name, str)))
            origins["availableModels"] = where
        plugins |= member(table, "enabledPlugins", dict)
    env = {name: value for name, value in env.items() if value.strip()}
    if "ANTHROPIC_MODEL" in env:
        model, origins["model"] = env["ANTHROPIC_MODEL"], origins["ANTHROPIC_MODEL"]
    enabled = frozenset(name for name, state in plugins.items() if state)
    return Settings(env, origins, model, available, enabled, tuple(problems))


def read_json(path: Path, problems: list[str]) -> dict[str, Any]:
    """The object in one of the client's files. A missing file is empty; a bad one is noted."""
    if not os.path.lexists(path):
        return {}
    source = read_source(path)
    if isinstance(source, Skipped):
        cause = source.cause
    else:
        try:
            table = json.loads(source) if source.strip() else {}
            if isinstance(table, dict):
                return table
            cause = "it holds no JSON object"
        except (ValueError, RecursionError) as error:
            cause = f"it is not valid JSON ({error})"
    problems.append(f"{short_path(path)} was left out: {cause}.")
    return {}


def member(table: object, key: str, kind: type) -> Any:
    """`table[key]` if it is of that kind, else an empty one."""
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, kind) else kind()


def _weakest_first(places: Places) -> list[Path]:
    paths = [folder / "settings.json" for folder in reversed(places.claude_dirs)]
    for folder in reversed(places.project_folders()):
        paths += [folder / "settings.json", folder / "settings.local.json"]
    managed = managed_folder()
    drop_ins = sorted(managed.glob("managed-settings.d/*.json"))
    return [*paths, managed / "managed-settings.json", *drop_ins]
