"""The stored files of a Claude folder, against those on disk."""

import os
from collections.abc import Sequence
from pathlib import Path

from advisor.history.database import Database
from advisor.meter.coverage import Coverage
from advisor.meter.find import MODEL_CALLS, Found, find_transcripts, written_at


class Folder:
    def __init__(self, path: Path) -> None:
        self.key = os.fsencode(path)
        self.listing = find_transcripts(path)
        self.failed: dict[bytes, str] = {}
        """Files that were listed and then could not be read, with the cause."""

    def changed(self, db: Database) -> list[Found]:
        stamps = dict(db.execute("SELECT name, stamp FROM files WHERE folder = ?", [self.key]))
        return [found for found in self.listing.files if stamps.get(found.name) != found.stamp]

    def gone(self, db: Database) -> list[tuple[int, bytes, int, float | None]]:
        """The id, name, size and last request of each stored file that is not on disk."""
        present = {found.name for found in self.listing.files}
        rows = db.execute("SELECT id, name, size, last_at FROM files WHERE folder = ?", [self.key])
        return [row for row in rows if row[1] not in present]


def measure_coverage(db: Database, folders: Sequence[Folder], since: float) -> Coverage:
    coverage = Coverage()
    for folder in folders:
        listing = folder.listing
        transcripts = [found for found in listing.files if not found.name.endswith(MODEL_CALLS)]
        coverage.found += len(transcripts) + len(listing.unreadable_files)
        coverage.read += sum(found.name not in folder.failed for found in transcripts)
        coverage.empty += sum(not found.size for found in transcripts)
        coverage.unreadable_files += [*listing.unreadable_files, *folder.failed.values()]
        coverage.unreadable_folders += listing.unreadable_folders
        stored, rewritten = db.execute(
            "SELECT count(*), total(rewritten) FROM files WHERE folder = ?", [folder.key]
        ).fetchone()
        for stamp, last_at, bad, long, unknown in db.execute(
            "SELECT stamp, last_at, bad_lines, long_lines, unknown_lines FROM files"
            " WHERE folder = ? AND bad_lines + long_lines + unknown_lines > 0",
            [folder.key],
        ):
            # Such a line has no time that can be read, but it is no newer than its file.
            if max(written_at(stamp), last_at or 0) >= since:
                coverage.bad_lines += bad + long
                coverage.long_lines += long
                coverage.unknown_lines += unknown
        coverage.rewritten += int(rewritten)
        if stored > len(listing.files) - len(folder.failed):
            coverage.remembered += sum(last_at is not None for *_, last_at in folder.gone(db))
    return coverage
