"""Requests in rows. Every request is in exactly one, so the rows add up to the total."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo

from advisor.meter.records import UNKNOWN, Run, Usage
from advisor.meter.sums import add_up
from advisor.output.anonymize import Anonymizer
from advisor.prices.ids import canonical
from advisor.prices.table import PriceTable
from advisor.prices.tally import Tally
from advisor.usage.days import day_of, iso_time
from advisor.usage.query import By
from advisor.usage.selection import Selection
from advisor.usage.tools import by_tool

OTHERS = "(others)"
Groups = Mapping[str, Sequence[Usage]]
Facts = dict[str, int | str]


@dataclass(frozen=True)
class Row:
    key: str
    tally: Tally
    sums: Sequence[Usage] = ()
    facts: Facts = field(default_factory=dict)
    """An agent's `runs`, a tool's `calls`, or a session's `project` and `started`."""

    def as_json(self) -> dict[str, object]:
        return {"key": self.key, **self.facts, **self.tally.as_json()}


@dataclass(frozen=True)
class Ledger:
    selection: Selection
    prices: PriceTable
    zone: tzinfo | None
    hide: Anonymizer

    def rows(self, by: By) -> list[Row]:
        """Days in their order; anything else with the most expensive first."""
        rows = {
            By.AGENT: self._agents,
            By.MODEL: self._models,
            By.DAY: self._days,
            By.SESSION: self._sessions,
            By.PROJECT: self._projects,
            By.TOOL: self._tools,
        }[by]()
        rows.sort(key=lambda row: row.key)
        return rows if by is By.DAY else sorted(rows, key=lambda row: dearest_first(row.tally))

    def top(self, rows: Sequence[Row], number: int) -> list[Row]:
        """The most expensive rows in their order, and one for all the others."""
        if len(rows) <= number:
            return list(rows)
        rest = sorted(rows, key=lambda row: dearest_first(row.tally))[number:]
        facts: Facts = {
            name: sum(int(row.facts[name]) for row in rest) if isinstance(value, int) else ""
            for name, value in rest[0].facts.items()
        }
        others = self._row(OTHERS, (usage for row in rest for usage in row.sums), facts)
        folded = {row.key for row in rest}
        return [*(row for row in rows if row.key not in folded), others]

    def _agents(self) -> list[Row]:
        runs = Counter([run.agent for run in self.selection.runs])
        return [
            self._row(self.hide.agent(agent), usages, {"runs": runs[agent]})
            for agent, usages in self._group(lambda run: run.agent).items()
        ]

    def _models(self) -> list[Row]:
        groups = defaultdict(list)
        for usage in add_up(usage for run in self.selection.runs for usage in run.sums):
            groups[self.hide.model(canonical(usage.model))].append(usage)
        return [self._row(model, usages) for model, usages in groups.items()]

    def _days(self) -> list[Row]:
        groups: defaultdict[date, list[Usage]] = defaultdict(list)
        overnight = []
        for run in self.selection.runs:
            day = day_of(run.started, self.zone)
            if day == day_of(run.ended, self.zone):
                groups[day] += run.sums
            else:
                overnight.append(run)
        for request in self.selection.requests(overnight):
            groups[day_of(request.at, self.zone)].append(request.usage)
        return [self._row(day.isoformat(), usages) for day, usages in groups.items()]

    def _sessions(self) -> list[Row]:
        first = {run.session: run for run in reversed(self.selection.runs)}
        return [
            self._row(
                session,
                usages,
                {
                    "project": self._project(first[session].project),
                    "started": iso_time(first[session].started, self.zone),
                },
            )
            for session, usages in self._group(lambda run: run.session).items()
        ]

    def _projects(self) -> list[Row]:
        groups = self._group(lambda run: run.project)
        return [self._row(self._project(project), usages) for project, usages in groups.items()]

    def _tools(self) -> list[Row]:
        shares, calls = by_tool(self.selection.requests(self.selection.runs))
        return [
            self._row(self.hide.tool(tool), usages, {"calls": calls[tool]})
            for tool, usages in shares.items()
        ]

    def _project(self, folder: str) -> str:
        return self.hide.project(folder) or UNKNOWN

    def _group(self, key: Callable[[Run], str]) -> Groups:
        groups: defaultdict[str, list[Usage]] = defaultdict(list)
        for run in self.selection.runs:
            groups[key(run)] += run.sums
        return groups

    def _row(self, key: str, usages: Iterable[Usage], facts: Facts | None = None) -> Row:
        sums = add_up(usages)
        return Row(key, self.prices.tally(sums), sums, facts or {})


def dearest_first(tally: Tally) -> tuple[bool, float]:
    """What has no price comes first of all, where no cut hides it."""
    return tally.cost_usd is not None, -(tally.cost_usd or 0)
