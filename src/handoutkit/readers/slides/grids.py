"""Boxes that are set out in rows and columns are a table, though the file does not say so."""

from collections.abc import Sequence

from handoutkit.content.cues import has_option_label
from handoutkit.content.nodes import DataTable
from handoutkit.readers.pages.marks import around
from handoutkit.readers.slides.units import Unit

_IN_LINE, _FARTHEST_LABEL = 6, 40  # points
_ROOM_TO_MATCH = 80  # points between two columns, which is there for drawing lines
_LONGEST_CELL, _LONGEST_IN_ONE_ROW = 80, 8  # characters
_FEWEST_IN_ONE_ROW = 3


def with_grids(units: Sequence[Unit], right_to_left: bool) -> list[Unit]:
    free = list(units)
    for grid in _grids([unit for unit in units if _could_be_cell(unit)]):
        cells = [cell for row in grid for cell in row]
        area = around(cell.box for cell in cells)
        is_row = len(cells) >= _FEWEST_IN_ONE_ROW and all(len(c.text) <= _LONGEST_IN_ONE_ROW for c in cells)
        others = [unit for unit in free if unit not in cells]
        if (len(grid) == 1 and not is_row) or any(area.has_centre_of(unit.box) for unit in others):
            continue
        if all(has_option_label(cell.text) for cell in cells):
            continue
        labels = [_label_of(row, others) for row in grid]
        if len(grid) > 1 and any(labels):
            texts = [
                [label and label.inlines, *(c.inlines for c in row)]
                for label, row in zip(labels, grid, strict=True)
            ]
            others = [unit for unit in others if unit not in labels]
        else:
            texts = [[cell.inlines for cell in row] for row in grid]
        if len(grid[0]) == 2 and -grid[0][0].box.shared_width(grid[0][1].box) > _ROOM_TO_MATCH:
            texts = [[*row[:-1], (), row[-1]] for row in texts]
        rows = tuple(tuple(cell or () for cell in row[:: -1 if right_to_left else 1]) for row in texts)
        free = [*others, Unit(area, (DataTable(((),) * len(rows[0]), rows),), "group")]
    return free


def _could_be_cell(unit: Unit) -> bool:
    return unit.is_framed and unit.inlines is not None and len(unit.text) <= _LONGEST_CELL


def _grids(cells: Sequence[Unit]) -> list[list[list[Unit]]]:
    rows: list[list[Unit]] = []
    for cell in sorted(cells, key=lambda cell: cell.box.y):
        if rows and cell.box.y - rows[-1][0].box.y <= _IN_LINE:
            rows[-1].append(cell)
        else:
            rows.append([cell])
    grids: list[list[list[Unit]]] = []
    for row in (sorted(row, key=lambda cell: cell.box.x) for row in rows if len(row) > 1):
        if grids and _goes_on(grids[-1][-1], row):
            grids[-1].append(row)
        else:
            grids.append([row])
    return grids


def _goes_on(above: Sequence[Unit], row: Sequence[Unit]) -> bool:
    is_near = row[0].box.top - above[0].box.bottom < above[0].box.height
    pairs = zip(above, row, strict=False)
    return is_near and len(above) == len(row) and all(abs(a.box.x - b.box.x) <= _IN_LINE for a, b in pairs)


def _label_of(row: Sequence[Unit], others: Sequence[Unit]) -> Unit | None:
    edge = row[0].box
    beside = edge._replace(left=edge.left - _FARTHEST_LABEL, right=edge.left)
    labels = (unit for unit in others if unit.kind == "text" and unit.is_one_line and unit.inlines)
    return next((u for u in labels if beside.meets(u.box) and edge.top < u.box.y < edge.bottom), None)
