"""Long jobs, spread over the processor's cores."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_WORKERS = 8


def in_parallel(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """The results in the tasks' order. What worker processes cannot do is done in this one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, MAX_WORKERS, len(tasks) // 2)
    done = 0
    if workers > 1:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        pool = None
        try:
            pool = ProcessPoolExecutor(workers, initializer=_follow_parent)
            for result in pool.map(work, tasks):
                yield result
                done += 1
        except (BrokenExecutor, NotImplementedError, OSError):
            pass  # a sandbox without semaphores, or a worker that was killed
        finally:
            if pool:
                pool.shutdown(cancel_futures=True)
    yield from map(work, tasks[done:])


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
