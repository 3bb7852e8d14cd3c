"""The least width that things can live with."""

import re
from collections.abc import Collection

from handoutkit.estimate.ruler import Ruler
from handoutkit.estimate.tables import is_for_an_answer
from handoutkit.office.model import Block, Cell, Drawing, Flow, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import holds_text, is_code
from handoutkit.typography.lines import BLANK
from handoutkit.variant import Variant

_COLUMNS = re.compile(r"\S(?: {2,}|\t)\S|(?:\b\w ){3}")
_PROGRAM = re.compile(r"\w\w\(|[;{}]|# |// ")
_LONGEST_SUM = 24  # characters in a line of a cell
_FEW_LINES = 4  # prose is at ease in so many
_NARROWEST_SHARE = 0.6  # of its width at ease, down to which a picture or room to write gives way
_LEAST_GROWTH = 1.2  # times the width that a cell to write in had
_WIDEST_PICTURE = 1 / 3  # of the page, that a picture in a cell may ask for

# In ems.
_PHRASE, _EASY_LINE = 7, 20
_ROOM_TO_WRITE, _ANSWER = 2.5, 4.5  # in any empty cell, and at most in one under a heading
_AFTER_MARKER = 0.4

# In points.
LEAST_PADDING = 3.0
SPARE = 1.5  # programs round differently
_NARROWEST_COLUMN = 4.0


class Needs:
    """`unwrappable` is code that has rings or arrows drawn over it, and so must keep its lines."""

    def __init__(
        self,
        document: OfficeDocument,
        variant: Variant,
        ruler: Ruler,
        unwrappable: Collection[Paragraph] = (),
    ) -> None:
        self.document, self.variant, self.ruler, self._unwrappable = document, variant, ruler, unwrappable

    def is_rigid(self, paragraph: Paragraph) -> bool:
        """Whether it is monospaced text in columns, such as a sum, which changes its meaning if it wraps."""
        if paragraph in self._unwrappable:
            return True
        if not is_code(paragraph):
            return False
        lines = [line.strip() for line in paragraph.text.split("\n")]
        is_sum = paragraph.flow.kind == "cell" and max(map(len, lines)) <= _LONGEST_SUM
        if _PROGRAM.search(paragraph.text):
            return False
        return is_sum or all(_COLUMNS.search(line) and not BLANK.search(line) for line in lines if line)

    def of_marker(self, paragraph: Paragraph) -> float:
        if not (marker := paragraph.marker):
            return 0
        return self.ruler.width(marker.text, marker.format) + marker.format.size * _AFTER_MARKER

    def of_words(self, paragraph: Paragraph) -> float:
        return self.ruler.widest_word(paragraph) + self.of_marker(paragraph)

    def of_block(self, block: Block, at_ease: bool = False) -> float:
        """`at_ease` asks for enough that short phrases stay on one line, and prose takes few."""
        if isinstance(block, Table):
            return sum(self.of_columns(block, LEAST_PADDING, at_ease))
        need = self.of_words(block)
        if self.is_rigid(block):
            need = max(need, *self.ruler.line_ends(block))
        elif at_ease:
            unwrapped, em = max(self.ruler.line_ends(block)), self.variant.size
            need = max(need, min(unwrapped, _PHRASE * em), min(unwrapped / _FEW_LINES, _EASY_LINE * em))
        return max([need, *(self._of_drawing(d, at_ease) for d in block.drawings if not d.position)])

    def _of_drawing(self, drawing: Drawing, at_ease: bool) -> float:
        """Formulas and our shapes are read like words. Other pictures can give way."""
        flow, width = drawing.paragraph.flow, drawing.format.width
        if drawing.kind == "formula" and drawing.own_size:
            return drawing.was.width * max(self.variant.size / drawing.own_size, 1)
        if self.document.is_symbol(drawing):
            return width
        return (
            min(width * (1 if at_ease else _NARROWEST_SHARE), flow.page.format.text_width * _WIDEST_PICTURE)
            if flow.kind == "cell"
            else 0
        )

    def of_flow(self, flow: Flow, at_ease: bool = False) -> float:
        return max((self.of_block(block, at_ease) for block in flow), default=0)

    def of_columns(
        self, table: Table, padding: float, at_ease: bool = False, at_a_pinch: bool = False
    ) -> list[float]:
        """`at_a_pinch`, a cell for an answer gets no more than any empty one."""
        widths = [min(width, _NARROWEST_COLUMN) for width in table.format.columns]
        for cell in sorted(table.cells, key=lambda cell: cell.span):
            columns = range(cell.column, min(cell.column + cell.span, len(widths)))
            had = sum(widths[columns.start : columns.stop])
            short = self._of_cell(cell, padding, at_ease, at_a_pinch) - had
            for column in columns if short > 0 else ():
                widths[column] += short / len(columns)
        return widths

    def _of_cell(self, cell: Cell, padding: float, at_ease: bool, at_a_pinch: bool) -> float:
        need = self.of_flow(cell.flow, at_ease)
        if need > 0 and (holds_text(cell.flow) or any(p.drawings for p in cell.flow.paragraphs)):
            return need + 2 * (padding + self.variant.line_weight) + SPARE
        if not at_a_pinch and is_for_an_answer(cell):
            mark = cell.flow.paragraphs[0].mark
            growth = max(mark.format.size / mark.was.size, 1)
            had = sum(cell.table.was.columns[cell.column : cell.column + cell.span])
            return min(had * (growth if at_ease else min(growth, _LEAST_GROWTH)), _ANSWER * self.variant.size)
        present = sum(cell.table.format.columns[cell.column : cell.column + cell.span])
        return min(present, _ROOM_TO_WRITE * self.variant.size * (1 if at_ease else _NARROWEST_SHARE))
