"""`advisor learn`."""

from pathlib import Path
from typing import Annotated

import typer

from advisor.cli.options import ClaudeDirs, Format, Json, OutputFormat, PatchRoot
from advisor.clinic.flags import MaxCost, SettingsIn, Target, Timeout, typed_again
from advisor.output.streams import emit, emit_json, note


def command(
    path: Target = Path(),
    list_only: Annotated[
        bool, typer.Option("--list", help="List the classes and stop, as without a key.")
    ] = False,
    model: Annotated[
        str | None,
        typer.Option("--model", metavar="MODEL", help="Default: the model for semantic findings."),
    ] = None,
    max_cost: MaxCost = None,
    export_patch: Annotated[
        bool, typer.Option("--export-patch", help="Print only a patch, even if it is empty.")
    ] = False,
    patch_root: PatchRoot = None,
    timeout: Timeout = None,
    output: OutputFormat = Format.TEXT,
    json: Json = False,
    claude_dirs: ClaudeDirs = None,
    project: SettingsIn = None,
) -> None:
    """Turn findings that recur into ast-grep rules, which later scans run for free.

    With ANTHROPIC_API_KEY set, it makes one model call for each class and prints the rules that
    pass their tests as a patch. Example: advisor learn . --max-cost 1 > rules.patch
    """
    from advisor.clinic import patches
    from advisor.clinic.learning import view
    from advisor.clinic.learning.learn import learn
    from advisor.clinic.page import Page
    from advisor.clinic.scan import fail_if_fruitless
    from advisor.clinic.setting import load_setting
    from advisor.clinic.spending import has_key, open_purse

    setting = load_setting(path, claude_dirs, project, timeout)
    root = patches.root_that_reaches(setting.project, patch_root)
    purse = open_purse(setting.prices, max_cost) if has_key() and not list_only else None
    learning = learn(setting, purse, model or setting.config.routing.semantic)
    page = Page(output is Format.MD)
    view.write(page, learning)
    if json or output is Format.JSON:
        emit_json(view.as_json(learning) | patches.patch_json(learning.edits, root))
    elif learning.lessons or export_patch:
        note(str(page))
        again = typed_again("learn", path, claude_dir=claude_dirs, project=project, timeout=timeout)
        patches.print_patch(learning.edits, root, view.preamble(learning), again)
    else:
        emit(str(page))
    if learning.classes and not purse and not list_only:
        note(
            "Nothing was sent. To have a model write a rule for each class, set ANTHROPIC_API_KEY."
        )
    fail_if_fruitless(learning.triage, purse)
