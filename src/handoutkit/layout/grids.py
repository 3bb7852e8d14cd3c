"""Boards, puzzle grids and keys, with lettered columns and numbered rows."""

from dataclasses import dataclass
from math import floor
from string import ascii_uppercase

from handoutkit.content import nodes
from handoutkit.document import ParagraphStyle, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout.frame import Frame
from handoutkit.layout.piece_measures import DIGIT_IN_CELL, SHAPE_IN_CELL
from handoutkit.marks import GRID_CELL
from handoutkit.paper import MM_PER_POINT
from handoutkit.shapes import SHAPE_SIZE
from handoutkit.typography.fonts import LINE_HEIGHT, text_width
from handoutkit.words import Words

# All in mm.
_SMALLEST_CELL = 10
_AIR_IN_CELL, _AIR_ROUND_PICTURE = 3, 2
_AIR_BESIDE_LABEL, _AIR_ABOVE_LABEL = 4, 2  # both sides together


@dataclass(frozen=True)
class GridLook:
    frame: Frame
    style: ParagraphStyle
    cell_width: float
    cell_height: float

    def table(self, grid: nodes.Grid, columns: range, rows: range) -> SetTable:
        """These columns and rows of a grid, under their own letters and numbers."""
        letters = (self._label(ascii_uppercase[column]) for column in columns)
        top = SetRow((self._label(""), *letters), label_height(self.frame), is_header=True)
        faces = {content: SetCell((self._face(content),)) for row in rows for content in set(grid.rows[row])}
        body = (
            SetRow(
                (self._label(str(row + 1)), *(faces[grid.rows[row][c]] for c in columns)), self.cell_height
            )
            for row in rows
        )
        widths = (label_width(len(grid.rows), self.frame), *[self.cell_width] * len(columns))
        words = self.frame.words
        title = ", ".join(filter(None, (words.say("pieces", grid.kind), span(columns, rows, words))))
        return SetTable(title, widths, (top, *body), padding=0, is_piece=True)

    def _label(self, text: str) -> SetCell:
        return SetCell((self.frame.text.ours(text, self.frame.styles.grid_label),), "none")

    def _face(self, content: nodes.Inlines) -> SetParagraph:
        text = self.frame.text
        match content:
            case [nodes.Symbol(digit)] if text.variant.shapes and digit in ("0", "1"):
                least = text.variant.size * MM_PER_POINT * SHAPE_SIZE
                diameter = max(min(self.cell_width, self.cell_height) * SHAPE_IN_CELL, least)
                return SetParagraph(self.style, (text.shapes(digit, diameter, diameter),))
            case _:
                return text.paragraph(
                    content,
                    self.style,
                    self.cell_width - _AIR_ROUND_PICTURE,
                    self.cell_height - _AIR_ROUND_PICTURE,
                )


def cell_style(smallest_side: float, frame: Frame) -> ParagraphStyle:
    """A shape stands on the baseline, so large type under it would push it off centre."""
    size = frame.variant.size
    fitting = floor(smallest_side * DIGIT_IN_CELL / MM_PER_POINT)
    return frame.styles.piece(GRID_CELL, size if frame.variant.shapes else max(size, fitting))


def least_side(frame: Frame) -> float:
    """A cell must hold one digit or shape at the body size, with air around it."""
    variant = frame.variant
    return max(
        _SMALLEST_CELL, (variant.size * LINE_HEIGHT + variant.line_weight) * MM_PER_POINT + _AIR_IN_CELL
    )


def label_width(rows: int, frame: Frame) -> float:
    variant = frame.variant
    return (
        text_width(str(rows), variant.size, True, variant.font, variant.letter_spacing) * MM_PER_POINT
        + _AIR_BESIDE_LABEL
    )


def label_height(frame: Frame) -> float:
    return frame.variant.size * LINE_HEIGHT * MM_PER_POINT + _AIR_ABOVE_LABEL


def span(columns: range, rows: range, words: Words) -> str:
    first, last = (f"{ascii_uppercase[columns[end]]}{rows[end] + 1}" for end in (0, -1))
    return first if first == last else words.say("pieces", "span", first=first, last=last)
