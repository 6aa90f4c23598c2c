"""The plan, as every format reads it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from advisor.advice.profile import Measure
from advisor.advice.saving import Saving, combined
from advisor.agents.records import Definition, Shadowed, Skipped
from advisor.gate.approval import Approved
from advisor.gate.records import Ruling
from advisor.prices.tally import Tally

ELSEWHERE = "elsewhere"
"""The scope of an agent that the logs show and no file in scope defines."""


class Verdict(StrEnum):
    DOWNGRADE = "downgrade"
    TRIAL = "trial"
    KEEP = "keep"
    GUARDED = "guarded"

    @property
    def heading(self) -> str:
        return {
            Verdict.DOWNGRADE: "Safe to try",
            Verdict.TRIAL: "Worth a trial",
            Verdict.KEEP: "Keep",
            Verdict.GUARDED: "Don't touch",
        }[self]


@dataclass(frozen=True)
class Stray:
    """Runs that no definition in scope accounts for."""

    project: str
    here: bool
    """The project is the one being advised on."""
    runs: int
    usage: Tally


@dataclass(frozen=True)
class Row:
    name: str
    scope: str
    agent: Definition | None
    """None for a built-in, and for an agent defined elsewhere."""
    runs_on: str | None
    """The model that it gets now: an alias, a family or an id. None where that is not known."""
    verdict: Verdict
    reasons: tuple[str, ...]
    ruling: Ruling
    runs: int
    usage: Tally
    warnings: tuple[str, ...] = ()
    """Where an edit would do less, or more, than it seems to."""
    blocked: bool = False
    """A setting stands between the edit and its saving."""
    lever: str | None = None
    """What else could lower its cost. Never set for an agent that a guard holds."""
    change: Approved | None = None
    saving: Saving | None = None
    measures: tuple[Measure, ...] = ()
    measured_for: str | None = None
    would_change: str = ""
    elsewhere: tuple[Stray, ...] = ()

    @property
    def target(self) -> str | None:
        return self.change.target if self.change else None

    @property
    def path(self) -> Path | None:
        return self.agent.path if self.agent else None

    @property
    def model(self) -> str | None:
        """As written in the file."""
        return self.agent.model if self.agent else None

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "path": self.path and str(self.path),
            "scope": self.scope,
            "model": self.model,
            "runs_on": self.runs_on,
            "verdict": self.verdict.value,
            "target": self.target,
            "reasons": [*self.reasons, *self.warnings, *filter(None, [self.lever])],
            "guards": [{"id": hit.guard, "evidence": hit.evidence} for hit in self.ruling.guards],
            "usage": self.usage.as_json() | {"runs": self.runs},
            "saving_usd": self.saving and self.saving.as_json(),
            "elsewhere": [
                {"project": stray.project, "usage": stray.usage.as_json() | {"runs": stray.runs}}
                for stray in self.elsewhere
            ],
        }


@dataclass(frozen=True)
class Plan:
    rows: tuple[Row, ...]
    """By verdict, then with the most money first."""
    total: Tally
    subagents: Tally
    """The part of the total that subagents spent."""
    window: str
    alerts: tuple[str, ...]
    """The caveats that must also reach the reader of a patch or a trial."""
    caveats: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    shadowed: tuple[Shadowed, ...]
    second_opinion: Mapping[str, object] | None = None

    def having(self, verdict: Verdict) -> list[Row]:
        return [row for row in self.rows if row.verdict is verdict]

    def saving(self, verdict: Verdict) -> Saving | None:
        return combined([row.saving for row in self.having(verdict)])

    def changes(self, include_trials: bool = False) -> list[Approved]:
        return [
            row.change
            for row in self.rows
            if row.change and (include_trials or row.verdict is Verdict.DOWNGRADE)
        ]

    def as_json(self) -> dict[str, object]:
        savings = {verdict: self.saving(verdict) for verdict in (Verdict.DOWNGRADE, Verdict.TRIAL)}
        return {
            "agents": [row.as_json() for row in self.rows],
            "total": self.total.as_json(),
            "saving_usd": {
                key.value: saving and saving.as_json() for key, saving in savings.items()
            },
            "skipped": [
                {"path": str(file.path), "line": file.line, "cause": file.cause}
                for file in self.skipped
            ],
            "shadowed": [
                {"name": loser.agent.name, "path": str(loser.agent.path), "by": str(loser.by.path)}
                for loser in self.shadowed
            ],
            "second_opinion": self.second_opinion,
            "caveats": list(self.caveats),
        }
