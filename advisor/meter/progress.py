"""A progress bar for long scans, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LONG_SCAN = 64 << 20
"""Bytes."""


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that takes the number of bytes just read."""
    if total < LONG_SCAN or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    # No refresh thread: worker processes may be forked while the bar is up.
    with Progress(
        "Reading transcripts",
        BarColumn(bar_width=30),
        DownloadColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda size: bar.update(task, advance=size, refresh=True)
