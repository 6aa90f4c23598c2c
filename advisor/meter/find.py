"""The transcripts in a Claude folder. Paths are bytes, which is quick and suits any file name."""

import os
import stat
import struct
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

TRANSCRIPT = b".jsonl"
MODEL_CALLS = b".jsonl.record"
META = b".meta.json"
_STAMP = struct.Struct("<qdd")


class Found(msgspec.Struct, gc=False):
    path: bytes
    name: bytes
    """Its path below `projects/`."""
    size: int
    stamp: bytes
    """Differs once the file, or the meta file beside it, has changed."""
    has_meta: bool


@dataclass
class Listing:
    files: list[Found] = field(default_factory=list)
    unreadable_files: list[str] = field(default_factory=list)
    unreadable_folders: list[str] = field(default_factory=list)
    """Why each could not be read."""


def stamp_of(status: os.stat_result) -> bytes:
    return _STAMP.pack(status.st_size, status.st_mtime, status.st_ctime)


def written_at(stamp: bytes) -> float:
    """The file's modification time; no limit where the stamp has been cleared."""
    return float(_STAMP.unpack_from(stamp)[1] if stamp else "inf")


def find_transcripts(claude_dir: Path) -> Listing:
    root = os.fsencode(claude_dir / "projects")
    listing = Listing()
    folders, linked = [root], {os.path.realpath(root)}
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as scan:
                entries = {entry.name: entry for entry in scan}
        except FileNotFoundError:
            continue
        except OSError as error:
            listing.unreadable_folders.append(error.strerror or str(error))
            continue
        for name, entry in entries.items():
            if name.endswith((TRANSCRIPT, MODEL_CALLS)):
                meta = entries.get(name.removesuffix(TRANSCRIPT) + META)
                _add(listing, entry, meta, len(root) + 1)
            elif entry.is_dir(follow_symlinks=False) or _leads_elsewhere(entry, linked):
                folders.append(entry.path)
    return listing


def _leads_elsewhere(entry: os.DirEntry[bytes], linked: set[bytes]) -> bool:
    """Whether this is a link to a folder that is not being searched already."""
    if not entry.is_symlink() or not os.path.isdir(entry.path):  # noqa: PTH112 (bytes)
        return False
    target = os.path.realpath(entry.path)
    inside = target + os.sep.encode()
    for known in (path + os.sep.encode() for path in linked):
        if inside.startswith(known) or known.startswith(inside):
            return False
    linked.add(target)
    return True


def _add(
    listing: Listing, entry: os.DirEntry[bytes], meta: os.DirEntry[bytes] | None, prefix: int
) -> None:
    path = entry.path
    try:
        status = entry.stat()
    except OSError as error:
        listing.unreadable_files.append(error.strerror or str(error))
        return
    if not stat.S_ISREG(status.st_mode):
        listing.unreadable_files.append("Not a regular file")
        return
    meta_stamp = _meta_stamp(meta) if meta else b""
    stamp = stamp_of(status) + meta_stamp
    listing.files.append(Found(path, path[prefix:], status.st_size, stamp, bool(meta_stamp)))


def _meta_stamp(entry: os.DirEntry[bytes]) -> bytes:
    try:
        status = entry.stat()
    except OSError:
        return b""
    return stamp_of(status) if stat.S_ISREG(status.st_mode) else b""
