"""The runs and requests that the filters leave."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from advisor.advice.checkouts import counterparts, without_client_worktree
from advisor.errors import did_you_mean
from advisor.meter.logs import Logs
from advisor.meter.records import Request, Run, Usage
from advisor.output.anonymize import Anonymizer
from advisor.prices.ids import canonical, family
from advisor.usage.query import Filters

Matcher = Callable[[str], Callable[[str], bool]]
_STAND_INS = Anonymizer()


class Selection:
    """A filter's value may be a real name or its stand-in."""

    def __init__(self, logs: Logs, filters: Filters) -> None:
        self._logs = logs
        self.strangers: list[tuple[str, str, str]] = []
        """(flag, value, hint) for each value that matches nothing on record, in any window."""
        everything = logs.all_runs
        projects = self._find(
            "--project", filters.projects, project_matcher, (r.project for r in everything)
        )
        agents = self._find("--agent", filters.agents, _agent, (r.agent for r in everything))
        models = (usage.model for run in everything for usage in run.sums)
        self._models = self._find("--model", filters.models, _model, models)
        self.runs = [
            run
            for run in logs.runs
            if (projects is None or run.project in projects)
            and (agents is None or run.agent in agents)
        ]
        if self._models is not None:
            narrowed = (replace(run, sums=self.of_models(run.sums)) for run in self.runs)
            self.runs = [run for run in narrowed if run.sums]

    def of_models(self, usages: Iterable[Usage]) -> tuple[Usage, ...]:
        return tuple(u for u in usages if self._models is None or u.model in self._models)

    def requests(self, runs: Iterable[Run]) -> Iterator[Request]:
        for _, requests in self._logs.requests(runs):
            for request in requests:
                if self._models is None or request.usage.model in self._models:
                    yield request

    def _find(
        self, flag: str, values: Sequence[str], matcher: Matcher, logged: Iterable[str]
    ) -> set[str] | None:
        if not values:
            return None
        known, found = set(logged), set[str]()
        for value in values:
            matches = set(filter(matcher(value), known))
            if known and not matches:
                self.strangers.append((flag, value, did_you_mean(value, known)))
            found |= matches
        return found


def _agent(wanted: str) -> Callable[[str], bool]:
    spellings = (wanted.casefold(), f"({wanted.casefold()})")
    return lambda name: name.casefold() in spellings or _STAND_INS.agent(name) == wanted


def _model(wanted: str) -> Callable[[str], bool]:
    """An id in any spelling, with or without `claude-`, or a family."""
    names = {canonical(wanted), canonical(f"claude-{wanted}")}
    return lambda model: (
        not names.isdisjoint((canonical(model), family(model), _STAND_INS.model(model)))
    )


def project_matcher(wanted: str) -> Callable[[str], bool]:
    """A folder with its subfolders and worktrees, which need not exist here; or a folder's name."""
    given = Path(os.path.expanduser(wanted))  # noqa: PTH111 (Path's raises for `~nobody`)
    real = Path(os.path.realpath(given))
    folders = {_parts(str(folder)) for folder in (given, given.absolute(), *counterparts(real))}

    def matches(project: str) -> bool:
        if _STAND_INS.project(project) == wanted:
            return True
        places = _parts(project), _parts(without_client_worktree(project))
        return any(
            place[-1] == wanted or place[: len(folder)] == folder
            for place in places
            for folder in folders
        )

    return matches


def _parts(path: str) -> tuple[str, ...]:
    """Logs may come from a machine with the other kind of slash."""
    return tuple(path.replace("\\", "/").rstrip("/").split("/"))
