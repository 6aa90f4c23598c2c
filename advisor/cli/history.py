"""`advisor history`"""

from pathlib import Path
from typing import Annotated

import typer

from advisor.cli import options
from advisor.cli.options import Format
from advisor.errors import AdvisorError
from advisor.output.streams import emit, emit_json


def command(
    forget: Annotated[
        bool, typer.Option("--forget", help="Remove the chosen sessions from the history.")
    ] = False,
    project: Annotated[
        list[str] | None,
        typer.Option("--project", metavar="DIR", help="Only this project. Repeatable."),
    ] = None,
    session: Annotated[
        list[str] | None,
        typer.Option("--session", metavar="ID", help="Only this id, or its start. Repeatable."),
    ] = None,
    older_than: Annotated[
        int | None,
        typer.Option(
            "--older-than", min=0, max=36_500, metavar="DAYS", help="Only sessions idle so long."
        ),
    ] = None,
    claude_dir: Annotated[
        list[Path] | None,
        typer.Option("--claude-dir", metavar="DIR", help="Only this Claude folder. Repeatable."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="With --forget: everything.")] = False,
    output: options.OutputFormat = Format.TEXT,
    json: options.Json = False,
) -> None:
    """See or forget the stored counts.

    They outlive Claude Code's clean-up of old transcripts. No transcript is ever removed, and a
    forgotten one that is still on disk is read again by the next command.

    \b
    Example: advisor history --forget --older-than 365
    """
    from advisor.history.holdings import Choice, look_up
    from advisor.history.render import as_json, as_text

    choice = Choice(claude_dir or (), project or (), session or (), older_than)
    if everything and choice.narrows:
        raise AdvisorError("--all takes no flag that narrows it. Drop one of them.")
    if forget and not (everything or choice.narrows):
        raise AdvisorError(
            "Say what to forget: --project, --session, --older-than, --claude-dir or --all."
        )
    holdings = look_up(choice, forget)
    if json or output is Format.JSON:
        emit_json(as_json(holdings))
    else:
        emit(as_text(holdings, markdown=output is Format.MD))
