"""`advisor suggest-routing`."""

from typing import Annotated

import typer

from advisor.cli import options
from advisor.cli.options import Format
from advisor.errors import AdvisorError
from advisor.places import locate
from advisor.window import choose_window


def command(
    export_patch: options.ExportPatch = False,
    include_trials: Annotated[
        bool, typer.Option("--include-trials", help="Put `trial` verdicts in the patch too.")
    ] = False,
    patch_root: options.PatchRoot = None,
    trial: Annotated[
        bool, typer.Option("--trial", help="Print how to try the changes for one session.")
    ] = False,
    agent: Annotated[
        list[str] | None,
        typer.Option("--agent", metavar="NAME", help="Only this agent. Repeatable."),
    ] = None,
    second_opinion: options.SecondOpinion = False,
    opinion_model: options.OpinionModel = None,
    claude_dir: options.ClaudeDirs = None,
    project: options.Project = None,
    days: options.Days = None,
    since: options.Since = None,
    until: options.Until = None,
    everything: options.All = False,
    client_version: options.ClientVersion = None,
    no_history: options.NoHistory = False,
    output: options.OutputFormat = Format.TEXT,
    json: options.Json = False,
) -> None:
    """Say which subagents can move to a cheaper model.

    Prints a plan to review. To apply its safe part:

    \b
        advisor suggest-routing --export-patch | git apply
    """
    from advisor.advice import deliver
    from advisor.advice.inputs import gather
    from advisor.advice.plan import make_plan
    from advisor.advice.steps import Steps

    output = Format.JSON if json else output
    if export_patch and (trial or output is not Format.TEXT):
        raise AdvisorError(
            "--export-patch prints only a diff. Drop it, or drop --trial, --json and --format."
        )
    places, window = locate(claude_dir, project), choose_window(days, since, until, everything)
    inputs = gather(places, window, not no_history, options.client_version(client_version))
    plan = make_plan(inputs, agent or ())
    if second_opinion:
        from advisor.advice.reviewed import with_second_opinion

        plan = with_second_opinion(plan, inputs, opinion_model)
    steps = Steps(
        options.repeated(
            claude_dir=claude_dir,
            project=project,
            days=days,
            since=since,
            until=until,
            all=everything,
            client_version=client_version,
            no_history=no_history,
        ),
        options.repeated(agent=agent, second_opinion=second_opinion, opinion_model=opinion_model),
    )
    if export_patch:
        deliver.print_patch(plan, steps, patch_root, include_trials, named=bool(agent))
    elif trial:
        deliver.print_trials(plan, inputs, output, named=bool(agent))
    else:
        deliver.print_plan(plan, steps, output)
