"""Whom a trial can touch besides the agents that it is meant for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from advisor.agents.effective import (
    FILE_BEATS_VARIABLE_FROM,
    VARIABLE,
    Effective,
    effective_model,
)
from advisor.agents.records import BUILT_IN_AGENTS, Inventory
from advisor.agents.settings import SHELL, Settings
from advisor.gate.approval import Gate
from advisor.output.text import short_path
from advisor.prices.ids import family
from advisor.versions import Version, show_version

PARSER_MATCHES = (2, 1, 358)
"""The client whose reading of agent files advisor follows. Older ones load files that it skips."""
_EVERY_ORDER = ((2, 1, 250), FILE_BEATS_VARIABLE_FROM, PARSER_MATCHES)
_PROBE = "the variable's value"
_NAMES_SHOWN = 4


@dataclass(frozen=True)
class _Agent:
    name: str
    model: str | None
    has_file: bool
    free: bool
    in_force: bool = True


class Reach:
    """Every agent that a session in this project can start."""

    def __init__(
        self,
        inventory: Inventory,
        gate: Gate,
        settings: Settings,
        version: Version | None,
        logged: Iterable[str],
    ) -> None:
        self._settings = settings
        self._version = version
        self._versions = (version,) if version else _EVERY_ORDER
        self._agents = list(_everyone(inventory, gate))
        self._skipped = [file.path for file in inventory.skipped if not file.stray]
        known = {agent.name for agent in self._agents}
        self._strangers = {name for name in logged if name not in known and name[:1] != "("}
        self._guarded_strangers = {n for n in self._strangers if not gate.ruling_by_name(n).free}

    def override(self, name: str, model: str | None, target: str) -> str | None:
        """The setting that would keep a definition with `model: target` from moving the agent."""
        for version in self._versions:
            before = effective_model(name, model, self._settings, version, has_file=True)
            after = effective_model(name, target, self._settings, version, has_file=True)
            if after.source != "its file" and after.model in (None, before.model):
                return after.source
        return None

    def guarded_inheritors(self) -> set[str]:
        """The agents that must not move, and would follow a moved agent that starts them."""
        return self._guarded_strangers | self._inheritors(self._settings, free=False)

    def followers(self, target: str) -> set[str]:
        """The agents that escape the variable, unless one that it moves starts them."""
        return self._inheritors(self._with_variable(target), free=True)

    def moved_by_variable(self, target: str) -> list[str]:
        return [
            agent.name
            for agent in self._reached()
            if agent.in_force and family(self._now(agent).model or "") != target
        ]

    def why_no_variable(self, target: str, wanted: Mapping[str, str]) -> str | None:
        """The end of a sentence that says why `VARIABLE=target` must not be offered."""
        client = f"on client {show_version(self._version)}" if self._version else "on some clients"
        if guarded := {agent.name for agent in self._reached() if not agent.free}:
            return f"{client} it would also reach {names(guarded)}, which the guards hold back"
        if (origin := self._settings.origins.get(VARIABLE, SHELL)) != SHELL:
            return f"{origin} sets it too, and that beats the shell"
        if self._version is None:
            return "whom it moves depends on the client's version, which --client-version can give"
        moved = self.moved_by_variable(target)
        if not any(wanted.get(name) == target for name in moved):
            return f"{client} it loses to the model that an agent's file names"
        if guarded := self._inheritors(self._with_variable(target), free=False):
            return (
                f"the guards hold back {names(guarded)}, which would inherit {target} "
                "when started by an agent that it moves"
            )
        with_file = {agent.name for agent in self._agents if agent.has_file}
        if unasked := {n for n in moved if n in with_file and wanted.get(n) != target}:
            return f"{client} it would also put {names(unasked)} on {target}, which is not wanted"
        return self._blind_spot(self._version)

    def _blind_spot(self, version: Version) -> str | None:
        if self._strangers:
            return f"it may reach {names(self._strangers)}, seen in the logs with no file to judge"
        if self._skipped and version < PARSER_MATCHES:
            files = names(map(short_path, self._skipped))
            return f"this client may load {files}, which advisor could not read as an agent"
        if self._settings.problems:
            return "a settings file could not be read, so some agents may be unknown"
        return None

    def _reached(self) -> list[_Agent]:
        probe = replace(self._with_variable(_PROBE), available_models=None)
        return [agent for agent in self._agents if _PROBE in self._models(agent, probe)]

    def _inheritors(self, settings: Settings, *, free: bool) -> set[str]:
        return {
            agent.name
            for agent in self._agents
            if agent.free == free and None in self._models(agent, settings)
        }

    def _with_variable(self, value: str) -> Settings:
        return replace(self._settings, env={**self._settings.env, VARIABLE: value})

    def _models(self, agent: _Agent, settings: Settings) -> list[str | None]:
        return [_effective(agent, settings, version).model for version in self._versions]

    def _now(self, agent: _Agent) -> Effective:
        return _effective(agent, self._settings, self._version)


def names(listed: Iterable[str]) -> str:
    """`a, b and c`, or the first few and how many more."""
    ordered: Sequence[str] = sorted(listed, key=str.casefold)
    if len(ordered) > _NAMES_SHOWN + 1:
        ordered = [*ordered[:_NAMES_SHOWN], f"{len(ordered) - _NAMES_SHOWN} more"]
    return " and ".join(filter(None, [", ".join(ordered[:-1]), *ordered[-1:]]))


def _effective(agent: _Agent, settings: Settings, version: Version | None) -> Effective:
    return effective_model(agent.name, agent.model, settings, version, has_file=agent.has_file)


def _everyone(inventory: Inventory, gate: Gate) -> Iterator[_Agent]:
    for agent in inventory.agents:
        yield _Agent(agent.name, agent.model, True, gate.ruling(agent).free)
    # A shadowed file is in force on a client that skips, or picks, differently.
    for agent in (shadowed.agent for shadowed in inventory.shadowed):
        yield _Agent(agent.name, agent.model, True, gate.ruling(agent).free, in_force=False)
    replaced = {agent.name for agent in inventory.agents}
    for name in BUILT_IN_AGENTS:
        if name not in replaced:
            yield _Agent(name, None, False, gate.ruling_by_name(name).free)
