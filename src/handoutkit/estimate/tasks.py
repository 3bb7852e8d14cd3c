"""The tasks in an office file, and how tall each of their pieces will print."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import groupby, islice, pairwise, takewhile
from operator import attrgetter
from typing import NamedTuple

from handoutkit.content.cues import PICTURE, Cue, CueKind, label_of
from handoutkit.content.tasks import Bond, find_bonds, find_tasks
from handoutkit.content.verdicts import begins_as
from handoutkit.estimate.clusters import is_mark
from handoutkit.estimate.ruler import Ruler
from handoutkit.estimate.tables import holds_something, is_square_grid, lists_words
from handoutkit.marks import WORD_BANK
from handoutkit.office.model import Block, Drawing, Flow, Paragraph, Row, Table
from handoutkit.office.own_parts import has_groups
from handoutkit.office.text import (
    LONGEST_UNSTYLED_HEADING,
    has_text,
    is_code,
    is_empty,
    is_heading,
    is_readable,
    paragraphs_within,
)
from handoutkit.typography.lines import BLANK
from handoutkit.words import all_words

_LARGEST_HEADING = 2  # times the body's size; larger text is on display, as on a card
_MOST_WORDS_IF_NUMBERED = 5  # in a heading; more make a question in bold
_FARTHEST_BANK = 2  # blocks from what it serves, so that a label may stand between
_DRAWN = re.compile(r"[^\w\s.…]{8,}")
_LONGEST_CAPTION = 20  # characters beside a picture
_TALLEST_IN_A_LINE = 2.5  # lines; a taller drawing is a picture, even with words beside it


class Piece(NamedTuple):
    """A paragraph, or one row of a table."""

    block: Block
    row: Row | None
    cue: Cue


def is_page_mark(paragraph: Paragraph) -> bool:
    return bool(_page_mark().fullmatch(paragraph.text))


@cache
def _page_mark() -> re.Pattern[str]:
    phrases = (
        re.escape(words.say("place", f"original_{kind}", number=0))
        for words in all_words()
        for kind in ("page", "slide")
    )
    return re.compile("|".join(phrases).replace("0", r"\d+").replace(r"\ ", r"\s"))


class Tasks:
    """Those of one section. `bonds` and `heights` have an entry for each piece."""

    def __init__(self, section: Flow, ruler: Ruler) -> None:
        self.section, self._ruler = section, ruler
        self.pieces = [piece for block in section for piece in self._pieces(block)]
        self.bonds = find_bonds([piece.cue for piece in self.pieces])
        self._bind_banks()
        self._bind_verdicts()
        self.room, self._width = ruler.page_height(section.page), ruler.room(section)

    def __iter__(self) -> Iterator[range]:
        return iter(self._all)

    def task_of(self, index: int) -> range:
        return self._all[bisect_right(self._all, index, key=attrgetter("start")) - 1]

    @cached_property
    def _all(self) -> list[range]:
        return find_tasks(self.bonds)

    @cached_property
    def heights(self) -> list[float]:
        return list(map(self._height_of, self.pieces))

    def height(self, stretch: range) -> float:
        return sum(self.heights[stretch.start : stretch.stop])

    def remeasure(self, *indices: int) -> None:
        for index in indices:
            self.heights[index] = self._height_of(self.pieces[index])

    def shown(self, indices: Iterable[int]) -> list[int]:
        """Those that are neither empty nor a mark of ours."""
        return [index for index in indices if self.pieces[index].cue.is_shown]

    def _height_of(self, piece: Piece) -> float:
        ruler = self._ruler
        return ruler.row_height(piece.row) if piece.row else ruler.height(piece.block, self._width)

    def openings_of(self, indices: Iterable[int]) -> list[Block]:
        """The question or instruction that each of these pieces belongs to."""
        if not (indices := list(indices)):
            return []
        openings, opening = [], None
        for piece, bond in zip(self.pieces, self.bonds, strict=True):
            if bond <= Bond.PART:
                opening = None
            if opening is None and piece.cue.kind not in ("space", "mark", "heading"):
                opening = piece.block
            openings.append(opening or piece.block)
        return [openings[index] for index in indices]

    def bank_near(self, stretch: range) -> range:
        """The pieces of a list of words just before or after these. It is empty if there is none."""
        for side in (range(stretch.start - 1, -1, -1), range(stretch.stop, len(self.pieces))):
            for block, indices in islice(self._blocks_on_the_page(side), _FARTHEST_BANK):
                if lists_words(block) and not (isinstance(block, Table) and is_square_grid(block)):
                    found = sorted(indices)
                    return range(found[0], found[-1] + 1)
        return range(0)

    def _blocks_on_the_page(self, side: range) -> Iterator[tuple[Block, Iterator[int]]]:
        """Going up or down, as far as a page break or a true heading. What lies beyond may be the answers."""

        def is_near(index: int) -> bool:
            block, _, cue = self.pieces[index]
            is_overleaf = self.pieces[index + (side.step < 0)].cue.starts_page or cue.kind == "mark"
            return not (is_overleaf or (isinstance(block, Paragraph) and is_heading(block)))

        shown = (index for index in takewhile(is_near, side) if self.pieces[index].cue.is_shown)
        return groupby(shown, lambda index: self.pieces[index].block)

    def texts_with_gaps(self) -> Iterator[list[int]]:
        """Each run of sentences that have gaps to fill."""

        def has_gap(index: int) -> bool:
            cue = self.pieces[index].cue
            return cue.kind == "text" and cue.has_gap and not cue.is_answer_line

        shown = self.shown(range(len(self.pieces)))
        return (list(indices) for is_text, indices in groupby(shown, has_gap) if is_text)

    def _bind_banks(self) -> None:
        """A grid and the words to find in it need each other even more than they need their instruction."""
        for start, (block, row, _) in enumerate(self.pieces):
            if isinstance(block, Table) and row is block.rows[0] and is_square_grid(block):
                grid = range(start, start + len(block.rows))
                bank = self.bank_near(grid) or grid
                self._bind(min(grid.start, bank.start), max(grid[-1], bank[-1]), Bond.HEAD)
            elif isinstance(block, Table) and row is block.rows[0] and _is_our_bank(block):
                # It belongs to what follows it, and not to the task before.
                above = self.pieces[max(start - 1, 0)].cue
                if above.label and above.kind == "text" and not above.asks:
                    self.bonds[start] = min(self.bonds[start], Bond.PART)
                self._bind(start, min(start + len(block.rows), len(self.pieces) - 1), Bond.HEAD)
        for text in self.texts_with_gaps():
            if bank := self.bank_near(range(text[0], text[-1] + 1)):
                self._bind(min(bank[0], text[-1]), max(bank[0], text[0]), Bond.NEED)

    def _bind_verdicts(self) -> None:
        """A verdict such as "This line wins" says nothing without the cards above it."""
        for index, (above, below) in enumerate(pairwise(self.pieces), 1):
            if above.row and not below.row and begins_as(below.cue.text, "wins", "loses", "question"):
                self._bind(index - 1, index, Bond.HEAD)

    def _bind(self, first: int, last: int, bond: Bond) -> None:
        for index in range(first + 1, last + 1):
            if not self.pieces[index].cue.starts_page:
                self.bonds[index] = max(self.bonds[index], bond)

    def _pieces(self, block: Block) -> Iterator[Piece]:
        starts_page = block.format.break_before
        if isinstance(block, Table):
            is_box = len(block.format.columns) == 1 and not any(map(holds_something, block.cells))
            later: CueKind = "table" if has_groups(block) else "row"  # a page may end after any such row
            for index, row in enumerate(block.rows):
                kind: CueKind = "line" if is_box else later if index else "table"
                yield Piece(block, row, Cue(kind, starts_page=starts_page and not index))
            return
        was, kind = block.was, self._kind(block)
        text = "".join(run.text for run in block.runs if not run.format.hidden)
        if kind == "text" and self._has_picture(block):
            text = text.rstrip() + PICTURE
        marker, indent = block.marker.text if block.marker else "", was.left + min(was.first, 0)
        is_bound = (block.format.keep_with_next and not was.keep_with_next) or _is_drawn_with_next(block)
        yield Piece(block, None, Cue(kind, text, marker, indent, was.keep_with_next, starts_page, is_bound))

    def _kind(self, paragraph: Paragraph) -> CueKind:
        if is_empty(paragraph):
            return "space"
        if not has_text(paragraph) and not paragraph.marker:
            return "line" if all(map(_is_to_write_on, paragraph.drawings)) else "picture"
        if is_page_mark(paragraph):
            return "mark"
        if self._has_picture(paragraph):
            return "text" if paragraph.marker or len(paragraph.text) > _LONGEST_CAPTION else "picture"
        if is_heading(paragraph) or self._looks_like_heading(paragraph):
            return "heading"
        return "code" if is_code(paragraph) and not paragraph.marker else "text"

    def _has_picture(self, paragraph: Paragraph) -> bool:
        in_line = [drawing.format.height for drawing in paragraph.drawings if not drawing.position]
        return bool(in_line) and max(in_line) > self._ruler.line_height(paragraph) * _TALLEST_IN_A_LINE

    def _looks_like_heading(self, paragraph: Paragraph) -> bool:
        """Many headings are only larger, bold or underlined where the text around them is not."""
        text = paragraph.text.strip()
        if (
            len(text) > LONGEST_UNSTYLED_HEADING
            or text.endswith("?")
            or sum(map(str.isalpha, text)) * 2 < len(text)
        ):
            return False
        is_sentence = len(text.split()) > _MOST_WORDS_IF_NUMBERED and (
            text[-1] in ".:!" or BLANK.search(text)
        )
        if (paragraph.marker or label_of(text)) and is_sentence:
            return False
        if "\t" in text or (text.count(",") > 1 and lists_words(paragraph)):
            return False
        looks = [run.format for run in paragraph.runs if is_readable(run)]
        size, is_bold = self._body
        is_marked = all(look.underline if is_bold else look.bold for look in looks) and not is_code(paragraph)
        return bool(looks) and (
            is_marked or all(size < look.size < size * _LARGEST_HEADING for look in looks)
        )

    @cached_property
    def _body(self) -> tuple[float, bool]:
        """The size and weight of most of the section's text."""
        counts: Counter[tuple[float, bool]] = Counter()
        for run in (run for paragraph in paragraphs_within(self.section) for run in paragraph.runs):
            counts[run.format.size, run.format.bold] += len(run.text)
        return max(counts, key=counts.__getitem__, default=(0, False))


def _is_our_bank(table: Table) -> bool:
    return any(paragraph.style == WORD_BANK for paragraph in table.rows[0].cells[0].flow.paragraphs)


def _is_drawn_with_next(paragraph: Paragraph) -> bool:
    """A line of signs alone, such as a typed timeline, belongs to the typed columns above and below it."""
    lines = (paragraph, paragraph.next)
    is_drawn = [isinstance(line, Paragraph) and bool(_DRAWN.fullmatch(line.text.strip())) for line in lines]
    return any(is_drawn) and all(
        drawn or "\t" in line.text
        for drawn, line in zip(is_drawn, lines, strict=True)
        if isinstance(line, Paragraph)
    )


def _is_to_write_on(drawing: Drawing) -> bool:
    return drawing.kind in ("line", "box") and is_mark(drawing)
