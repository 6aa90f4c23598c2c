"""`advisor report`."""

from pathlib import Path
from typing import Annotated

import typer

from advisor.cli import options
from advisor.output.streams import note
from advisor.places import locate
from advisor.window import choose_window


def command(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The page to write; - for standard output."
        ),
    ],
    anonymize: options.Anonymize = False,
    claude_dirs: options.ClaudeDirs = None,
    project: options.Project = None,
    days: options.Days = None,
    since: options.Since = None,
    until: options.Until = None,
    everything: options.All = False,
    client: options.ClientVersion = None,
    no_history: options.NoHistory = False,
) -> None:
    """Write it all as one HTML page.

    The page has the spend, the plan with its diff, the before and after of each model change, and
    the findings. It needs no network. Example: advisor report -o report.html
    """
    from advisor.advice.inputs import gather
    from advisor.report.destination import STANDARD_OUTPUT, check_destination, write_page
    from advisor.report.page import report_page

    places, window = locate(claude_dirs, project), choose_window(days, since, until, everything)
    output = output.expanduser()
    check_destination(output)
    inputs = gather(places, window, not no_history, options.client_version(client))
    flags = options.repeated(
        claude_dir=claude_dirs,
        project=project,
        days=days,
        since=since,
        until=until,
        all=everything,
        client_version=client,
        no_history=no_history,
    )
    write_page(report_page(inputs, anonymize, days is None and since is None, flags), output)
    if not inputs.logs.runs:
        note(inputs.logs.caveats()[0])
    if output != STANDARD_OUTPUT:
        private = "" if anonymize else " It names your agents and files; --anonymize hides them."
        note(f"Wrote {output}.{private}")
