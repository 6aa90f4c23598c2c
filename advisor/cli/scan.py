"""`advisor scan`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from advisor.cli.options import ClaudeDirs, ExportPatch, Format, Json, OutputFormat, PatchRoot
from advisor.clinic.flags import MaxCost, SettingsIn, Target, Timeout, typed_again
from advisor.errors import AdvisorError
from advisor.output.streams import emit, emit_json, note

if TYPE_CHECKING:
    from advisor.clinic.fixes.repair import Repair
    from advisor.clinic.scan import Scan


def command(
    path: Target = Path(),
    export_patch: ExportPatch = False,
    fix: Annotated[
        bool,
        typer.Option("--fix", help="Also send packets to the Anthropic API, and print the patch."),
    ] = False,
    max_cost: MaxCost = None,
    patch_root: PatchRoot = None,
    everything: Annotated[bool, typer.Option("--all", help="List every finding.")] = False,
    timeout: Timeout = None,
    no_history: Annotated[
        bool, typer.Option("--no-history", help="Leave the health record alone.")
    ] = False,
    output: OutputFormat = Format.TEXT,
    json: Json = False,
    claude_dirs: ClaudeDirs = None,
    project: SettingsIn = None,
) -> None:
    """Run a project's analyzers, and say which findings need a model, and which model.

    It writes nothing in the project, and is offline without --fix.
    Example: advisor scan . --export-patch | git apply
    """
    from advisor.clinic import patches, scan_json, scan_page
    from advisor.clinic.page import Page
    from advisor.clinic.scan import fail_if_fruitless, scan
    from advisor.clinic.setting import load_setting
    from advisor.clinic.spending import open_purse

    if max_cost is not None and not fix:
        raise AdvisorError("--max-cost caps what --fix spends. Add --fix, or leave it out.")
    as_json = json or output is Format.JSON
    setting = load_setting(path, claude_dirs, project, timeout)
    purse = open_purse(setting.prices, max_cost) if fix else None
    if fix or (export_patch and as_json):
        patch_root = patches.root_that_reaches(setting.project, patch_root)
    result = scan(setting, fix=fix or export_patch, purse=purse, history=not no_history)
    again = partial(
        typed_again, "scan", path, claude_dir=claude_dirs, project=project, timeout=timeout
    )
    if as_json:
        patch = (
            patches.patch_json(result.repair.edits, patch_root)
            if result.repair and patch_root
            else {}
        )
        emit_json(scan_json.as_json(result) | patch)
    elif result.repair:
        _print_patch(result, result.repair, patch_root, again(export_patch=True))
    else:
        page = Page(output is Format.MD)
        root = patches.root_that_reaches(setting.project, None)
        command = again(patch_root=None if root == Path.cwd() else root)
        scan_page.write_scan(page, result, command, everything)
        emit(str(page))
    fail_if_fruitless(result.triage, purse)


def _print_patch(result: "Scan", repair: "Repair", root: Path | None, again: str) -> None:
    from advisor.clinic.page import Page
    from advisor.clinic.patches import print_patch
    from advisor.clinic.scan_page import repair_summary, write_repair

    page = Page()
    write_repair(page, result, repair)
    note(str(page))
    if result.triage.ran:
        print_patch(repair.edits, root, repair_summary(result, repair), again)
