"""New and changed transcripts, read into the database."""

import os
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

import msgspec

from advisor.history.blobs import pack, pack_numbers, unpack
from advisor.history.database import Database
from advisor.history.files import Folder
from advisor.meter.digest import Digest
from advisor.meter.find import Found
from advisor.meter.pool import in_batches, in_parallel
from advisor.meter.progress import progress_bar
from advisor.meter.scan import scan

BATCH = 8 << 20
"""Bytes of transcript that a worker takes at a time."""

DIGEST = msgspec.msgpack.Decoder(Digest)


class _Job(NamedTuple):
    found: Found
    unread: int
    """About how many of its bytes are new."""
    replaces: int | None
    before: bytes | None = None


class _Row(NamedTuple):
    """The columns of `files` that a scan fills, in order, and then the digest."""

    size: int
    bad_lines: int
    long_lines: int
    unknown_lines: int
    rewritten: bool
    last_at: float | None
    links: bytes
    digest: bytes


def take_in(db: Database, folder: Folder) -> None:
    """Call this inside a transaction."""
    jobs = list(_jobs(db, folder))
    loaded = (
        job._replace(before=stored_digest(db, job.replaces)) if job.replaces else job
        for job in jobs
    )
    batches = in_batches(loaded, attrgetter("unread"), BATCH)
    with progress_bar(sum(job.unread for job in jobs)) as advance:
        for batch, rows in in_parallel(_scan_batch, batches):
            for job, row in zip(batch, rows, strict=True):
                if isinstance(row, str):
                    folder.failed[job.found.name] = row
                    continue
                if job.replaces is not None:
                    db.execute("DELETE FROM files WHERE id = ?", [job.replaces])
                save(db, folder.key, job.found.name, job.found.stamp, row)
            advance(sum(job.unread for job in batch))


def _jobs(db: Database, folder: Folder) -> Iterator[_Job]:
    # A file that has moved takes over its old row. Should it be another file after all, it is
    # read as a rewrite of that one, which loses nothing.
    moved = {(_base(name), size): file for file, name, size, _ in folder.gone(db)}
    for found in folder.changed(db):
        row = db.execute(
            "SELECT id, size FROM files WHERE folder = ? AND name = ?", (folder.key, found.name)
        ).fetchone()
        file, size = row or (moved.pop((_base(found.name), found.size), None), 0)
        unread = found.size - size if size < found.size else found.size
        yield _Job(found, unread, file)


def stored_digest(db: Database, file: int) -> bytes:
    row = db.execute("SELECT digest FROM digests WHERE file = ?", [file]).fetchone()
    return row[0] if row else b""


def _base(name: bytes) -> bytes:
    return name.rpartition(os.sep.encode())[2]


def _scan_batch(batch: Sequence[_Job]) -> list[_Row | str]:
    return [_scan(job) for job in batch]


def _scan(job: _Job) -> _Row | str:
    """The file's row, or why it cannot be read."""
    try:
        digest = scan(job.found, None if job.before is None else unpack(job.before, DIGEST))
    except OSError as error:
        return error.strerror or str(error)
    return row_of(digest)


def row_of(digest: Digest) -> _Row:
    ends = [thread.responses[-1].at for thread in digest.all_threads() if thread.responses]
    return _Row(
        size=digest.size,
        bad_lines=digest.bad_lines + (digest.offset < digest.size),
        long_lines=digest.long_lines,
        unknown_lines=digest.unknown_lines,
        rewritten=bool(digest.earlier),
        last_at=max(ends, default=None),
        links=pack_numbers(digest.links()),
        digest=pack(digest),
    )


def save(db: Database, folder: bytes, name: bytes, stamp: str, row: _Row) -> None:
    file = db.execute(
        "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (folder, name, stamp, *row[:-1]),
    ).lastrowid
    db.execute("INSERT INTO digests VALUES (?, ?)", (file, row.digest))
