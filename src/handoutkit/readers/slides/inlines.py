"""A paragraph's pieces → words, gaps and equations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from handoutkit.colours import BLACK, contrast, is_vivid, rgb
from handoutkit.content.nodes import Emphasis, Equation, Gap, Inline, Inlines, Words
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.equations import UNREAD, read_equation
from handoutkit.readers.slides.items import Item, Look, Piece
from handoutkit.readers.slides.symbols import UNKNOWN
from handoutkit.readers.slides.text import is_blank
from handoutkit.typography.lines import BLANK

_GAP = re.compile(f"({BLANK.pattern}|___)")
_DOTS_TO_A_LETTER, _SHORTEST_GAP, _LONGEST_GAP = 2, 3, 60  # the last two are in letters
# A darker or paler ink only suits the design.
_LEAST_FROM_BLACK = 1.6  # contrast
_PALEST = 170  # of 255, in the weakest of red, green and blue
_STROKE_THROUGH = "\u0336"


class Pen(NamedTuple):
    """Turns the text of one slide into inlines."""

    tell: remarks.Tell
    usual_colour: str = ""  # of all its text, and so of no meaning

    @classmethod
    def for_slide(cls, items: Sequence[Item], tell: remarks.Tell) -> "Pen":
        words = (word for item in items for each in item.with_cells() for word in each.words)
        colours = {word.look.paint.colour for word in words if word.look.paint and not word.look.link}
        return cls(tell, colours.pop() if len(colours) == 1 else "")

    def inlines(self, pieces: Sequence[Piece], keeps_spaces: bool = False) -> Inlines:
        found: list[Inline] = []
        for (look, maths), alike in groupby(pieces, lambda piece: (piece.look, piece.maths)):
            if maths is not None:
                row = read_equation(maths)
                found.append(Equation(row) if row is not None else Words(UNREAD))
                if row is None:
                    self.tell(remarks.EQUATION)
            else:
                found += self._words("".join(_typed(piece, keeps_spaces) for piece in alike), look)
        return with_gaps(found if keeps_spaces else trimmed(found))

    def _words(self, text: str, look: Look) -> Iterator[Words]:
        if UNKNOWN in text:
            self.tell(remarks.SYMBOL)
        if look.is_struck and text.strip():
            self.tell(remarks.STRUCK)
            text = re.sub(r"\S", rf"\g<0>{_STROKE_THROUGH}", text)
        emphasis = look.emphasis & ~Emphasis.UNDERLINED if look.link else look.emphasis
        marker_pen = look.highlight if look.highlight and is_vivid(look.highlight) else ""
        yield Words(text, emphasis, look.link, colour=self._colour(look), highlight=marker_pen)

    def _colour(self, look: Look) -> str:
        colour = look.paint.colour if look.paint and look.has_own_colour else BLACK
        stands_out = contrast(colour, BLACK) > _LEAST_FROM_BLACK and min(rgb(colour)) < _PALEST
        return colour if is_vivid(colour) and stands_out and colour != self.usual_colour else ""


def _typed(piece: Piece, keeps_spaces: bool) -> str:
    if piece.text == "\n" or not piece.text.isspace():
        return piece.text
    if is_blank(piece):
        return "_" * max(round(piece.box.width / piece.look.size * 2), _SHORTEST_GAP)
    if keeps_spaces:
        return piece.text.expandtabs(4)
    return piece.text if len(piece.text) == 1 and piece.text != "\t" else " " * (1 + 2 * piece.is_wide_space)


def with_gaps(inlines: Iterable[Inline]) -> Inlines:
    found: list[Inline] = []
    for inline in joined(inlines):
        if not isinstance(inline, Words) or inline.link:
            found.append(inline)
            continue
        for index, text in enumerate(_GAP.split(inline.text)):
            if index % 2:
                letters = len(text) // (_DOTS_TO_A_LETTER if text[0] == "." else 1)
                if found and isinstance(before := found[-1], Gap):
                    found[-1] = gap(before.letters + letters)
                else:
                    found.append(gap(letters))
            elif text:
                found.append(replace(inline, text=text))
    return tuple(found)


def gap(letters: float) -> Gap:
    return Gap(max(_SHORTEST_GAP, min(round(letters), _LONGEST_GAP)))


def joined(inlines: Iterable[Inline]) -> Inlines:
    """Neighbours that look alike become one."""
    found: list[Inline] = []
    for inline in inlines:
        last = found[-1] if found else None
        if (
            isinstance(inline, Words)
            and isinstance(last, Words)
            and replace(last, text=inline.text) == inline
        ):
            found[-1] = replace(last, text=last.text + inline.text)
        else:
            found.append(inline)
    return tuple(found)


def trimmed(inlines: Iterable[Inline]) -> Inlines:
    found = list(inlines)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while found and isinstance(words := found[end], Words):
            if text := strip(words.text):
                found[end] = replace(words, text=text)
                break
            del found[end]
    return tuple(found)


def with_between(between: str, parts: Iterable[Inlines]) -> Inlines:
    return joined([inline for part in parts if part for inline in (Words(between), *part)][1:])


def without_own_look(inlines: Inlines) -> Inlines:
    """For a heading: only what sets some of its words apart from the others."""
    words = [inline for inline in inlines if isinstance(inline, Words) and inline.text.strip()]
    kinds = (Emphasis.STRONG, Emphasis.STRESS, Emphasis.UNDERLINED, Emphasis.CODE)
    shared = Emphasis(sum(kind.value for kind in kinds if all(kind in each.emphasis for each in words)))
    has_colours = len({each.colour for each in words}) > 1
    return joined(
        replace(inline, emphasis=inline.emphasis & ~shared, colour=inline.colour * has_colours)
        if isinstance(inline, Words)
        else inline
        for inline in inlines
    )
