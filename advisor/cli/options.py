"""Flags that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from advisor.errors import AdvisorError
from advisor.versions import Version, parse_version


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"


ClaudeDirs = Annotated[
    list[Path] | None,
    typer.Option(
        "--claude-dir",
        metavar="DIR",
        help="Claude's folder, with agents/ and projects/. Repeatable. "
        "Default: CLAUDE_CONFIG_DIR, else ~/.claude and ~/.config/claude.",
    ),
]
Project = Annotated[
    Path | None,
    typer.Option("--project", metavar="DIR", help="The folder with .claude/. Default: this one."),
]
Days = Annotated[
    int | None,
    typer.Option("--days", min=1, max=36_500, metavar="N", help="The last N days. Default: 30."),
]
Since = Annotated[str | None, typer.Option("--since", metavar="DATE", help="From this day on.")]
Until = Annotated[
    str | None, typer.Option("--until", metavar="DATE", help="Up to and including this day.")
]
All = Annotated[bool, typer.Option("--all", help="Every log, however old.")]
NoHistory = Annotated[
    bool, typer.Option("--no-history", help="Read the logs directly and store nothing.")
]
Anonymize = Annotated[
    bool,
    typer.Option("--anonymize", help="Use stand-ins for projects, paths and custom agent names."),
]
OutputFormat = Annotated[Format, typer.Option("--format", help="How to print the result.")]
Json = Annotated[bool, typer.Option("--json", help="Short for --format json.")]
ExportPatch = Annotated[
    bool, typer.Option("--export-patch", help="Print the changes as a diff for `git apply`.")
]
PatchRoot = Annotated[
    Path | None,
    typer.Option(
        "--patch-root", metavar="DIR", help="Where the patch will be applied. Default: here."
    ),
]
ClientVersion = Annotated[
    str | None,
    typer.Option(
        "--client-version",
        metavar="X.Y.Z",
        help="Your Claude Code version. Default: the newest in the logs.",
    ),
]
SecondOpinion = Annotated[
    bool,
    typer.Option(
        "--second-opinion",
        help="Also ask a model, after saying what is sent. Needs ANTHROPIC_API_KEY.",
    ),
]
OpinionModel = Annotated[
    str | None,
    typer.Option("--opinion-model", metavar="MODEL", help="Whom to ask. Default: sonnet."),
]


def client_version(text: str | None) -> Version | None:
    if text is None:
        return None
    version = parse_version(text)
    if version is None:
        raise AdvisorError(
            f"--client-version {text} is not a version. Give what `claude --version` prints, "
            "such as 2.1.358."
        )
    return version


def repeated(**flags: object) -> list[str]:
    """Flags as they were given, for a command that the user is told to run next."""
    words = []
    for name, given in flags.items():
        flag = "--" + name.replace("_", "-")
        for value in given if isinstance(given, list) else [given]:
            if value is True:
                words.append(flag)
            elif value is not None and value is not False:
                words += [flag, str(value)]
    return words
