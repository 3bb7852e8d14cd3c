"""The page in the browser, timed from outside as its script would ask it."""

import statistics
import sys
import time

import inputs

from support.serving import Server

SECONDS_TO_FIND_A_FILE = 2  # that a person takes, at the very least


def visit(folder, sheet, pause):
    """Seconds until the page is up, and from sending a file until its copy and its pictures are here."""
    start = time.perf_counter()
    with Server(folder, printer="real") as server:
        assert server.ask().status == 200
        up = time.perf_counter() - start
        time.sleep(pause)
        start = time.perf_counter()
        form = server.act("adapt", {"arrival": server.upload(sheet), "look": "large-print"}, "add")
        run = server.make("adapt", form.form_values(), until="data-ready")
        server.download(run, folder)
        downloaded = time.perf_counter() - start
        assert server.follow(run).xpath("//h5[normalize-space() = 'Original, 2 pages']")
        return up, downloaded, time.perf_counter() - start


def web(bench, _options):
    sheet = inputs.two_pages(bench.folder())
    for when, pause in (("after a moment", SECONDS_TO_FIND_A_FILE), ("at once", 0)):
        rounds = [
            (
                *visit(bench.folder(), sheet, pause),
                bench.once([[sys.executable, "-m", "handoutkit", "adapt", sheet]]).seconds,
            )
            for _ in range(bench.runs)
        ]
        up, downloaded, shown, command = map(statistics.median, zip(*rounds, strict=True))
        print(f"the page is up: {up:.2f} s; adapt, two pages, on the command line: {command:.2f} s")
        print(f"  sent {when}: {downloaded:.2f} s, {downloaded / command:.2f} times as long")
        print(f"  its pictures: {shown:.1f} s")
