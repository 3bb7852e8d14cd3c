"""The cells that a network of rules encloses."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.pages.ruled.rules import is_level

# In points.
PADDING = 2.0
_ONE_EDGE = 5.0  # rules this near each other are a double line
_OVERHANG = 9.0  # of a rule past the last that crosses it, from which there is a cell without an outer edge
_MOST_CELLS = 4000


class GridCell(NamedTuple):
    rows: range
    columns: range
    box: Box


@dataclass
class Grid:
    xs: list[float]
    ys: list[float]
    cells: list[GridCell]
    is_closed: bool  # it has rules all round

    @property
    def box(self) -> Box:
        return Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    @property
    def is_regular(self) -> bool:
        return len(self.cells) == self.row_count * self.column_count

    @property
    def row_count(self) -> int:
        return len(self.ys) - 1

    @property
    def column_count(self) -> int:
        return len(self.xs) - 1

    @property
    def usual_cell(self) -> tuple[float, float]:
        """Its width and height."""
        return median(cell.box.width for cell in self.cells), median(cell.box.height for cell in self.cells)

    def row_at(self, y: float) -> int:
        return bisect_right(self.ys, y) - 1

    def column_at(self, x: float) -> int:
        return bisect_right(self.xs, x) - 1


def grid_of(network: Sequence[Box]) -> Grid | None:
    """None unless the rules part their area into rectangles."""
    whole = around(network)
    level, upright = [r for r in network if is_level(r)], [r for r in network if not is_level(r)]
    xs, ys = (
        _edges((r.x for r in upright), whole.left, whole.right),
        _edges((r.y for r in level), whole.top, whole.bottom),
    )
    if min(len(xs), len(ys)) < 2 or len(xs) * len(ys) > _MOST_CELLS:
        return None
    floors = _walls(((r.y, r.left, r.right) for r in level), ys, xs)
    walls = _walls(((r.x, r.top, r.bottom) for r in upright), xs, ys)
    rows, columns = len(ys) - 1, len(xs) - 1
    cells, taken = [], set[tuple[int, int]]()
    for row, column in product(range(rows), range(columns)):
        if (row, column) in taken:
            continue
        right = next(c for c in range(column + 1, columns + 1) if c == columns or (c, row) in walls)
        bottom = next(r for r in range(row + 1, rows + 1) if r == rows or (r, column) in floors)
        own = list(product(range(row, bottom), range(column, right)))
        for r, c in own:
            is_parted = (c > column and (c, r) in walls) or (r > row and (r, c) in floors)
            leaks = (right < columns and (right, r) not in walls) or (
                bottom < rows and (bottom, c) not in floors
            )
            if is_parted or leaks or (r, c) in taken:
                return None
        taken.update(own)
        cells.append(
            GridCell(
                range(row, bottom), range(column, right), Box(xs[column], ys[row], xs[right], ys[bottom])
            )
        )
    is_closed = all((r, c) in floors for r in (0, rows) for c in range(columns)) and all(
        (c, r) in walls for c in (0, columns) for r in range(rows)
    )
    # Boxes that are joined by lines, as in a flow chart, have no rule that runs right across.
    is_crossed = any(all((r, c) in floors for c in range(columns)) for r in range(rows + 1))
    return Grid(xs, ys, cells, is_closed) if is_crossed else None


def _edges(places: Iterable[float], start: float, end: float) -> list[float]:
    edges: list[float] = []
    for place in sorted(places):
        if not edges or place - edges[-1] > _ONE_EDGE:
            edges.append(place)
    return [*[start] * (edges[0] - start > _OVERHANG), *edges, *[end] * (end - edges[-1] > _OVERHANG)]


def _walls(
    rules: Iterable[tuple[float, float, float]], edges: list[float], across: list[float]
) -> set[tuple[int, int]]:
    """Each edge's number, with that of each stretch of it that is ruled."""
    middles = [(one + other) / 2 for one, other in pairwise(across)]
    return {
        (max(bisect_right(edges, place) - 1, 0), stretch)
        for place, start, end in rules
        for stretch in range(bisect_right(middles, start), bisect_right(middles, end))
    }
