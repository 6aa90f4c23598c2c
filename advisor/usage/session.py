"""One session: finding it by the start of its id, and its most expensive turns."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from advisor.errors import AdvisorError
from advisor.meter.logs import Logs
from advisor.meter.records import Request, Run
from advisor.output.text import count, short_path
from advisor.prices.ids import canonical
from advisor.prices.table import PriceTable
from advisor.prices.tally import Tally
from advisor.usage.days import iso_time, show_time
from advisor.usage.layout import Markdown, Terminal
from advisor.usage.turns import causes

CANDIDATES_SHOWN = 10
TURNS_SHOWN = 5


@dataclass(frozen=True)
class Turn:
    agent: str
    number: int
    """Within its thread, from 1."""
    at: float
    model: str
    tally: Tally
    causes: Sequence[str]

    def heading(self) -> str:
        where = f"turn {self.number:,} of {self.agent} on {self.model}"
        return f"{self.tally.brief()}: {where}, {show_time(self.at, None)}"

    def as_json(self) -> dict[str, object]:
        who = {"agent": self.agent, "turn": self.number, "model": self.model}
        when = {"at": iso_time(self.at, None)}
        return {**who, **when, **self.tally.as_json(), "causes": list(self.causes)}


@dataclass(frozen=True)
class SessionStory:
    session: str
    project: str
    started: float
    total: Tally
    turns: Sequence[Turn]
    """The most expensive, dearest first."""
    caveats: Sequence[str]

    def text(self) -> str:
        return self._render(Terminal())

    def markdown(self) -> str:
        return self._render(Markdown())

    def as_json(self) -> dict[str, object]:
        return {
            "session": self.session,
            "project": self.project,
            "started": iso_time(self.started, None),
            "total": self.total.as_json(),
            "turns": [turn.as_json() for turn in self.turns],
            "caveats": list(self.caveats),
        }

    def _render(self, layout: Terminal) -> str:
        place = f" in {short_path(self.project)}" if self.project else ""
        facts = [
            f"Started {show_time(self.started, None)}{place}.",
            f"Total: {self.total.money()} at list prices, for "
            f"{count(self.total.requests, 'request')}, subagents included.",
        ]
        blocks = [layout.title(f"Session {self.session}"), layout.lines(facts)]
        blocks.append(layout.title("Its most expensive turns"))
        for turn in self.turns:
            blocks.append(f"{layout.lines([turn.heading()])}\n{layout.items(turn.causes)}")
        return "\n\n".join(filter(None, [*blocks, layout.lines(self.caveats)]))


class _Step(NamedTuple):
    run: Run
    number: int
    request: Request
    before: Request | None


def explain_session(logs: Logs, prices: PriceTable, prefix: str) -> SessionStory:
    """The whole session, whatever window the logs were read for."""
    session = find_session(logs, prefix)
    if session is None:
        raise AdvisorError(
            f"No session starts with `{prefix}`. `advisor usage --all --by session` lists them."
        )
    runs = [run for run in logs.all_runs if run.session == session]
    total = prices.tally(usage for run in runs for usage in run.sums)

    def size(step: _Step) -> tuple[float, int]:
        usage = step.request.usage
        return prices.cost(usage) or 0, usage.peak_prompt + usage.output

    turns = [
        Turn(
            run.agent,
            number,
            request.at,
            canonical(request.usage.model),
            prices.tally([request.usage]),
            causes(request, before, prices),
        )
        for run, number, request, before in heapq.nlargest(TURNS_SHOWN, _steps(logs, runs), size)
    ]
    caveats = [*prices.caveats(total), *logs.coverage.caveats()]
    if total.unpriced:
        caveats.insert(0, "Turns with no price are ranked last, though they may be the dearest.")
    return SessionStory(session, runs[0].project, runs[0].started, total, turns, caveats)


def _steps(logs: Logs, runs: Sequence[Run]) -> Iterator[_Step]:
    for run, requests in logs.requests(runs):
        number, before = 0, None
        for request in requests:
            number += not request.usage.aside
            yield _Step(run, number, request, before)
            before = before if request.usage.aside else request


def find_session(logs: Logs, prefix: str) -> str | None:
    """The one session on record, in any window, whose id starts so. Several are an error."""
    wanted = prefix.strip().lower()
    matches: dict[str, Run] = {}
    for run in logs.all_runs:
        if wanted and run.session.lower().startswith(wanted):
            if len(run.session) == len(wanted):
                return run.session
            matches.setdefault(run.session, run)
    if len(matches) <= 1:
        return next(iter(matches), None)
    lines = [f"  {run.session}  {date.fromtimestamp(run.started)}" for run in matches.values()]
    if len(lines) > CANDIDATES_SHOWN:
        lines = [*lines[-CANDIDATES_SHOWN:], f"  and {len(lines) - CANDIDATES_SHOWN:,} older ones"]
    heading = f"{len(matches):,} sessions start with `{prefix}`. Give more of the id:"
    raise AdvisorError("\n".join([heading, *lines]))
