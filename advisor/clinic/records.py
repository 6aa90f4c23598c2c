"""What triage gives: one finding type for every analyzer, and how each analyzer's run went."""

from dataclasses import dataclass
from enum import StrEnum


class Lane(StrEnum):
    LOCAL = "local"
    MODEL = "model"
    SETUP = "setup"
    """A package is not installed or not built, which no edit to the source mends."""


class Difficulty(StrEnum):
    MECHANICAL = "mechanical"
    SEMANTIC = "semantic"
    ARCHITECTURAL = "architectural"


@dataclass(frozen=True, order=True)
class Splice:
    """New text for a span of a file, counted in characters."""

    start: int
    end: int
    text: str

    def overlaps(self, other: "Splice") -> bool:
        """Equal splices do not: they are made once."""
        crossing = self.start < other.end and other.start < self.end
        return self != other and (crossing or self.start == other.start)


@dataclass(frozen=True)
class Finding:
    analyzer: str
    rule: str
    file: str
    """From the project's root, with forward slashes."""
    line: int
    column: int
    message: str
    lane: Lane = Lane.MODEL
    difficulty: Difficulty = Difficulty.SEMANTIC
    severity: str = "error"
    detail: str = ""
    """The analyzer's further lines of explanation."""
    fix: tuple[Splice, ...] = ()
    """The local fix."""
    id: str = ""

    @property
    def kind(self) -> str:
        """`tsc:TS2322`: what findings of one class share."""
        return f"{self.analyzer}:{self.rule}"

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


class Status(StrEnum):
    OK = "ok"
    PARTIAL = "partial"
    MISSING = "missing"
    CRASHED = "crashed"
    TIMED_OUT = "timed-out"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Outcome:
    """One analyzer's run."""

    analyzer: str
    status: Status = Status.OK
    findings: tuple[Finding, ...] = ()
    problem: str | None = None
    """Why it did not check everything, and what to do about it."""
    program: str | None = None
    notes: tuple[str, ...] = ()

    @property
    def ran(self) -> bool:
        return self.status in (Status.OK, Status.PARTIAL)


class AnalyzerError(Exception):
    """An analyzer gave no result. The message names the cause and the next step."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status
