"""The typer application."""

from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from advisor.output.streams import emit


def build(commands: Sequence[str]) -> typer.Typer:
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
