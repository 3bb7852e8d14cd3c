"""Working through many items, on every core when that pays."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn, TypeVar

from handoutkit.problems import HandoutError, Problem
from handoutkit.signals import stop_signals

OnProgress = Callable[[str, int, int], None]
Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows can wait for no more processes
_CAN_FORK = sys.platform == "linux"
# Seconds of work below which starting more processes costs more than it saves.
_WORTH_SHARING = 0.1 if _CAN_FORK else 1.5
_MANY = 20  # items; so many are shared without timing the first
_SECONDS_BETWEEN_LOOKS = 0.2  # at the workers; on Windows, Ctrl+C does not end a wait
_SECONDS_TO_TIDY = 10  # for a worker that has been asked to end
_LOST = Problem(
    "the work on it ended abruptly, perhaps because it is damaged or memory ran out",
    "try it again on its own, or ask for another copy",
)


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
        if_lost: Callable[[Item, Problem], Result] = _give_up,
    ) -> Iterator[Result]:
        """Results in order. `work` must be a module's own function, and items and results must pickle.

        `if_lost` gives the result for an item whose process has died. The problem names no file.
        """
        return self._counted(self._results(work, items, if_lost), len(items), label)

    def map_slow(
        self,
        work: Callable[[Item, OnProgress], Result],
        items: Sequence[Item],
        label: str,
        if_lost: Callable[[Item, Problem], Result] = _give_up,
    ) -> Iterator[Result]:
        """For work that tells how far it is within an item. It may crash, so even one item gets a worker."""
        if self.workers > 1:
            results = self._in_parallel(work, items, if_lost)
        else:
            results = (work(item, self.on_progress) for item in items)
        return self._counted(results, len(items), label) if items else iter(())

    def _counted(self, results: Iterator[Result], total: int, label: str) -> Iterator[Result]:
        self.on_progress(label, 0, total)
        for done, result in enumerate(results, 1):
            self.on_progress(label, done, total)
            yield result

    def _results(
        self,
        work: Callable[[Item], Result],
        items: Sequence[Item],
        if_lost: Callable[[Item, Problem], Result],
    ) -> Iterator[Result]:
        start = time.perf_counter()
        for done, item in enumerate(items):
            left = len(items) - done
            seconds_left = (time.perf_counter() - start) / done * left if done else 0
            is_worth_it = seconds_left > _WORTH_SHARING or (_CAN_FORK and left >= _MANY)
            if self.workers > 1 and left > 1 and is_worth_it:
                yield from self._in_parallel(partial(_silently, work), items[done:], if_lost)
                return
            yield work(item)

    def _in_parallel(
        self,
        work: Callable[[Item, OnProgress], Result],
        items: Sequence[Item],
        if_lost: Callable[[Item, Problem], Result],
    ) -> Iterator[Result]:
        """Each worker has one item at a time and a line of its own, so its death touches no other item."""
        from multiprocessing.connection import wait

        waiting = deque(enumerate(items))
        workers = [_Worker(work) for _ in range(min(self.workers, len(items)))]
        results: dict[int, Result] = {}
        try:
            for turn in range(len(items)):
                while True:
                    for worker in workers:
                        if waiting and worker.index is None:
                            worker.give(*waiting.popleft())
                    busy = {
                        worker.line: (worker, worker.index) for worker in workers if worker.index is not None
                    }
                    ready = wait(list(busy), 0 if turn in results else _SECONDS_BETWEEN_LOOKS) if busy else []
                    if turn in results and not ready:
                        break
                    for worker, index in (busy[line] for line in ready):
                        match worker.hear():
                            case "news", news:
                                self.on_progress(*news)
                            case "result", result:
                                results[index] = result
                            case "error", error:
                                raise error
                            case _:
                                results[index] = if_lost(items[index], _LOST)
                yield results.pop(turn)
        finally:
            for worker in workers:
                worker.ask_to_end()
            for worker in workers:
                worker.see_out()


class _Worker:
    """A process that is started when it is first needed, and again if it has died."""

    def __init__(self, work: Callable[[Any, OnProgress], object]) -> None:
        self._work = work
        self._process: Any = None
        self.line: Any = None
        self.index: int | None = None  # of the item in hand

    def give(self, index: int, item: object) -> None:
        import multiprocessing

        if not (self._process and self._process.is_alive()):
            self.see_out()
            context: Any = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
            self.line, far_end = context.Pipe()
            with far_end:
                process = context.Process(target=_serve, args=(self._work, far_end), daemon=True)
                process.start()
                self._process = process
        self.index = index
        with suppress(OSError):  # `hear` will find that it has died
            self.line.send([item])

    def hear(self) -> tuple[str, Any]:
        try:
            kind, value = self.line.recv()
        except (EOFError, OSError):
            kind, value = "lost", None
            self.see_out()
        if kind != "news":
            self.index = None
        return kind, value

    def ask_to_end(self) -> None:
        """Windows has no signal that would let it tidy up, so there it ends when it next has news."""
        if self._process and self.index is not None and sys.platform != "win32":
            self._process.terminate()
        elif self._process:
            with suppress(OSError):
                self.line.send([])

    def see_out(self) -> None:
        if process := self._process:
            self.line.close()  # on Windows, it may be waiting for room to send
            process.join(_SECONDS_TO_TIDY)
            process.kill()
            process.join()
            self._process = None


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)


def _silently(work: Callable[[Item], Result], item: Item, _on_progress: OnProgress) -> Result:
    return work(item)


def _serve(work: Callable[[Any, OnProgress], object], line: Any) -> None:
    def tell(*news: object) -> None:
        if line.poll():  # nobody waits for the result any more
            sys.exit()
        line.send(("news", news))

    _follow_parent()
    with suppress(EOFError, OSError):  # the parent has gone
        while given := line.recv():
            try:
                line.send(("result", work(given[0], tell)))
            except Exception as error:
                line.send(("error", error))


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, tidy up when told to stop, and end with the parent even if it is killed."""
    import multiprocessing
    import threading

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    def stop(*_: object) -> None:
        for number in stop_signals():
            signal.signal(number, signal.SIG_IGN)
        sys.exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in {signal.SIGTERM, *stop_signals()}:
        signal.signal(number, stop)
    threading.Thread(target=watch, daemon=True).start()
