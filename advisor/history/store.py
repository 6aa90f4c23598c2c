"""The history as the meter uses it. Without history, the same database lives in memory."""

import weakref
from collections.abc import Sequence
from pathlib import Path

from advisor.errors import AdvisorError
from advisor.history import database
from advisor.history.files import Folder, measure_coverage
from advisor.history.views import View
from advisor.meter.coverage import Coverage
from advisor.meter.records import Request, Run
from advisor.output.streams import note


class Store:
    def __init__(self, claude_dirs: Sequence[Path], keep: bool) -> None:
        self._claude_dirs = claude_dirs
        self._path = database.database_path() if keep else None
        self._identity: int | None = None
        self._view: View | None = None
        self._started_anew = False

    def refresh(self, since: float = 0) -> tuple[list[Run], Coverage]:
        """Take in what is new. Until the next call, other processes' writes stay out of sight."""
        while True:
            try:
                return self._refresh([Folder(path) for path in self._claude_dirs], since)
            except database.FAILURES as error:
                self._recover(error)

    def requests(self, run: str) -> list[Request]:
        assert self._view is not None
        try:
            return self._view.requests(run)
        except database.FAILURES as error:
            self._recover(error)
        if any(known.id == run for known in self.refresh()[0]):
            return self.requests(run)
        raise AdvisorError("The history failed while it was being read. Run the command again.")

    def _refresh(self, folders: Sequence[Folder], since: float) -> tuple[list[Run], Coverage]:
        view = self._view = self._view or View(self._open(), [f.key for f in folders])
        db = view.db
        db.rollback()
        db.execute("BEGIN")
        if not view.is_current() or any(folder.changed(db) for folder in folders):
            db.rollback()
            _update(view, folders)
            db.execute("BEGIN")
        return view.runs(), measure_coverage(db, folders, since)

    def _open(self) -> database.Database:
        if self._path is None:
            db = database.in_memory()
        else:
            self._identity = database.identity(self._path)
            db = database.on_disk(self._path)
            self._identity = database.identity(self._path)
        weakref.finalize(self, db.close)
        return db

    def _recover(self, error: Exception) -> None:
        """Start a new history in place of a damaged one. Failing that, do without."""
        if self._path is None:
            raise error
        if self._view:
            self._view.db.close()
            self._view = None
        if database.is_damage(error) and not self._started_anew:
            self._started_anew = True
            try:
                database.set_aside(self._path, self._identity, error)
                return
            except OSError as failure:
                error = failure
        cause = database.cause_of(error)
        note(
            f"The history in {self._path.parent} cannot be used ({cause}), so the logs are read "
            "directly, nothing is stored, and deleted transcripts are not counted. "
            "Set ADVISOR_HOME to a folder that you can write to."
        )
        self._path = None


def _update(view: View, folders: Sequence[Folder]) -> None:
    # Imported here, since a run that finds nothing new needs no decoder.
    from advisor.history.intake import take_in
    from advisor.history.rebuild import rebuild

    # A power cut can take nothing from a first filling that the transcripts would not give again.
    is_first = not view.db.execute("SELECT 1 FROM files").fetchone()
    view.db.execute(f"PRAGMA synchronous = {'OFF' if is_first else 'NORMAL'}")
    with database.writing(view.db):
        drafts = [draft for folder in folders for draft in take_in(view, folder)]
        if not view.is_current():
            rebuild(view, drafts)
