"""Removing sessions from the history, so that no trace of them stays in its file."""

from collections import defaultdict
from collections.abc import Iterable

from advisor.history.blobs import unpack
from advisor.history.database import Database, stored_digest
from advisor.history.intake import DIGEST, row_of, save
from advisor.history.sessions import StoredSession
from advisor.output.streams import note


def forget(db: Database, sessions: Iterable[StoredSession]) -> None:
    """Call this inside a transaction, and `scrub` after it."""
    unwanted: defaultdict[int, set[str]] = defaultdict(set)
    for session in sessions:
        for file in session.files:
            unwanted[file].add(session.id)
    for file, ids in unwanted.items():
        _drop(db, file, ids)
    if unwanted:
        db.execute("DELETE FROM views")


def scrub(db: Database) -> None:
    """Deleted rows linger in free pages and in the write-ahead log."""
    db.execute("VACUUM")
    busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        note(
            "Another run of advisor, such as `usage --watch`, has the history open. What was "
            "forgotten no longer counts, but its bytes stay in the file until that run ends."
        )


def _drop(db: Database, file: int, sessions: set[str]) -> None:
    """A transcript may hold lines of other sessions too, and those stay."""
    digest = unpack(stored_digest(db, file), DIGEST)
    digest.threads = [thread for thread in digest.threads if thread.session not in sessions]
    digest.earlier = [thread for thread in digest.earlier if thread.session not in sessions]
    folder, name = db.execute("SELECT folder, name FROM files WHERE id = ?", [file]).fetchone()
    db.execute("DELETE FROM files WHERE id = ?", [file])
    if digest.all_threads():
        # With no stamp, a transcript that is still on disk is read again from its start.
        digest.stamp, digest.inode = b"", ""
        save(db, folder, name, b"", row_of(digest))
