"""What the readers of agent files give."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

BUILT_IN_AGENTS = (
    "general-purpose",
    "Explore",
    "Plan",
    "claude",
    "statusline-setup",
    "claude-code-guide",
)


class Scope(StrEnum):
    MANAGED = "managed"
    PROJECT = "project"
    USER = "user"
    PLUGIN = "plugin"
    BUILT_IN = "built-in"


class Definition(Struct, frozen=True):
    """An agent file that the client loads."""

    name: str
    """As the client calls it: `plugin:name` for a plugin's agent."""
    description: str
    prompt: str
    model: str | None
    """As the client reads it; None where it sees no model."""
    tools: tuple[str, ...] | None
    """None means all tools."""
    fields: Mapping[str, object]
    """The whole frontmatter, as plain data."""
    key_lines: Mapping[str, int]
    """The line of each top-level key, from 1."""
    prompt_line: int
    """The line on which `prompt` starts."""
    source: bytes
    path: Path
    """Absolute, with symlinks left in."""
    scope: Scope


class Skipped(Struct, frozen=True):
    """A file that the client would not load."""

    path: Path
    cause: str
    """A clause, such as `it has no description`."""
    line: int
    fix: str = ""
    """A sentence."""
    stray: bool = False
    """It was probably never meant as an agent: a README, a backup, another extension."""


class Shadowed(Struct, frozen=True):
    """A definition that loses to another of the same name."""

    agent: Definition
    by: Definition
    ambiguous: bool
    """Both are in one folder tree, so which of them wins depends on the client."""


class Inventory(Struct, frozen=True):
    agents: tuple[Definition, ...]
    """The definitions in force, one for each name."""
    shadowed: tuple[Shadowed, ...]
    skipped: tuple[Skipped, ...]
    folders: tuple[Path, ...]
    """Every folder that was tried."""
    problems: tuple[str, ...] = ()
    """A sentence for each plugin record that could not be read."""
