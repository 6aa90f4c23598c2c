"""Everything that `advisor usage` says, as data. The formats only lay it out."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from advisor.meter.coverage import Coverage
from advisor.meter.logs import Logs
from advisor.output.anonymize import Anonymizer
from advisor.prices.table import PriceTable
from advisor.prices.tally import Tally
from advisor.usage import tools
from advisor.usage.budget import Budget
from advisor.usage.days import day_of
from advisor.usage.ledger import Ledger, Row
from advisor.usage.query import By, Query
from advisor.usage.selection import Selection
from advisor.usage.subscription import Subscription
from advisor.usage.tree import Session, grow_trees
from advisor.window import DAY

LINES_IN_SUMMARY = 5


@dataclass(frozen=True)
class Summary:
    days: Sequence[Row]
    agents: Sequence[Row]
    models: Sequence[Row]
    cache_hit_rate: float | None
    """The share of all prompt tokens that was read from the cache."""

    def as_json(self) -> dict[str, object]:
        parts = {"days": self.days, "agents": self.agents, "models": self.models}
        rows = {name: [row.as_json() for row in part] for name, part in parts.items()}
        return {**rows, "cache_hit_rate": self.cache_hit_rate}


@dataclass(frozen=True)
class Report:
    by: By
    window: str
    only: Sequence[str]
    """The filters in words, such as `agent reviewer`."""
    rows: Sequence[Row]
    total: Tally
    compactions: Tally | None
    """None where the filters can't be applied to them."""
    coverage: Coverage
    caveats: Sequence[str]
    tree: Sequence[Session] | None
    summary: Summary | None
    subscription: Subscription | None
    budget: Budget | None

    def as_json(self) -> dict[str, object]:
        asked = {"summary": self.summary, "subscription": self.subscription, "budget": self.budget}
        return {
            "by": self.by.value,
            "window": self.window,
            "total": self.total.as_json(),
            "rows": [row.as_json() for row in (self.rows if self.tree is None else self.tree)],
            "compactions": self.compactions and self.compactions.as_json(),
            **{name: part.as_json() for name, part in asked.items() if part},
            "files": self.coverage.as_json(),
            "caveats": list(self.caveats),
        }


def make_report(logs: Logs, prices: PriceTable, query: Query) -> Report:
    hide = Anonymizer(query.anonymize)
    selection = Selection(logs, query.filters)
    ledger = Ledger(selection, prices, query.zone, hide)
    rows = ledger.rows(query.by)
    total = prices.tally(
        usage
        for row in (ledger.rows(By.MODEL) if query.by is By.TOOL else rows)
        for usage in row.sums
    )
    total = replace(total, unread=not logs.coverage.complete)
    if query.top:
        rows = ledger.top(rows, query.top)
    compactions = prices.tally(selection.of_models(logs.compactions))
    # The meter ties a compaction call to no agent or project.
    apart = bool(query.filters.agents or query.filters.projects) and compactions.requests > 0
    subscription = budget = None
    if query.monthly_price:
        subscription = Subscription(query.monthly_price, _days_covered(logs, query), total)
    if query.budget is not None:
        budget = _budget(query.budget, total, compactions, apart, logs, selection)
    return Report(
        by=query.by,
        window=logs.window.label,
        only=_filters_in_words(query, hide),
        rows=rows,
        total=total,
        compactions=None if apart else compactions,
        coverage=logs.coverage,
        caveats=_caveats(logs, ledger, query, total, apart),
        tree=grow_trees(ledger, rows) if query.tree else None,
        summary=_summary(ledger, total) if query.summary else None,
        subscription=subscription,
        budget=budget,
    )


def _summary(ledger: Ledger, total: Tally) -> Summary:
    def top(by: By) -> list[Row]:
        rows = ledger.rows(by)
        return rows if len(rows) <= LINES_IN_SUMMARY else ledger.top(rows, LINES_IN_SUMMARY - 1)

    prompt = total.input + total.cache_read + total.cache_write_5m + total.cache_write_1h
    return Summary(
        days=ledger.rows(By.DAY),
        agents=top(By.AGENT),
        models=top(By.MODEL),
        cache_hit_rate=total.cache_read / prompt if prompt else None,
    )


def _days_covered(logs: Logs, query: Query) -> int:
    """The window up to now. With no start, the days from the first request to the last."""
    now, window = time.time(), logs.window
    if math.isfinite(window.since):
        return max(1, math.ceil((min(window.until, now) - window.since) / DAY - 0.05))
    days = [day_of(moment, query.zone) for run in logs.runs for moment in (run.started, run.ended)]
    return (max(days) - min(days)).days + 1 if days else 1


def _budget(
    limit: float, total: Tally, compactions: Tally, apart: bool, logs: Logs, selection: Selection
) -> Budget:
    gaps = [*total.gaps, *(f"compaction: {gap}" for gap in compactions.gaps)]
    if not logs.all_runs:
        gaps.append("no requests are on record")
    gaps += [f"{flag} matches nothing on record" for flag, _, _ in selection.strangers]
    spent = (total.cost_usd or 0) + (compactions.cost_usd or 0)
    if apart:
        if spent > limit:
            gaps.append("compaction calls are not tied to an agent or project")
        spent = total.cost_usd or 0
    return Budget(limit, None if total.cost_usd is None and not spent else spent, gaps)


def _filters_in_words(query: Query, hide: Anonymizer) -> list[str]:
    filters = query.filters
    kinds = {"project": filters.projects, "agent": filters.agents, "model": filters.models}
    return [
        f"the chosen {kind}" if hide.enabled else f"{kind} {' or '.join(values)}"
        for kind, values in kinds.items()
        if values
    ]


def _caveats(logs: Logs, ledger: Ledger, query: Query, total: Tally, apart: bool) -> list[str]:
    selection, hide = ledger.selection, ledger.hide
    said = []
    for flag, value, hint in selection.strangers:
        listing = f" `advisor usage --all --by {flag[2:]}` lists what there is."
        named = flag if hide.enabled else f"{flag} {value}"
        said.append(f"{named} matches nothing on record.{'' if hide.enabled else hint}{listing}")
    if logs.runs and not selection.runs and not said:
        said.append(
            f"No request in this window ({logs.window.label}) passes the filters. "
            "Drop one, or widen the window with --all."
        )
    if query.by is By.TOOL:
        said.append(tools.METHOD)
    if total.lost_output:
        said.append(
            "Older clients did not always log a request's final output count, so output tokens "
            "and dollars may be too low."
        )
    if apart:
        said.append("Compaction calls are tied to no agent or project, and are left out here.")
    return said + [
        hide.text(caveat, logs.folders, total.models)
        for caveat in (*ledger.prices.caveats(total), *logs.caveats())
    ]
