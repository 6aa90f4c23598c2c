"""Unified diffs of bytes, in the form that `git apply` takes from any folder."""

import difflib
import io
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from unidiff.errors import UnidiffParseError
from unidiff.patch import PatchedFile, PatchSet

_NO_NEWLINE = b"\n\\ No newline at end of file\n"
_NEEDS_QUOTES = re.compile(rb'[\x00-\x1f\x7f"\\]')


@dataclass(frozen=True)
class FileEdit:
    path: Path
    before: bytes | None
    """None for a new file."""
    after: bytes


def file_diff(edit: FileEdit, label: str) -> bytes:
    """With a `diff --git` line, git would skip the file when run below a repository's root."""
    old = b"/dev/null" if edit.before is None else _header_name("a/" + label)
    lines = difflib.diff_bytes(difflib.unified_diff, _lines(edit.before), _lines(edit.after))
    hunks = [line if line.endswith(b"\n") else line + _NO_NEWLINE for line in lines][2:]
    return b"--- %b\t\n+++ %b\t\n%b" % (old, _header_name("b/" + label), b"".join(hunks))


def reads_back(patch: bytes, edits: Sequence[FileEdit]) -> bool:
    """Parsed by an independent reader, the patch makes exactly these edits."""
    try:
        files = PatchSet([line.decode("latin-1") for line in _lines(patch)])
    except UnidiffParseError:
        return False
    return len(files) == len(edits) and all(
        len(file) > 0 and _applied(file, edit.before) == edit.after
        for file, edit in zip(files, edits, strict=True)
    )


def _applied(file: PatchedFile, before: bytes | None) -> bytes:
    old, new, done = _lines(before), [], 0
    for hunk in file:
        start = hunk.source_start - 1 if hunk.source_length else hunk.source_start
        new += old[done:start]
        for line, following in zip(hunk, [*hunk[1:], None], strict=True):
            if line.is_added or line.is_context:
                last = following is not None and following.line_type == "\\"
                new.append(line.value.encode("latin-1")[: -1 if last else None])
        done = start + hunk.source_length
    return b"".join(new + old[done:])


def _lines(data: bytes | None) -> list[bytes]:
    """Split as git does: at LF only."""
    return io.BytesIO(data or b"").readlines()


def _header_name(label: str) -> bytes:
    name = os.fsencode(label)
    if not _NEEDS_QUOTES.search(name):
        return name
    return b'"%b"' % _NEEDS_QUOTES.sub(lambda match: b"\\%03o" % match[0][0], name)
