"""New and changed transcripts, read into the database."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from advisor.history.blobs import pack, pack_numbers, unpack
from advisor.history.clusters import Assembled, assembled, save_cluster
from advisor.history.database import Database, stored_digest
from advisor.history.files import Folder
from advisor.history.views import View
from advisor.meter.digest import Digest
from advisor.meter.find import TRANSCRIPT, Found
from advisor.meter.pool import in_batches, in_parallel
from advisor.meter.progress import progress_bar
from advisor.meter.scan import scan

BATCH = 16 << 20
"""Bytes of transcript that a worker takes at a time."""

_SEPARATOR = os.sep.encode()
DIGEST = msgspec.msgpack.Decoder(Digest)


class _Job(msgspec.Struct, array_like=True, gc=False):
    found: Found
    unread: int
    """About how many of its bytes are new."""
    replaces: int | None
    before: bytes | None = None


_Row = tuple[int, int, int, int, bool, float | None, bytes, bytes]
"""The columns of `files` that a scan fills, in order, and then the digest."""

_Scanned = tuple[list[_Row | str], Assembled | None]
"""Each file's row or why it cannot be read, and the runs that these files make by themselves."""

_GROUPS = msgspec.msgpack.Decoder(list[list[_Job]])
_GROUP_BYTES = 4 * BATCH
"""The files of a larger session are shared among the workers."""


def take_in(view: View, folder: Folder) -> list[int]:
    """Call this inside a transaction. Gives the clusters that were drafted on the way.

    Most sessions bear on no other, so a new one is assembled while its digests are at hand.
    """
    db, view_id, drafts = view.db, view.id(), []
    batches = list(in_batches(_by_session(_jobs(db, folder)), _unread, BATCH))
    results = in_parallel(_scan_batch, (_loaded(db, batch) for batch in batches))
    with progress_bar(sum(_unread(group) for batch in batches for group in batch)) as advance:
        for (_, scanned), batch in zip(results, batches, strict=True):
            for group, (rows, runs) in zip(batch, scanned, strict=True):
                files = list(_save_rows(db, folder, group, rows))
                if runs:
                    drafts.append(save_cluster(db, view_id, files, runs))
            advance(sum(map(_unread, batch)))
    return drafts


def _unread(group: Sequence[_Job]) -> int:
    return sum(job.unread for job in group)


def _by_session(jobs: Iterable[_Job]) -> Iterator[list[_Job]]:
    sessions = defaultdict(list)
    for job in jobs:
        project, _, rest = job.found.name.partition(_SEPARATOR)
        sessions[project, rest.partition(_SEPARATOR)[0].removesuffix(TRANSCRIPT)].append(job)
    for own in sessions.values():
        yield from in_batches(own, attrgetter("unread"), _GROUP_BYTES)


def _save_rows(
    db: Database, folder: Folder, jobs: Sequence[_Job], rows: Sequence[_Row | str]
) -> Iterator[int]:
    for job, row in zip(jobs, rows, strict=True):
        if isinstance(row, str):
            folder.failed[job.found.name] = row
            continue
        if job.replaces is not None:
            db.execute("DELETE FROM files WHERE id = ?", [job.replaces])
        yield save(db, folder.key, job.found.name, job.found.stamp, row)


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


def _loaded(db: Database, batch: Sequence[Sequence[_Job]]) -> bytes:
    """The jobs with their stored digests, in a form that reaches a worker quicker than a pickle."""

    def loaded(job: _Job) -> _Job:
        return replace(job, before=stored_digest(db, job.replaces)) if job.replaces else job

    return msgspec.msgpack.encode([list(map(loaded, group)) for group in batch])


def _base(name: bytes) -> bytes:
    return name.rpartition(_SEPARATOR)[2]


def _scan_batch(batch: bytes) -> list[_Scanned]:
    return [_scan(group) for group in _GROUPS.decode(batch)]


def _scan(jobs: Sequence[_Job]) -> _Scanned:
    rows: list[_Row | str] = []
    new = []
    for job in jobs:
        try:
            digest = scan(job.found, None if job.before is None else unpack(job.before, DIGEST))
        except OSError as error:
            rows.append(error.strerror or str(error))
            continue
        rows.append(row_of(digest))
        if job.before is None:
            new.append(digest)
    return rows, assembled(new) if len(new) == len(jobs) else None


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


def save(db: Database, folder: bytes, name: bytes, stamp: bytes, row: _Row) -> int:
    file = db.execute(
        "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (folder, name, stamp, *row[:-1]),
    ).lastrowid
    db.execute("INSERT INTO digests VALUES (?, ?)", (file, row[-1]))
    assert file is not None
    return file
