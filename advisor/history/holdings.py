"""What `advisor history` does: choose stored sessions, then count them or forget them."""

import os
import time
from collections.abc import Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from advisor.errors import AdvisorError
from advisor.history import database
from advisor.history.forget import forget, scrub
from advisor.history.sessions import StoredSession, stored_sessions
from advisor.usage.selection import project_matcher
from advisor.window import DAY


@dataclass(frozen=True)
class Choice:
    """A session must match one value of each kind that is given."""

    folders: Sequence[Path] = ()
    projects: Sequence[str] = ()
    sessions: Sequence[str] = ()
    older_than: int | None = None
    """Days since its last line."""

    @property
    def narrows(self) -> bool:
        return bool(self.folders or self.projects or self.sessions or self.older_than is not None)


@dataclass(frozen=True)
class Holdings:
    path: Path
    size: int
    """Bytes; 0 where there is no database yet."""
    sessions: Sequence[StoredSession]
    narrowed: bool
    forgotten: bool
    set_aside: Sequence[Path]


def look_up(choice: Choice, forgetting: bool) -> Holdings:
    """Reads no transcript, and makes no database where there is none."""
    path = database.database_path()
    chosen = _visit(path, choice, forgetting) if path.exists() else _choose([], choice)
    return Holdings(
        path,
        path.stat().st_size if path.exists() else 0,
        chosen,
        choice.narrows,
        forgetting,
        database.copies_set_aside(path),
    )


def _visit(path: Path, choice: Choice, forgetting: bool) -> list[StoredSession]:
    identity = database.identity(path)
    try:
        with closing(database.on_disk(path)) as db:
            with database.writing(db) if forgetting else nullcontext():
                chosen = _choose(stored_sessions(db), choice)
                if forgetting:
                    forget(db, chosen)
            if forgetting:
                scrub(db)
    except database.FAILURES as error:
        if not database.is_damage(error):
            raise AdvisorError(
                f"{path} cannot be used ({database.cause_of(error)}). Check its permissions and "
                "the free space, or set ADVISOR_HOME to the folder that holds your history."
            ) from None
        database.set_aside(path, identity, error)
        return []
    return chosen


def _choose(stored: Sequence[StoredSession], choice: Choice) -> list[StoredSession]:
    """A value that matches nothing is an error, since a typing slip must not pass for success."""
    folders = {_folder(folder, stored) for folder in choice.folders}
    projects = {_project(wanted, stored) for wanted in choice.projects}
    ids = {_session(prefix, stored) for prefix in choice.sessions}
    before = None if choice.older_than is None else time.time() - choice.older_than * DAY
    return [
        session
        for session in stored
        if (not folders or session.folder in folders)
        and (not projects or any(session.project in matches for matches in projects))
        and (not ids or session.id in ids)
        and (before is None or session.last_at < before)
    ]


def _folder(given: Path, stored: Sequence[StoredSession]) -> Path:
    folder = Path(os.path.realpath(given.expanduser()))
    if not any(session.folder == folder for session in stored):
        raise AdvisorError(f"Nothing is stored for {given}. `advisor history` lists the folders.")
    return folder


def _project(wanted: str, stored: Sequence[StoredSession]) -> frozenset[str]:
    matches = frozenset(filter(project_matcher(wanted), {session.project for session in stored}))
    if not matches or not wanted:
        raise AdvisorError(
            f"No stored session is from the project `{wanted}`. `advisor history` lists them."
        )
    return matches


def _session(prefix: str, stored: Sequence[StoredSession]) -> str:
    ids = {session.id for session in stored if prefix and session.id.startswith(prefix)}
    if prefix in ids:
        return prefix
    if len(ids) > 1:
        raise AdvisorError(f"{len(ids):,} sessions start with `{prefix}`. Give more of the id.")
    if not ids:
        raise AdvisorError(
            f"No stored session starts with `{prefix}`. "
            "`advisor usage --all --by session` lists them."
        )
    return ids.pop()
