"""The usual calls of `advisor lint`, run without typer, which would take a quarter of the time."""

from collections.abc import Sequence
from pathlib import Path

from advisor.lint.formats import Format, show
from advisor.lint.run import lint
from advisor.places import locate

_SWITCHES = {"--agents-only", "--json", "--strict"}


def run_plain_call(arguments: Sequence[str]) -> int | None:
    """The exit code. None, with nothing done, for a call that has more than paths and switches."""
    flags = {word for word in arguments if word.startswith("-")}
    if not flags <= _SWITCHES:
        return None
    paths = [Path(word) for word in arguments if word not in flags]
    report = lint(paths, locate(None, None), agents_only="--agents-only" in flags)
    show(report, Format.JSON if "--json" in flags else Format.TEXT)
    return int(report.fails("--strict" in flags))
