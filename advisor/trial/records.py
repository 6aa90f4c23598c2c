"""A way to try cheaper models for one session."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from advisor.versions import Version


@dataclass(frozen=True)
class Trial:
    """One start of `claude`: with the variable in `env`, or with `definitions` for `--agents`."""

    moves: Mapping[str, str]
    """Every agent whose model changes, and its model in the trial."""
    env: Mapping[str, str] = field(default_factory=dict)
    definitions: str | None = None
    """One line of ASCII JSON."""
    file: Path | None = None
    """A copy of `definitions`, which keeps the printed command short."""
    print_only: bool = False
    """Too long for an argument. The client reads it from `file`, but only with `--print`."""

    @property
    def args(self) -> list[str]:
        if self.definitions is None:
            return []
        if self.print_only:
            return ["--print", "--agents", str(self.file)]
        return ["--agents", self.definitions]

    def as_json(self) -> dict[str, object]:
        return {
            "method": "env" if self.env else "agents-flag",
            "env": dict(self.env),
            "args": self.args,
            "moves": dict(self.moves),
        }


@dataclass(frozen=True)
class TrialPlan:
    trials: tuple[Trial, ...]
    """Each is a session of its own."""
    project: Path
    version: Version | None
    why_no_variable: str | None = None
    left_out: Mapping[str, str] = field(default_factory=dict)
    """The wanted agents that no trial moves, each with the reason."""
    notes: tuple[str, ...] = ()

    @property
    def caveats(self) -> list[str]:
        """Everything but the commands, for a report that has no room for the instructions."""
        refusal = [self.why_no_variable] if self.why_no_variable else []
        absent = [f"{name} is in no trial: {why}" for name, why in self.left_out.items()]
        return [*refusal, *absent, *self.notes]

    def as_json(self) -> list[dict[str, object]]:
        return [trial.as_json() for trial in self.trials]
