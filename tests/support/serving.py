"""The page's server as a user starts it, in a home of its own, and what a browser would ask of it."""

import os
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode, urlsplit

import lxml.html

from support.processes import PATIENCE, heed_signals, wait_for

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
# Stands in for LibreOffice, and keeps a job busy until it is stopped. Until its worker has noted its id,
# nobody else could stop it.
_ENDLESS_PRINTER = """#!/bin/sh
until [ -s libreoffice.pid ]; do sleep 0.01; done
echo "$PPID $$" > "{0}.part"; mv "{0}.part" "{0}"
exec sleep 600
"""


class Answer(NamedTuple):
    status: int
    data: bytes
    headers: dict

    @property
    def html(self):
        return lxml.html.fromstring(self.data.decode())


def words_in(element):
    return " ".join(element.text_content().split())


class Server:
    """`printer` is "real", "none" or "endless"."""

    def __init__(self, folder, printer="none", arguments=(), **settings):
        self.home, self.temp, self._busy = folder / "home", folder / "temp", folder / "busy"
        for each in (self.home, self.temp):
            each.mkdir(parents=True, exist_ok=True)
        if printer != "real":
            settings["HANDOUTKIT_SOFFICE"] = str(program := folder / f"soffice-{printer}")
        if printer == "endless":
            program.write_text(_ENDLESS_PRINTER.format(self._busy))
            program.chmod(0o755)
        places = {"HOME": self.home, "XDG_DATA_HOME": self.home / "data", "TMPDIR": self.temp}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "handoutkit", "web", "--no-browser", "--port", "0", *arguments],
            cwd=self.home,
            env=os.environ | {name: str(value) for name, value in (places | settings).items()},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=heed_signals if os.name == "posix" else None,
        )
        self.address = self.process.stdout.readline().strip()
        self.port, self.prefix = (parts := urlsplit(self.address)).port, parts.path

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        assert self.process.communicate(timeout=PATIENCE) == ("", "")  # the address is all that it says

    def busy_processes(self):
        """The worker and its endless printer, once a job has reached that."""
        wait_for(self._busy.exists)
        numbers = [*map(int, self._busy.read_text().split())]
        self._busy.unlink()
        return numbers

    def ask(self, path="", body=None, headers=(), prefix=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        method = "GET" if body is None else "POST"
        connection.request(method, (self.prefix if prefix is None else prefix) + path, body, dict(headers))
        with connection.getresponse() as response:
            return Answer(response.status, response.read(), dict(response.headers))

    def post(self, path, fields):
        return self.ask(path, urlencode(fields, doseq=True), FORM)

    def upload(self, path, name=None):
        """What a form holds of the file."""
        return f"{self.ask('uploads', Path(path).read_bytes()).data.decode()}/{name or Path(path).name}"

    def act(self, screen, fields, action="", subject=""):
        """The form as it comes back."""
        page = self.post(f"{screen}/form?action={action}&subject={quote(subject)}", fields).html
        return page.get_element_by_id("choices")

    def make(self, screen, fields, until="data-over"):
        return self.follow(self.post(f"{screen}/runs", fields).html.get_element_by_id("run"), until)

    def follow(self, run, until="data-over"):
        while not {until, "data-over"} & set(run.keys()):
            after = f"runs/{run.get('data-name')}?after={run.get('data-edition')}"
            run = self.ask(after).html.get_element_by_id("run")
        return run

    def download(self, run, folder):
        (link,) = run.xpath("//a[@id='download']") or [None]
        assert link is not None, words_in(run)
        (path := folder / link.find("span").text).write_bytes(self.ask(link.get("href")).data)
        return path
