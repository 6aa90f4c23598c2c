"""Finding and reading the files of an agents folder, whatever else lies in it."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from advisor.agents.parse import MAX_BYTES, parse_agent
from advisor.agents.records import Definition, Scope, Skipped


def real_path(path: Path) -> Path:
    """With symlinks resolved. Unlike `Path.resolve`, a loop is no error."""
    return Path(os.path.realpath(path))


def walk(folder: Path) -> Iterator[Path | Skipped]:
    """Everything but folders, at any depth and in a fixed order. No folder is entered twice."""
    waiting, seen = [folder], set()
    while waiting:
        current = waiting.pop()
        if (real := real_path(current)) in seen:
            continue
        seen.add(real)
        try:
            entries = sorted(current.iterdir())
        except FileNotFoundError:
            continue
        except OSError as error:
            yield _unreadable(current, error)
            continue
        folders = {entry for entry in entries if os.path.isdir(entry)}  # noqa: PTH112 (never raises)
        yield from (entry for entry in entries if entry not in folders)
        waiting += sorted((entry for entry in folders if entry.name != ".git"), reverse=True)


def read_source(path: Path) -> bytes | Skipped:
    """At most one byte more than the client would load. A pipe or device is never opened."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return Skipped(path, "it is not a regular file", 1, "Move it out of the folder.")
        with path.open("rb") as file:
            return file.read(min(status.st_size, MAX_BYTES) + 1)
    except OSError as error:
        return _unreadable(path, error)


def load_file(path: Path, scope: Scope) -> Definition | Skipped | None:
    """None for a file that has nothing to do with agents, such as a script or a picture."""
    return load_source(read_source(path), path, scope)


def load_source(source: bytes | Skipped, path: Path, scope: Scope) -> Definition | Skipped | None:
    if path.name.endswith(".md"):
        return source if isinstance(source, Skipped) else parse_agent(source, path, scope)
    if isinstance(source, Skipped) or not isinstance(parse_agent(source, path), Definition):
        return None
    fix = "Rename it if it should load; otherwise move it out of the folder."
    return Skipped(path, "its file name does not end in a lower-case `.md`", 1, fix, stray=True)


def _unreadable(path: Path, error: OSError) -> Skipped:
    if os.path.islink(path) and not os.path.exists(path):  # noqa: PTH110, PTH114 (never raise)
        return Skipped(path, "it is a symlink that leads nowhere", 1, "Mend or remove the link.")
    return Skipped(path, f"it can't be read ({error.strerror})", 1, "Check it and its permissions.")
