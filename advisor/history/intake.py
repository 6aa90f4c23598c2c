"""New and changed transcripts, read into the database."""

import os
from collections.abc import Iterator, Sequence
from operator import attrgetter

import msgspec
from msgspec.structs import replace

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


class _Job(msgspec.Struct, array_like=True, gc=False):
    found: Found
    unread: int
    """About how many of its bytes are new."""
    replaces: int | None
    before: bytes | None = None


_Row = tuple[int, int, int, int, bool, float | None, bytes, bytes]
"""The columns of `files` that a scan fills, in order, and then the digest."""

_JOBS = msgspec.msgpack.Decoder(list[_Job])


def take_in(db: Database, folder: Folder) -> None:
    """Call this inside a transaction."""
    jobs = list(_jobs(db, folder))
    batches = list(in_batches(jobs, attrgetter("unread"), BATCH))
    results = in_parallel(_scan_batch, (_loaded(db, batch) for batch in batches))
    with progress_bar(sum(job.unread for job in jobs)) as advance:
        for (_, rows), batch in zip(results, batches, strict=True):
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
    rows = db.execute("SELECT name, id, size FROM files WHERE folder = ?", [folder.key])
    stored = {name: (file, size) for name, file, size in rows}
    for found in folder.changed(db):
        file, size = stored.get(found.name, (None, 0))
        if file is None and moved:
            file = moved.pop((_base(found.name), found.size), None)
        yield _Job(found, found.size - size if size < found.size else found.size, file)


def _loaded(db: Database, batch: Sequence[_Job]) -> bytes:
    """The jobs with their stored digests, in a form that reaches a worker quicker than a pickle."""
    return msgspec.msgpack.encode(
        [replace(j, before=stored_digest(db, j.replaces)) if j.replaces else j for j in batch]
    )


def stored_digest(db: Database, file: int) -> bytes:
    row = db.execute("SELECT digest FROM digests WHERE file = ?", [file]).fetchone()
    return row[0] if row else b""


def _base(name: bytes) -> bytes:
    return name.rpartition(os.sep.encode())[2]


def _scan_batch(batch: bytes) -> list[_Row | str]:
    return [_scan(job) for job in _JOBS.decode(batch)]


def _scan(job: _Job) -> _Row | str:
    """The file's row, or why it cannot be read."""
    try:
        digest = scan(job.found, None if job.before is None else unpack(job.before, DIGEST))
    except OSError as error:
        return error.strerror or str(error)
    return row_of(digest)


def row_of(digest: Digest) -> _Row:
    ends = [thread.responses[-1].at for thread in digest.all_threads() if thread.responses]
    return (
        digest.size,
        digest.bad_lines + (digest.offset < digest.size),
        digest.long_lines,
        digest.unknown_lines,
        bool(digest.earlier),
        max(ends, default=None),
        pack_numbers(digest.links()),
        pack(digest),
    )


def save(db: Database, folder: bytes, name: bytes, stamp: str, row: _Row) -> None:
    file = db.execute(
        "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (folder, name, stamp, *row[:-1]),
    ).lastrowid
    db.execute("INSERT INTO digests VALUES (?, ?)", (file, row[-1]))
