"""Text in rows and columns without rules: tasks that are only set out so, columns to match, or a table."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from handoutkit.content.nodes import DataTable, Emphasis, Inlines, Words
from handoutkit.numerals import EMPTY_BOX
from handoutkit.readers.pages.order.across import STRETCHED_SPACE, WANTS_AN_ANSWER, read_across
from handoutkit.readers.pages.pieces import Piece, Placed, placed_over
from handoutkit.readers.pages.text.inlines import merged
from handoutkit.readers.pages.text.lines import Line, one_line
from handoutkit.readers.pages.text.markers import Marker, marker_of

# In ems.
_BETWEEN_ROWS = 4.0  # rows that are further apart are not of one table
_WITHIN_AN_ITEM = 1.6

_MOSTLY = 0.75

Cell = Sequence[Line]
Row = Sequence[Cell]


def read_rows(rows: Sequence[Row]) -> Iterator[Piece]:
    cells = [cell for row in rows for cell in row if cell]
    are_single = all(len(cell) == 1 for cell in cells)
    if are_single and all(line.is_all(Emphasis.CODE) and not marker_of(line) for (line,) in cells):
        yield from (one_line([cell[0] for cell in row if cell]) for row in rows)
    elif _are_speeches(rows):
        for (speaker,), (first, *rest) in rows:
            yield from _one_by_one([[one_line([speaker, first]), *rest]])
    elif sum(map(_is_a_task, cells)) >= len(cells) * _MOSTLY:
        yield from _one_by_one(_by_number(cells))
    elif _is_justified(rows) or (are_single and all(row[0] and marker_of(row[0][0]) for row in rows)):
        for row in rows:
            yield from read_across([cell[0] for cell in row if cell])
            yield from (line for cell in row for line in cell[1:])
    elif seams := [n for n in range(1, len(rows)) if _are_apart(rows[n - 1], rows[n])]:
        for start, stop in pairwise([0, *seams, len(rows)]):
            yield from read_rows(rows[start:stop])
    elif len(rows) == 1:
        yield from _one_by_one(cells)
    else:
        yield table_of(rows, _has_header(rows))


def _are_speeches(rows: Sequence[Row]) -> bool:
    """Each row is a name with a colon, and then words that are no label."""
    if not all(len(row) == 2 and len(row[0]) == 1 and row[1] for row in rows):
        return False
    are_names = all(row[0][0].text.endswith(":") and not row[0][0].is_prose for row in rows)
    return are_names and 2 * sum(":" in row[1][0].text for row in rows) < len(rows)


def _is_a_task(cell: Cell) -> bool:
    asks = cell[-1].text.endswith(WANTS_AN_ANSWER) or (cell[-1].has_gap and len(cell[0].words) > 1)
    return asks or (bool(marker_of(cell[0])) and cell[0].text != EMPTY_BOX)


def _one_by_one(cells: Sequence[Cell]) -> Iterator[Line]:
    for cell in cells:
        cell[0].starts_paragraph = True
        yield from cell


def _by_number(cells: Sequence[Cell]) -> Sequence[Cell]:
    """Tasks may be typed across the page, and yet be numbered downwards."""
    markers = [marker_of(cell[0]) for cell in cells]
    numbered = {m.number: cell for m, cell in zip(markers, cells, strict=True) if m and m.numerals}
    is_one_list = len(numbered) == len(cells) and len({marker and marker.kind for marker in markers}) == 1
    return [numbered[number] for number in sorted(numbered)] if is_one_list else cells


def _is_justified(rows: Sequence[Row]) -> bool:
    """Two lines of prose whose wide spaces happen to be one above the other."""
    neighbours = [(a[0], b[0]) for row in rows for a, b in pairwise(filter(None, row))]
    return len(rows) <= 2 and all(
        b.box.left - a.box.right < a.size * STRETCHED_SPACE and one_line([a, b]).is_prose
        for a, b in neighbours
    )


def _are_apart(upper: Row, lower: Row) -> bool:
    above, below = ([line for cell in row for line in cell] for row in (upper, lower))
    gap = min(line.box.top for line in below) - max(line.box.bottom for line in above)
    return gap > above[0].size * _BETWEEN_ROWS


def _has_header(rows: Sequence[Row]) -> bool:
    """The first row is bold, or has words above a column of numbers."""
    first, second = (all(line.is_all(Emphasis.STRONG) for cell in row for line in cell) for row in rows[:2])
    head, *body = ([any(line.word_count for line in cell) for cell in row] for row in rows)
    has_gap = any(line.has_gap for row in rows for cell in row for line in cell)
    return (first and not second) or (
        all(head[not rows[0][0] :]) and not has_gap and not all(map(any, zip(*body, strict=True)))
    )


def table_of(rows: Sequence[Row], has_header: bool) -> Placed:
    texts = [tuple(map(_inlines, row)) for row in rows]
    table = DataTable(texts[0] if has_header else ((),) * len(texts[0]), tuple(texts[has_header:]))
    return placed_over([line for row in rows for cell in row for line in cell], [table])


def _inlines(cell: Cell) -> Inlines:
    parts = [
        part for line in cell for part in (Words(" " if line.text[0].islower() else "\n"), *line.inlines)
    ]
    return merged(parts[1:])


def as_matching(columns: Sequence[Sequence[Piece]]) -> Placed | None:
    """Two columns, one numbered and the other lettered, must stay side by side."""
    sides = [[piece for piece in column if isinstance(piece, Line)] for column in columns]
    if len(sides) != 2 or sides != columns:
        return None
    left, right = (_items(sorted(side, key=lambda line: line.baseline)) for side in sides)
    if min(len(left), len(right)) < 2 or next(iter(left)).is_letter == next(iter(right)).is_letter:
        return None
    return table_of(list(zip_longest(left.values(), right.values(), fillvalue=[])), has_header=False)


def _items(lines: Sequence[Line]) -> dict[Marker, list[Line]]:
    """Nothing, unless they are one list."""
    items: dict[Marker, list[Line]] = {}
    last = None
    for line in lines:
        marker = marker_of(line, last)
        if marker and marker.numerals and (not last or marker.follows(last)):
            items[last := marker] = [line]
        elif marker or not last or line.baseline - items[last][-1].baseline > line.size * _WITHIN_AN_ITEM:
            return {}
        else:
            items[last].append(line)
    return items
