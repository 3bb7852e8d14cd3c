"""A table with merged cells, as plain tables that can be split, turned and read aloud."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from handoutkit.content.nodes import DataTable, Inlines, Passage, Words


class Cell(NamedTuple):
    rows: range
    columns: range
    inlines: Inlines
    shade: str = ""


def plain_tables(cells: Sequence[Cell], has_header: bool) -> Iterator[DataTable | Passage]:
    """A tall cell is repeated in each row. A new table begins wherever the columns change."""
    rows: dict[int, list[Cell]] = {}
    for cell in sorted(cells, key=lambda cell: cell.columns.start):
        for number in cell.rows:
            rows.setdefault(number, []).append(cell)
    ordered = [rows[number] for number in sorted(rows)]
    if has_header:
        ordered = _with_one_header(ordered)
    runs = [list(run) for _, run in groupby(ordered, lambda row: [cell.columns for cell in row])]
    for run in runs:
        texts = [tuple(cell.inlines for cell in row) for row in run]
        is_shaded = any(cell.shade for row in run for cell in row)
        shades = tuple(tuple(cell.shade for cell in row) for row in run if is_shaded)
        if len(texts[0]) == 1 and len(runs) > 1 and all(row[0] for row in texts):
            yield from (Passage(row[0]) for row in texts)
        elif has_header and len(texts) > 1:
            has_header = False
            yield DataTable(texts[0], tuple(texts[1:]), shades=shades)
        else:
            has_header = False
            yield DataTable(((),) * len(texts[0]), tuple(texts), shades=shades)


def _with_one_header(rows: list[list[Cell]]) -> list[list[Cell]]:
    """A heading over several columns goes before the heading of each."""
    if len(rows) < 3 or not 1 < len(rows[0]) < len(rows[1]):
        return rows
    upper, lower, *others = rows
    header = []
    for cell in lower:
        above = next((c for c in upper if cell.columns.start in c.columns and c is not cell), None)
        lead = (*above.inlines, Words("\n")) if above and above.inlines else ()
        header.append(cell._replace(inlines=(*lead, *cell.inlines) if cell.inlines else lead[:-1]))
    return [header, *others]
