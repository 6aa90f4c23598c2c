"""A cluster is files that bear on each other's runs, stored with the runs that they make."""

from collections.abc import Sequence

from advisor.history.blobs import pack, pack_numbers
from advisor.history.database import Database
from advisor.meter.assemble import assemble
from advisor.meter.digest import Digest

Assembled = tuple[bytes, bytes]
"""A cluster's runs, and the requests of those that differ from their files' digests."""


def assembled(digests: Sequence[Digest]) -> Assembled:
    runs, requests = [], {}
    for run, own in assemble(digests):
        runs.append(run)
        if own is not None:
            requests[run.id] = own
    return pack(runs), pack(requests)


def save_cluster(db: Database, view: int, files: Sequence[int], made: Assembled) -> int:
    runs, requests = made
    cluster = db.execute(
        "INSERT INTO clusters VALUES (NULL, ?, ?, ?)", (view, pack_numbers(files), runs)
    ).lastrowid
    db.execute("INSERT INTO requests VALUES (?, ?)", (cluster, requests))
    assert cluster is not None
    return cluster
