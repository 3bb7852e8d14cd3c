"""What goes between two lines of a paragraph: a space, a hyphen, or nothing."""

import re
from collections.abc import Iterable
from dataclasses import replace

from handoutkit.content.nodes import Inline, Words
from handoutkit.readers.pages.text.lines import UNSPACED, Line

_FLUSH = 0.5  # ems from the margin; only justified text is likely to have had its words parted

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_PARTED = re.compile(r"([^\W\d_]+)[-\xad]\Z")
_LETTERS = re.compile(r"[^\W\d_]*")
_ENDS_IN_A_JOINER = re.compile(r"\w[-–—/]\Z|://\S*[/_=-]\Z")
_IN_AN_ADDRESS = re.compile(r"://\S*\Z")
_AFTER_A_LOOSE_HYPHEN = ("und", "oder", "bzw", "and", "or")  # as in "Ein- und Ausgabe"


def spellings_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(word.casefold() for text in set(texts) for word in _WORD.findall(text))


def with_line_added(end: Inline, above: Line, line: Line, spellings: frozenset[str]) -> list[Inline]:
    """`end` is the last inline of the line above."""
    spaced = [end, Words(" "), *line.inlines]
    if not isinstance(end, Words):
        return spaced
    if not (parted := _PARTED.search(end.text)):
        is_unspaced = UNSPACED.match(end.text[-1]) and UNSPACED.match(line.text)
        return [end, *line.inlines] if is_unspaced or _ENDS_IN_A_JOINER.search(end.text) else spaced
    start, rest = parted[1].casefold(), _LETTERS.findall(line.text)[0]
    if rest in _AFTER_A_LOOSE_HYPHEN:
        return spaced
    is_own = f"{start}-{rest}" in spellings or not rest.islower() or _IN_AN_ADDRESS.search(end.text)
    is_flush = above.column.right - above.box.right < above.size * _FLUSH
    if not is_own and (start + rest in spellings or is_flush):
        end = replace(end, text=end.text[:-1])
    return [end, *line.inlines]
