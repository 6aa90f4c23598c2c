"""Versions of the Claude Code client."""

import re

Version = tuple[int, int, int]


def parse_version(text: str) -> Version | None:
    """The version that `text` starts with, as in `2.1.358 (Claude Code)`."""
    match = re.match(r"\s*v?(\d{1,6})\.(\d{1,6})\.(\d{1,6})", text)
    return (int(match[1]), int(match[2]), int(match[3])) if match else None


def show_version(version: Version) -> str:
    return ".".join(map(str, version))
