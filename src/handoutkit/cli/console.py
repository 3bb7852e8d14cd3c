"""Plain words on the terminal. Nothing here uses colour or drawing, so it reads well aloud."""

import os
import re
import sys
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NoReturn, TextIO

import typer

from handoutkit.batch import Batch, usable_cores
from handoutkit.cli.controls import with_flags
from handoutkit.output import Report
from handoutkit.problems import Problem

_SECONDS_BETWEEN_PROGRESS = 2


def say(text: str = "") -> None:
    _write(sys.stdout, text)


def hint(text: str) -> None:
    """For a person at a terminal. A program that reads the output is not told."""
    if sys.stderr.isatty():
        _write(sys.stderr, text)


def complain(label: str, problems: Iterable[Problem]) -> None:
    for problem in problems:
        problem = replace(problem, advice=with_flags(problem.advice))
        # FILE:LINE comes first, where editors look for it.
        is_placed = problem.line is not None and label == "Error"
        _write(sys.stderr, str(problem) if is_placed else f"{label}: {problem}")


def every_core() -> Batch:
    """A batch that uses every core and, on a terminal, says now and then how far it is."""
    last_said = time.monotonic()

    def show_progress(label: str, done: int, total: int) -> None:
        nonlocal last_said
        if sys.stderr.isatty() and time.monotonic() - last_said > _SECONDS_BETWEEN_PROGRESS:
            last_said = time.monotonic()
            _write(sys.stderr, f"{label}: {done} of {total}")

    return Batch(usable_cores(), show_progress)


def finish(report: Report, summary: str = "") -> NoReturn:
    """Say what needs attention, then the summary, and exit with the report's code."""
    complain("Skipped", report.skipped)
    complain("Warning", report.warnings)
    complain("Error", report.errors)
    advice = "rename it, or add --force to replace it"
    message = "this file has been edited, or was not made by handoutkit"
    complain("Kept", (Problem(message, advice, str(path)) for path in report.kept))
    if summary:
        say(summary)
    nothing_done = report.errors and not (report.written or report.kept or report.checked)
    raise typer.Exit(0 if report.ok else 2 if nothing_done else 1)


def finish_activity_file(report: Report, path: Path, summary: str) -> NoReturn:
    if report.kept:
        advice = "choose another name, or add --force to replace it"
        complain("Kept", [Problem("a different file already has this name", advice, str(path))])
        raise typer.Exit(1)
    typed = str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
    finish(report, f"{summary}\nTo make the handouts: handoutkit export {typed}")


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError:  # nobody is reading any more, which is no reason to stop the work
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
