"""Fractions, which must be found before anything is read: a ¾ could come out as 34, or as two lines."""

from typing import NamedTuple

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.lines import Line
from handoutkit.readers.scans.pixels import Patch

# All in ems.
_THICKEST_BAR = 0.2
_BAR_LENGTHS = (0.28, 12)
_FURTHEST = 0.55  # from a bar to what is over or under it
_SMALLEST_FIGURE, _TALLEST = 0.3, 1.5
_OVERHANG = 0.15  # of a figure, beyond its bar
_SPARE = 0.9  # the length of bar that the longer of its two rows leaves
_OFF_CENTRE = 0.25
_SPACE = 0.5
_WORD_GAP = 0.2  # what is nearer than this is part of the same word


class Stack(NamedTuple):
    bar: Patch
    over: list[Patch]
    under: list[Patch]

    @property
    def blots(self) -> list[Patch]:
        return [self.bar, *self.over, *self.under]

    @property
    def lines(self) -> tuple[Line, Line]:
        return Line(self.over), Line(self.under)

    @property
    def box(self) -> Box:
        return around(blot.box for blot in self.blots)


def stacks_in(blots: list[Patch], em: float) -> list[Stack]:
    stacks: list[Stack] = []
    for bar in blots:
        if _is_bar(bar, em):
            reach = bar.box.grown(_WORD_GAP * em, _FURTHEST * em)
            near = [blot for blot in blots if reach.meets(blot.box) and blot.box.height < _TALLEST * em]
            over = [blot for blot in near if blot.box.bottom <= bar.box.top]
            stack = Stack(bar, over, [blot for blot in near if blot.box.top >= bar.box.bottom])
            is_free = not any(blot in other.blots for other in stacks for blot in near)
            if (
                is_free
                and stack.over
                and stack.under
                and _is_fitted(stack, em)
                and _stands_apart(stack, blots, em)
            ):
                stacks.append(stack)
    return stacks


def _is_bar(blot: Patch, em: float) -> bool:
    box, (least, most) = blot.box, _BAR_LENGTHS
    return box.height <= min(_THICKEST_BAR * em, box.width / 2.5) and least <= box.width / em <= most


def _is_fitted(stack: Stack, em: float) -> bool:
    """A dash or a blank has words over and under it too, but they are not centred on it."""
    bar = stack.bar.box
    rows = [around(blot.box for blot in row) for row in (stack.over, stack.under)]
    return (
        all(row.height >= _SMALLEST_FIGURE * em and abs(row.x - bar.x) <= _OFF_CENTRE * em for row in rows)
        and -2 * _OVERHANG * em <= bar.width - max(row.width for row in rows) <= _SPARE * em
    )


def _stands_apart(stack: Stack, blots: list[Patch], em: float) -> bool:
    """Over and under an underline or a dash are lines of text, which go on beside it."""
    own = stack.blots
    for row in (around(blot.box for blot in row) for row in (stack.over, stack.under)):
        reach = row.grown(_SPACE * em, 0)
        for box in (blot.box for blot in blots if reach.meets(blot.box) and blot not in own):
            is_level_with_bar = box.top < stack.bar.box.y < box.bottom
            if box.shared_height(row) > _SMALLEST_FIGURE * em and not is_level_with_bar:
                return False
    return True
