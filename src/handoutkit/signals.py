"""The signals that ask a program to stop."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has some of them


def stop_signals() -> list[signal.Signals]:
    """Those that can be handled here. One that is ignored, as under nohup, is to stay so."""
    if threading.current_thread() is not threading.main_thread():
        return []
    numbers = [signal.Signals[name] for name in _NAMES if hasattr(signal, name)]
    return [number for number in numbers if signal.getsignal(number) not in (signal.SIG_IGN, None)]


@contextmanager
def stops_held() -> Iterator[Callable[[], None]]:
    """Hold the signals back, so that none can come between starting something and tidying it away.

    They take effect at the end, or wherever the function that this gives is called.
    """
    arrived: list[int] = []
    handlers = {int(n): signal.signal(n, lambda number, _: arrived.append(number)) for n in stop_signals()}

    def stop_if_asked() -> None:
        while arrived:
            if not callable(handler := handlers[arrived[0]]):
                raise SystemExit  # it unwinds the work, and then the signal ends the process
            handler(arrived.pop(0), None)

    try:
        yield stop_if_asked
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in arrived:
            signal.raise_signal(number)
