"""Breaking text into lines, as a word processor would."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from operator import attrgetter
from typing import Literal, NamedTuple

import regex

from handoutkit.typography.scripts import IDEOGRAPHS, UNSPACED

# Typed room to write. Each choice starts with a plain character, which makes searching several times faster.
BLANK = re.compile(r"____+|_[ \xa0](?:_[ \xa0]){2,}_?|…[.…]{2,}|\.\.*…[.…]{2,}|\.\.{5,}|--{7,}")

_SHORTEST_BLANK = 3  # ems; a longer one can be cut down, or may wrap
_OVERHANG = 1  # points by which a word may pass the line's end and not be cut

_STRETCH_AND_GAP = re.compile(r"([^ \t\n\f\v]*)([ \t\n\f\v]?)")
_SPECIAL = re.compile("[^ -,.0-\u052f\u200c-\u2e7f]")  # may break other than at a space
_LETTERS = rf"[^{IDEOGRAPHS}{UNSPACED}\u200b/-]++"
_BEFORE_A_BREAK = rf"[{IDEOGRAPHS}\u200b]|{_LETTERS}-(?!\d)"
# LibreOffice may break after a slash, and Word may not. Thai breaks between words, which takes a dictionary.
_BEFORE_A_DOUBTFUL_BREAK = rf"[{UNSPACED}]|{_LETTERS}/(?!\d)"
_PART = regex.compile(rf"({_BEFORE_A_BREAK})|({_BEFORE_A_DOUBTFUL_BREAK})|({_LETTERS}|.)")


class Span(NamedTuple):
    """Text in one format. A line may break on either side of a picture, and between an equation's parts."""

    text: str
    width_of: Callable[[str], float]
    kind: Literal["text", "equation", "picture"] = "text"


class Word(NamedTuple):
    """What lies between two places where a line may break. It may cross spans, and may be empty."""

    text: str
    width: float
    gap: str = ""  # the space, tab or break after it
    gap_width: float = 0


class Line(NamedTuple):
    """`start` and `stop` count characters from the start of the first span."""

    start: int
    stop: int
    end: float  # where its last word ends, from the left edge of the room


def split_into_words(spans: Iterable[Span], at_doubtful_breaks: bool) -> tuple[Word, ...]:
    """An export never counts on a doubtful break. In someone's own file, a word is not faulted for one."""
    words, text, width = [], "", 0.0
    for span_text, width_of, kind in spans:
        space = width_of(" ")
        if kind == "picture" and text:
            words.append(Word(text, width))
            text, width = "", 0
        if kind == "text" and not _SPECIAL.search(span_text):  # as most are, so it pays to ask
            *whole, rest = span_text.split(" ")
            lone = Word("", 0, " ", space)  # shared, since spaces are typed in thousands
            for part in whole:
                words.append(Word(text + part, width + width_of(part), " ", space) if text or part else lone)
                text, width = "", 0
            text, width = text + rest, width + width_of(rest)
            continue
        for stretch, gap in _STRETCH_AND_GAP.findall(span_text):
            for part, may_break in _parts(stretch, at_doubtful_breaks):
                text, width = text + part, width + width_of(part)
                if may_break or kind != "text":
                    words.append(Word(text, width))
                    text, width = "", 0
            if gap:
                words.append(Word(text, width, gap, space))
                text, width = "", 0
    return (*words, Word(text, width))


def widest_plain_word(text: str, width_of: Callable[[str], float]) -> float | None:
    """What `widest_word` would give, several times as fast. None unless the text is only words and spaces."""
    if _SPECIAL.search(text):
        return None
    widest = max(text.split(" "), key=width_of)
    return None if BLANK.search(widest) else width_of(widest)


def break_lines(
    words: Sequence[Word],
    right: float,
    left: float = 0,
    first: float = 0,
    next_tab: Callable[[float], float] = lambda x: x,
) -> list[Line]:
    """Lines run from `left` to `right`, and the first is indented by `first`."""
    lines = []
    start = stop = position = 0
    x = end = left + first
    for text, width, gap, gap_width in words:
        if gap == " " and width and x + width <= right:  # as most are, so it pays to ask
            end, stop = x + width, position + len(text)
            x, position = end + gap_width, stop + 1
            continue
        if width and x + width > right and x > left:
            lines.append(Line(start, stop, end))
            x, start = left, position
        x, position = x + width, position + len(text)
        while width and x > right + _OVERHANG:  # a word that is wider than the line is cut where that ends
            stop = max(position - ceil(len(text) * (x - right) / width), start)
            lines.append(Line(start, stop, right))
            x, start = x - (right - left), stop
        if width:
            end, stop = x, position
        position += len(gap)
        if gap == " ":
            x += gap_width
        elif gap == "\t":
            x = next_tab(x)
        elif gap:
            lines.append(Line(start, stop, end))
            x = end = left
            start = stop = position
    return [*lines, Line(start, stop, end)]


def least_width(word: Word, size: float) -> float:
    """The room that a word needs in type of this size. A typed blank in it can make do with less."""
    blank = word.width * sum(map(len, BLANK.findall(word.text))) / max(len(word.text), 1)
    return word.width - blank + min(blank, _SHORTEST_BLANK * size)


def widest_word(words: Sequence[Word], size: Callable[[], float]) -> float:
    """The least width of a line that breaks no word. The type's size is asked for only if it matters."""
    widest = max(words, key=attrgetter("width"))
    if not BLANK.search(widest.text):
        return widest.width
    em = size()
    return max(least_width(word, em) for word in words)


def _parts(stretch: str, at_doubtful_breaks: bool) -> Sequence[tuple[str, bool]]:
    """Text without gaps in parts, each with whether a line may break after it."""
    if stretch.isascii() and "-" not in stretch and "/" not in stretch:  # as most are, so it pays to ask
        return [(stretch, False)] if stretch else []
    return [
        (sure or doubtful or other, bool(sure or (doubtful and at_doubtful_breaks)))
        for sure, doubtful, other in _PART.findall(stretch)
    ]
