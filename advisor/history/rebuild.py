"""Bringing a view up to date. Only the clusters that a changed file touches are made again."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import repeat

from advisor.history.blobs import pack, pack_numbers, unpack, unpack_numbers
from advisor.history.database import Database
from advisor.history.intake import DIGEST, stored_digest
from advisor.history.views import View
from advisor.meter.assemble import assemble
from advisor.meter.pool import in_batches, in_parallel

BATCH = 1 << 20
"""Bytes of digest that a worker takes at a time."""


_Result = tuple[bytes, dict[str, bytes]]
"""A cluster's runs, and the requests of each."""


def rebuild(view: View) -> None:
    """Call this inside a transaction."""
    db = view.db
    db.execute("INSERT OR IGNORE INTO views VALUES (NULL, ?, '')", [view.name])
    [view_id] = db.execute("SELECT id FROM views WHERE name = ?", [view.name]).fetchone()
    db.execute("UPDATE views SET state = ? WHERE id = ?", (view.state_of_files(), view_id))
    links: dict[int, bytes] = dict(view.select_files("id, links"))
    rows = db.execute("SELECT id, files FROM clusters WHERE view = ?", [view_id])
    clusters = {cluster: unpack_numbers(files) for cluster, files in rows}
    for cluster in _outdated(clusters, links):
        db.execute("DELETE FROM clusters WHERE id = ?", [cluster])
        del clusters[cluster]
    for files in clusters.values():
        for file in files:
            del links[file]
    tasks = ((files, [stored_digest(db, file) for file in files]) for files in _connect(links))
    batches = in_batches(tasks, lambda task: sum(map(len, task[1])), BATCH)
    for batch, results in in_parallel(_assemble_batch, batches):
        for (members, _), result in zip(batch, results, strict=True):
            _save(db, view_id, members, *result)


def _outdated(clusters: Mapping[int, tuple[int, ...]], links: Mapping[int, bytes]) -> list[int]:
    """The clusters that have lost a file, or that share a link with a new one."""
    if not clusters:
        return []
    new_files = links.keys() - {file for files in clusters.values() for file in files}
    new_links = {link for file in new_files for link in unpack_numbers(links[file])}
    return [
        cluster
        for cluster, files in clusters.items()
        if not all(f in links and new_links.isdisjoint(unpack_numbers(links[f])) for f in files)
    ]


def _connect(links: Mapping[int, bytes]) -> list[list[int]]:
    """The files, in the smallest groups that share no link."""
    leaders = {file: file for file in links}

    def leader(file: int) -> int:
        while leaders[file] != file:
            leaders[file] = file = leaders[leaders[file]]
        return file

    holders: dict[int, int] = {}
    for file, blob in links.items():
        for other in set(map(holders.setdefault, unpack_numbers(blob), repeat(file))):
            leaders[leader(file)] = leader(other)
    groups = defaultdict(list)
    for file in links:
        groups[leader(file)].append(file)
    return list(groups.values())


def _assemble_batch(batch: list[tuple[list[int], list[bytes]]]) -> list[_Result]:
    return [_assemble(digests) for _, digests in batch]


def _assemble(digests: list[bytes]) -> _Result:
    runs, requests = [], {}
    for run, own in assemble([unpack(digest, DIGEST) for digest in digests]):
        runs.append(run)
        requests[run.id] = pack(own)
    return pack(runs), requests


def _save(
    db: Database, view_id: int, files: list[int], runs: bytes, requests: dict[str, bytes]
) -> None:
    cluster = db.execute(
        "INSERT INTO clusters VALUES (NULL, ?, ?, ?)", (view_id, pack_numbers(files), runs)
    ).lastrowid
    db.executemany(
        "INSERT INTO requests VALUES (?, ?, ?, ?)",
        [(view_id, run, cluster, blob) for run, blob in requests.items()],
    )
