"""A usage report as text or Markdown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from advisor.output.text import count, short_path, tokens
from advisor.prices.tally import Tally
from advisor.usage.chart import draw_days
from advisor.usage.layout import Cells, Markdown, Terminal, cost_cell
from advisor.usage.ledger import OTHERS, Row
from advisor.usage.query import By
from advisor.usage.report import Report, Summary
from advisor.usage.tree import Session

SHORT_ID = 8
FOLDER_SHOWN = 16
_FIGURES = ("Requests", "Input", "Output", "Cache read", "Cache write", "Cost")
_COUNTED = {By.AGENT: "runs", By.TOOL: "calls"}


def render_report(report: Report, markdown: bool = False) -> str:
    layout = Markdown() if markdown else Terminal()
    what = "summary" if report.summary else f"by {report.by}"
    blocks = [layout.title(", ".join([f"Usage {what}", report.window, *report.only]))]
    if report.rows:
        if report.summary:
            blocks += _summary(report.summary, layout)
        elif report.tree is not None:
            blocks.append(_tree(report.tree, layout))
        else:
            blocks.append(_ledger(report, layout))
    blocks += [layout.lines(list(totals(report))), layout.items(report.caveats)]
    return "\n\n".join(filter(None, blocks))


def totals(report: Report) -> Iterator[str]:
    """The total, with what a reader needs beside it."""
    total, files = report.total, report.coverage
    if total.requests:
        yield f"Total: {total.money()} at list prices, for {count(total.requests, 'request')}."
    else:
        yield "No requests to count."
    if (extra := report.compactions) and extra.requests:
        yield f"Beside the total: {extra.money()} for {count(extra.requests, 'compaction call')}."
    if report.summary and report.summary.cache_hit_rate is not None:
        yield f"Cache hit rate: {report.summary.cache_hit_rate:.1%} of prompt tokens."
    if report.subscription:
        yield report.subscription.sentence()
    elif report.summary and total.requests:
        yield "To compare with a subscription, add --plan pro, max5, max20 or a monthly price."
    doubt = "" if files.complete else ", so the total may be too low"
    yield (
        f"Read {files.read:,} of {count(files.found, 'file')}, "
        f"with {count(files.bad_lines, 'bad line')}{doubt}."
    )
    if report.budget:
        yield report.budget.sentence()


def _ledger(report: Report, layout: Terminal) -> str:
    counted = [_COUNTED[report.by]] if report.by in _COUNTED else []
    rows = [
        [label, *(f"{row.facts[name]:,}" for name in counted), *_figures(row.tally)]
        for row, label in zip(report.rows, _labels(report.by, report.rows), strict=True)
    ]
    sums = (sum(int(row.facts[name]) for row in report.rows) for name in counted)
    rows.append(["Total", *(f"{number:,}" for number in sums), *_figures(report.total)])
    return layout.table([report.by.title(), *map(str.title, counted), *_FIGURES], rows)


def _summary(summary: Summary, layout: Terminal) -> list[str]:
    def ranking(title: str, rows: Sequence[Row]) -> str:
        return layout.table([title, "Cost"], [[row.key, cost_cell(row.tally)] for row in rows])

    return [
        layout.drawing(draw_days(summary.days)),
        layout.beside(ranking("Agent", summary.agents), ranking("Model", summary.models)),
    ]


def _tree(sessions: Sequence[Session], layout: Terminal) -> str:
    rows: list[Cells] = []
    labels = _labels(By.SESSION, [session.row for session in sessions])
    for session, label in zip(sessions, labels, strict=True):
        rows.append([label, "", f"{session.row.tally.requests:,}", cost_cell(session.row.tally)])
        for depth, thread in session.walk():
            name = "  " * (depth + 1) + thread.agent
            rows.append([name, thread.model, f"{thread.tally.requests:,}", cost_cell(thread.tally)])
    return layout.table(["Session", "Model", "Requests", "Cost"], rows)


def _figures(tally: Tally) -> list[str]:
    written = tally.cache_write_5m + tally.cache_write_1h
    output = (">=" if tally.lost_output else "") + tokens(tally.output)
    counts = [tokens(tally.input), output, tokens(tally.cache_read), tokens(written)]
    return [f"{tally.requests:,}", *counts, cost_cell(tally)]


def _labels(by: By, rows: Sequence[Row]) -> list[str]:
    if by is By.PROJECT:
        return [short_path(row.key) if Path(row.key).is_absolute() else row.key for row in rows]
    if by is not By.SESSION:
        return [row.key for row in rows]
    starts = Counter(row.key[:SHORT_ID] for row in rows)
    return [_session_label(row, starts[row.key[:SHORT_ID]] == 1) for row in rows]


def _session_label(row: Row, unique: bool) -> str:
    if row.key == OTHERS:
        return row.key
    folder = str(row.facts["project"]).replace("\\", "/").rstrip("/").rpartition("/")[2]
    if len(folder) > FOLDER_SHOWN:
        folder = "..." + folder[3 - FOLDER_SHOWN :]
    day = str(row.facts["started"])[len("2026-") : len("2026-01-31")]
    return f"{row.key[:SHORT_ID] if unique else row.key} {day} {folder}"
