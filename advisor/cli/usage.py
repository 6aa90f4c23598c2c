"""`advisor usage`"""

import math
from pathlib import Path
from typing import Annotated

import typer

from advisor.cli import options
from advisor.errors import AdvisorError
from advisor.usage.query import By, Filters, Format, Query

Names = list[str] | None


def command(
    by: Annotated[By | None, typer.Option("--by", help="What a row is. Default: agent.")] = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="One screen: days as bars, top agents and models.")
    ] = False,
    tree: Annotated[bool, typer.Option("--tree", help="Sessions with their subagents.")] = False,
    top: Annotated[
        int | None,
        typer.Option("--top", min=1, metavar="N", help="The N dearest rows, and one for the rest."),
    ] = None,
    project: Annotated[
        Names,
        typer.Option(
            "--project", metavar="DIR", help="Only this folder, with its worktrees. Repeatable."
        ),
    ] = None,
    agent: Annotated[
        Names, typer.Option("--agent", metavar="NAME", help="Only this agent. Repeatable.")
    ] = None,
    model: Annotated[
        Names,
        typer.Option("--model", metavar="MODEL", help="Only this id or family. Repeatable."),
    ] = None,
    days: options.Days = None,
    since: options.Since = None,
    until: options.Until = None,
    everything: options.All = False,
    timezone: Annotated[
        str | None,
        typer.Option("--timezone", metavar="ZONE", help="Such as Asia/Tokyo. Default: local time."),
    ] = None,
    plan: Annotated[
        str | None,
        typer.Option(
            "--plan",
            "--monthly-price",
            metavar="PLAN",
            help="Compare with a subscription: pro, max5, max20 or USD a month.",
        ),
    ] = None,
    budget: Annotated[
        float | None,
        typer.Option("--budget", min=0, metavar="USD", help="Exit 1 when over, or possibly over."),
    ] = None,
    accept_floor: Annotated[
        bool, typer.Option("--accept-floor", help="With --budget, exit 1 only when surely over.")
    ] = False,
    live: Annotated[bool, typer.Option("--watch", help="Keep the view up to date.")] = False,
    interval: Annotated[
        float, typer.Option("--interval", metavar="SECONDS", help="How often --watch looks.")
    ] = 2,
    anonymize: options.Anonymize = False,
    form: Annotated[
        Format, typer.Option("--format", help="How to print the result.")
    ] = Format.TEXT,
    as_json: options.Json = False,
    claude_dirs: options.ClaudeDirs = None,
    no_history: options.NoHistory = False,
) -> None:
    """Show where tokens and dollars went.

    Example: advisor usage --by day --agent code-reviewer
    """
    from advisor.config.load import load_config
    from advisor.meter.logs import Meter
    from advisor.places import locate
    from advisor.prices.table import load_prices
    from advisor.usage.days import time_zone
    from advisor.usage.report import Report, make_report
    from advisor.usage.show import show, watch
    from advisor.usage.subscription import monthly_price
    from advisor.window import choose_window

    if budget is not None and not math.isfinite(budget):
        raise AdvisorError(f"--budget {budget} is not an amount. Give USD, such as 50.")
    if not 0.05 <= interval <= 86_400:
        raise AdvisorError("--interval takes seconds, from 0.05 to 86400.")
    query = Query(
        by=_rows_by(by, summary, tree),
        filters=Filters(tuple(project or ()), tuple(agent or ()), tuple(model or ())),
        zone=time_zone(timezone),
        top=top,
        tree=tree,
        summary=summary,
        monthly_price=None if plan is None else monthly_price(plan),
        budget=budget,
        anonymize=anonymize,
    )
    # A project's advisor.toml may set prices. The folder of a filter need not exist any more.
    places = locate(claude_dirs, next(filter(Path.is_dir, map(Path, project or ())), None))
    prices = load_prices(load_config(places).prices)
    meter = Meter(places, history=not no_history)

    def read() -> Report:
        window = choose_window(days, since, until, everything, query.zone)
        return make_report(meter.read(window), prices, query)

    form = Format.JSON if as_json else form
    if live:
        report = watch(read, form, interval)
    else:
        show(report := read(), form)
    failing = ("over",) if accept_floor else ("over", "unknown")
    if report.budget and report.budget.status in failing:
        raise typer.Exit(1)


def _rows_by(by: By | None, summary: bool, tree: bool) -> By:
    if tree and (summary or by not in (None, By.SESSION)):
        raise AdvisorError("--tree is a view by session. Drop it, or drop --summary and --by.")
    return by or (By.SESSION if tree else By.DAY if summary else By.AGENT)
