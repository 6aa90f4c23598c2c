"""A project's lint settings, and the guards and prices, which load only if a rule asks."""

from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING

from advisor.agents.records import Definition
from advisor.config.load import load_config
from advisor.gate.records import Signal
from advisor.places import Places
from advisor.prices.ids import canonical

if TYPE_CHECKING:
    from advisor.gate.guards import Guards


class Context:
    def __init__(self, places: Places) -> None:
        self.places = places
        self.config = load_config(places)
        self._signals: dict[tuple[str, bytes], Signal | None] = {}

    @cached_property
    def guards(self) -> "Guards":
        from advisor.gate.guards import load_guards

        return load_guards(self.config.guards)

    @cached_property
    def known_models(self) -> frozenset[str]:
        from advisor.prices.table import load_prices

        return frozenset(load_prices(self.config.prices).rows)

    def guard(self, agent: Definition) -> Signal | None:
        """The strongest sign that the agent is guarded."""
        key = agent.name, agent.source
        if key not in self._signals:
            self._signals[key] = self.guards.first_guard(agent)
        return self._signals[key]

    def allows(self, model: str) -> bool:
        patterns = self.config.lint.allow_models
        return any(model == pattern or fnmatchcase(model, pattern) for pattern in patterns)

    def accepts(self, agent: Definition) -> bool:
        """The team has recorded this agent on this model."""
        model = canonical(agent.model or "inherit")
        return any(
            entry.agent == agent.name and canonical(entry.model) == model
            for entry in self.config.lint.accept
        )
