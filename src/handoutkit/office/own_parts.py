"""Telling the pieces and other parts that handoutkit made from what a person wrote."""

from handoutkit import marks
from handoutkit.office.model import Cell, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument


def has_groups(table: Table) -> bool:
    """Whether it has the styles of dominoes, bingo cards or sums, several of which share a table."""
    cells = (cell for row in table.rows[:2] for cell in row.cells)
    return any(p.style in marks.GROUPED_STYLES for cell in cells for p in cell.flow.paragraphs)


class OwnParts:
    """Knows our parts by their styles, but only in a stamped file, since anyone may call a style "Card"."""

    def __init__(self, document: OfficeDocument) -> None:
        self._is_export = document.is_export
        # What was adapted from a PDF or slides was set by us too.
        self.has_our_styles = document.stamp is not None and (
            document.stamp.kind in ("export", "note") or marks.TABLE_GAP in document.style_names
        )
        self._pieces: dict[Table, bool] = {}

    def has_style(self, paragraph: Paragraph, *styles: str) -> bool:
        return self.has_our_styles and paragraph.style in styles

    def is_piece(self, table: Table) -> bool:
        """Whether this is a board, a grid, or a set of cards or counters."""
        if self._is_export and table not in self._pieces:
            styles = (p.style for cell in table.cells for p in cell.flow.paragraphs)
            self._pieces[table] = not marks.PIECE_STYLES.isdisjoint(styles)
        return self._is_export and self._pieces[table]

    def holds_no_data(self, table: Table) -> bool:
        """Whether it is a piece, a word bank, two columns to match or a square, and so needs no header."""
        first = (paragraph for cell in table.rows[0].cells for paragraph in cell.flow.paragraphs)
        return self.is_piece(table) or any(
            self.has_style(p, marks.TABLE_GAP, *marks.LAYOUT_STYLES) for p in first
        )

    def in_piece(self, paragraph: Paragraph) -> bool:
        if not self._is_export:
            return False
        if paragraph.is_style:
            return paragraph.style in marks.PIECE_STYLES
        return isinstance(cell := paragraph.flow.owner, Cell) and self.is_piece(cell.table)
