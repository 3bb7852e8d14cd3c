"""One line of a player page, and what stands round it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from handoutkit.readers.activity.line_breaks import LONG_LINE
from handoutkit.readers.activity.line_starts import is_underline
from handoutkit.readers.activity.teacher_words import pattern

REACH = 120  # characters on each side of a word that are looked at
_NEARBY = 4  # lines above and below it


@dataclass
class Line:
    """The page's lines are there both as typed and in plain form."""

    typed: Sequence[str]
    lines: Sequence[str]
    index: int
    is_code: bool = False

    @property
    def text(self) -> str:
        return self.lines[self.index]

    @property
    def as_typed(self) -> str:
        return self.typed[self.index]

    @cached_property
    def above(self) -> list[str]:
        """The lines that hold something, nearest first."""
        return [line for line in self.lines[max(self.index - _NEARBY, 0) : self.index][::-1] if line]

    @cached_property
    def below(self) -> list[str]:
        return [line for line in self.lines[self.index + 1 : self.index + 1 + _NEARBY] if line]

    @cached_property
    def paragraph_below(self) -> list[str]:
        """Its first few lines."""
        following = self.lines[self.index + 1 : self.index + 1 + 2 * _NEARBY]
        start = next((n for n, line in enumerate(following) if line.strip("-=")), len(following))
        return list(takewhile(bool, following[start:]))

    @cached_property
    def is_heading(self) -> bool:
        typed = self.as_typed.strip()
        is_underlined = any(is_underline(line, typed) for line in self.lines[self.index + 1 : self.index + 2])
        return typed.startswith("#") or typed[:2] == typed[-2:] == "**" or is_underlined

    @property
    def is_wrapped(self) -> bool:
        """Whether it carries on a sentence from the line above."""
        above = self.lines[self.index - 1] if self.index else ""
        is_unfinished = len(above) >= LONG_LINE and (above[-1].isalpha() or above[-1] == ",")
        return is_unfinished and self.as_typed.lstrip("> ")[:1].islower()

    def is_in_example(self, before: str) -> bool:
        """Of what follows `before`. A worked example reaches as far as its answer, or the next question."""
        for distance, line in enumerate((before, *self.above)):
            if example := pattern(r"\W*<example>(?: \d+)?(?:\s*[:.,)-]|\W*$)").match(line):
                has_own_question = bool(line[example.end() :].strip())
                return not has_own_question or distance == 0 or (distance == 1 and "?" not in before)
            if pattern(r"\W*(?:\d+[.)] |<answer>\b|<part> ?\d)|#").match(line):
                break
        return False
