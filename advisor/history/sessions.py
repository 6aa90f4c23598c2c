"""The sessions that the history holds, in every Claude folder that it has seen."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from advisor.history.blobs import unpack
from advisor.history.database import Database
from advisor.history.intake import DIGEST
from advisor.meter.digest import Digest, Kind
from advisor.meter.origin import origin_of, slug_of
from advisor.meter.records import UNKNOWN


@dataclass
class StoredSession:
    folder: Path
    id: str
    slug: str
    project: str = ""
    last_at: float = 0
    """The time of its last line; 0 where no line has one."""
    files: dict[int, bool] = field(default_factory=dict)
    """Whether each of its transcripts is still on disk, by the id of its row."""


def stored_sessions(db: Database) -> list[StoredSession]:
    sessions: dict[tuple[bytes, str], StoredSession] = {}
    for file, folder, name, digest in _files(db):
        origin = origin_of(name, 0)
        on_disk = os.path.exists(os.path.join(folder, b"projects", name))  # noqa: PTH110, PTH118
        threads = digest.all_threads()
        for key in {(folder, thread.session) for thread in threads} or [(folder, origin.session)]:
            if key not in sessions:
                sessions[key] = StoredSession(Path(os.fsdecode(folder)), key[1], origin.slug)
            sessions[key].files[file] = on_disk
        for thread in threads:
            session = sessions[folder, thread.session]
            moments = [thread.prompted_at, *(response.at for response in thread.responses)]
            session.last_at = max(session.last_at, *moments)
            if thread.cwd and (thread.kind is Kind.MAIN or not session.project):
                session.project = thread.cwd
    # An empty transcript names no folder, but it lies beside others that do.
    projects = {slug_of(session.project): session.project for session in sessions.values()}
    for session in sessions.values():
        session.project = session.project or projects.get(session.slug) or session.slug or UNKNOWN
    return list(sessions.values())


def _files(db: Database) -> Iterator[tuple[int, bytes, bytes, Digest]]:
    rows = db.execute("SELECT id, folder, name, digest FROM files JOIN digests ON file = id")
    for file, folder, name, blob in rows:
        yield file, folder, name, unpack(blob, DIGEST)
