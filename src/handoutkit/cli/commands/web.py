"""handoutkit web"""

from typing import Annotated, NoReturn

from typer import Exit, Option

from handoutkit.cli import console, options
from handoutkit.names import choose
from handoutkit.paper import PAPERS
from handoutkit.problems import Problem

_HIGHEST_PORT = 65535


def command(
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=_HIGHEST_PORT, help="The port. 0 picks a free one.")
    ] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the page's address.")] = False,
    shortcut: Annotated[
        bool, Option("--shortcut", help="Put a launcher on the desktop, and do not open the page now.")
    ] = False,
    paper: options.PaperOption = None,
) -> None:
    """Open handoutkit as a page in your browser. Nothing leaves this computer.

    Example: handoutkit web
    """
    usual = choose(paper, PAPERS, "paper") if paper else ""
    if shortcut:
        flags = [*[f"--port={port}"] * bool(port), *[f"--paper={usual}"] * bool(usual)]
        _make_launcher(["web", *flags, *["--no-browser"] * no_browser])
    import threading
    import webbrowser

    from handoutkit.web.server import serve

    def announce(address: str) -> None:
        console.say(address)
        console.hint('handoutkit is open at that address. To end it, press Ctrl+C, or "Close" on the page.')
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(port, usual, announce)


def _make_launcher(arguments: list[str]) -> NoReturn:
    from handoutkit.web.launcher import put_on_desktop

    report = put_on_desktop(arguments)
    for path in report.kept:
        console.complain("Kept", [Problem("a different file already has this name", "rename it", str(path))])
        raise Exit(1)
    console.finish(report, f"Wrote {report.written[0]}. Double-click it to open handoutkit.")
