"""What a line's end must not part: a number and its unit, a sum, a typed gap."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import ceil

from handoutkit.document import SetParagraph, SetText, TextStyle
from handoutkit.layout import measure
from handoutkit.typography.glue import glued

_GAP = re.compile(r"_{4,}|\.{6,}|…{3,}|-{8,}")
_FIELD = re.compile(r"[^\W\d]+: _+")
_ADDRESS = re.compile(r"://|www\.|\w@\w|\.\w{2,4}/")
_WORD, _ADDRESS_PART = re.compile(r"\S+"), re.compile(r"[^\W_]*[\W_]+|\w+")
_MAY_BREAK = "\u200b"
_OF_A_LINE = 0.7  # between breaks in a long code, whose letters differ in width
_SHORTEST_GAP = 4  # characters
_BOLD = TextStyle("", bold=True)  # a phrase is measured at its widest
_DIGITS_ALIKE = str.maketrans("013456789", "222222222")  # a 2 is glued wherever any digit is, as in m2
_LONGEST_REMEMBERED = 60  # characters


def fitted_to_line(paragraph: SetParagraph, width: float) -> SetParagraph:
    """Phrases that fit a line are glued together, and a gap that does not is cut down to one."""
    paragraph = with_glue(paragraph, width)
    for word, excess in measure.overlong_words(paragraph, width) if _GAP.search(_text(paragraph)) else ():
        text = _text(paragraph)
        if (gap := max(_GAP.findall(word), key=len, default="")) and word in text:
            spare = int(excess / measure.width_of(SetText(gap[0]), paragraph.style)) + 1
            start = text.index(word) + word.index(gap)
            cut = range(start + max(len(gap) - spare, _SHORTEST_GAP), start + len(gap))
            paragraph = _respelt(paragraph, ("" if n in cut else letter for n, letter in enumerate(text)))
    return paragraph


def with_addresses_wrapping(paragraph: SetParagraph, width: float) -> SetParagraph:
    """A web address that is wider than the line may break after its signs. Its link stays as it is."""
    text = _text(paragraph)
    if not _ADDRESS.search(text):
        return paragraph
    room = width - paragraph.style.indent - measure.SPARE_WIDTH

    def lines_taken(part: str) -> float:
        return measure.width_of(SetText(part, _BOLD), paragraph.style) / room

    letters = list(text)
    for address in (
        word for word in _WORD.finditer(text) if _ADDRESS.search(word[0]) and lines_taken(word[0]) > 1
    ):
        for part in _ADDRESS_PART.finditer(text, *address.span()):
            step = (
                len(part[0])
                if (taken := lines_taken(part[0])) <= 1
                else ceil(len(part[0]) / taken * _OF_A_LINE)
            )
            for stop in (*range(part.start() + step, part.end(), step), part.end()):
                letters[stop - 1] += _MAY_BREAK * (stop < address.end())
    return _respelt(paragraph, letters)


def with_glue(paragraph: SetParagraph, width: float) -> SetParagraph:
    """No glued phrase is wider than `width`."""
    text = _text(paragraph)
    if " " not in text or (
        len(text) <= _LONGEST_REMEMBERED and not _has_phrases(text.translate(_DIGITS_ALIKE))
    ):
        return paragraph
    room = width - paragraph.style.indent - measure.SPARE_WIDTH
    # If a file's first space is a no-break one, LibreOffice wraps every later space of its PDF in markup.
    if _FIELD.fullmatch(text) and measure.unwrapped_width(paragraph) <= room:
        return paragraph
    joined = glued(text, lambda phrase: measure.width_of(SetText(phrase, _BOLD), paragraph.style) <= room)
    return paragraph if joined == text else _respelt(paragraph, joined)


@lru_cache(maxsize=4096)
def _has_phrases(text: str) -> bool:
    """The cells of a long table often differ only in their numbers."""
    return glued(text, lambda _: True) != text


def _text(paragraph: SetParagraph) -> str:
    return "".join([inline.text for inline in paragraph.inlines if isinstance(inline, SetText)])


def _respelt(paragraph: SetParagraph, letters: Iterable[str]) -> SetParagraph:
    """`letters` has one entry for each character that the paragraph has now. Code stays as it is."""
    remaining, inlines = iter(letters), list(paragraph.inlines)
    for index, inline in enumerate(inlines):
        if isinstance(inline, SetText):
            text = "".join(islice(remaining, len(inline.text)))
            inlines[index] = inline if inline.style and inline.style.font else replace(inline, text=text)
    return replace(paragraph, inlines=tuple(inlines))
