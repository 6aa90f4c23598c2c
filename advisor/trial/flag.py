"""Definitions packed into as few `claude --agents` commands as the system's limits allow."""

import hashlib
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from advisor.places import advisor_home
from advisor.trial.definition import to_json

Entries = dict[str, dict[str, object]]

# Linux takes 131,071 bytes in one argument, and Windows 32,767 characters in a whole command.
ARGUMENT_LIMIT = 30_000 if sys.platform == "win32" else 120_000
PATH_FROM = (2, 1, 306)
"""From here on `--agents` also takes a path, though not in an interactive session."""


def fits(entries: Mapping[str, Mapping[str, object]]) -> bool:
    return _length(entries) <= ARGUMENT_LIMIT


def batches(entries: Entries) -> Iterator[Entries]:
    """In the given order. Each entry must fit by itself."""
    batch: Entries = {}
    room = ARGUMENT_LIMIT
    for name, entry in entries.items():
        length = _length({name: entry})
        if length > room:
            yield batch
            batch, room = {}, ARGUMENT_LIMIT
        batch[name] = entry
        room -= length
    if batch:
        yield batch


def store(definitions: str) -> Path | None:
    """A file named after its content, so that a later run never changes a printed command."""
    digest = hashlib.sha256(definitions.encode()).hexdigest()
    path = advisor_home() / "trials" / f"{digest[:12]}.json"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_text(definitions, encoding="ascii")
    except OSError:
        return None
    return path


def _length(entries: Mapping[str, Mapping[str, object]]) -> int:
    text = to_json(entries)
    return len(subprocess.list2cmdline([text]) if sys.platform == "win32" else text)
