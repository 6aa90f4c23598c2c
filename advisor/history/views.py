"""The runs of a set of folders, as last worked out from their stored files."""

import sqlite3
from collections.abc import Sequence

import msgspec

from advisor.history.blobs import Damaged, unpack
from advisor.history.database import Database
from advisor.meter.records import Request, Run

RULES = 1
"""Raise this when runs are assembled differently, and every view is made anew."""

_ID = "SELECT id FROM views WHERE name = ?"
_RUNS = msgspec.msgpack.Decoder(list[Run])
_REQUESTS = msgspec.msgpack.Decoder(list[Request])


class View:
    def __init__(self, db: Database, folders: Sequence[bytes]) -> None:
        self.db = db
        self.folders = sorted(set(folders))
        self.name = b"\0".join([str(RULES).encode(), *self.folders])

    def id(self) -> int:
        """Call this inside a transaction that writes."""
        while not (row := self.db.execute(_ID, [self.name]).fetchone()):
            self.db.execute("INSERT INTO views VALUES (NULL, ?, '')", [self.name])
        return int(row[0])

    def select_files(self, columns: str) -> sqlite3.Cursor:
        marks = ", ".join("?" * len(self.folders))
        query = f"SELECT {columns} FROM files WHERE folder IN ({marks})"
        return self.db.execute(query, self.folders)

    def state_of_files(self) -> str:
        """File ids are never reused, so this changes whenever a file does."""
        return "{} {}".format(*self.select_files("count(*), max(id)").fetchone())

    def is_current(self) -> bool:
        row = self.db.execute("SELECT state FROM views WHERE name = ?", [self.name]).fetchone()
        return row is not None and row[0] == self.state_of_files()

    def runs(self) -> list[Run]:
        rows = self.db.execute(f"SELECT runs FROM clusters WHERE view = ({_ID})", [self.name])
        return [run for [blob] in rows for run in unpack(blob, _RUNS)]

    def requests(self, run: str) -> list[Request]:
        row = self.db.execute(
            f"SELECT requests FROM requests WHERE view = ({_ID}) AND run = ?", (self.name, run)
        ).fetchone()
        if row is None:
            raise Damaged("a run has lost its requests")
        return unpack(row[0], _REQUESTS)
