"""A file on the desktop that starts the page, for someone who never opens a terminal."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_desktop_path

from handoutkit.disk import whole_file
from handoutkit.output import Report

_MARK = "Made by handoutkit, which may replace it."
_RUNNABLE = 0o755


def put_on_desktop(arguments: Sequence[str]) -> Report:
    """It names this Python in full, since a desktop knows no virtual environment."""
    name, text = launcher([sys.executable, "-P", "-m", "handoutkit", *arguments], sys.platform)
    path = user_desktop_path() / name
    if path.exists() and not (path.is_file() and _MARK.encode() in path.read_bytes()):
        return Report(kept=[path])
    with whole_file(path) as file:
        file.write(text.encode(errors="surrogateescape"))
    path.chmod(_RUNNABLE)
    return Report(written=[path])


def launcher(command: Sequence[str], platform: str) -> tuple[str, str]:
    """Its name and text. Each opens a window, which shows any error, and stops handoutkit when closed."""
    if platform == "win32":
        quoted = " ".join(f'"{word.replace("%", "%%")}"' for word in command)
        lines = ["@echo off", f"rem {_MARK}", "chcp 65001 >nul", "title handoutkit", f"{quoted} || pause"]
        return "handoutkit.cmd", "".join(f"{line}\r\n" for line in lines)
    if platform == "darwin":
        return "handoutkit.command", f"#!/bin/sh\n# {_MARK}\nexec {shlex.join(command)}\n"
    lines = [
        "[Desktop Entry]",
        f"# {_MARK}",
        "Type=Application",
        "Name=handoutkit",
        "Comment=Handouts that every learner can read",
        f"Exec={' '.join(map(_in_desktop_entry, command))}",
        f"Icon={Path(__file__).with_name('static') / 'icon.svg'}",
        "Terminal=true",
    ]
    return "handoutkit.desktop", "".join(f"{line}\n" for line in lines)


def _in_desktop_entry(word: str) -> str:
    """The Desktop Entry Specification escapes twice: for the quotation marks, and then as any value."""
    if re.fullmatch(r"[\w./=-]+", word):
        return word
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'
