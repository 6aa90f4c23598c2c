"""Flags that `scan` and `learn` share."""

import math
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer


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


def repeated(
    name: str, path: Path, claude_dirs: Sequence[Path] | None, project: Path | None
) -> str:
    """The command as the user would type it again."""
    words = ["advisor", name, f"./{path}" if str(path).startswith("-") else str(path)]
    words += [word for folder in claude_dirs or () for word in ("--claude-dir", str(folder))]
    return shlex.join([*words, *(("--project", str(project)) if project else ())])
