"""Opening the database, and setting a damaged one aside."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from advisor.errors import AdvisorError
from advisor.history.blobs import Damaged
from advisor.output.streams import note
from advisor.places import advisor_home, data_file

VERSION = 1
PATIENCE = 300
"""Seconds to wait for another run that is writing."""

Database = sqlite3.Connection
FAILURES = (sqlite3.Error, Damaged, OSError)
# SQLITE_ERROR is "no such table" and its like.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


def database_path() -> Path:
    return advisor_home() / "history.sqlite3"


def in_memory() -> Database:
    db = _connect(":memory:")
    _create(db)
    return db


def on_disk(path: Path) -> Database:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _alone_in(path.parent):
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
        db = _connect(path)
        try:
            [version] = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise AdvisorError(
                    f"{path} was written by a newer release of advisor (history version {version}; "
                    f"this one reads {VERSION}) and was left untouched. Upgrade advisor, or use "
                    "--no-history or another ADVISOR_HOME."
                )
            if version < VERSION:
                if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise Damaged("it has no version")
                db.execute("PRAGMA page_size = 32768")  # Most rows are blobs of a few KB.
                db.execute("PRAGMA journal_mode = WAL")
                _create(db)
            db.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            db.close()
            raise
    return db


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """One transaction, begun once any other writer has finished."""
    began, told = time.monotonic(), False
    while not db.in_transaction:
        try:
            db.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() - began > PATIENCE:
                raise
            if not told:
                note("Waiting for another run of advisor to finish updating the history.")
                told = True
    with db:
        yield


def stored_digest(db: Database, file: int) -> bytes:
    row = db.execute("SELECT digest FROM digests WHERE file = ?", [file]).fetchone()
    return row[0] if row else b""


def is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or _code(error) in _DAMAGE


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def identity(path: Path) -> int | None:
    """Tells this file from a later one of the same name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def set_aside(path: Path, damaged: int | None, cause: Exception) -> None:
    """Rename the database, unless another run has already replaced the `damaged` one."""
    with _alone_in(path.parent):
        if damaged is None or identity(path) != damaged:
            return
        aside = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{damaged}")
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    note(
        f"The history is damaged ({cause}) and was set aside as {aside}. A new one starts from the "
        "transcripts on disk, so totals no longer include deleted ones."
    )


def copies_set_aside(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.name}.damaged-*[0-9]"))


def _code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def _connect(path: Path | str) -> Database:
    db = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _create(db: Database) -> None:
    schema = data_file("advisor.history", "schema.sql").read_text("utf-8")
    db.executescript(f"BEGIN IMMEDIATE; {schema} PRAGMA user_version = {VERSION}; COMMIT;")


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Keep other runs from making or renaming the database. Windows renames no open file anyway."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
