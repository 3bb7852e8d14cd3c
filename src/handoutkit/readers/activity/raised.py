"""Raised and lowered text, as in cm^3^ and H~2~O. The same signs also stand in 2^3+4^2 and ~5-~8."""

import re

from handoutkit.content.nodes import Emphasis, Words

_LONGEST = 12  # characters
_PAIR = re.compile(rf"([~^])((?:[^\W_]|[-+−.,/()\2\3]){{1,{_LONGEST}}}|_{{3,}}+)\1(?!\1)")
_BALANCED = re.compile(r"[^()]*(?:\([^()]*\)[^()]*)*")
_EXPONENT = re.compile(r"[-−]?[\d({]")
_TWO_TERMS = re.compile(r"\w[-+−/,]\w|[^\W\d]\.[^\W\d]")


def raised_at(text: str, start: int) -> Words | None:
    """What opens with this sign, if it is a pair. It is as long as its text and the two signs."""
    if not (found := _PAIR.match(text, start)) or text[start - 1 : start] == found[1]:
        return None
    sign, inner = found.groups()
    before, after = text[start - 1 : start] or " ", text[found.end() : found.end() + 2] or " "
    says_something = any(map(str.isalnum, inner)) or inner in ("+", "-", "−") or inner.startswith("___")
    is_attached = not before.isspace() or after[0].isalpha() or after[0] in "~^"  # a nuclide's come first
    runs_into_a_term = after[0].isalpha() and bool(_TWO_TERMS.search(inner))  # x^a+y^b
    if not (says_something and is_attached and _BALANCED.fullmatch(inner)) or runs_into_a_term:
        return None
    if sign == "^":
        return None if _EXPONENT.match(after) else Words(inner.replace("-", "−"), Emphasis.RAISED)
    means_about = after[0].isdigit() and not (before.isalpha() and inner.isalnum())
    return None if means_about or "/" in inner else Words(inner, Emphasis.LOWERED)
