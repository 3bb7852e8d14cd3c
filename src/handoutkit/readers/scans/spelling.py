"""Reading a line, and finding which of its ink is which word."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.models import Letter, letters_in
from handoutkit.readers.scans.pixels import Pixels, spread, whole, window

_MARGINS = (0.45, 0.28)  # heights of a line's letters, across and down, that the model is used to
_LEAST_ALONE = 0.65  # ems: a sign by itself is not enlarged to the height of a capital
_LOOK_ALIKES = frozenset("-−–—'‘’\"“”….")
_OPERATORS = frozenset("+−×÷=<>→")
_SURELY_A_SPACE = 0.8  # heights
_LIKE_A_SPACE = 0.85  # of the line's other spaces
_NARROWEST_SPACE = 0.3  # heights, for one that the model has missed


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
    glyphs = line.glyphs
    gaps = {index: (glyphs[index - 1].box.right, glyphs[index].box.left) for index in range(1, len(glyphs))}
    widths = {index: end - start for index, (start, end) in gaps.items()}
    seen = [(index, letter) for index, letter in enumerate(letters) if not letter.text.isspace()]
    cuts = {0: 0}  # the first glyph of each word, and its first letter
    for count, ((place, before), (next_place, after)) in enumerate(pairwise(seen), 1):
        between = [
            at for at, (start, end) in gaps.items() if before.x < end and start < after.x and at > max(cuts)
        ]
        if next_place > place + 1 and between:
            cuts[max(between, key=widths.__getitem__)] = count
    after_script = {at: box for box in scripts for at, (start, end) in gaps.items() if start < box.x < end}
    usual = median([widths[at] for at in cuts if at] or [np.inf])
    shown = [letter for _, letter in seen]
    for at, (start, end) in gaps.items():
        count = sum(letter.x < (start + end) / 2 for letter in shown)
        is_wide = widths[at] > _SURELY_A_SPACE * line.height
        is_like_one = widths[at] > max(_LIKE_A_SPACE * usual, _NARROWEST_SPACE * line.height)
        pair = "".join(letter.text for letter in shown[max(0, count - 1) : count + 1])
        is_in_word = len(pair) == 2 and pair.isalpha()
        is_wide |= not _OPERATORS.isdisjoint(pair) and widths[at] > _NARROWEST_SPACE * line.height
        if at not in cuts and (is_wide or at in after_script or (is_like_one and is_in_word)):
            cuts[at] = count
    ends = [*sorted(cuts), len(glyphs)], [*sorted(cuts.values()), len(shown)]
    joined = {
        at for at, box in after_script.items() if gaps[at][1] - box.right < _NARROWEST_SPACE * line.height
    }
    return [
        Token(shown[first:last], glyphs[start:end], is_spaced=start not in joined)
        for (start, first), (end, last) in pairwise(zip(*ends, strict=True))
    ]
