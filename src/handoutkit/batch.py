"""Working through many items, on every core when that pays."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from handoutkit.problems import Problem

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows can wait for no more processes
_CAN_FORK = sys.platform == "linux"
# Seconds of work below which starting more processes costs more than it saves.
_WORTH_SHARING = 0.1 if _CAN_FORK else 1.5
_MANY = 20  # items; so many are shared without timing the first


@dataclass(frozen=True)
class Batch:
    """How to work through a list: with how many processes, and whom to tell (label, done, total).

    `on_warning` is told at once of what should not wait for the report, which has it too.
    """

    workers: int = 1
    on_progress: Callable[[str, int, int], None] = lambda _label, _done, _total: None
    on_warning: Callable[[Problem], None] = lambda _warning: None

    def map(self, work: Callable[[Item], Result], items: Sequence[Item], label: str) -> Iterator[Result]:
        """Results in order. `work` must be a module's own function, and items and results must pickle."""
        self.on_progress(label, 0, len(items))
        for done, result in enumerate(self._results(work, items), 1):
            self.on_progress(label, done, len(items))
            yield result

    def _results(self, work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        start = time.perf_counter()
        for done, item in enumerate(items):
            left = len(items) - done
            seconds_left = (time.perf_counter() - start) / done * left if done else 0
            is_worth_it = seconds_left > _WORTH_SHARING or (_CAN_FORK and left >= _MANY)
            if self.workers > 1 and left > 1 and is_worth_it:
                yield from _in_parallel(work, items[done:], min(self.workers, left))
                return
            yield work(item)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def _in_parallel(work: Callable[[Item], Result], items: Sequence[Item], workers: int) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    context = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_follow_parent)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it even if it is killed."""
    import multiprocessing
    import signal
    import threading

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
