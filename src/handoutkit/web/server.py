"""Starting the page's server, and tidying up after it."""

import errno
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import closing

from waitress.server import create_server

from handoutkit.problems import HandoutError
from handoutkit.web.app import create_app
from handoutkit.web.desk import MOST_UPLOAD_BYTES, open_desk
from handoutkit.web.gate import HOST, Gate
from handoutkit.web.runs import Runs

_THREADS = 12  # each tab that waits for a job holds one
_SECONDS_BETWEEN_LOOKS = 0.2  # Windows cannot interrupt a wait that has no end


def serve(port: int, paper: str, on_ready: Callable[[str], None]) -> None:
    """Answer until the page or a signal says to stop. `on_ready` is told the address.

    `paper` is the one that each screen starts with, if any.
    """
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # it would tell of every queue and closed tab
    is_closed = threading.Event()
    own = _listening(port)
    with open_desk() as desk, closing(Runs(desk)) as runs:
        gate = Gate(create_app(desk, runs, paper, is_closed.set))
        # Waitress refuses a body of the very size that it is given.
        server = create_server(
            gate, sockets=[own], threads=_THREADS, max_request_body_size=MOST_UPLOAD_BYTES + 1
        )
        threading.Thread(target=server.run, daemon=True).start()
        on_ready(gate.address(own.getsockname()[1]))
        while not is_closed.wait(_SECONDS_BETWEEN_LOOKS):
            pass


def _listening(port: int) -> socket.socket:
    """Waitress's own socket would let a second program have the same port on Windows."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else "it is not allowed"
        message = f"the page cannot open on port {port}: {cause}"
        raise HandoutError.of(message, "choose another port, or leave the choice to handoutkit") from error
