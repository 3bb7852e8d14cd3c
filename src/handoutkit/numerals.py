"""How the items of a list are counted: 1. or a) or (iv)."""

from typing import Literal, NamedTuple

Counting = Literal["1", "a", "A", "i", "I"]  # each as it writes the first item

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LETTERS = 26  # after "z" come "aa" and "bb", as in Word
BULLET, EMPTY_BOX, TICKED_BOX = "•", "☐", "☑"
LAST_ROMAN = 39  # no list gets further, so "c" and "d" are always letters


class Numerals(NamedTuple):
    counting: Counting = "1"
    before: str = ""
    after: str = "."

    def label(self, number: int) -> str:
        match self.counting:
            case "1":
                name = str(number)
            case "a" | "A":
                name = chr(ord(self.counting) + (number - 1) % _LETTERS) * ((number - 1) // _LETTERS + 1)
            case "i" | "I":
                name = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
        return self.before + (name.upper() if self.counting.isupper() else name) + self.after


NUMBERS, CAPITALS = Numerals(), Numerals("A", after="")
