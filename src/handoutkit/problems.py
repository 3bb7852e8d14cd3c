"""Errors, warnings and findings, as data."""

import errno
import os
import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path
from typing import Literal, Self

LONGEST_WINDOWS_PATH = 259  # characters
_LONGEST_EXCERPT = 60  # characters


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and what to do next."""

    message: str
    advice: str = ""
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        words = f"{self.message}; {self.advice}" if self.advice else self.message
        return f"{place}: {words}" if place else words


class HandoutError(Exception):
    """Input or options that cannot be used. Holds every problem that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @classmethod
    def of(cls, message: str, advice: str = "", file: Path | str = "", line: int | None = None) -> Self:
        return cls(Problem(message, advice, str(file), line))


Level = Literal["fail", "review", "fixed"]


class Priority(IntEnum):
    """What a fault costs the learner. The most serious sorts first."""

    TASK = 1  # the task may not be doable, or its answer may show
    READING = 2  # the page is hard to read
    SCREEN = 3  # nothing on paper; it matters on a screen, or to a screen reader


@dataclass(frozen=True)
class Finding:
    """One thing that stands, or stood, between a document and a variant."""

    file: str
    rule: str
    level: Level
    where: str
    message: str
    advice: str

    # Not a field, since the six fields are the JSON. A finding that was given none is never left unshown.
    priority = Priority.TASK
    # Nor is this: its advice holds only if the pages are printed on one side.
    needs_one_side = False

    def with_priority(self, priority: Priority) -> Self:
        ranked = copy(self)
        object.__setattr__(ranked, "priority", priority)
        return ranked

    def on_one_side(self) -> Self:
        marked = copy(self)
        object.__setattr__(marked, "needs_one_side", True)
        return marked


def excerpt(text: str) -> str:
    """Enough of a user's text to know it by, in a message."""
    return text[:_LONGEST_EXCERPT]


def sentence_of(text: str) -> str:
    """A message or advice, to stand by itself."""
    start = text[:1] if text.startswith("handoutkit") else text[:1].upper()
    return start + text[1:] + ("" if not text or text.endswith(("?", ".")) else ".")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str], most: int) -> str:
    """Files that share one cause and one remedy. A long list would hide both."""
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more} more" if more > 0 else "")


def unexpected(error: Exception) -> Problem:
    """For a fault of ours. A traceback would tell a teacher nothing."""
    message = f"handoutkit failed unexpectedly ({type(error).__name__}: {error})"
    return Problem(message, "your own files are unchanged; please report this message")


def problems_of(error: Exception, path: Path) -> list[Problem]:
    """Why one file failed. Even a fault of ours must not stop the rest of a batch."""
    problems = error.problems if isinstance(error, HandoutError) else [unexpected(error)]
    return [replace(problem, file=str(path)) for problem in problems]


_FULL = ("the disk is full", "free some space and try again")
_NO_FOLDER = ("a file is in the way of this folder", "move that file or choose another folder")
_LONG_PATH = (
    f"its path is longer than the {LONGEST_WINDOWS_PATH} characters that Windows allows",
    "use a folder nearer the top of the drive, or shorter names",
)
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: ("permission was denied", "close it if it is open in Word, or use a folder of your own"),
    errno.EPERM: ("permission was denied", "use a folder of your own"),
    errno.EBUSY: ("another program holds it", "close it if it is open in Word, and try again"),
    errno.EROFS: ("the disk is read-only", "choose another folder"),
    errno.ENOENT: ("there is no such file or folder", "check the name"),
    errno.EISDIR: ("this is a folder, not a file", "choose another name"),
    errno.ENOTDIR: _NO_FOLDER,
    errno.EEXIST: _NO_FOLDER,
    errno.ENAMETOOLONG: ("the name is too long", "use a shorter name"),
}


def file_problem(error: OSError, path: Path, action: Literal["read", "write"]) -> Problem:
    """Put a failure of the file system into a teacher's words."""
    if action == "write" and isinstance(error, PermissionError) and (folder := _closed_folder(path)):
        message = "cannot write in this folder, because it is read-only or you have no permission"
        return Problem(message, "choose a folder of your own, such as Documents", str(folder))
    is_too_long = sys.platform == "win32" and len(str(path.absolute())) > LONGEST_WINDOWS_PATH
    if is_too_long and error.errno in (errno.ENOENT, errno.EINVAL, errno.ENAMETOOLONG):
        cause, advice = _LONG_PATH
    else:
        unknown = error.strerror or str(error), "check the disk and try again"
        cause, advice = _CAUSES.get(error.errno or 0, unknown)
    return Problem(f"cannot {action} it, because {cause}", advice, str(path))


def _closed_folder(path: Path) -> Path | None:
    """The folder that this would be written in, if that is what refuses."""
    folder = next(filter(os.path.isdir, (path, *path.parents)), None)
    # Windows calls every folder writable. But where there is no file yet, none can be open in Word.
    is_closed = folder and not (os.path.isfile(path) and os.access(folder, os.W_OK))  # noqa: PTH113
    return folder if is_closed else None
