"""The meter's front door: the runs and requests in some Claude folders."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from operator import attrgetter
from pathlib import Path

from advisor.history.store import Store
from advisor.meter.coverage import UNLOGGED, Coverage
from advisor.meter.records import COMPACTION, Request, Run, Usage
from advisor.meter.sums import measured
from advisor.output.text import short_path
from advisor.places import Places
from advisor.versions import Version, parse_version
from advisor.window import Window


@dataclass
class Logs:
    window: Window
    folders: Sequence[Path]
    runs: list[Run]
    """The threads with a request in the window, clipped to it, by their start."""
    all_runs: list[Run]
    """Every thread on record, whole."""
    compactions: list[Usage]
    """The window's compaction calls, where the client recorded them. They are in no run."""
    coverage: Coverage
    _store: Store

    def requests(self, runs: Iterable[Run]) -> Iterator[tuple[Run, Sequence[Request]]]:
        """Each run with its requests, in time order and clipped as the run is."""
        for run in runs:
            requests = self._store.requests(run.id)
            if requests[0].at < run.started or requests[-1].at > run.ended:
                requests = [each for each in requests if run.started <= each.at <= run.ended]
            yield run, requests

    @cached_property
    def newest_client(self) -> Version | None:
        clients = {run.client for run in self.all_runs}
        return max(filter(None, map(parse_version, clients)), default=None)

    @property
    def first_at(self) -> float | None:
        return self.all_runs[0].started if self.all_runs else None

    @cached_property
    def last_at(self) -> float | None:
        return max((run.ended for run in self.all_runs), default=None)

    def caveats(self) -> list[str]:
        """What a reader of any total should know. Only the word of no logs at all names a path."""
        if self.runs:
            return [*self.coverage.caveats(), UNLOGGED]
        return [self._why_empty(), *self.coverage.caveats()]

    def _why_empty(self) -> str:
        if self.first_at is not None and self.last_at is not None:
            first, last = date.fromtimestamp(self.first_at), date.fromtimestamp(self.last_at)
            span = f"are all from {first}" if first == last else f"run from {first} to {last}"
            return (
                f"No requests in this window ({self.window.label}). The logs {span}: "
                "widen the window with --all, --days or --since."
            )
        tried = " or ".join(short_path(folder / "projects") for folder in self.folders)
        if self.coverage.found:
            return f"The transcripts in {tried} hold no requests. Run this after a session."
        return (
            f"No transcripts in {tried}. If Claude Code keeps its files elsewhere, "
            "give that folder with --claude-dir or CLAUDE_CONFIG_DIR."
        )


class Meter:
    """Reads the same folders again and again, each time only what is new, with or without history.

    A `Logs` gives requests until the next `read`.
    """

    def __init__(self, places: Places, history: bool = True) -> None:
        self._folders = places.claude_dirs
        self._store = Store(places.claude_dirs, keep=history)

    def read(self, window: Window) -> Logs:
        everything, coverage = self._store.refresh(window.since)
        everything.sort(key=attrgetter("started", "id"))
        inside = list(self._clip(everything, window))
        return Logs(
            window,
            self._folders,
            runs=[run for run in inside if run.agent != COMPACTION],
            all_runs=[run for run in everything if run.agent != COMPACTION],
            compactions=[usage for run in inside if run.agent == COMPACTION for usage in run.sums],
            coverage=coverage,
            _store=self._store,
        )

    def _clip(self, runs: Iterable[Run], window: Window) -> Iterator[Run]:
        since, until = window.since, window.until
        for run in runs:
            if since <= run.started and run.ended < until:
                yield run
            elif since <= run.ended and run.started < until:
                inside = [each for each in self._store.requests(run.id) if each.at in window]
                if inside:
                    yield measured(run, inside)


def read_logs(places: Places, window: Window, history: bool = True) -> Logs:
    return Meter(places, history).read(window)
