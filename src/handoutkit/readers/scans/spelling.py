"""Reading a line, and finding which of its ink is which word."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.models import Letter, letters_in
from handoutkit.readers.scans.pixels import Pixels, spread, whole, window

_MARGINS = (0.45, 0.28)  # heights of a line's letters, across and down, that the model is used to
_LEAST_ALONE = 0.65  # ems: a sign by itself is not enlarged to the height of a capital
_LOOK_ALIKES = frozenset("-−–—'‘’\"“”….°")
_OPERATORS = frozenset("+−×÷=<>→")
_SURELY_A_SPACE = 0.8  # heights
_AFTER_A_STOP = 0.45  # heights
_LIKE_A_SPACE = 0.85  # of the line's other spaces
_NARROWEST_SPACE = 0.3  # heights, for one that the model has missed


class _Gap(NamedTuple):
    start: float
    end: float

    @property
    def width(self) -> float:
        return self.end - self.start

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


@dataclass(eq=False)
class Token:
    """A word as the model read it, with its ink."""

    letters: list[Letter]
    glyphs: list[Glyph]
    is_spaced: bool = True

    @property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)

    @property
    def box(self) -> Box:
        return around(glyph.box for glyph in self.glyphs)

    @property
    def confidence(self) -> float:
        """In its worst letter. The model is never sure which of several dashes or quotation marks it sees."""
        return min(
            (letter.confidence for letter in self.letters if letter.text not in _LOOK_ALIKES), default=1
        )


@dataclass(frozen=True)
class Print:
    """A page's dark words on light ground."""

    grey: Pixels
    ink: Pixels
    darkness: Pixels
    em: float  # pixels

    def letters(self, line: Line, is_small: bool = False) -> list[Letter]:
        height = max(
            line.height, self.em * (_LEAST_ALONE if len(line.glyphs) < 3 and not is_small else 1 / 3)
        )
        room = around(
            [line.box, line.box._replace(top=line.baseline - height, bottom=line.baseline + height / 5)]
        )
        room = Box(*map(round, room.grown(*(height * margin for margin in _MARGINS)))).within(
            whole(self.grey)
        )
        return [letter._replace(x=letter.x + room.left) for letter in letters_in(self._alone(line, room))]

    def _alone(self, line: Line, room: Box) -> Pixels:
        """Black on white, with the ink of its neighbours and of rules wiped away."""
        own = np.zeros_like(self.ink[window(room)])
        for blot in line.blots:
            own[window(blot.box, room)] |= blot.shape
        strip = self.grey[window(room)].astype(np.float32)
        white, black = np.percentile(strip, 75), np.percentile(strip[own > 0], 10)
        strip[spread(self.ink[window(room)] - own, 5, 5) > spread(own, 3, 3)] = white
        return np.asarray(((strip - black) * 255 / max(1, white - black)).clip(0, 255).astype(np.uint8))


def tokens_of(line: Line, letters: list[Letter], scripts: list[Box]) -> list[Token]:
    """The model says where the spaces are, and the ink says exactly where each starts and ends."""
    glyphs, shown = line.glyphs, [letter for letter in letters if not letter.text.isspace()]
    gaps = {
        at: _Gap(before.box.right, after.box.left) for at, (before, after) in enumerate(pairwise(glyphs), 1)
    }
    cuts = _spaces_read(letters, gaps)
    usual = median([gaps[at].width for at in cuts] or [np.inf])
    joined = set()
    for at, gap in gaps.items():
        count = sum(letter.x < gap.middle for letter in shown)
        pair = "".join(letter.text for letter in shown[max(0, count - 1) : count + 1])
        script = next((box for box in scripts if gap.start < box.x < gap.end), None)
        before = gaps[at - 1].width if at > 1 else 0
        if script or gap.width > _least_space(pair, before, usual, line.height):
            cuts.setdefault(at, count)
        if script and gap.end - script.right < _NARROWEST_SPACE * line.height:
            joined.add(at)
    ends = [0, *sorted(cuts), len(glyphs)], [0, *sorted(cuts.values()), len(shown)]
    return [
        Token(shown[first:last], glyphs[start:end], is_spaced=start not in joined)
        for (start, first), (end, last) in pairwise(zip(*ends, strict=True))
    ]


def _spaces_read(letters: list[Letter], gaps: dict[int, _Gap]) -> dict[int, int]:
    """How many glyphs come before each space, and how many letters."""
    cuts: dict[int, int] = {}
    seen = [(index, letter) for index, letter in enumerate(letters) if not letter.text.isspace()]
    for count, ((place, before), (next_place, after)) in enumerate(pairwise(seen), 1):
        if next_place > place + 1:
            between = [at for at, gap in gaps.items() if before.x < gap.end and gap.middle < after.x]
            if free := [at for at in between if at > max(cuts, default=0)]:
                cuts[max(free, key=lambda at: gaps[at].width)] = count
    return cuts


def _least_space(pair: str, gap_before: float, usual: float, height: float) -> float:
    """The gap between two letters that is a space, even if the model read none: "4. 12" is not 4.12."""
    least = _SURELY_A_SPACE * height
    if not _OPERATORS.isdisjoint(pair):
        least = _NARROWEST_SPACE * height
    elif pair.isalpha():
        least = max(_LIKE_A_SPACE * usual, _NARROWEST_SPACE * height)
    elif pair.startswith((".", ",", ")")):
        least = max(_AFTER_A_STOP * height, gap_before + _NARROWEST_SPACE * height)
    return min(least, _SURELY_A_SPACE * height)
