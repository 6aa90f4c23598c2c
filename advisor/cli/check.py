"""`advisor check`."""

from typing import Annotated

import typer

from advisor.check.levels import Category, Severity
from advisor.cli import options
from advisor.cli.options import Format
from advisor.output.streams import emit, emit_json
from advisor.places import locate
from advisor.window import choose_window


def command(
    session: Annotated[
        str | None,
        typer.Argument(metavar="[SESSION]", help="Only the session whose id starts so."),
    ] = None,
    category: Annotated[
        list[Category] | None, typer.Option("--category", help="Only these rules. Repeatable.")
    ] = None,
    fail_on: Annotated[
        Severity | None,
        typer.Option("--fail-on", help="Exit with 1 on a finding of this severity or worse."),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show every finding, the low ones too.")
    ] = False,
    claude_dirs: options.ClaudeDirs = None,
    project: options.Project = None,
    days: options.Days = None,
    since: options.Since = None,
    until: options.Until = None,
    everything: options.All = False,
    anonymize: options.Anonymize = False,
    no_history: options.NoHistory = False,
    output: options.OutputFormat = Format.TEXT,
    as_json: options.Json = False,
) -> None:
    """Name the waste in your sessions.

    Looks for loops, failing calls, cache misses and oversized contexts, and gives the money at
    stake and a fix for each. A SESSION is found however old it is. Example: advisor check --days 7
    """
    from advisor.advice.inputs import gather
    from advisor.check import show
    from advisor.check.checkup import check_logs

    any_age = session is not None and not (days or since or until)
    window = choose_window(days, since, until, everything or any_age)
    inputs = gather(locate(claude_dirs, project), window, history=not no_history)
    checkup = check_logs(inputs, session, category or (), anonymize)
    in_full = verbose or session is not None
    if as_json or output is Format.JSON:
        emit_json(checkup.as_json())
    elif output is Format.MD:
        emit(show.as_markdown(checkup, in_full))
    else:
        emit(show.as_text(checkup, in_full))
    if fail_on and checkup.reaches(fail_on):
        raise typer.Exit(1)
