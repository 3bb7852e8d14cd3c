"""Starting other processes, and waiting for them."""

import signal
import subprocess
import time

PATIENCE = 60  # seconds, after which something is taken to hang


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def has_ended(process_id):
    """One whose parent has gone may never be cleared away, so the list of processes is asked."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process_id)], capture_output=True, text=True)
    return state.stdout.strip()[:1] in ("", "Z")


def heed_signals(ignoring=None):
    """For a child, which would otherwise ignore those that the tests were started without, as under nohup."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN if number == ignoring else signal.SIG_DFL)
