"""Ending the command on Ctrl+C, on a request to stop, or when its terminal closes."""

import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from handoutkit.signals import stop_signals

_SECONDS_TO_TIDY = 2
_INTERRUPTED = 130  # the exit code that shells give for Ctrl+C


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Any of the signals unwinds the work, so that it tidies up, and then ends the process in silence."""
    stop, numbers = _Stop(), stop_signals()
    for number in numbers:
        signal.signal(number, stop.handle)
    try:
        yield
    finally:
        for number in numbers:  # there is nothing left to tidy
            signal.signal(number, signal.SIG_DFL)
        if stop.number:
            _end(stop.number)


class _Stop:
    def __init__(self) -> None:
        self.number = 0
        self._process = os.getpid()
        self._tidying_until = 0.0

    def handle(self, number: int, _frame: object) -> None:
        if os.getpid() != self._process:  # a forked worker, which has nothing to tidy
            if number != signal.SIGINT:
                os._exit(1)
        elif time.monotonic() >= self._tidying_until:
            self.number, self._tidying_until = number, time.monotonic() + _SECONDS_TO_TIDY
            # Python prints and drops an exception that lands in a finaliser, and some libraries turn it
            # into an error of their own. So nothing more is said, and the signal comes again.
            sys.stderr = io.StringIO()
            if sys.platform != "win32":
                signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(number))
                signal.alarm(_SECONDS_TO_TIDY)
            raise KeyboardInterrupt


def _end(number: int) -> None:
    """At once, since Python would first let the workers finish their queue."""
    import multiprocessing

    if sys.platform != "win32":
        signal.alarm(0)
    for worker in multiprocessing.active_children():
        worker.kill()
        worker.join()
    if number != signal.SIGINT:
        signal.raise_signal(number)  # so that whoever sent it sees that it took effect
    os._exit(_INTERRUPTED)
