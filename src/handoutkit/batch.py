"""Working through many items, on every core when that pays."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, NoReturn, TypeVar

from handoutkit.problems import HandoutError, Problem

if TYPE_CHECKING:
    from multiprocessing.queues import SimpleQueue
    from multiprocessing.synchronize import Event

OnProgress = Callable[[str, int, int], None]
Item = TypeVar("Item")
Result = TypeVar("Result")
IfLost = Callable[[Item, Problem], Result]
"""Gives the result for an item whose process has died. The problem names no file."""

# Documents are many small objects. At Python's usual rate, looking for garbage takes a tenth of a run.
OBJECTS_BETWEEN_SWEEPS = 1_000_000
_MOST_WORKERS = 61  # Windows can wait for no more processes
_CAN_FORK = sys.platform == "linux"
# Seconds of work below which starting more processes costs more than it saves.
_WORTH_SHARING = 0.1 if _CAN_FORK else 1.5
_MANY = 20  # items; so many are shared without timing the first
_SECONDS_BETWEEN_NEWS = 0.2  # of how far the workers are
_LOST = Problem(
    "the work on it ended abruptly, perhaps because it is damaged or memory ran out",
    "try it again on its own, or ask for another copy",
)


class _Line(NamedTuple):
    """Between a parent and its workers."""

    news: "SimpleQueue[tuple[str, int, int]]"
    is_over: "Event"

    def tell(self, label: str, done: int, total: int) -> None:
        """Long work ends here once nobody waits for it, as after Ctrl+C."""
        if self.is_over.is_set():
            raise KeyboardInterrupt
        self.news.put((label, done, total))

    def heard(self) -> Iterator[tuple[str, int, int]]:
        while not self.news.empty():
            yield self.news.get()

    def end(self) -> None:
        self.is_over.set()
        deque(self.heard(), maxlen=0)  # a worker may be waiting for room to tell


_line: _Line  # set in each worker


def _give_up(_item: object, _problem: Problem) -> NoReturn:
    raise HandoutError.of("a part of the work ended abruptly", "close other programs and try again")


@dataclass(frozen=True)
class Batch:
    """How to work through a list: with how many processes, and whom to tell (label, done, total).

    `on_warning` is told at once of what should not wait for the report, which has it too.
    """

    workers: int = 1
    on_progress: OnProgress = lambda _label, _done, _total: None
    on_warning: Callable[[Problem], None] = lambda _warning: None

    def map(
        self,
        work: Callable[[Item], Result],
        items: Sequence[Item],
        label: str,
        if_lost: IfLost[Item, Result] = _give_up,
    ) -> Iterator[Result]:
        """Results in order. `work` must be a module's own function, and items and results must pickle."""
        return self._counted(self._results(work, items, if_lost), len(items), label)

    def map_slow(
        self,
        work: Callable[[Item, OnProgress], Result],
        items: Sequence[Item],
        label: str,
        if_lost: IfLost[Item, Result] = _give_up,
    ) -> Iterator[Result]:
        """For work that tells how far it is within an item. It may crash, so even one item gets a worker."""
        if self.workers > 1:
            results = self._past_crashes(partial(_telling_parent, work), items, if_lost)
        else:
            results = (work(item, self.on_progress) for item in items)
        return self._counted(results, len(items), label) if items else results

    def _counted(self, results: Iterator[Result], total: int, label: str) -> Iterator[Result]:
        self.on_progress(label, 0, total)
        for done, result in enumerate(results, 1):
            self.on_progress(label, done, total)
            yield result

    def _results(
        self, work: Callable[[Item], Result], items: Sequence[Item], if_lost: IfLost[Item, Result]
    ) -> Iterator[Result]:
        start = time.perf_counter()
        for done, item in enumerate(items):
            left = len(items) - done
            seconds_left = (time.perf_counter() - start) / done * left if done else 0
            is_worth_it = seconds_left > _WORTH_SHARING or (_CAN_FORK and left >= _MANY)
            if self.workers > 1 and left > 1 and is_worth_it:
                yield from self._past_crashes(work, items[done:], if_lost)
                return
            yield work(item)

    def _past_crashes(
        self, work: Callable[[Item], Result], items: Sequence[Item], if_lost: IfLost[Item, Result]
    ) -> Iterator[Result]:
        """A pool does not tell whose worker died, so the first item that is not done is tried alone."""
        from concurrent.futures import BrokenExecutor

        left = deque(items)
        while left:
            with suppress(BrokenExecutor):
                for result in self._in_parallel(work, list(left)):
                    left.popleft()
                    yield result
                return
            suspect = left.popleft()
            try:
                yield from self._in_parallel(work, [suspect])
            except BrokenExecutor:
                yield if_lost(suspect, _LOST)

    def _in_parallel(self, work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor, wait

        context = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
        line = _Line(context.SimpleQueue(), context.Event())
        pool = ProcessPoolExecutor(min(self.workers, len(items)), context, _follow_parent, (line,))
        try:
            waiting = deque(pool.submit(work, item) for item in items)
            while waiting:
                is_done = wait([waiting[0]], _SECONDS_BETWEEN_NEWS).done
                for news in line.heard():
                    self.on_progress(*news)
                if is_done:
                    yield waiting.popleft().result()
        finally:
            line.end()
            pool.shutdown(cancel_futures=True)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def _telling_parent(work: Callable[[Item, OnProgress], Result], item: Item) -> Result:
    return work(item, _line.tell)


def _follow_parent(line: _Line) -> None:
    """Leave Ctrl+C to the parent, and end with it even if it is killed."""
    import multiprocessing
    import signal
    import threading

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    global _line
    _line = line
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
