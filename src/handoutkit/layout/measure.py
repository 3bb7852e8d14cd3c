"""How much room a Document's blocks will take. All in mm."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from handoutkit.document import (
    PageNumber,
    ParagraphStyle,
    SetBlock,
    SetEquation,
    SetInline,
    SetList,
    SetParagraph,
    SetRow,
    SetTable,
    SetText,
    TextStyle,
)
from handoutkit.maths import on_one_line
from handoutkit.paper import MM_PER_POINT
from handoutkit.set_picture import SetPicture
from handoutkit.typography import lines
from handoutkit.typography.fonts import LINE_HEIGHT, SCRIPT_SHARE, text_width
from handoutkit.typography.scripts import has_tall_letters

DESCENT = 0.212  # the part of a line below the baseline, as a share of the type size
SPARE_WIDTH = 0.5  # programs round differently, so nothing may fit by less than this
HAIR = 1e-6  # added before rounding down, so that an exact fit is not lost

_TALL_LINE = 1.3  # times Arial's line; for scripts with tall letters
_LONGEST_PAGE_NUMBER = SetText("000")
_PICTURE = "\ufffc"  # takes the place of a picture or an equation among the characters
_WIDEST_LETTER = "漢"
_LONGEST_LINE = 120  # characters; a longer text is not tried on one line before it is broken
_FORCED_BREAK = re.compile("[\n\t\f\v]")

Fragment = SetText | SetPicture | SetEquation


class PrintedLine(NamedTuple):
    fragments: list[Fragment]
    width: float
    height: float
    depth: float  # how much further than a letter's tail it reaches below the baseline

    @property
    def has_words(self) -> bool:
        return not all(isinstance(fragment, SetPicture) for fragment in self.fragments)


def width_of(fragment: Fragment, style: ParagraphStyle) -> float:
    if not isinstance(fragment, SetText):
        return fragment.width
    bold, font = _face(fragment, style)
    return text_width(fragment.text, style.size, bold, font, style.letter_spacing) * MM_PER_POINT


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
        yield PrintedLine(fragments, line.end * MM_PER_POINT, *_height_and_depth(fragments, paragraph.style))


def widest_word(paragraph: SetParagraph) -> float:
    widest = lines.widest_word(_words(paragraph), lambda: paragraph.style.size)
    return widest * MM_PER_POINT + paragraph.style.indent + SPARE_WIDTH


def widest_word_among(paragraphs: Iterable[SetParagraph]) -> float:
    """Their plain words are pooled, so that each is measured once."""
    others: list[SetParagraph] = []
    pools: dict[str, tuple[ParagraphStyle, set[str]]] = {}
    for paragraph in paragraphs:
        match paragraph.inlines:
            case [SetText(text, None)]:
                pools.setdefault(paragraph.style.name, (paragraph.style, set()))[1].update(text.split(" "))
            case _:
                others.append(paragraph)
    pooled = [_widest_of(" ".join(sorted(words)), style) for style, words in pools.values()]
    return max([*pooled, *map(widest_word, others)])


def _widest_of(words: str, style: ParagraphStyle) -> float:
    text = SetText(words)
    if (plain := lines.widest_plain_word(words, _span(text, style).width_of)) is None:
        return widest_word(SetParagraph(style, (text,)))
    return plain * MM_PER_POINT + style.indent + SPARE_WIDTH


def unwrapped_width(paragraph: SetParagraph) -> float:
    if (longest := _width_on_one_line(paragraph)) == inf:
        longest = max(line.end for line in _broken(paragraph, inf)) * MM_PER_POINT
    return longest + paragraph.style.indent + SPARE_WIDTH


def words_wider_than(blocks: Iterable[SetBlock], width: float, indent: float = 0) -> Iterator[str]:
    """Tables are left out, since none is made unless its words fit."""
    for block in blocks:
        if isinstance(block, SetList):
            yield from words_wider_than(block.parts, width, block.indent)
        elif isinstance(block, SetParagraph):
            room = (width - indent - block.style.indent - SPARE_WIDTH) / MM_PER_POINT
            if _has_only_short_words(block, room) or _width_on_one_line(block) <= room * MM_PER_POINT:
                continue
            wide = (word for word in _words(block) if word.width > room and word.text != _PICTURE)
            yield from (word.text for word in wide if lines.least_width(word, block.style.size) > room)
            equations = (inline for inline in block.inlines if isinstance(inline, SetEquation))
            yield from (on_one_line(e.row) for e in equations if e.width > room * MM_PER_POINT)


def _has_only_short_words(paragraph: SetParagraph, room: float) -> bool:
    """Whether each would fit so many points even in the widest letters. That is quick to tell."""
    texts = [inline.text for inline in paragraph.inlines if isinstance(inline, SetText)]
    text, style = "".join(texts), paragraph.style
    widest = text_width(_WIDEST_LETTER, style.size, font=style.font, spacing=style.letter_spacing)
    return len(texts) == len(paragraph.inlines) and max(map(len, text.split(" "))) * widest <= room


def overlong_words(paragraph: SetParagraph, width: float) -> list[tuple[str, float]]:
    """Each word or typed gap that is wider than the line, and by how much."""
    room = width - paragraph.style.indent - SPARE_WIDTH
    excesses = ((word.text, word.width * MM_PER_POINT - room) for word in _words(paragraph))
    return [(text, excess) for text, excess in excesses if excess > HAIR]


def text_height(paragraph: SetParagraph, width: float) -> float:
    """Without the space above and below."""
    style = paragraph.style
    if _width_on_one_line(paragraph) <= width - style.indent:
        of_lines, _ = _height_and_depth(paragraph.inlines, style)
    else:
        of_lines = _height_of_lines(paragraph, width - style.indent)
    return of_lines + (style.bar + style.bar_gap) * MM_PER_POINT


def height(blocks: Iterable[SetBlock], width: float) -> float:
    total = space_below = 0.0
    for above, own, below in _extents(blocks, width, 0):
        total += max(above, space_below) + own
        space_below = below
    return total + space_below


def paragraph_height(paragraph: SetParagraph, width: float) -> float:
    """With the space above and below."""
    style = paragraph.style
    return (
        style.space_before * MM_PER_POINT + text_height(paragraph, width) + style.space_after * MM_PER_POINT
    )


def row_height(row: SetRow, table: SetTable) -> float:
    return row_heights([row], table)[0]


def row_heights(rows: Sequence[SetRow], table: SetTable) -> list[float]:
    """A cell that comes again in its column, as an empty one does, is measured once."""
    heights = [row.least_height for row in rows]
    for column, width in enumerate(table.widths):
        inner, known = width - 2 * table.padding, {}
        for index, row in enumerate(rows):
            if id(paragraphs := row.cells[column].paragraphs) not in known:
                is_one = len(paragraphs) == 1
                known[id(paragraphs)] = (
                    paragraph_height(paragraphs[0], inner) if is_one else height(paragraphs, inner)
                )
            heights[index] = max(heights[index], known[id(paragraphs)])
    return heights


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
                yield 0, sum(row_heights(block.rows, block)), 0


def _width_on_one_line(paragraph: SetParagraph) -> float:
    """Most paragraphs are short, and need not be split into words. Infinite for one that must be."""
    width, text = 0.0, ""
    for inline in paragraph.inlines:
        if isinstance(inline, PageNumber):
            return inf
        text = inline.text if isinstance(inline, SetText) else ""
        if len(text) > _LONGEST_LINE or (not text.isprintable() and _FORCED_BREAK.search(text)):
            return inf
        width += width_of(inline, paragraph.style)
    return inf if text.endswith(" ") else width


@lru_cache(maxsize=4096)
def _height_of_lines(paragraph: SetParagraph, width: float) -> float:
    return sum(line.height for line in printed_lines(paragraph, width))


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
    if not isinstance(fragment, SetText):
        return lines.Span(_PICTURE, lambda _: fragment.width / MM_PER_POINT, "picture")
    bold, font = _face(fragment, style)
    measured = partial(text_width, size=style.size, bold=bold, font=font, spacing=style.letter_spacing)
    return lines.Span(fragment.text, measured)


def _face(text: SetText, style: ParagraphStyle) -> tuple[bool, str]:
    """Whether it is bold, and its font."""
    own = text.style
    return (style.bold or own.bold, own.font or style.font) if own else (style.bold, style.font)


def _height_and_depth(fragments: Iterable[SetInline], style: ParagraphStyle) -> tuple[float, float]:
    size = style.size * MM_PER_POINT
    tallest, depth = size * LINE_HEIGHT, 0.0
    for fragment in fragments:
        match fragment:
            case SetText(text, None) if text.isascii():
                pass
            case SetPicture():
                tallest = max(tallest, fragment.height - fragment.drop + size * DESCENT)
                depth = max(depth, fragment.drop - size * DESCENT)
            case SetEquation():
                tallest = max(tallest, fragment.ascent + size * DESCENT)
                depth = max(depth, fragment.descent - size * DESCENT)
            case SetText(style=TextStyle(level="super" | "sub")):
                tallest = max(tallest, size * LINE_HEIGHT / SCRIPT_SHARE)
            case SetText(text) if has_tall_letters(text):
                tallest = max(tallest, size * LINE_HEIGHT * _TALL_LINE)
    return (tallest + depth) * style.line_spacing, depth
