"""An estimate of where each word of a shape is, to tell what covers it and to draw it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from handoutkit.content.nodes import Emphasis
from handoutkit.office.docx.names import A
from handoutkit.office.xml import Element, number
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.items import Look, Paragraph, Piece
from handoutkit.readers.slides.markup import first, length, stated
from handoutkit.readers.slides.placement import Placement, centred
from handoutkit.readers.slides.text import is_blank
from handoutkit.typography.fonts import MONOSPACE, SCRIPT_SHARE, text_width
from handoutkit.typography.scripts import runs_right_to_left

LINE_HEIGHT = 1.2  # of the type size
SIDE_INSET, TOP_INSET = 7.2, 3.6  # points, unless a shape states its own
ANCHORS = {"ctr": 0.5, "b": 1}
_TAB = 72  # points between stops
_NARROW_FONTS = re.compile(
    "calibri|carlito|times|garamond|gill|narrow|condensed|corbel|candara", re.IGNORECASE
)
_NARROW = 0.9  # of Arial's width
_TURNS = {"vert": 90, "eaVert": 90, "vert270": 270}
_MOST_COLUMNS = 16


class TextFrame(NamedTuple):
    box: Box
    anchor: float = 0  # the share of the spare height that lies above the text
    wraps: bool = True
    shrinks: bool = False
    columns: int = 1


def set_in_shape(
    paragraphs: Sequence[Paragraph], formats: Sequence[Element | None], place: Placement, inner: Box
) -> Placement:
    """Set the text in the part of a shape that is for it, and say how the text is turned."""
    turn = _TURNS.get(stated(formats, "vert") or "", 0)
    centre = place.point(inner.x, inner.y)
    frame = centred(centre, *((inner.height, inner.width) if turn else (inner.width, inner.height)))
    fitting = first(formats, A.normAutofit, A.spAutoFit, A.noAutofit)
    text_frame = TextFrame(
        inset(frame, [stated(formats, f"{side}Ins") for side in "ltrb"]),
        ANCHORS.get(stated(formats, "anchor") or "", 0),
        wraps=stated(formats, "wrap") != "none",
        shrinks=fitting is not None and fitting.tag == A.normAutofit,
        columns=max(1, min(int(number(stated(formats, "numCol"))), _MOST_COLUMNS)),
    )
    set_text(paragraphs, text_frame)
    return Placement(frame, (place.angle + turn + 180 * place.flips_down) % 360)


def inset(box: Box, margins: Sequence[str | None]) -> Box:
    left, top, right, bottom = map(length, margins, (SIDE_INSET, TOP_INSET) * 2)
    return Box(box.left + left, box.top + top, box.right - right, box.bottom - bottom)


def set_text(paragraphs: Sequence[Paragraph], frame: TextFrame) -> float:
    """Give each piece its box, and return the height of it all."""
    width, height = frame.box.width / frame.columns, 0.0
    lines: list[tuple[Paragraph, list[tuple[Piece, float]], float, float]] = []
    for paragraph in paragraphs:
        paragraph.lines = 0
        for line in _lines(paragraph, width - paragraph.indent if frame.wraps else float("inf")):
            size = max((piece.look.size for piece, _ in line), default=paragraph.size)
            lines.append((paragraph, line, height, size * LINE_HEIGHT))
            paragraph.lines += (
                1 + int(is_blank(line[-1][0]) and line[-1][1] // max(width, size)) if line else 1
            )
            height += size * LINE_HEIGHT * paragraph.line_spacing
        height += paragraph.space_around * (paragraph is not paragraphs[-1])
    room = max(frame.box.height, 1)
    squeeze = min(room * frame.columns / height, 1) if frame.shrinks and height > 0 else 1
    top = frame.box.top + (room - height * squeeze) * frame.anchor * (frame.columns == 1)
    for paragraph, line, down, tall in lines:
        column = min(int(down * squeeze // room), frame.columns - 1)
        y = top + down * squeeze - column * room
        _set_line(paragraph, line, Box(0, y, width, y + tall * squeeze), frame.box.left + column * width)
    return height


def _set_line(paragraph: Paragraph, line: list[tuple[Piece, float]], room: Box, left: float) -> None:
    used = sum(width for _, width in line)
    is_mirrored = runs_right_to_left("".join(piece.text for piece, _ in line))
    x = left + paragraph.indent * (not is_mirrored) + (room.width - paragraph.indent - used) * paragraph.align
    for piece, width in reversed(line) if is_mirrored else line:
        piece.box = Box(x, room.top, x + width, room.bottom)
        x += width


def _lines(paragraph: Paragraph, room: float) -> Iterator[list[tuple[Piece, float]]]:
    line: list[tuple[Piece, float]] = []
    used, may_break = 0.0, False
    for piece in paragraph.pieces:
        width = _width(piece.text, piece.look)
        if tabs := piece.text.count("\t"):
            width = _TAB * tabs - used % _TAB
        if may_break and used + width > room and not piece.text.isspace():
            yield line
            line, used = [], 0
        line.append((piece, width))
        used, may_break = used + width, piece.text.isspace() or piece.text >= "\u2e80"
        if piece.text == "\n":
            yield line
            line, used, may_break = [], 0, False
    yield line


def drawn_size(look: Look) -> float:
    return look.size * (SCRIPT_SHARE if look.emphasis & (Emphasis.RAISED | Emphasis.LOWERED) else 1)


@lru_cache(maxsize=8192)
def _width(text: str, look: Look) -> float:
    font = MONOSPACE if Emphasis.CODE in look.emphasis else "Arial"
    width = text_width(text.strip("\n\t"), drawn_size(look), Emphasis.STRONG in look.emphasis, font)
    return width * (_NARROW if _NARROW_FONTS.search(look.font) else 1)
