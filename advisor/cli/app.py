"""The `advisor` command, and the one place where errors become exit codes."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from advisor.errors import AdvisorError
from advisor.output.streams import emit, note

# In the order of `--help`. Each is the function `command` in the module of its name.
COMMANDS = (
    "suggest-routing",
    "verify",
    "lint",
    "usage",
    "check",
    "explain",
    "report",
    "history",
    "audit",
    "scan",
    "learn",
    "skill",
)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Start-up time matters in a pre-commit hook, so only the command that was asked for is loaded.
    wanted = [name for name in arguments[:1] if name in COMMANDS]
    try:
        _build(wanted or COMMANDS)(arguments, prog_name="advisor")
    except SystemExit as stop:
        return int(stop.code or 0)
    except AdvisorError as error:
        note(f"advisor: {error}")
        return error.exit_code
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        note(f"advisor: {where}{error.strerror or error}.")
        return AdvisorError.exit_code
    return 0


def _build(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_advisor)
    for name in commands:
        app.command(name)(import_module(f"advisor.cli.{name.replace('-', '_')}").command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        emit(f"advisor {version('advisor')}")
        raise typer.Exit


def _advisor(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Start with `advisor suggest-routing`: it says which of your Claude Code subagents can move
    to a cheaper model, and which must not. No command changes your files.
    """
