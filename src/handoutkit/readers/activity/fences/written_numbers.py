"""Numbers as they are written in a sum, where 1,250 may be more than a thousand or less than two."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import floor
from typing import NamedTuple

from handoutkit.typography.glue import NO_BREAK_SPACE
from handoutkit.words import SIGNS_ONLY, Words

NUMBER = r"[£$€]?(?:[0-9]++(?:[.,][0-9]++| [0-9]{3}(?![0-9]))*+|\.[0-9]++)(?: ?€)?"

_ROUND_DIGITS = "£$€ "
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_OTHER = {".": ",", ",": "."}


class Number(NamedTuple):
    value: Fraction
    places: int = 0  # that are written
    currency: tuple[str, str] = ("", "")  # the sign before its digits, and that after them
    grouping: str = ""  # what parts its thousands

    @property
    def is_money(self) -> bool:
        return any(self.currency)


def decimal_mark(numbers: Iterable[str], language: str) -> tuple[str, str]:
    """The one that the numbers show, or else their language's. If it is a guess, also a number in doubt."""
    written = [number.strip(_ROUND_DIGITS) for number in numbers]
    doubtful = next(filter(_EITHER_WAY.fullmatch, written), "")
    clear = (re.findall("[.,]", digits) for digits in written if not _EITHER_WAY.fullmatch(digits))
    shown = (_OTHER[marks[-1]] if marks.count(marks[-1]) > 1 else marks[-1] for marks in clear if marks)
    words = Words(language)
    usual = words.phrase("sums", "decimal_mark")
    mark = next(shown, usual)
    is_sure = mark == usual and (words.language != SIGNS_ONLY or "." in doubtful)
    return mark, "" if is_sure else doubtful


def read_number(text: str, mark: str) -> Number | None:
    """None if its commas and points make no sense with this decimal mark."""
    digits = text.strip(_ROUND_DIGITS)
    before, _, after = text.partition(digits)
    whole, _, decimals = digits.partition(mark)
    groups = re.fullmatch(r"[0-9]*|[1-9][0-9]{0,2}(?:([., ])[0-9]{3})+", whole)
    if not groups or (decimals and not decimals.isdigit()):
        return None
    value = Fraction(int(re.sub(r"\D", "", digits)), 10 ** len(decimals))
    return Number(value, len(decimals), (before, after), groups[1] or "")


def write_number(number: Number, mark: str) -> str:
    """Rounded to its places, with a half going up."""
    scale = 10**number.places
    whole, decimals = divmod(floor(abs(number.value) * scale + Fraction(1, 2)), scale)
    digits = f"{whole:,}".replace(",", number.grouping)
    digits += f"{mark}{decimals:0{number.places}}" if number.places else ""
    sign = "−" if number.value < 0 else ""
    return (sign + digits.join(number.currency)).replace(" ", NO_BREAK_SPACE)
