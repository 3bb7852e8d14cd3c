"""How much room text will take, by breaking it into lines as a word processor would. All in mm."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from handoutkit.document import (
    Block,
    ItemList,
    PageNumber,
    Paragraph,
    ParagraphStyle,
    Picture,
    Row,
    Table,
    Text,
)
from handoutkit.fonts import LINE_HEIGHT, text_width
from handoutkit.layout.scripts import ASIAN
from handoutkit.paper import MM_PER_POINT

DESCENT = 0.212  # the part of a line below the baseline, as a share of the type size
SPARE_WIDTH = 0.5  # programs round differently, so nothing may fit by less than this

# Lines may break after spaces, hyphens and Chinese characters. A typed blank may break anywhere.
_FRAGMENT = re.compile(rf"(\n)|( +)|([{ASIAN}]|_(?=_)|[^ \n{ASIAN}_-]+-(?=[^\W\d]))|[^ \n{ASIAN}_-]+|.")
_TALL_SCRIPT = re.compile(f"[\u0590-\u1cff{ASIAN}\uac00-\ud7af]")
_TALL_LINE = 1.3  # the fonts of those scripts need more room than Arial


class Fragment(NamedTuple):
    source: Text | Picture
    text: str
    width: float


@dataclass
class Line:
    """Fragments side by side. A word is the shortest line that there can be."""

    fragments: list[Fragment] = field(default_factory=list)
    width: float = 0
    space_after: Fragment | None = None
    ends_line: bool = False

    @property
    def text(self) -> str:
        return "".join(fragment.text for fragment in self.fragments)

    def extend(self, fragments: Iterable[Fragment]) -> None:
        for fragment in fragments:
            self.fragments.append(fragment)
            self.width += fragment.width

    def height(self, style: ParagraphStyle) -> float:
        size = style.size * MM_PER_POINT
        tallest = size * LINE_HEIGHT * (_TALL_LINE if _TALL_SCRIPT.search(self.text) else 1)
        for source, _, _ in self.fragments:
            if isinstance(source, Picture):
                tallest = max(tallest, source.height + size * DESCENT)
        return tallest * style.line_spacing


@lru_cache(maxsize=4096)
def words(paragraph: Paragraph) -> list[Line]:
    found = [Line()]
    for inline in paragraph.inlines:
        if isinstance(inline, Picture):
            found[-1:] = [
                *(w for w in found[-1:] if w.fragments),
                Line([Fragment(inline, "", inline.width)], inline.width),
                Line(),
            ]
            continue
        text = Text("000") if isinstance(inline, PageNumber) else inline
        for match in _FRAGMENT.finditer(text.text):
            fragment = Fragment(text, match[0], _width(match[0], text, paragraph.style))
            if match[1]:
                found[-1].ends_line = True
            elif match[2]:
                found[-1].space_after = fragment
            else:
                found[-1].extend([fragment])
            if match.lastindex:
                found.append(Line())
    return found


def lines(paragraph: Paragraph, width: float) -> list[Line]:
    found = [Line()]
    space: list[Fragment] = []
    for word in words(paragraph):
        line = found[-1]
        if word.width and line.width and line.width + sum(s.width for s in space) + word.width > width:
            found.append(Line())
        elif word.fragments:
            line.extend(space)
        found[-1].extend(word.fragments)
        space = [word.space_after] if word.space_after else []
        if word.ends_line:
            found.append(Line())
    return found


def widest_word(paragraph: Paragraph) -> float:
    return max(word.width for word in words(paragraph)) + paragraph.style.indent + SPARE_WIDTH


def unwrapped_width(paragraph: Paragraph) -> float:
    return max(line.width for line in lines(paragraph, float("inf"))) + paragraph.style.indent + SPARE_WIDTH


def words_wider_than(blocks: Iterable[Block], width: float, indent: float = 0) -> Iterator[str]:
    """Tables are left out, since none is made unless its words fit."""
    for block in blocks:
        if isinstance(block, ItemList):
            yield from words_wider_than(block.parts, width, block.indent)
        elif isinstance(block, Paragraph):
            room = width - indent - block.style.indent - SPARE_WIDTH
            yield from (word.text for word in words(block) if word.width > room and word.text)


def text_height(paragraph: Paragraph, width: float) -> float:
    """Without the space above and below."""
    style = paragraph.style
    room = max(width - style.indent, 1)
    found = sum(line.height(style) * max(1, ceil(line.width / room)) for line in lines(paragraph, room))
    return found + (style.bar + style.bar_gap) * MM_PER_POINT


def height(blocks: Iterable[Block], width: float) -> float:
    total = space_below = 0.0
    for above, own, below in _extents(blocks, width, 0):
        total += max(above, space_below) + own
        space_below = below
    return total + space_below


def row_height(row: Row, table: Table) -> float:
    cells = zip(row.cells, table.widths, strict=True)
    return max(row.least_height, *(height(c.paragraphs, width - 2 * table.padding) for c, width in cells))


def _extents(blocks: Iterable[Block], width: float, indent: float) -> Iterator[tuple[float, float, float]]:
    for block in blocks:
        match block:
            case Paragraph(style):
                own = text_height(block, width - indent)
                yield style.space_before * MM_PER_POINT, own, style.space_after * MM_PER_POINT
            case ItemList():
                yield from _extents(block.parts, width, block.indent)
            case Table():
                yield 0, sum(row_height(row, block) for row in block.rows), 0


def _width(fragment: str, text: Text, style: ParagraphStyle) -> float:
    bold = style.bold or bool(text.style and text.style.bold)
    font = (text.style and text.style.font) or style.font
    return text_width(fragment, style.size, bold, font, style.letter_spacing) * MM_PER_POINT
