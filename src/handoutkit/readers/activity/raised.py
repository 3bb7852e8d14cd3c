"""Raised and lowered text, as in cm^3^ and H~2~O. The same signs also stand in 2^3+4^2 and ~5-~8."""

import re

from handoutkit.content.nodes import Emphasis, Words

_PAIR = re.compile(r"([~^])((?:[^\W_]|[-+−.,/()]){1,12})\1(?!\1)")
_EXPONENT = re.compile(r"[-−]?[\d({]")
_TWO_TERMS = re.compile(r"\w[-+−/,]\w")
_LEVELS = {"^": Emphasis.RAISED, "~": Emphasis.LOWERED}


def raised_at(text: str, start: int) -> Words | None:
    """What opens with this sign, if it is a pair. It is as long as its text and the two signs."""
    if not (found := _PAIR.match(text, start)) or text[start - 1 : start] == found[1]:
        return None
    sign, inner = found.groups()
    before, after = text[start - 1 : start] or " ", text[found.end() : found.end() + 2] or " "
    if not (any(map(str.isalnum, inner)) or inner in ("+", "-", "−")):
        return None
    if before.isspace() and not after[0].isalpha():  # only a nuclide has its numbers before it
        return None
    if sign == "^":
        is_power = bool(_EXPONENT.match(after) or (after[0].isalpha() and _TWO_TERMS.search(inner)))
        return None if is_power else Words(inner.replace("-", "−"), _LEVELS[sign])
    is_about = after[0].isdigit() and not (before.isalpha() and inner.isalnum())
    return None if is_about or "/" in inner else Words(inner, _LEVELS[sign])
