"""Everything that the readers give, with each run joined to its definition."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from advisor.advice.join import Join
from advisor.agents.discover import discover
from advisor.agents.records import Definition, Inventory
from advisor.agents.settings import Settings, load_settings
from advisor.config.load import Config, load_config
from advisor.gate.approval import Gate
from advisor.gate.guards import Guards, load_guards
from advisor.meter.logs import Logs, read_logs
from advisor.meter.records import MAIN, UNKNOWN, WARMUP, Run
from advisor.places import Places
from advisor.prices.table import PriceTable, load_prices
from advisor.prices.tally import Tally
from advisor.versions import Version
from advisor.window import Window

_NO_AGENT = (MAIN, WARMUP, UNKNOWN)


@dataclass(frozen=True)
class Inputs:
    places: Places
    window: Window
    config: Config
    prices: PriceTable
    inventory: Inventory
    settings: Settings
    guards: Guards
    logs: Logs
    version: Version | None
    """The client's: as the user gave it, else the newest in the logs."""

    @cached_property
    def gate(self) -> Gate:
        return Gate(self.guards, self.logs.all_runs)

    @cached_property
    def join(self) -> Join:
        return Join(self.inventory, self.places)

    def runs_of(self, agent: Definition, all_time: bool = False) -> Sequence[Run]:
        return (self._all_owned if all_time else self._owned).get(agent.name, ())

    def tally(self, runs: Iterable[Run]) -> Tally:
        return self.prices.tally([usage for run in runs for usage in run.sums])

    def sessions_as(self, agent: Definition) -> list[Run]:
        """The main threads in the window that ran as `claude --agent NAME`."""
        return [run for run in self._acting if self.join.owner(run.acting_as, run.project) is agent]

    @property
    def strays(self) -> Sequence[Run]:
        """Named runs in the window that no definition in force accounts for."""
        return self._owned.get(None, ())

    @cached_property
    def _acting(self) -> list[Run]:
        return [run for run in self.logs.runs if run.acting_as]

    @cached_property
    def _owned(self) -> dict[str | None, list[Run]]:
        return self._by_owner(self.logs.runs)

    @cached_property
    def _all_owned(self) -> dict[str | None, list[Run]]:
        logs = self.logs
        return self._owned if logs.runs == logs.all_runs else self._by_owner(logs.all_runs)

    def _by_owner(self, runs: Iterable[Run]) -> dict[str | None, list[Run]]:
        owned: dict[str | None, list[Run]] = {}
        for run in runs:
            if run.agent not in _NO_AGENT:
                owner = self.join.owner(run.agent, run.project)
                owned.setdefault(owner.name if owner else None, []).append(run)
        return owned


def gather(
    places: Places, window: Window, history: bool = True, client: Version | None = None
) -> Inputs:
    """The config and the guards come first, so that a broken one stops a run before a long scan."""
    config = load_config(places)
    prices, guards = load_prices(config.prices), load_guards(config.guards)
    logs = read_logs(places, window, history=history)
    return Inputs(
        places=places,
        window=window,
        config=config,
        prices=prices,
        inventory=discover(places),
        settings=load_settings(places),
        guards=guards,
        logs=logs,
        version=client or logs.newest_client,
    )
