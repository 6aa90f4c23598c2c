"""Flags that `scan` and `learn` share."""

import math
from pathlib import Path
from typing import Annotated

import typer

from advisor.cli.options import repeated
from advisor.output.shell import command_line


def _finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter(f"{value} is not a number.")
    return value


Target = Annotated[
    Path, typer.Argument(metavar="PATH", help="A project, or a folder or file in one.")
]
SettingsIn = Annotated[
    Path | None,
    typer.Option("--project", metavar="DIR", help="Read this project's advisor.toml, not PATH's."),
]
Timeout = Annotated[
    float | None,
    typer.Option(
        "--timeout",
        min=0.001,
        max=86_400,
        callback=_finite,
        metavar="SECONDS",
        help="For each run of an analyzer. Default: 300.",
    ),
]
MaxCost = Annotated[
    float | None,
    typer.Option(
        "--max-cost", min=0, callback=_finite, metavar="USD", help="Never spend more than this."
    ),
]


def typed_again(name: str, path: Path, **flags: object) -> str:
    """The command as the user would type it again."""
    target = f"./{path}" if str(path).startswith("-") else str(path)
    return command_line("advisor", name, target, *repeated(**flags))
