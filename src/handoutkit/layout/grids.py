"""Boards, puzzle grids and keys, with lettered columns and numbered rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from string import ascii_uppercase
from typing import NamedTuple

from handoutkit.content import nodes
from handoutkit.document import (
    NO_BORDER,
    SOLID,
    Border,
    PageSetup,
    ParagraphStyle,
    SetCell,
    SetParagraph,
    SetRow,
    SetTable,
)
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on, width_with_margins
from handoutkit.layout.piece_measures import DIGIT_IN_CELL, SHAPE_IN_CELL
from handoutkit.marks import GRID_CELL
from handoutkit.paper import MM_PER_POINT
from handoutkit.shapes import SHAPE_SIZE
from handoutkit.typography.fonts import LINE_HEIGHT, text_width
from handoutkit.words import Words

# All in mm.
SMALLEST_CELL = 10
_PICTURE_IN_LABEL = 24  # its height in standard print
_AIR_IN_CELL, _AIR_ROUND_PICTURE = 3, 2
AIR_BESIDE_LABEL, _AIR_ABOVE_LABEL = 4, 2  # both sides together


class Seams(NamedTuple):
    """On which sides of a column or row another part is joined."""

    before: bool
    after: bool


@dataclass(frozen=True)
class GridLook:
    frame: Frame
    style: ParagraphStyle
    cell_width: float
    cell_height: float

    def table(self, grid: nodes.Grid, columns: range, rows: range, page: PageSetup) -> SetTable:
        """These columns and rows of a grid, under their own letters and numbers.

        Where a part meets another, its edge is dashed, and an arrow points to the one on the other part.
        """
        across, down = seams(columns, len(grid.rows[0])), seams(rows, len(grid.rows))
        letters = (self._letter(column, across[column]) for column in columns)
        top = SetRow((self._label(""), *letters), label_height(self.frame), is_header=True)
        contents = {content for row in rows for content in grid.rows[row]}
        labels = contents - {()} if grid.kind == "board" else set()
        faces = {
            content: (
                board_label(content, self.frame, self.cell_width)
                if content in labels
                else self._face(content),
            )
            for content in contents
        }

        def cell(column: int, row: int) -> SetCell:
            border = SOLID if grid.kind == "key" else border_at(across[column], down[row])
            content = grid.rows[row][column]
            return SetCell(faces[content], border, "top" if content in labels else "center")

        body = (
            SetRow((self._number(row, down[row]), *(cell(c, row) for c in columns)), self.cell_height)
            for row in rows
        )
        widths = (label_width(len(grid.rows), self.frame), *[self.cell_width] * len(columns))
        words = self.frame.words
        title = ", ".join(filter(None, (words.say("pieces", grid.kind), span(columns, rows, words))))
        is_wide = sum(widths) > page.body_width + measure.HAIR
        return SetTable(
            title,
            widths,
            (top, *body),
            padding=AIR_BESIDE_LABEL / 2 * bool(labels),
            is_piece=True,
            centred=is_wide,
        )

    def cells_across(self, grid: nodes.Grid, page: PageSetup) -> int:
        room = width_with_margins(page) - label_width(len(grid.rows), self.frame)
        return int(room / self.cell_width + measure.HAIR)

    def cells_down(self, page: PageSetup, words: Sequence[SetParagraph]) -> int:
        room = room_on(page) - measure.height(words, page.body_width) - label_height(self.frame)
        return int(room / (self.cell_height + self.frame.styles.line) + measure.HAIR)

    def fits(self, grid: nodes.Grid, page: PageSetup, words: Sequence[SetParagraph]) -> bool:
        is_narrow_enough = self.cells_across(grid, page) >= len(grid.rows[0])
        return is_narrow_enough and self.cells_down(page, words) >= len(grid.rows)

    def _letter(self, column: int, joins: Seams) -> SetCell:
        marked = self._label("← " * joins.before + ascii_uppercase[column] + " →" * joins.after)
        has_room = measure.unwrapped_width(marked.paragraphs[0]) < self.cell_width
        return marked if has_room else self._label(ascii_uppercase[column])

    def _number(self, row: int, joins: Seams) -> SetCell:
        has_room = (1 + sum(joins)) * label_height(self.frame) < self.cell_height
        return self._label(
            "↑\n" * joins.before + f"{row + 1}" + "\n↓" * joins.after if has_room else f"{row + 1}"
        )

    def _label(self, text: str) -> SetCell:
        return SetCell((self.frame.text.ours(text, self.frame.styles.grid_label),), NO_BORDER)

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


def seams(part: range, count: int) -> dict[int, Seams]:
    return {index: Seams(0 < index == part[0], part[-1] == index < count - 1) for index in part}


def border_at(across: Seams, down: Seams) -> Border:
    sides = (down.before, across.before, down.after, across.after)
    return Border._make("dashed" if is_seam else "solid" for is_seam in sides)


def on_joining(kind: str, frame: Frame) -> list[SetParagraph]:
    """Nothing for a key, which is only read, or in a language that has no words for it."""
    trim, join = (frame.words.say("pieces", phrase) for phrase in ("trim", f"join_{kind}"))
    return [frame.text.ours(f"{trim} {join}", frame.styles.body)] if join else []


def board_label(label: nodes.Inlines, frame: Frame, width: float) -> SetParagraph:
    """It stands at the top of its cell, where no card covers it."""
    room = width - AIR_BESIDE_LABEL
    return frame.text.paragraph(label, frame.styles.board_label, room, _PICTURE_IN_LABEL * frame.text.growth)


def cell_style(smallest_side: float, frame: Frame) -> ParagraphStyle:
    """A shape stands on the baseline, so large type under it would push it off centre."""
    size = frame.variant.size
    fitting = floor(smallest_side * DIGIT_IN_CELL / MM_PER_POINT)
    return frame.styles.piece(GRID_CELL, size if frame.variant.shapes else max(size, fitting))


def least_side(frame: Frame) -> float:
    """A cell must hold one digit or shape at the body size, with air around it."""
    variant = frame.variant
    return max(
        SMALLEST_CELL, (variant.size * LINE_HEIGHT + variant.line_weight) * MM_PER_POINT + _AIR_IN_CELL
    )


def label_width(rows: int, frame: Frame) -> float:
    variant = frame.variant
    return (
        text_width(str(rows), variant.size, True, variant.font, variant.letter_spacing) * MM_PER_POINT
        + AIR_BESIDE_LABEL
    )


def label_height(frame: Frame) -> float:
    return frame.variant.size * LINE_HEIGHT * MM_PER_POINT + _AIR_ABOVE_LABEL


def span(columns: range, rows: range, words: Words) -> str:
    first, last = (f"{ascii_uppercase[columns[end]]}{rows[end] + 1}" for end in (0, -1))
    return first if first == last else words.say("pieces", "span", first=first, last=last)
