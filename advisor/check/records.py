"""What a rule is, what it gives, and the findings that are made of that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum

from advisor.check.levels import Category, Severity
from advisor.check.survey import Survey
from advisor.check.threads import Stakes
from advisor.output.text import dollars
from advisor.prices.tally import Bound, Tally


class Basis(StrEnum):
    """How much the log proves. The strongest comes first."""

    SHOWN = "shown"
    """The log itself shows the waste: calls were repeated or failed, or tokens paid for twice."""
    LEAD = "lead"
    """The money is real, but the work may have needed it."""
    NOTE = "note"
    """Worth knowing. It is always of low severity, and claims no saving."""

    @property
    def rank(self) -> int:
        return list(Basis).index(self)


@dataclass(frozen=True)
class Hit:
    """One place where a rule fired."""

    basis: Basis
    evidence: str
    stakes: Stakes = field(default_factory=dict)
    session: str | None = None
    agent: str | None = None
    at: float | None = None


@dataclass(frozen=True)
class Rule:
    code: str
    category: Category
    title: str
    signature: str
    """A `str.format` template over the keys of `[check]`."""
    mechanism: str
    case: str
    """What fixtures/rule_cases.py writes for this code."""
    finds: str
    """What `check` says of that case. A test holds it to the real output."""
    fix: str
    find: Callable[[Survey], Iterator[Hit]]
    saves: bool = True
    """False where money is at stake, but the log can't say that the fix would save any."""
    prompt_only: bool = False
    """Its stakes are parts of prompts, so a lost output count changes nothing. Such waste is no
    sign of trouble either, and is left out below `min_usd`."""


@dataclass(frozen=True)
class Finding:
    """The hits of one rule on one agent in one session."""

    rule: Rule
    severity: Severity
    basis: Basis
    evidence: str
    """Of the costliest hit."""
    repeats: int
    session: str | None
    agent: str | None
    project: str | None
    at: float | None
    at_stake_usd: float | None
    """None where none of its turns has a price."""
    cost_bound: Bound
    saving_usd: float | None
    """The part of the stake that no other finding counts."""

    def money(self) -> str:
        if self.at_stake_usd is None:
            return "cost unknown"
        return ("at least " if self.cost_bound == "at-least" else "") + dollars(self.at_stake_usd)

    def as_json(self) -> dict[str, object]:
        moment = None if self.at is None else datetime.fromtimestamp(self.at, UTC)
        return {
            "code": self.rule.code,
            "category": self.rule.category.value,
            "severity": self.severity.value,
            "basis": self.basis.value,
            "session": self.session,
            "agent": self.agent,
            "project": self.project,
            "at": moment and moment.isoformat(timespec="seconds"),
            "evidence": self.evidence,
            "repeats": self.repeats,
            "at_stake_usd": _rounded(self.at_stake_usd),
            "cost_bound": self.cost_bound,
            "saving_usd": _rounded(self.saving_usd),
            "fix": self.rule.fix,
        }


@dataclass(frozen=True)
class Checkup:
    findings: tuple[Finding, ...]
    """With the largest saving first."""
    sessions: int
    total: Tally
    window: str
    session: str | None
    """Where only one was asked for."""
    caveats: tuple[str, ...]
    high_usd: float

    def count(self, severity: Severity) -> int:
        return sum(finding.severity is severity for finding in self.findings)

    def reaches(self, severity: Severity) -> bool:
        return any(finding.severity.rank <= severity.rank for finding in self.findings)

    def saving(self, basis: Basis | None = None) -> float:
        return sum(f.saving_usd or 0 for f in self.findings if basis in (None, f.basis))

    def as_json(self) -> dict[str, object]:
        return {
            "sessions": self.sessions,
            "total": self.total.as_json(),
            "counts": {severity.value: self.count(severity) for severity in Severity},
            "saving_usd": _rounded(self.saving()),
            "shown_saving_usd": _rounded(self.saving(Basis.SHOWN)),
            "findings": [finding.as_json() for finding in self.findings],
            "caveats": list(self.caveats),
        }


def _rounded(amount: float | None) -> float | None:
    return None if amount is None else round(amount, 9)
