"""Printing edits as a patch. Nothing here writes to a file."""

import os
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from advisor.errors import AdvisorError, NothingToExport
from advisor.output.shell import command_line
from advisor.output.streams import emit, emit_bytes, note
from advisor.output.text import count, plain, short_path
from advisor.patch import roots
from advisor.patch.unified import FileEdit, file_diff, reads_back

_HOW = "Save this patch, then: `git apply FILE` to apply it, `git apply -R FILE` to undo it."


def export_patch(
    edits: Sequence[FileEdit], root: Path | None, preamble: Sequence[str], command: str
) -> None:
    """Print the patch, and on standard error say what it leaves out and how to get that.

    `preamble` is free text, a paragraph an item. `command` is the call to repeat with another
    `--patch-root`. Raises NothingToExport if there are edits but none can be reached from `root`.
    """
    root = patch_root(root)
    edits = _physical(edits)
    if not edits:
        note(
            "Nothing to change, so the patch is empty. In a script, use "
            "`git apply --allow-empty`, which accepts that."
        )
        return
    labels = {edit.path: name for edit in edits if (name := roots.label(edit.path, root))}
    inside = [edit for edit in edits if edit.path in labels]
    outside = [edit.path for edit in edits if edit.path not in labels]
    if not inside:
        raise NothingToExport(_left_out(outside, root, command))
    diffs = (file_diff(edit, labels[edit.path]) for edit in inside)
    patch = _comment([*preamble, _HOW]) + b"".join(diffs)
    if not reads_back(patch, inside):
        raise AdvisorError(
            "The patch did not read back as written, so it is withheld. Edit by hand."
        )
    _print(patch)
    if outside:
        note(_left_out(outside, root, command))


def patch_root(root: Path | None) -> Path:
    folder = (root or Path()).expanduser()
    if not folder.is_dir():
        raise AdvisorError(
            f"{folder} is not a folder. Give --patch-root the folder where `git apply` will run."
        )
    return folder.resolve()


def _physical(edits: Sequence[FileEdit]) -> list[FileEdit]:
    """One edit for each real file that changes. git would not patch through a symlink."""
    found: dict[Path, FileEdit] = {}
    for edit in edits:
        if edit.before == edit.after:
            continue
        real = replace(edit, path=Path(os.path.realpath(edit.path)))
        if found.setdefault(real.path, real) != real:
            raise AdvisorError(
                f"Two different changes are proposed for {short_path(real.path)}, which has "
                "several names. Export them one at a time."
            )
    return list(found.values())


def _comment(paragraphs: Sequence[str]) -> bytes:
    """Every line starts with `#`, so no text can pass for part of the diff."""
    lines = []
    for paragraph in paragraphs:
        text = plain(paragraph)
        lines += textwrap.wrap(
            text, 78, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
        ) or [""]
    return "".join(f"# {line}".rstrip() + "\n" for line in lines).encode()


def _print(patch: bytes) -> None:
    if sys.stdout.isatty():
        lines = patch.decode(errors="replace").replace("\r\n", "\n").split("\n")
        emit("\n".join("\t".join(map(plain, line.split("\t"))) for line in lines))
    else:
        emit_bytes(patch)


def _left_out(paths: Sequence[Path], root: Path, command: str) -> str:
    lines = [f"Left out {count(len(paths), 'file')} that `git apply` can't reach from {root}:"]
    lines += [f"  {plain(short_path(path))}" for path in paths[:10]]
    if len(paths) > 10:
        lines.append(f"  and {len(paths) - 10} more")
    lines.append("To apply those changes, run:")
    for other in roots.roots_for(paths):
        folder = command_line(str(other))
        lines.append(f"  {command} --patch-root {folder} | git -C {folder} apply")
    return "\n".join(lines)
