"""Bringing a view up to date. Only the clusters that a changed file touches are made again."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import repeat

from advisor.history.blobs import unpack, unpack_numbers
from advisor.history.clusters import Assembled, assembled, save_cluster
from advisor.history.database import stored_digest
from advisor.history.intake import DIGEST
from advisor.history.views import View
from advisor.meter.pool import in_batches, in_parallel

BATCH = 1 << 20
"""Bytes of digest that a worker takes at a time."""


def rebuild(view: View, drafts: Collection[int]) -> None:
    """Call this inside a transaction. `drafts` are clusters whose links are not checked yet."""
    db, view_id = view.db, view.id()
    db.execute("UPDATE views SET state = ? WHERE id = ?", (view.state_of_files(), view_id))
    links: dict[int, bytes] = dict(view.select_files("id, links"))
    rows = db.execute("SELECT id, files FROM clusters WHERE view = ?", [view_id])
    clusters = {cluster: unpack_numbers(files) for cluster, files in rows}
    draft_of = {file: draft for draft in drafts for file in clusters.pop(draft)}
    outdated = set(_outdated(clusters, links))
    for cluster in clusters.keys() - outdated:
        for file in clusters[cluster]:
            del links[file]
    groups = _connect(links)
    outdated |= _overreaching(groups, draft_of)
    db.executemany("DELETE FROM clusters WHERE id = ?", zip(outdated))
    tasks = (
        (files, [stored_digest(db, file) for file in files])
        for files in groups
        if files[0] not in draft_of or draft_of[files[0]] in outdated
    )
    batches = in_batches(tasks, lambda task: sum(map(len, task[1])), BATCH)
    for batch, results in in_parallel(_assemble_batch, batches):
        for (files, _), result in zip(batch, results, strict=True):
            save_cluster(db, view_id, files, result)


def _overreaching(groups: Sequence[Sequence[int]], draft_of: Mapping[int, int]) -> set[int]:
    """The drafts with a link to a file outside them, as a resumed session has."""
    spans = (set(map(draft_of.get, files)) for files in groups)
    return {draft for span in spans if len(span) > 1 for draft in span if draft is not None}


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


def _assemble_batch(batch: list[tuple[list[int], list[bytes]]]) -> list[Assembled]:
    return [assembled([unpack(blob, DIGEST) for blob in blobs]) for _, blobs in batch]
