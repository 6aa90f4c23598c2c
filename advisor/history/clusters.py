"""A cluster is files that bear on each other's runs, stored with the runs that they make."""

from collections.abc import Sequence

from advisor.history.blobs import pack, pack_numbers
from advisor.history.views import View
from advisor.meter.assemble import assemble
from advisor.meter.digest import Digest

Assembled = tuple[bytes, dict[str, bytes]]
"""A cluster's runs, and the requests of each."""


def assembled(digests: Sequence[Digest]) -> Assembled:
    runs, requests = [], {}
    for run, own in assemble(digests):
        runs.append(run)
        requests[run.id] = pack(own)
    return pack(runs), requests


def save_cluster(view: View, files: Sequence[int], made: Assembled) -> int:
    """Two drafts may hold one run. They then share a link, and both are made again."""
    (runs, requests), view_id = made, view.id()
    cluster = view.db.execute(
        "INSERT INTO clusters VALUES (NULL, ?, ?, ?)", (view_id, pack_numbers(files), runs)
    ).lastrowid
    view.db.executemany(
        "INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?)",
        [(view_id, run, cluster, blob) for run, blob in requests.items()],
    )
    assert cluster is not None
    return cluster
