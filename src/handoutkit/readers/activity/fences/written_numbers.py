"""Numbers as they are written in a sum, where 1,250 may be more than a thousand or less than two."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from handoutkit.typography.glue import NO_BREAK_SPACE
from handoutkit.words import SIGNS_ONLY, Words

NUMBER = r"[£$€]?(?:[0-9]+(?:[.,][0-9]+| [0-9]{3}(?![0-9]))*|\.[0-9]+)"

_CURRENCIES = "£$€"
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_OTHER = {".": ",", ",": "."}


class Number(NamedTuple):
    value: Fraction
    places: int = 0  # that are written, at the least
    currency: str = ""
    grouping: str = ""  # what parts its thousands


def decimal_mark(numbers: Iterable[str], language: str) -> tuple[str, str]:
    """The one that the numbers show, or else their language's. If it is a guess, also the number in doubt."""
    doubtful = ""
    for digits in (number.lstrip(_CURRENCIES) for number in numbers):
        marks = re.findall("[.,]", digits)
        if _EITHER_WAY.fullmatch(digits):
            doubtful = doubtful or digits
        elif marks:
            return _OTHER[marks[-1]] if marks.count(marks[-1]) > 1 else marks[-1], ""
    words = Words(language)
    is_guess = words.language == SIGNS_ONLY and "," in doubtful
    return words.phrase("sums", "decimal_mark"), doubtful * is_guess


def read_number(text: str, mark: str) -> Number | None:
    """None if its commas and points make no sense with this decimal mark."""
    digits = text.lstrip(_CURRENCIES)
    whole, _, decimals = digits.partition(mark)
    groups = re.fullmatch(r"[0-9]*|[1-9][0-9]{0,2}(?:([., ])[0-9]{3})+", whole)
    if not groups or (decimals and not decimals.isdigit()):
        return None
    value = Fraction(int(re.sub(r"\D", "", digits)), 10 ** len(decimals))
    return Number(value, len(decimals), text.removesuffix(digits), groups[1] or "")


def write_number(number: Number, mark: str) -> str:
    """Rounded to its places."""
    whole, decimals = divmod(round(abs(number.value) * 10**number.places), 10**number.places)
    digits = f"{whole:,}".replace(",", number.grouping.replace(" ", NO_BREAK_SPACE))
    fraction = f"{mark}{decimals:0{number.places}}" if number.places else ""
    return "−" * (number.value < 0) + number.currency + digits + fraction
