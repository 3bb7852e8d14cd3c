"""The process that carries out one errand. odfpy is not safe in threads, nor is forking from the server."""

import _thread
import gc
import os
import pickle
import signal
import sys
import threading
import time
from importlib import import_module

from handoutkit.batch import OBJECTS_BETWEEN_SWEEPS

SECONDS_TO_TIDY = 1.2
# A worker is started before it is needed, and loads these while it waits.
_SLOW_TO_LOAD = ("jobs.adapt", "handouts.adapted_copy", "handouts.rendering", "writers.docx.package")


def main() -> None:
    """The errand comes on standard input, and the news goes to standard output."""
    errands, news = os.fdopen(os.dup(0), "rb", buffering=0), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):  # or a library that prints would garble the news
        os.dup2(nowhere, standard)
    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    from handoutkit.web.carrying_out import run_errand

    for module in _SLOW_TO_LOAD:
        import_module(f"handoutkit.{module}")
    # Only the folder's name comes through the pipe, which is then free to say when to stop.
    folder = os.fsdecode(errands.readline().rstrip(b"\n"))
    if folder:
        _stop_when_closed(errands.fileno())

        def tell(item: object) -> None:
            news.write(pickle.dumps(item))
            news.flush()

        run_errand(folder, tell)
    os._exit(0)


def _stop_when_closed(pipe: int) -> None:
    """The server closes the pipe to cancel, and the system does if the server dies.

    The work is unwound first, which stops any LibreOffice that it has started.
    """

    def watch() -> None:
        os.read(pipe, 1)
        if sys.platform == "win32":
            _thread.interrupt_main(signal.SIGTERM)
        else:
            os.killpg(os.getpid(), signal.SIGTERM)
        time.sleep(SECONDS_TO_TIDY)
        os._exit(1)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":  # the processes that share the work are to end, not take the next item
        os.register_at_fork(after_in_child=lambda: signal.signal(signal.SIGTERM, signal.SIG_DFL))
    threading.Thread(target=watch, daemon=True).start()


if __name__ == "__main__":
    main()
