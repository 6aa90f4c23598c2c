"""Long jobs, spread over the processor's cores."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_WORKERS = 8


def in_parallel(
    work: Callable[[Task], Result], tasks: Iterable[Task]
) -> Iterator[tuple[Task, Result]]:
    """Each task with its result, in order. What workers cannot do is done in this process.

    Only a few tasks are drawn ahead of the results, so memory does not grow with their number.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    tasks = iter(tasks)
    waiting = deque(islice(tasks, 2 * MAX_WORKERS))
    workers = min(cores or 1, MAX_WORKERS, len(waiting) // 2)
    if workers > 1:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        # A sandbox may have no semaphores, and a worker may be killed.
        with (
            suppress(BrokenExecutor, NotImplementedError, OSError),
            ProcessPoolExecutor(workers, initializer=_follow_parent) as pool,
        ):
            futures = deque(pool.submit(work, task) for task in waiting)
            while futures:
                result = futures.popleft().result()
                yield waiting.popleft(), result
                for task in islice(tasks, 1):
                    waiting.append(task)
                    futures.append(pool.submit(work, task))
    for task in chain(waiting, tasks):
        yield task, work(task)


def in_batches(
    items: Iterable[Task], size: Callable[[Task], int], most: int
) -> Iterator[list[Task]]:
    """The items in lists, each closed once its sizes reach `most`."""
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= most:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
