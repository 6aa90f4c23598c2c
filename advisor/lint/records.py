"""What lint rules read and give."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from advisor.agents.header import Header, Splice
from advisor.agents.records import Definition, Skipped
from advisor.lint.context import Context

Severity = Literal["error", "warning"]


class Change(Struct, frozen=True):
    """An agent before and after the change under review."""

    old: Definition | None
    """None for a new agent."""
    new: Definition
    guessed: bool = False
    """Nothing ties the two together, except that one went as the other came."""
    protected: tuple[str, ...] = ()
    """What advisor.toml protected before the change."""


class Subject(Struct, frozen=True):
    """A file that loads."""

    agent: Definition
    header: Header
    context: Context
    twins: tuple[Path, ...] = ()
    """Other files of its scope with its name."""
    changes: tuple[Change, ...] = ()

    def line(self, key: str) -> int:
        return self.agent.key_lines.get(key, 1)

    def set_value(self, key: str, value: str) -> Splice | None:
        entry = self.header.entry(key)
        return (entry.value_start, self.header.value_end(entry), value) if entry else None


class Broken(Struct, frozen=True):
    """A file that would not load as a user's or a project's agent."""

    skipped: Skipped
    text: str
    in_plugin: bool


class Problem(Struct, frozen=True):
    """What a rule reports."""

    line: int
    message: str
    fix: str
    splice: Splice | None = None
    """The fix as an edit, where it is mechanical."""


class Finding(Struct, frozen=True):
    code: str
    severity: Severity
    path: Path
    line: int
    message: str
    fix: str
    splice: Splice | None


class Report(Struct, frozen=True):
    findings: tuple[Finding, ...]
    files: int
    ignored: int = 0
    caveats: tuple[str, ...] = ()

    def count(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def fails(self, strict: bool) -> bool:
        return bool(self.findings if strict else self.count("error"))
