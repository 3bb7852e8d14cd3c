"""A table's headings may stand outside its rules: one before each row, or one above each column."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pages.ruled.grids import PADDING, Grid, GridCell
from handoutkit.readers.pages.setting import Marks, Setting
from handoutkit.readers.pages.text.lines import Line, lines_of
from handoutkit.readers.pages.text.markers import marker_of

_FARTHEST_ABOVE = 1.2  # ems


def with_outer_headings(grid: Grid, marks: Marks, setting: Setting) -> Grid:
    if min(grid.row_count, grid.column_count) < 2:
        return grid
    lines = lines_of(
        (word for word in marks.words if not grid.box.has_centre_of(word.box)), setting.is_mirrored
    )
    return _with_row_above(
        _with_column_before(grid, lines), lines, setting.size, max(grid.column_count - 1, 2)
    )


def _with_column_before(grid: Grid, lines: Sequence[Line]) -> Grid:
    box = grid.box
    before = [line for line in lines if box.top < line.box.y < box.bottom and line.box.right < box.left]
    rows = {grid.row_at(line.box.y) for line in before}
    if not len(rows) == len(before) >= max(grid.row_count - 1, 2) or any(map(marker_of, before)):
        return grid
    left = min(line.box.left for line in before) - PADDING
    added = [
        GridCell(range(row, row + 1), range(1), Box(left, top, box.left, bottom))
        for row, (top, bottom) in enumerate(pairwise(grid.ys))
    ]
    shifted = [cell._replace(columns=_next(cell.columns)) for cell in grid.cells]
    return replace(grid, xs=[left, *grid.xs], cells=added + shifted)


def _with_row_above(grid: Grid, lines: Sequence[Line], size: float, fewest: int) -> Grid:
    box = grid.box
    above = [
        line
        for line in lines
        if 0 < box.top - line.baseline < size * _FARTHEST_ABOVE and line.box.shared_width(box) > 0
    ]
    spans = {(grid.column_at(line.box.left + 1), grid.column_at(line.box.right - 1)) for line in above}
    if not len(spans) == len(above) >= fewest or any(start != end for start, end in spans):
        return grid
    top = min(line.box.top for line in above)
    added = [
        GridCell(range(1), range(column, column + 1), Box(left, top, right, box.top))
        for column, (left, right) in enumerate(pairwise(grid.xs))
    ]
    shifted = [cell._replace(rows=_next(cell.rows)) for cell in grid.cells]
    return replace(grid, ys=[top, *grid.ys], cells=added + shifted)


def _next(span: range) -> range:
    return range(span.start + 1, span.stop + 1)
