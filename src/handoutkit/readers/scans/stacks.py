"""Fractions, which must be found before anything is read: a ¾ could come out as 34, or as two lines."""

from typing import NamedTuple

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.pixels import Patch

# All in ems.
_THICKEST_BAR = 0.2
_BAR_LENGTHS = (0.28, 12)
_FURTHEST = 0.55  # from a bar to what is over or under it
_SMALLEST_FIGURE, _TALLEST = 0.3, 1.5
_OVERHANG = 0.15  # of a figure, beyond its bar
_SPARE = 0.9  # the length of bar that the longer of its two rows leaves
_OFF_CENTRE = 0.25
_WORD_GAP = 0.2  # what is nearer than this is part of the same word


class Stack(NamedTuple):
    bar: Patch
    over: list[Patch]
    under: list[Patch]

    @property
    def blots(self) -> list[Patch]:
        return [self.bar, *self.over, *self.under]

    @property
    def box(self) -> Box:
        return around(blot.box for blot in self.blots)


def stacks_in(blots: list[Patch], em: float) -> list[Stack]:
    stacks = []
    for bar in blots:
        if _is_bar(bar, em):
            reach = bar.box.grown(_WORD_GAP * em, _FURTHEST * em)
            near = [blot for blot in blots if reach.meets(blot.box) and blot.box.height < _TALLEST * em]
            over = [blot for blot in near if blot.box.bottom <= bar.box.top]
            under = [blot for blot in near if blot.box.top >= bar.box.bottom]
            is_level_with_more = len(near) > len(over) + len(under) + 1
            if _is_fraction(bar.box, over, under, em, is_level_with_more):
                stacks.append(Stack(bar, over, under))
    return stacks


def _is_bar(blot: Patch, em: float) -> bool:
    box, (least, most) = blot.box, _BAR_LENGTHS
    return box.height <= min(_THICKEST_BAR * em, box.width / 2.5) and least <= box.width / em <= most


def _is_fraction(bar: Box, over: list[Patch], under: list[Patch], em: float, is_crowded: bool) -> bool:
    """A dash or a blank has words over and under it too, but they are not fitted to it."""
    if not over or not under:
        return False
    rows = [around(blot.box for blot in row) for row in (over, under)]
    return (
        all(row.height >= _SMALLEST_FIGURE * em and abs(row.x - bar.x) <= _OFF_CENTRE * em for row in rows)
        and -2 * _OVERHANG * em <= bar.width - max(row.width for row in rows) <= _SPARE * em
        and not (is_crowded and rows[1].top - rows[0].bottom > em * 0.8)
    )
