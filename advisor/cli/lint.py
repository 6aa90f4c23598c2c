"""`advisor lint`."""

from pathlib import Path
from typing import Annotated

import typer

from advisor.cli import options
from advisor.errors import AdvisorError
from advisor.lint.formats import Format, show
from advisor.lint.run import lint
from advisor.output.shell import command_line
from advisor.places import locate


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE or FOLDER]...", help="Default: the project's agents and your own."
        ),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    base: Annotated[
        str | None,
        typer.Option(
            "--base", metavar="REF", help="Look for downgrades since this commit. Default: HEAD."
        ),
    ] = None,
    agents_only: Annotated[
        bool,
        typer.Option("--agents-only", help="Pass over named files that are not meant as agents."),
    ] = False,
    output: Annotated[
        Format, typer.Option("--format", help="How to print the result.")
    ] = Format.TEXT,
    as_json: options.Json = False,
    export_patch: options.ExportPatch = False,
    patch_root: options.PatchRoot = None,
    claude_dirs: options.ClaudeDirs = None,
    project: options.Project = None,
) -> None:
    """Check agent files: do they load as written, and is a guarded agent being downgraded?

    Exits 1 on errors. Example: advisor lint .claude/agents --base origin/main
    """
    places, targets = locate(claude_dirs, project), paths or []
    output = Format.JSON if as_json else output
    if export_patch:
        from advisor.lint.fixes import export_fixes

        if output is not Format.TEXT:
            raise AdvisorError("--export-patch prints a diff. Leave out --format and --json.")
        flags = options.repeated(claude_dir=claude_dirs, project=project, export_patch=True)
        again = command_line("advisor", "lint", *map(str, targets), *flags)
        return export_fixes(targets, places, patch_root, again)
    if patch_root:
        raise AdvisorError("--patch-root has no use without --export-patch. Add that flag.")
    report = lint(targets, places, base, agents_only)
    show(report, output)
    raise typer.Exit(int(report.fails(strict)))
