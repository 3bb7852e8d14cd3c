"""The number, letter, bullet or box that begins an item of a list."""

import re
from typing import NamedTuple

from handoutkit.content.nodes import Emphasis, Words
from handoutkit.numerals import LAST_ROMAN, Counting, Numerals
from handoutkit.readers.pages.text.lines import Line
from handoutkit.typography.glue import TICK_BOXES

_BULLETS = "•◦▪▫●■‣⁃·∙➢➤►▶◆❖✓✔"
_BULLET = re.compile(rf"([{_BULLETS}])\s*|([{TICK_BOXES}])\s*(?![\s=+×÷−<>-])|([-–*])\s+(?=[^\W\d_]{{2}})")
_COUNTED = re.compile(
    r"(\(?)([1-9]\d{0,2}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})(\.-|\.\)|[.)])(?:\s+|\Z|(?=[A-Z][a-z]))"
)
_BARE = re.compile(r"()([1-9]\d{0,2}|[a-hA-H])()\s+")
_ROMAN = {Numerals("i", after="").label(number): number for number in range(1, LAST_ROMAN + 1)}


class Marker(NamedTuple):
    length: int  # in characters, with the space after it
    numerals: Numerals | None = None
    number: int = 0
    sign: str = ""

    @property
    def kind(self) -> object:
        return self.numerals or self.sign

    @property
    def is_box(self) -> bool:
        return bool(self.sign) and self.sign in TICK_BOXES

    @property
    def is_letter(self) -> bool:
        return self.numerals is not None and self.numerals.counting in "aA"

    @property
    def is_capital(self) -> bool:
        return self.numerals is not None and self.numerals.counting in "AI"

    def follows(self, other: "Marker") -> bool:
        return self.kind == other.kind and self.number == other.number + bool(self.numerals)


def marker_of(line: Line, after: Marker | None = None) -> Marker | None:
    """`after` is the last lettered one, which tells whether "i" is a letter."""
    first = line.inlines[0]
    if not isinstance(first, Words) or first.emphasis & (Emphasis.RAISED | Emphasis.LOWERED):
        return None
    if found := _BULLET.match(line.text):
        is_one_of_a_row = found[found.lastindex or 0] in line.text[found.end() : found.end() + 1]
        return None if is_one_of_a_row else Marker(found.end(), sign=found[found.lastindex or 0])
    if not (found := (line.has_bare_number and _BARE.match(line.text)) or _COUNTED.match(line.text)):
        return None
    before, name, ending = found.groups()
    counting: Counting = "1" if name.isdigit() else "a" if name.islower() else "A"
    number = int(name) if name.isdigit() else ord(name.lower()[0]) - ord("a") + 1
    is_next_letter = (
        after and after.numerals and (after.numerals.counting, after.number + 1) == (counting, number)
    )
    if name.lower() in _ROMAN and (len(name) > 1 or not is_next_letter):
        counting, number = "i" if name.islower() else "I", _ROMAN[name.lower()]
    elif len(name) > 1 and not name.isdigit():
        return None
    return Marker(found.end(), Numerals(counting, before, ending), number)


def text_left(line: Line, marker: Marker | None) -> float:
    """Where its words begin."""
    return line.words[min(bool(marker), len(line.words) - 1)].left


def is_only_a_marker(line: Line) -> bool:
    return line.text in ("-", "–", "*", "o") or bool(
        (marker := marker_of(line)) and marker.length == len(line.text)
    )
