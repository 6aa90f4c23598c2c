"""`advisor verify`."""

from typing import Annotated

import typer

from advisor.cli import options
from advisor.cli.options import Format
from advisor.errors import AdvisorError
from advisor.output.shell import command_line
from advisor.output.streams import emit, emit_json
from advisor.places import locate
from advisor.window import choose_window


def command(
    agent: Annotated[
        str | None, typer.Argument(metavar="AGENT", help="Only this agent. Default: all.")
    ] = None,
    export_patch: Annotated[
        bool, typer.Option("--export-patch", help="Print a diff that undoes the failed changes.")
    ] = False,
    patch_root: options.PatchRoot = None,
    claude_dirs: options.ClaudeDirs = None,
    project: options.Project = None,
    days: options.Days = None,
    since: options.Since = None,
    until: options.Until = None,
    everything: options.All = False,
    client: options.ClientVersion = None,
    no_history: options.NoHistory = False,
    output: options.OutputFormat = Format.TEXT,
    as_json: options.Json = False,
) -> None:
    """Did a move to a cheaper model pay off?

    Finds the moves in the logs and compares each agent's runs before and after. By default it
    shows moves with a run in the last 30 days, judged on every run on record; --days and --since
    leave earlier runs out. Example: advisor verify file-finder
    """
    from advisor.advice.inputs import gather
    from advisor.verify import show
    from advisor.verify.export import export_returns
    from advisor.verify.review import review

    output = Format.JSON if as_json else output
    if export_patch and output is not Format.TEXT:
        raise AdvisorError("--export-patch prints a diff, so it takes no --format or --json.")
    if patch_root and not export_patch:
        raise AdvisorError("--patch-root only matters to a patch. Add --export-patch.")
    window = choose_window(days, since, until, everything)
    places, version = locate(claude_dirs, project), options.client_version(client)
    inputs = gather(places, window, history=not no_history, client=version)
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
    result = review(inputs, agent, reach_back=days is None and since is None, flags=flags)
    if export_patch:
        call = command_line("advisor", "verify", *filter(None, [agent]), *flags, "--export-patch")
        export_returns(result, patch_root, call)
    elif output is Format.JSON:
        emit_json(result.as_json())
    elif output is Format.MD:
        emit(show.as_markdown(result))
    else:
        emit(show.as_text(result, in_full=agent is not None))
