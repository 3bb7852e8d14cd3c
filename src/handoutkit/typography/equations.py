"""Setting an equation: how large it is, and where each part goes. Nothing in it is smaller than the rest.

The proportions are LibreOffice's, which draws an equation afresh and must be told where its baseline is.
Lengths are in ems, and y counts up from the baseline.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, assert_never

from handoutkit.maths import (
    Accent,
    Align,
    Brackets,
    Fraction,
    Matrix,
    Part,
    Root,
    Row,
    Scripts,
    Token,
    is_between,
)

_ASCENT, _DESCENT = 0.905, 0.212  # of Arial
_AXIS = 0.29  # the height of a minus sign, and of a fraction's bar
_CAPITAL = 0.72
_BETWEEN_PARTS, _BESIDE_SIGN = 0.1, 0.08
_BAR, _OVERHANG = 0.08, 0.1
_RAISED, _LOWERED = 0.45, 0.4
_ROOT_WIDTH, _ABOVE_ROOT = 0.6, 0.08
_BRACKET_WIDTH, _BRACKET_REACH = 0.4, 0.05
_ACCENT_HEIGHT = 0.15
_BETWEEN_COLUMNS, _BETWEEN_ROWS = 0.9, 0.09
_SPARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}

Point = tuple[float, float]
Stroke = tuple[Point, ...]

# Each opening bracket, within a square of side 1. A closing one is its mirror image.
_BRACKETS: dict[str, Stroke] = {
    "(": tuple((0.2 + 0.6 * (step / 6 - 1) ** 2, step / 12) for step in range(13)),
    "[": ((0.8, 0), (0.3, 0), (0.3, 1), (0.8, 1)),
    "{": ((0.9, 0), (0.5, 0.05), (0.5, 0.44), (0.1, 0.5), (0.5, 0.56), (0.5, 0.95), (0.9, 1)),
    "|": ((0.5, 0), (0.5, 1)),
}
_OPENING = {")": "(", "]": "[", "}": "{"}


class Glyphs(NamedTuple):
    x: float
    y: float
    text: str


class Box(NamedTuple):
    width: float
    ascent: float
    descent: float
    glyphs: tuple[Glyphs, ...] = ()
    strokes: tuple[Stroke, ...] = ()

    @property
    def height(self) -> float:
        return self.ascent + self.descent


_Placed = tuple[Box, float, float]  # with how far it is moved right and up


class EquationSetter:
    def __init__(self, width_of: Callable[[str], float]) -> None:
        self._width_of = width_of

    def row(self, row: Row) -> Box:
        placed: list[_Placed] = []
        x = -_BETWEEN_PARTS
        for index, part in enumerate(row):
            air = _BESIDE_SIGN * is_between(row, index)
            placed.append((box := self._part(part), x + _BETWEEN_PARTS + air, 0))
            x += _BETWEEN_PARTS + box.width + 2 * air
        return _joined(placed, max(x, 0))

    def _part(self, part: Part) -> Box:
        match part:
            case Token(_, text):
                return Box(self._width_of(text), _ASCENT, _DESCENT, (Glyphs(0, 0, text),))
            case Fraction(top, bottom):
                return _fraction(self.row(top), self.row(bottom))
            case Root(body, index):
                return _root(self.row(body), self.row(index))
            case Scripts(base, low, high, limits):
                return (_limits if limits else _scripts)(self.row(base), self.row(low), self.row(high))
            case Accent(body):
                return _accented(self.row(body), part)
            case Brackets(opening, body, closing):
                return _bracketed(opening, self.row(body), closing)
            case Matrix(rows, aligns):
                return _matrix([[self.row(cell) for cell in cells] for cells in rows], aligns)
            case _:
                assert_never(part)


def _joined(placed: Iterable[_Placed], width: float, strokes: Iterable[Stroke] = ()) -> Box:
    boxes = [(box, x, y) for box, x, y in placed if box.width]
    all_strokes = (
        *(tuple((a + x, b + y) for a, b in stroke) for box, x, y in boxes for stroke in box.strokes),
        *strokes,
    )
    heights = [y for stroke in all_strokes for _, y in stroke]
    return Box(
        width,
        max([0, *heights, *(box.ascent + y for box, _, y in boxes)]),
        -min([0, *heights, *(y - box.descent for box, _, y in boxes)]),
        tuple(Glyphs(g.x + x, g.y + y, g.text) for box, x, y in boxes for g in box.glyphs),
        all_strokes,
    )


def _centred(box: Box, width: float, y: float) -> _Placed:
    return box, (width - box.width) / 2, y


def _fraction(top: Box, bottom: Box) -> Box:
    width = max(top.width, bottom.width) + 2 * _OVERHANG
    above = _centred(top, width, _AXIS + _BAR / 2 + top.descent)
    below = _centred(bottom, width, _AXIS - _BAR / 2 - bottom.ascent)
    return _joined((above, below), width, [((0, _AXIS), (width, _AXIS))])


def _root(body: Box, index: Box) -> Box:
    left = max(index.width - _ROOT_WIDTH / 3, 0)
    start, top, foot = left + _ROOT_WIDTH, body.ascent + _ABOVE_ROOT, -body.descent / 2
    hook, end = foot + (top - foot) * 0.4, start + body.width + _OVERHANG
    sign = ((left, hook), (left + 0.12, hook + 0.06), (left + 0.3, foot), (start - 0.05, top), (end, top))
    return _joined(((body, start, 0), (index, 0, hook + index.descent)), end, [sign])


def _scripts(base: Box, low: Box, high: Box) -> Box:
    up = base.ascent - _ASCENT + _RAISED + high.descent - _DESCENT
    down = base.descent - _DESCENT + _LOWERED + low.ascent - _ASCENT
    x = base.width + _BAR
    return _joined(((base, 0, 0), (high, x, up), (low, x, -down)), x + max(low.width, high.width))


def _limits(base: Box, low: Box, high: Box) -> Box:
    width = max(base.width, low.width, high.width)
    above, below = (
        _centred(high, width, base.ascent + high.descent),
        _centred(low, width, -base.descent - low.ascent),
    )
    return _joined((_centred(base, width, 0), above, below), width)


def _accented(body: Box, accent: Accent) -> Box:
    right, middle = body.width, body.width / 2
    low = body.ascent - _ASCENT + _CAPITAL + _ACCENT_HEIGHT
    high, half = low + _ACCENT_HEIGHT, _ACCENT_HEIGHT
    marks: dict[str, list[Stroke]] = {
        "dot": [((middle - 0.03, low), (middle + 0.03, low), (middle, low + 0.05), (middle - 0.03, low))],
        "hat": [((0, low), (middle, high), (right, low))],
        "tilde": [((0, low), (right / 3, high), (right * 2 / 3, low), (right, high))],
        "arrow": [
            ((0, high), (right, high)),
            ((right - half, low), (right, high), (right - half, high + half)),
        ],
        "overline": [((0, low), (right, low))],
        "underline": [((0, -body.descent), (right, -body.descent))],
    }
    return _joined([(body, 0, 0)], body.width, marks[accent.mark])


def _bracketed(opening: str, body: Box, closing: str) -> Box:
    foot, height = -body.descent - body.height * _BRACKET_REACH, body.height * (1 + 2 * _BRACKET_REACH)
    left = _BRACKET_WIDTH * bool(opening)

    def drawn(sign: str, start: float) -> Stroke:
        shape = [(1 - x, y) for x, y in _BRACKETS[_OPENING[sign]]] if sign in _OPENING else _BRACKETS[sign]
        return tuple((start + x * _BRACKET_WIDTH, foot + y * height) for x, y in shape)

    strokes = (drawn(sign, start) for sign, start in ((opening, 0), (closing, left + body.width)) if sign)
    return _joined([(body, left, 0)], left + body.width + _BRACKET_WIDTH * bool(closing), strokes)


def _matrix(rows: Sequence[Sequence[Box]], aligns: Sequence[Align]) -> Box:
    widths = (max(cell.width for cell in column) + _BETWEEN_COLUMNS for column in zip(*rows, strict=True))
    edges = list(accumulate(widths, initial=-_BETWEEN_COLUMNS / 2))
    lines = [(max(cell.ascent for cell in row), max(cell.descent for cell in row)) for row in rows]
    y = _AXIS + (sum(map(sum, lines)) + _BETWEEN_ROWS * (len(rows) - 1)) / 2
    placed: list[_Placed] = []
    for row, (ascent, descent) in zip(rows, lines, strict=True):
        for cell, align, (left, right) in zip(row, aligns, pairwise(edges), strict=True):
            spare = right - left - _BETWEEN_COLUMNS - cell.width
            placed.append((cell, left + _BETWEEN_COLUMNS / 2 + spare * _SPARE_BEFORE[align], y - ascent))
        y -= ascent + descent + _BETWEEN_ROWS
    return _joined(placed, edges[-1] - _BETWEEN_COLUMNS / 2)
