"""Boards, puzzle grids and keys, with lettered columns and numbered rows."""

from dataclasses import dataclass
from math import floor
from string import ascii_uppercase

from handoutkit.activity import model
from handoutkit.document import Cell, Paragraph, ParagraphStyle, Row, Table
from handoutkit.fonts import LINE_HEIGHT, text_width
from handoutkit.layout.frame import Frame
from handoutkit.paper import MM_PER_POINT

SHAPE_IN_CELL, DIGIT_IN_CELL = 0.56, 0.55


@dataclass(frozen=True)
class GridLook:
    frame: Frame
    style: ParagraphStyle
    cell_width: float
    cell_height: float

    def table(self, grid: model.Grid, columns: range, rows: range) -> Table:
        """These columns and rows of a grid, under their own letters and numbers."""
        letters = (self._label(ascii_uppercase[column]) for column in columns)
        top = Row((self._label(""), *letters), label_height(self.frame), is_header=True)
        faces = {content: Cell((self._face(content),)) for row in rows for content in set(grid.rows[row])}
        body = (
            Row((self._label(str(row + 1)), *(faces[grid.rows[row][c]] for c in columns)), self.cell_height)
            for row in rows
        )
        widths = (label_width(len(grid.rows), self.frame), *[self.cell_width] * len(columns))
        return Table(
            f"{grid.kind.capitalize()}, {span(columns, rows)}", widths, (top, *body), padding=0, is_piece=True
        )

    def _label(self, text: str) -> Cell:
        return Cell((self.frame.text.ours(text, self.frame.styles.grid_label),), "none")

    def _face(self, content: model.Inlines) -> Paragraph:
        text = self.frame.text
        match content:
            case [model.Symbol(digit)] if text.variant.shapes and digit in ("0", "1"):
                least = text.variant.size * MM_PER_POINT * 0.85
                diameter = max(min(self.cell_width, self.cell_height) * SHAPE_IN_CELL, least)
                return Paragraph(self.style, (text.shapes(digit, diameter, diameter),))
            case _:
                return text.paragraph(content, self.style, self.cell_width - 2, self.cell_height - 2)


def cell_style(smallest_side: float, frame: Frame) -> ParagraphStyle:
    """A shape stands on the baseline, so large type under it would push it off centre."""
    size = frame.variant.size
    fitting = floor(smallest_side * DIGIT_IN_CELL / MM_PER_POINT)
    return frame.styles.piece("Grid Cell", size if frame.variant.shapes else max(size, fitting))


def least_side(frame: Frame) -> float:
    """A cell must hold one digit or shape at the body size, with air around it."""
    variant = frame.variant
    return max(10, (variant.size * LINE_HEIGHT + variant.line_weight) * MM_PER_POINT + 3)


def label_width(rows: int, frame: Frame) -> float:
    variant = frame.variant
    return text_width(str(rows), variant.size, True, variant.font, variant.letter_spacing) * MM_PER_POINT + 4


def label_height(frame: Frame) -> float:
    return frame.variant.size * LINE_HEIGHT * MM_PER_POINT + 2


def span(columns: range, rows: range) -> str:
    first, last = (f"{ascii_uppercase[columns[end]]}{rows[end] + 1}" for end in (0, -1))
    return first if first == last else f"{first} to {last}"


def as_grid(rows: tuple[str, ...], is_key: bool = False) -> model.Grid:
    cells = tuple(tuple(() if digit == "." else (model.Symbol(digit),) for digit in row) for row in rows)
    return model.Grid("key" if is_key else "grid", cells)
