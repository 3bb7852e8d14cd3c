"""Errors, warnings and findings, as data."""

import errno
from copy import copy
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path
from typing import Literal, Self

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

    def with_priority(self, priority: Priority) -> Self:
        ranked = copy(self)
        object.__setattr__(ranked, "priority", priority)
        return ranked


def excerpt(text: str) -> str:
    """Enough of a user's text to know it by, in a message."""
    return text[:_LONGEST_EXCERPT]


def unexpected(error: Exception) -> Problem:
    """For a fault of ours. A traceback would tell a teacher nothing."""
    message = f"handoutkit failed unexpectedly ({type(error).__name__}: {error})"
    return Problem(message, "your own files are unchanged; please report this message")


def problems_of(error: Exception, path: Path) -> list[Problem]:
    """Why one file failed. Even a fault of ours must not stop the rest of a batch."""
    problems = error.problems if isinstance(error, HandoutError) else [unexpected(error)]
    return [replace(problem, file=str(path)) for problem in problems]


_FULL = ("the disk is full", "free some space and run the command again")
_NO_FOLDER = ("a file is in the way of this folder", "move that file or choose another folder")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: ("permission was denied", "close it if it is open in Word, or use a folder of your own"),
    errno.EPERM: ("permission was denied", "use a folder of your own"),
    errno.EROFS: ("the disk is read-only", "choose another folder"),
    errno.ENOENT: ("there is no such file or folder", "check the name"),
    errno.EISDIR: ("this is a folder, not a file", "choose another name"),
    errno.ENOTDIR: _NO_FOLDER,
    errno.EEXIST: _NO_FOLDER,
    errno.ENAMETOOLONG: ("the name is too long", "use a shorter name"),
}


def file_problem(error: OSError, path: Path, action: Literal["read", "write"]) -> Problem:
    """Put a failure of the file system into a teacher's words."""
    cause, advice = _CAUSES.get(
        error.errno or 0, (error.strerror or str(error), "check the disk and try again")
    )
    return Problem(f"cannot {action} it, because {cause}", advice, str(path))
