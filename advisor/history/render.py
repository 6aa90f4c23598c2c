"""The holdings as text, Markdown or JSON."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from advisor.history.database import VERSION
from advisor.history.holdings import Holdings
from advisor.history.sessions import StoredSession
from advisor.output.text import count, short_path
from advisor.usage.layout import Markdown, Terminal


class _Count(NamedTuple):
    sessions: int
    transcripts: int
    gone: int
    """Transcripts that are no longer on disk."""
    last: str | None
    """The day of the newest line."""


def as_json(holdings: Holdings) -> dict[str, object]:
    folders = [
        {"path": str(folder), "projects": [{"key": k, **c._asdict()} for k, c in rows.items()]}
        for folder, rows in _by_folder(holdings.sessions).items()
    ]
    return {
        "path": str(holdings.path),
        "bytes": holdings.size,
        "version": VERSION,
        "forgotten": holdings.forgotten,
        "total": _count(holdings.sessions)._asdict(),
        "folders": folders,
        "set_aside": [str(path) for path in holdings.set_aside],
        "caveats": list(_caveats(holdings)),
    }


def as_text(holdings: Holdings, markdown: bool) -> str:
    layout = Markdown() if markdown else Terminal()
    blocks = [layout.title(f"History in {short_path(holdings.path)}")]
    for folder, rows in _by_folder(holdings.sessions).items():
        cells = [
            [_label(project), f"{n.sessions:,}", f"{n.transcripts:,}", f"{n.gone:,}", n.last or "-"]
            for project, n in rows.items()
        ]
        blocks.append(layout.lines([f"Claude folder {short_path(folder)}"]))
        blocks.append(layout.table(["Project", "Sessions", "Transcripts", "Gone", "Last"], cells))
    blocks += [layout.lines([_total(holdings)]), layout.items(list(_caveats(holdings)))]
    return "\n\n".join(filter(None, blocks))


def _total(holdings: Holdings) -> str:
    if not holdings.sessions:
        if holdings.narrowed:
            return f"No stored session matches{', so none was forgotten' * holdings.forgotten}."
        return "Nothing is stored. A command that reads transcripts, such as usage, fills it."
    total = _count(holdings.sessions)
    what = f"{count(total.sessions, 'session')} from {count(total.transcripts, 'transcript')}"
    if holdings.forgotten:
        return f"Forgot {what}."
    return (
        f"{'Matched' if holdings.narrowed else 'Stored'}: {what}, {total.gone:,} of them gone from "
        f"disk and counted only here. The database takes {holdings.size / 1e6:,.1f} MB."
    )


def _caveats(holdings: Holdings) -> Iterator[str]:
    total = _count(holdings.sessions)
    if holdings.forgotten and total.transcripts > total.gone:
        yield (
            f"Still on disk: {count(total.transcripts - total.gone, 'forgotten transcript')}. "
            "The next command reads and stores those again, unless it is given --no-history."
        )
    if holdings.sessions and not holdings.forgotten:
        yield "It holds counts, ids, names and hashes: no prompt, answer, command or file content."
        yield (
            "Add --forget to remove these sessions."
            if holdings.narrowed
            else "To remove some or all, give --forget with --project, --session, --older-than, "
            "--claude-dir or --all."
        )
    for path in holdings.set_aside:
        yield f"A damaged history was set aside as {short_path(path)}. It is yours to delete."


def _by_folder(sessions: Sequence[StoredSession]) -> dict[Path, dict[str, _Count]]:
    groups: dict[Path, dict[str, list[StoredSession]]] = defaultdict(lambda: defaultdict(list))
    for session in sorted(sessions, key=lambda session: (session.folder, session.project)):
        groups[session.folder][session.project].append(session)
    return {
        folder: {project: _count(own) for project, own in projects.items()}
        for folder, projects in groups.items()
    }


def _count(sessions: Sequence[StoredSession]) -> _Count:
    files = {file: on_disk for session in sessions for file, on_disk in session.files.items()}
    last = max((session.last_at for session in sessions), default=0)
    day = date.fromtimestamp(last).isoformat() if last else None
    return _Count(len(sessions), len(files), len(files) - sum(files.values()), day)


def _label(project: str) -> str:
    return short_path(project) if Path(project).is_absolute() else project
