"""Dominoes, bingo cards and sums. Each is a group of cells, which must stay side by side as they grow."""

from handoutkit import marks
from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.pieces.editing import TOLERANCE, copy_of_cells, paragraphs_in, widest_piece
from handoutkit.office.model import Cell, Table
from handoutkit.office.text import is_empty
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_REFITTED = RULE.fixed("refitted the dominoes, bingo cards or sums")
_TOO_WIDE = RULE.review(
    "dominoes, bingo cards or sums are too wide for this type, so their words or numbers may break",
    Remedy("export the activity afresh in this look", by_a3=True),
)

_TALLEST_ROW = 0.7  # of the page


def refit_groups(table: Table, draft: Draft) -> Changes:
    """They grow as much as their type does, and fewer stand in a row."""
    paragraphs, old = paragraphs_in(table), table.format.columns
    own = [p for p in paragraphs if p.style in marks.GROUPED_STYLES]
    growth = max(draft.variant.size / min(p.mark.format.size for p in own), 1)
    is_bingo = own[0].style == marks.BINGO_CELL
    cells_in_one = len(old) if is_bingo or len(old) % 2 else 2
    room = draft.ruler.room(table.flow)
    if growth == 1 and sum(old) <= room + TOLERANCE:
        return
    if any(len(row.cells) != len(old) for row in table.rows):
        yield from _TOO_WIDE.at([table])
        return
    one = sum(old[:cells_in_one])
    widths = [width * min(growth, widest_piece(table) / one) for width in old[:cells_in_one]]
    across = max(1, min(int((room + TOLERANCE) / sum(widths)), len(old) // cells_in_one))
    groups = [
        (row.cells[start : start + cells_in_one], row.format.height)
        for row in table.rows
        for start in range(0, len(old), cells_in_one)
        if is_bingo
        or not all(is_empty(block) for cell in row.cells[start : start + cells_in_one] for block in cell.flow)
    ]
    bands = [groups[start : start + across] for start in range(0, len(groups), across)]
    rows: list[list[Cell | None]] = [[cell for cells, _ in band for cell in cells] for band in bands]
    rows[-1] += [None] * (across * cells_in_one - len(rows[-1]))
    tallest = draft.ruler.page_height(table.flow.page) * _TALLEST_ROW
    # A bingo card must stay on one page, so its rows take only the height that their words need.
    heights = [
        min(max(height for _, height in band) * (1 if is_bingo else growth), tallest) for band in bands
    ]
    new = copy_of_cells(table, rows, table, widths * across, heights, draft)
    draft.document.remove(table)
    new.format = new.format._replace(whole=False)
    for row in new.rows if is_bingo else ():
        row.is_tied = row.cells[0].flow.paragraphs[0].style != marks.TABLE_GAP  # that row has the line to cut
    is_cramped = any(
        draft.ruler.widest_word(p) * growth
        > widths[cell.column % cells_in_one] - 2 * table.format.padding + TOLERANCE
        for cell in new.cells
        for p in cell.flow.paragraphs
        if p.style != marks.GRID_LABEL
    )
    yield from (_TOO_WIDE if is_cramped else _REFITTED).at([new])
