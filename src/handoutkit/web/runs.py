"""The errands that have been started, each in a worker of its own, and how far each has come."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from handoutkit.output import Report
from handoutkit.printing.libreoffice import stop_abandoned
from handoutkit.problems import HandoutError, Problem, file_problem
from handoutkit.web import worker
from handoutkit.web.desk import Desk
from handoutkit.web.errand import ADDED, ERRAND, Errand, News, Outcome, Previews, Progress

_SECONDS_TO_WAIT_FOR_NEWS = 2
_DIED = Problem(
    "the work ended abruptly, perhaps because a file is damaged or memory ran out",
    "try again; if it happens again, take the files one at a time",
)


@dataclass(frozen=True)
class State:
    edition: int = 0  # counts the changes
    progress: Progress = Progress("Starting")  # noqa: RUF009 (frozen, so safe to share)
    outcome: Outcome | None = None
    previews: Previews | None = None
    is_cancelled: bool = False
    is_over: bool = False


class Worker:
    def __init__(self, desk: Desk) -> None:
        self._scratch = Path(tempfile.mkdtemp(dir=desk.scratch))
        # With -P, no module is taken from the working folder, where the user's files will be.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"TMPDIR": str(self._scratch)},
            start_new_session=True,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def begin(self, folder: Path) -> None:
        assert self._process.stdin
        with suppress(OSError):  # if it has died, its news ends at once
            os.write(self._process.stdin.fileno(), os.fsencode(folder) + b"\n")

    def news(self) -> Iterator[News]:
        assert self._process.stdout
        with self._process.stdout as pipe, suppress(EOFError, pickle.UnpicklingError):
            while True:
                yield pickle.load(pipe)

    def ask_to_stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()

    def end(self, deadline: float) -> None:
        self.ask_to_stop()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(deadline - time.monotonic())
        self._process.kill()
        self._process.wait()
        stop_abandoned(self._scratch)
        shutil.rmtree(self._scratch, ignore_errors=True)


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder, self.state = folder, State()
        self.errand = Errand((), "")
        self.worker: Worker | None = None
        self._changed = threading.Condition()

    @property
    def name(self) -> str:
        return self.folder.name

    def begin(self, worker: Worker) -> None:
        self.worker = worker
        worker.begin(self.folder)
        threading.Thread(target=self._follow, args=(worker,), daemon=True).start()

    def refuse(self, *problems: Problem) -> None:
        self._change(partial(_ended, problems))

    def cancel(self) -> None:
        """What is ready to download stays so."""
        self._change(lambda state: replace(state, is_cancelled=True, is_over=True))
        if self.worker:
            self.worker.ask_to_stop()

    def state_after(self, edition: int) -> State:
        """Waits a moment for a change, so that the page hears of it at once without asking all the time."""
        with self._changed:
            self._changed.wait_for(lambda: self.state.edition > edition, _SECONDS_TO_WAIT_FOR_NEWS)
            return self.state

    def _follow(self, worker: Worker) -> None:
        try:
            for news in worker.news():
                self._change(partial(_told, news))
        finally:
            self.refuse(_DIED)
            worker.end(time.monotonic() + _SECONDS_TO_WAIT_FOR_NEWS)
            shutil.rmtree(self.folder / ADDED, ignore_errors=True)  # each run has its own copies

    def _change(self, changed: Callable[[State], State]) -> None:
        with self._changed:
            if not self.state.is_over:
                self.state = replace(changed(self.state), edition=self.state.edition + 1)
                self._changed.notify_all()


def _told(news: News, state: State) -> State:
    match news:
        case Progress():
            return replace(state, progress=news)
        case Outcome():
            return replace(state, outcome=news, is_over=not news.download)
        case Previews():
            return replace(state, previews=news, is_over=True)


def _ended(problems: Iterable[Problem], state: State) -> State:
    return replace(state, outcome=state.outcome or Outcome(Report(errors=[*problems])), is_over=True)


class Runs:
    """One worker is always waiting, so that no job waits for Python to start."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._lock = desk, threading.Lock()
        self._spare = Worker(desk)
        self._runs: dict[str, Run] = {}

    def start(self, prepare: Callable[[Path], Errand]) -> Run:
        """`prepare` puts the user's files into the folder that it is given."""
        run = Run(self._desk.folder_for_a_run())
        self._runs[run.name] = run
        try:
            (added := run.folder / ADDED).mkdir()
            run.errand = prepare(added)
            (run.folder / ERRAND).write_bytes(pickle.dumps(run.errand))
            run.begin(self._take_worker())
        except HandoutError as error:
            run.refuse(*error.problems)
        except OSError as error:
            run.refuse(file_problem(error, Path(error.filename or ""), "write"))
        return run

    def find(self, name: str) -> Run | None:
        return self._runs.get(name)

    def close(self) -> None:
        self._lock.acquire()  # for good: no worker may start after this
        workers = [self._spare, *(run.worker for run in [*self._runs.values()] if run.worker)]
        for each in workers:
            each.ask_to_stop()
        deadline = time.monotonic() + worker.SECONDS_TO_TIDY
        for each in workers:
            each.end(deadline)

    def _take_worker(self) -> Worker:
        with self._lock:
            taken = self._spare if self._spare.is_alive else Worker(self._desk)
            self._spare = Worker(self._desk)
        return taken
