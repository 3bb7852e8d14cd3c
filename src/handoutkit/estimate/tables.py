"""What a table is for, which decides what may be done with one that is too wide."""

from handoutkit.office.model import Cell, Paragraph, Table
from handoutkit.office.text import text_of

_MOST_PARAGRAPHS_OF_DATA = 2  # in one cell
_LONGEST_ENTRY = 2  # characters in a cell of a grid
_LEAST_SHARE_OF_ENTRIES = 0.9  # of a grid's cells


def is_for_layout(table: Table) -> bool:
    """Whether it only sets things side by side, so that no column means anything."""
    is_unmarked = not table.ruled and not any(row.format.header for row in table.rows)
    is_plain = is_unmarked and not any(cell.format.fill for cell in table.cells)
    return is_plain and (len(table.rows) == 1 or any(map(_holds_several_lines, table.cells)))


def is_grid(table: Table) -> bool:
    """Whether it is a word search, a number square or the like, where each cell's place is its meaning."""
    cells = table.cells
    entries = sum(len(text_of(cell.flow)) <= _LONGEST_ENTRY for cell in cells)
    return len(table.rows) > 1 and entries > len(cells) * _LEAST_SHARE_OF_ENTRIES


def _holds_several_lines(cell: Cell) -> bool:
    has_line_break = isinstance(first := cell.flow.first, Paragraph) and "\n" in first.text
    return has_line_break or len(cell.flow.paragraphs) > _MOST_PARAGRAPHS_OF_DATA
