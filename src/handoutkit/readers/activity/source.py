"""The file being read, and what has been found wrong with it so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from handoutkit.content.nodes import Picture
from handoutkit.problems import Problem


@dataclass
class ActivityFile:
    """Lines are counted without those that comments took up. Messages count them as an editor does."""

    path: Path
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    pictures: dict[Path, Picture] = field(default_factory=dict)
    language: str = ""  # as its header states it
    cut_outs: int = 0
    equations: int = 0
    word_searches: int = 0
    right_options: list[list[int]] = field(default_factory=list)  # of the latest `choices`
    typed_numbers: Sequence[int] = ()  # of each line that is left, if a comment took any
    commented_lines: set[int] = field(default_factory=set)  # indexes at which a comment stood
    ended_lines: set[int] = field(default_factory=set)  # by two spaces, as Markdown has it

    def error(self, line: int, message: str, advice: str) -> None:
        self.errors.append(self._problem(line, message, advice))

    def warn(self, line: int, message: str, advice: str) -> None:
        self.warnings.append(self._problem(line, message, advice))

    def _problem(self, line: int, message: str, advice: str) -> Problem:
        if self.typed_numbers:
            line = self.typed_numbers[min(line, len(self.typed_numbers)) - 1]
        return Problem(message, advice, str(self.path), line)
