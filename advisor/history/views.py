"""The runs of a set of folders, as last worked out from their stored files."""

import sqlite3
from collections.abc import Sequence

import msgspec

from advisor.history.blobs import unpack, unpack_numbers
from advisor.history.database import Database, stored_digest
from advisor.meter.records import Request, Run

RULES = 1
"""Raise this when runs are assembled differently, and every view is made anew."""


class _Thread(msgspec.Struct, array_like=True, gc=False):
    """The first fields of a digest's thread."""

    id: str
    responses: msgspec.Raw


class _Digest(msgspec.Struct, array_like=True, gc=False):
    threads: list[_Thread]


_THREADS = msgspec.msgpack.Decoder(_Digest)
_ID = "SELECT id FROM views WHERE name = ?"
_RUNS = msgspec.msgpack.Decoder(list[Run])
_OPEN_CLUSTERS = 64
"""Runs are asked for in time order, so those of a few sessions come mixed."""
_BY_RUN = msgspec.msgpack.Decoder(dict[str, msgspec.Raw])
_REQUESTS = msgspec.msgpack.Decoder(list[Request])


class View:
    def __init__(self, db: Database, folders: Sequence[bytes]) -> None:
        self.db = db
        self.folders = sorted(set(folders))
        self.name = b"\0".join([str(RULES).encode(), *self.folders])
        self._clusters: dict[int, list[Run]] = {}
        self._homes: dict[str, int] = {}
        self._opened: dict[int, dict[str, msgspec.Raw]] = {}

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
        rows = self.db.execute(f"SELECT id, runs FROM clusters WHERE view = ({_ID})", [self.name])
        self._clusters = {cluster: unpack(blob, _RUNS) for cluster, blob in rows}
        self._homes.clear()
        self._opened.clear()
        return [run for own in self._clusters.values() for run in own]

    def requests(self, run: str) -> list[Request]:
        """Of one of the last `runs`."""
        if not self._homes:
            self._homes = {r.id: cluster for cluster, own in self._clusters.items() for r in own}
        cluster = self._homes[run]
        if cluster not in self._opened:
            if len(self._opened) >= _OPEN_CLUSTERS:
                del self._opened[next(iter(self._opened))]
            self._opened[cluster] = self._open(cluster)
        return _REQUESTS.decode(self._opened[cluster][run])

    def _open(self, cluster: int) -> dict[str, msgspec.Raw]:
        """The requests of each run: as assembled, or else as they stand in a digest."""
        query = "SELECT requests, files FROM requests JOIN clusters ON id = cluster WHERE id = ?"
        blob, files = self.db.execute(query, [cluster]).fetchone() or (None, None)
        found = unpack(blob, _BY_RUN)
        if len(found) < len(self._clusters[cluster]):
            for file in unpack_numbers(files):
                for thread in unpack(stored_digest(self.db, file), _THREADS).threads:
                    found.setdefault(thread.id, thread.responses)
        return found
