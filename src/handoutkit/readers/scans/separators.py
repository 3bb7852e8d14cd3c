"""The signs that follow blanks, as in __ : __ or __ / __. They are too far from any word to be read."""

import numpy as np

from handoutkit.readers.pages.marks import Box
from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.pixels import Patch

# In ems.
_AFTER = (-0.25, 0.8)  # from the end of a blank to the middle of its sign
_OVER = 0.9
_POINT_SIZES = (0.08, 0.36)
_ON_THE_LINE = 0.3
_SLASH_HEIGHT = 0.55  # at least

_TAILED = 1.35  # height to width, for a comma
_SLANTED = -0.85  # the correlation of a slash's rows with its columns


def separators_in(blots: list[Patch], rules: list[Box], em: float) -> list[Line]:
    found: list[Line] = []
    for rule in (rule for rule in rules if rule.width > rule.height):
        start, end = (rule.right + reach * em for reach in _AFTER)
        place = Box(start, rule.y - _OVER * em, end, rule.y + _ON_THE_LINE * em)
        glyphs = Line([blot for blot in blots if place.has_centre_of(blot.box)]).glyphs
        if len(glyphs) == 1 and (sign := _separator(glyphs[0], rule, em)):
            found.append(Line(glyphs[0].blots, sign=sign))
            blots = [blot for blot in blots if blot not in glyphs[0].blots]
    return found


def short_of(separators: list[Line], rule: Box) -> Box:
    """A blank that ran on under its comma would be taken for the comma's underline."""
    touching = [one.box.left for one in separators if rule.grown(0, one.box.height).meets(one.box)]
    return rule._replace(right=min([rule.right, *(left for left in touching if left > rule.x)]))


def _separator(glyph: Glyph, rule: Box, em: float) -> str:
    box, (least, most) = glyph.box, (size * em for size in _POINT_SIZES)
    if abs(box.bottom - rule.y) > _ON_THE_LINE * em:
        return ""
    points = sum(least <= max(blot.box.width, blot.box.height) <= most for blot in glyph.blots)
    match points, len(glyph.blots):
        case 1, 1:
            return "," if box.height > _TAILED * box.width or box.meets(rule.grown(2)) else "."
        case 2, 2 if box.height > most:
            return ":"
        case 0, 1 if box.height > _SLASH_HEIGHT * em and box.height > box.width > least:
            rows, columns = glyph.blots[0].shape.nonzero()
            return "/" if np.corrcoef(rows, columns)[0, 1] < _SLANTED else ""
    return ""
