"""The tasks in an office file, and how tall each of their pieces will print."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from handoutkit.content.cues import Cue, CueKind
from handoutkit.content.tasks import find_bonds, find_tasks
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.model import Block, Flow, Paragraph, Row, Table
from handoutkit.office.text import (
    LONGEST_UNSTYLED_HEADING,
    has_text,
    is_code,
    is_empty,
    is_heading,
    is_readable,
    text_of,
)

_LARGEST_HEADING = 2  # times the body's size; larger text is on display, as on a card
_TALLEST_IN_A_LINE = 2.5  # lines; a taller drawing is a picture, even with words beside it


class Piece(NamedTuple):
    """A paragraph, or one row of a table."""

    block: Block
    row: Row | None
    cue: Cue


class Tasks:
    """Those of one section. `bonds` and `heights` have an entry for each piece."""

    def __init__(self, section: Flow, ruler: Ruler) -> None:
        self.section, self._ruler = section, ruler
        self.pieces = [piece for block in section for piece in self._pieces(block)]
        self.bonds = find_bonds([piece.cue for piece in self.pieces])
        self.room = ruler.page_height(section.page)

    def __iter__(self) -> Iterator[range]:
        return iter(find_tasks(self.bonds))

    @cached_property
    def heights(self) -> list[float]:
        return list(map(self.height_of, self.pieces))

    def height_of(self, piece: Piece) -> float:
        ruler = self._ruler
        return (
            ruler.row_height(piece.row) if piece.row else ruler.height(piece.block, ruler.room(self.section))
        )

    def _pieces(self, block: Block) -> Iterator[Piece]:
        starts_page = block.format.break_before
        if isinstance(block, Table):
            for index, row in enumerate(block.rows):
                text = " ".join(text_of(cell.flow) for cell in row.cells[:1])
                cue = Cue("row" if index else "table", starts_page=starts_page and not index)
                yield Piece(block, row, cue._replace(text=text.rstrip("?:_.…")))
            return
        format, marker = block.was, block.marker.text if block.marker else ""
        indent = format.left + min(format.first, 0)
        text = "".join(run.text for run in block.runs if not run.format.hidden)
        yield Piece(
            block, None, Cue(self._kind(block), text, marker, indent, format.keep_with_next, starts_page)
        )

    def _kind(self, paragraph: Paragraph) -> CueKind:
        if is_empty(paragraph):
            return "space"
        if not has_text(paragraph) and not paragraph.marker:
            return "picture" if any(drawing.kind != "line" for drawing in paragraph.drawings) else "line"
        if is_code(paragraph):
            return "code"
        tallest = max((drawing.format.height for drawing in paragraph.drawings), default=0)
        if (
            tallest
            and tallest > self._ruler.line_height(paragraph) * _TALLEST_IN_A_LINE
            and not paragraph.marker
        ):
            return "picture"
        return "heading" if is_heading(paragraph) or self._looks_like_heading(paragraph) else "text"

    def _looks_like_heading(self, paragraph: Paragraph) -> bool:
        """Many headings are only larger, bold or underlined where the text around them is not."""
        looks = [run.format for run in paragraph.runs if is_readable(run)]
        if (
            not looks
            or len(paragraph.text) > LONGEST_UNSTYLED_HEADING
            or paragraph.text.rstrip().endswith("?")
        ):
            return False
        size, is_bold = self._body
        is_marked = all(look.underline if is_bold else look.bold for look in looks)
        return is_marked or all(size < look.size < size * _LARGEST_HEADING for look in looks)

    @cached_property
    def _body(self) -> tuple[float, bool]:
        """The smallest type in the section's own text, and whether all of that text is bold."""
        looks = [run.format for p in self.section.paragraphs for run in p.runs if is_readable(run)]
        return min(look.size for look in looks), all(look.bold for look in looks)
