"""Two columns of dots that face each other, to be joined by lines. Each dot has its words beside it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, zip_longest

from handoutkit.numerals import BULLET
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box, Word, around
from handoutkit.readers.pages.order.aligned import Cell, table_of
from handoutkit.readers.pages.pieces import Placed
from handoutkit.readers.pages.setting import Marks, take
from handoutkit.readers.pages.text.lines import Line, lines_of, one_line

# In ems.
_DOT_SIZES = 0.2, 0.9
_BETWEEN_DOTS, _NARROWEST_ROOM = 6, 2.5  # down a column at the most, and across
_WITHIN_AN_ITEM, _BEYOND_THE_DOTS = 0.35, 3

_DOTS = frozenset("•●○◦⚫⬤")
_FEWEST = 3


def take_dotted_columns(marks: Marks, is_mirrored: bool, size: float) -> Iterator[Placed]:
    dots = [word.box for word in marks.words if word.text in _DOTS]
    dots += (drawing.box for drawing in marks.drawings if _is_a_dot(drawing.box, size))
    found = clusters(dots, lambda dot: Box(dot.x, dot.y, dot.x, dot.y).grown(1, size * _BETWEEN_DOTS / 2))
    columns = sorted(sorted(column, key=lambda dot: dot.y) for column in found if len(column) >= _FEWEST)
    for left, right in combinations(columns, 2):
        if _face_each_other(around(left), around(right), marks, size):
            yield from _take_items(left, right, marks, is_mirrored, size)


def _is_a_dot(box: Box, size: float) -> bool:
    least, most = _DOT_SIZES
    return least < box.width / size < most and least < box.height / size < most


def _take_items(
    left: Sequence[Box], right: Sequence[Box], marks: Marks, is_mirrored: bool, size: float
) -> Iterator[Placed]:
    """As a table, with a column of dots that tells what it is for."""
    both = around([*left, *right])
    lines = lines_of((word for word in marks.words if not both.has_centre_of(word.box)), is_mirrored)
    firsts = _items(left, [line for line in lines if line.box.right < both.left + 1], size)
    seconds = _items(right, [line for line in lines if line.box.left > both.right - 1], size)
    if firsts and seconds:
        used = {word for cell in (*firsts, *seconds) for line in cell for word in line.words}
        take(marks.words, lambda word: word in used or both.has_centre_of(word.box))
        take(marks.drawings, lambda drawing: both.holds(drawing.box))
        dot = [Line([Word(BULLET, both.x, both.x, both.y, size)], is_mirrored)]
        rows = [(first or [], dot, second or []) for first, second in zip_longest(firsts, seconds)]
        yield table_of(rows, has_header=False)


def _face_each_other(left: Box, right: Box, marks: Marks, size: float) -> bool:
    room = around([left, right])._replace(left=left.right, right=right.left)
    others = (*(word.box for word in marks.words), *(drawing.box for drawing in marks.drawings))
    is_level = left.shared_height(right) > room.height / 2
    return is_level and room.width > size * _NARROWEST_ROOM and not any(map(room.has_centre_of, others))


def _items(dots: Sequence[Box], lines: Sequence[Line], size: float) -> list[Cell]:
    """Nothing, unless there is one for each dot: a line, or a few that are close together."""
    span = around(dots)
    near = [line for line in lines if span.shared_height(line.box) > -size * _BEYOND_THE_DOTS]
    rows = list(map(one_line, _stacks(near, -size / 2)))
    for groups in ([[row] for row in rows], _stacks(rows, size * _WITHIN_AN_ITEM)):
        items: list[Cell] = [g for g in groups if any(span.shared_height(row.box) > 0 for row in g)]
        if len(items) == len(dots):
            return items
    return []


def _stacks(lines: Sequence[Line], widest_gap: float) -> list[list[Line]]:
    downwards = sorted(lines, key=lambda line: line.baseline)
    return clusters(downwards, lambda line: line.box._replace(left=0, right=0).grown(0, widest_gap / 2))
