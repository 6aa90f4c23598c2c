"""`advisor audit`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from advisor.cli.options import ClaudeDirs, Format, Json, OutputFormat, Project


def command(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="One JSON object a line; - for standard input."),
    ] = None,
    routable_model: Annotated[
        str,
        typer.Option("--routable-model", metavar="MODEL", help="Reprice routable calls on this."),
    ] = "haiku",
    rules: Annotated[bool, typer.Option("--rules", help="Show how calls are sorted.")] = False,
    output: OutputFormat = Format.TEXT,
    json: Json = False,
    claude_dirs: ClaudeDirs = None,
    project: Project = None,
) -> None:
    """Say how much of a log of model calls needed no model, or a cheaper one.

    Each line of FILE is {"model", "inputTokens", "outputTokens"}, and may add "task" and
    "category". Example: advisor audit calls.jsonl
    """
    from advisor.clinic.audit import ledger, view
    from advisor.clinic.page import Page
    from advisor.config.load import load_config
    from advisor.errors import AdvisorError
    from advisor.output.streams import emit, emit_json
    from advisor.places import locate
    from advisor.prices.table import load_prices

    page = Page(output is Format.MD)
    as_json = json or output is Format.JSON
    if file is None:
        if as_json or not rules:
            raise AdvisorError("Name the log to audit, as in `advisor audit calls.jsonl`.")
        view.write_rules(page)
        emit(str(page))
        return
    prices = load_prices(load_config(locate(claude_dirs, project)).prices)
    piped = file == Path("-")
    with nullcontext(sys.stdin.buffer) if piped else file.expanduser().open("rb") as lines:
        audit = ledger.audit(lines, "The input" if piped else str(file), prices, routable_model)
    if as_json:
        emit_json(view.as_json(audit, prices, rules))
    else:
        view.write(page, audit, prices, rules)
        emit(str(page))
