"""Results go to standard output, messages to standard error."""

import json
import os
import sys
from collections.abc import Mapping

from advisor.output.text import plain, wrap

SCHEMA = 1
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34}


def emit(text: str) -> None:
    print(text.rstrip("\n"))


def emit_bytes(data: bytes) -> None:
    """Print without touching line ends or encoding, as a patch needs."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def emit_json(result: Mapping[str, object]) -> None:
    print(json.dumps({"schema": SCHEMA, **result}, indent=2, allow_nan=False))


def note(message: str) -> None:
    """Print a message. An indented line is a command to copy, and is not wrapped."""
    for line in message.split("\n"):
        print(plain(line) if line.startswith(" ") else wrap(line), file=sys.stderr)


def styled(text: str, style: str) -> str:
    """Colour for standard output, where that is a terminal and colour is welcome."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return text
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
