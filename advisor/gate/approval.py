"""The one gate between a proposal and a change that can be exported."""

from collections.abc import Sequence
from dataclasses import InitVar, dataclass

from msgspec.structs import replace

from advisor.agents.records import Definition
from advisor.gate.guards import Guards
from advisor.gate.records import Ruling, Signal
from advisor.meter.records import Run
from advisor.names import loose
from advisor.prices.ids import tier

_SEAL = object()


@dataclass(frozen=True)
class Approved:
    """A model change that passed the guards. The patch and trial writers take nothing else."""

    agent: Definition
    target: str
    reason: str
    seal: InitVar[object]

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("only the gate approves a change")


class Gate:
    """Judges agents by their text and by every run on record, whatever window was asked for."""

    def __init__(self, guards: Guards, runs: Sequence[Run]) -> None:
        self._guards = guards
        self._runs: dict[str, list[Run]] = {}
        self._rulings: dict[tuple[str, bytes], Ruling] = {}
        for run in runs:
            self._runs.setdefault(loose(run.acting_as or run.agent), []).append(run)

    def ruling(self, agent: Definition) -> Ruling:
        key = agent.name, agent.source
        if key not in self._rulings:
            self._rulings[key] = self._guards.judge(agent, self._runs.get(loose(agent.name), ()))
        return self._rulings[key]

    def add(self, agent: Definition, signal: Signal) -> None:
        """Take in a signal from outside, such as a model's opinion. Nothing takes one out."""
        ruling = self.ruling(agent)
        added = replace(ruling, signals=(*ruling.signals, signal))
        self._rulings[agent.name, agent.source] = added

    def ruling_by_name(self, name: str) -> Ruling:
        """For an agent that has no file here: a built-in, or another project's."""
        return self._guards.judge_name(name, self._runs.get(loose(name), ()))

    def approve(self, agent: Definition, target: str, reason: str) -> Approved | None:
        return Approved(agent, target, reason, _SEAL) if self.ruling(agent).free else None

    def approve_return(
        self, agent: Definition, current: str, target: str, reason: str
    ) -> Approved | None:
        """A change back from the model `current`. Only a step up is open to a guarded agent."""
        now, then = tier(current), tier(target)
        if now is not None and then is not None and then > now:
            return Approved(agent, target, reason, _SEAL)
        return self.approve(agent, target, reason)
