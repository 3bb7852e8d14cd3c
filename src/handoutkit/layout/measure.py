"""How much room a Document's blocks will take. All in mm."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from handoutkit.document import (
    PageNumber,
    ParagraphStyle,
    SetBlock,
    SetList,
    SetParagraph,
    SetRow,
    SetTable,
    SetText,
)
from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.typography import lines
from handoutkit.typography.fonts import LINE_HEIGHT, text_width
from handoutkit.typography.scripts import has_tall_letters

DESCENT = 0.212  # the part of a line below the baseline, as a share of the type size
SPARE_WIDTH = 0.5  # programs round differently, so nothing may fit by less than this
HAIR = 1e-6  # added before rounding down, so that an exact fit is not lost

_TALL_LINE = 1.3  # times Arial's line; for scripts with tall letters
_LONGEST_PAGE_NUMBER = SetText("000")
_PICTURE = "\ufffc"  # takes a picture's place among the characters

Fragment = SetText | SetPicture


class PrintedLine(NamedTuple):
    fragments: list[Fragment]
    width: float
    height: float

    @property
    def has_words(self) -> bool:
        return any(isinstance(fragment, SetText) for fragment in self.fragments)


def width_of(fragment: Fragment, style: ParagraphStyle) -> float:
    span = _span(fragment, style)
    return span.width_of(span.text) * MM_PER_POINT


def widest_picture(room: float) -> float:
    """One that filled its line exactly could be pushed onto the next."""
    return room - 2 * SPARE_WIDTH


def printed_lines(paragraph: SetParagraph, width: float) -> Iterator[PrintedLine]:
    waiting, start = _fragments(paragraph)[::-1], 0  # `start` is where the next fragment begins
    for line in _broken(paragraph, width):
        fragments: list[Fragment] = []
        while waiting and start < line.stop:
            fragment, stop = waiting[-1], start + len(_text_of(waiting[-1]))
            if text := _text_of(fragment)[max(line.start - start, 0) : line.stop - start]:
                fragments.append(SetText(text, fragment.style) if isinstance(fragment, SetText) else fragment)
            if stop > line.stop:  # it goes on in the next line
                break
            waiting.pop()
            start = stop
        yield PrintedLine(fragments, line.end * MM_PER_POINT, _line_height(fragments, paragraph.style))


def widest_word(paragraph: SetParagraph) -> float:
    widest = lines.widest_word(_words(paragraph), lambda: paragraph.style.size)
    return widest * MM_PER_POINT + paragraph.style.indent + SPARE_WIDTH


def unwrapped_width(paragraph: SetParagraph) -> float:
    longest = max(line.end for line in _broken(paragraph, inf))
    return longest * MM_PER_POINT + paragraph.style.indent + SPARE_WIDTH


def words_wider_than(blocks: Iterable[SetBlock], width: float, indent: float = 0) -> Iterator[str]:
    """Tables are left out, since none is made unless its words fit."""
    for block in blocks:
        if isinstance(block, SetList):
            yield from words_wider_than(block.parts, width, block.indent)
        elif isinstance(block, SetParagraph):
            room = (width - indent - block.style.indent - SPARE_WIDTH) / MM_PER_POINT
            wide = (word for word in _words(block) if word.width > room and word.text != _PICTURE)
            yield from (word.text for word in wide if lines.least_width(word, block.style.size) > room)


def overlong_words(paragraph: SetParagraph, width: float) -> list[tuple[str, float]]:
    """Each word or typed gap that is wider than the line, and by how much."""
    room = width - paragraph.style.indent - SPARE_WIDTH
    excesses = ((word.text, word.width * MM_PER_POINT - room) for word in _words(paragraph))
    return [(text, excess) for text, excess in excesses if excess > HAIR]


@lru_cache(maxsize=4096)
def text_height(paragraph: SetParagraph, width: float) -> float:
    """Without the space above and below."""
    style = paragraph.style
    of_lines = sum(line.height for line in printed_lines(paragraph, width - style.indent))
    return of_lines + (style.bar + style.bar_gap) * MM_PER_POINT


def height(blocks: Iterable[SetBlock], width: float) -> float:
    total = space_below = 0.0
    for above, own, below in _extents(blocks, width, 0):
        total += max(above, space_below) + own
        space_below = below
    return total + space_below


def row_height(row: SetRow, table: SetTable) -> float:
    cells = zip(row.cells, table.widths, strict=True)
    return max(row.least_height, *(height(c.paragraphs, width - 2 * table.padding) for c, width in cells))


def _extents(blocks: Iterable[SetBlock], width: float, indent: float) -> Iterator[tuple[float, float, float]]:
    """The space above each block, its own height, and the space below it."""
    for block in blocks:
        match block:
            case SetParagraph(style):
                own = text_height(block, width - indent)
                yield style.space_before * MM_PER_POINT, own, style.space_after * MM_PER_POINT
            case SetList():
                yield from _extents(block.parts, width, block.indent)
            case SetTable():
                yield 0, sum(row_height(row, block) for row in block.rows), 0


def _broken(paragraph: SetParagraph, width: float) -> list[lines.Line]:
    return lines.break_lines(_words(paragraph), max(width, 1) / MM_PER_POINT)


@lru_cache(maxsize=4096)
def _words(paragraph: SetParagraph) -> tuple[lines.Word, ...]:
    spans = (_span(fragment, paragraph.style) for fragment in _fragments(paragraph))
    return lines.split_into_words(spans, at_doubtful_breaks=False)


def _fragments(paragraph: SetParagraph) -> list[Fragment]:
    return [_LONGEST_PAGE_NUMBER if isinstance(i, PageNumber) else i for i in paragraph.inlines]


def _text_of(fragment: Fragment) -> str:
    return fragment.text if isinstance(fragment, SetText) else _PICTURE


def _span(fragment: Fragment, style: ParagraphStyle) -> lines.Span:
    if isinstance(fragment, SetPicture):
        return lines.Span(_PICTURE, lambda _: fragment.width / MM_PER_POINT, "picture")
    bold = style.bold or bool(fragment.style and fragment.style.bold)
    font = (fragment.style and fragment.style.font) or style.font
    measured = partial(text_width, size=style.size, bold=bold, font=font, spacing=style.letter_spacing)
    return lines.Span(fragment.text, measured)


def _line_height(fragments: Iterable[Fragment], style: ParagraphStyle) -> float:
    size = style.size * MM_PER_POINT
    tallest = size * LINE_HEIGHT
    for fragment in fragments:
        if isinstance(fragment, SetPicture):
            tallest = max(tallest, fragment.height + size * DESCENT)
        elif has_tall_letters(fragment.text):
            tallest = max(tallest, size * LINE_HEIGHT * _TALL_LINE)
    return tallest * style.line_spacing
