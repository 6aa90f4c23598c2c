"""Users' text made harmless, and prose fitted to a terminal."""

import os
import re
import shutil
import textwrap
from pathlib import Path

MAX_WIDTH = 100
# Control characters, line separators, bidirectional overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN = re.compile(r"([\\`*_\[\]<|~&@#!]|(?<!-)>|\$(?!\d))")


def plain(text: object) -> str:
    """One line that a terminal shows and does not obey."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def markdown(text: object) -> str:
    """One line that Markdown shows and does not interpret, in a table cell too."""
    return _MARKDOWN.sub(r"\\\1", plain(text))


def markdown_prose(text: str) -> str:
    """The same, but what stands between backticks is shown as code."""
    parts = re.split(r"(?<![`\\])(`[^`|\\]+`)(?!`)", plain(text))
    return "".join(part if number % 2 else markdown(part) for number, part in enumerate(parts))


def width() -> int:
    return max(40, min(shutil.get_terminal_size((80, 24)).columns, MAX_WIDTH))


def wrap(text: str, indent: str = "", hang: str | None = None) -> str:
    """A harmless paragraph. Paths and flags stay whole, so that they can be copied."""
    return textwrap.fill(
        plain(text),
        width(),
        initial_indent=indent,
        subsequent_indent=" " * len(indent) if hang is None else hang,
        break_long_words=False,
        break_on_hyphens=False,
    )


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 run`, `1,200 runs`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def tokens(number: float) -> str:
    """`950`, `14K`, `1.2M`."""
    if number >= 999_500_000:
        return f"{number / 1e9:.1f}B"
    if number >= 999_500:
        return f"{number / 1e6:.1f}M"
    return f"{number / 1e3:.0f}K" if number >= 1_000 else f"{number:.0f}"


def dollars(amount: float) -> str:
    """`$1,204.50`. An amount that is not nothing never reads as `$0.00`."""
    sign = "-" if amount < 0 else ""
    if 0 < abs(amount) < 0.01:
        return f"{sign}${max(abs(amount), 0.0001):.4f}"
    return f"{sign}${abs(amount):,.2f}"


def short_path(path: Path | str) -> str:
    """A path as people write it: from the working folder, else from `~`."""
    path = Path(path)
    for base, prefix in ((Path.cwd(), ""), (Path.home(), "~" + os.sep)):
        if path.is_relative_to(base) and path != base and base != base.parent:
            return prefix + str(path.relative_to(base))
    return str(path)
