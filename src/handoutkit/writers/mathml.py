"""An equation in MathML."""

from typing import assert_never

from handoutkit.maths import COMBINING, Accent, Brackets, Fraction, Matrix, Part, Root, Row, Scripts, Token
from handoutkit.writers.markup import Markup, element, escaped

NAMESPACE = "http://www.w3.org/1998/Math/MathML"

_TOKENS = {"number": "mn", "letter": "mi", "sign": "mo", "text": "mtext"}
_ATTRIBUTES: dict[str, dict[str, str]] = {"letter": {"mathvariant": "normal"}, "sign": {"stretchy": "false"}}


def mathml(row: Row) -> Markup:
    return element("mrow", {}, *map(_written, row))


def _written(part: Part) -> Markup:
    match part:
        case Token(kind, text):
            return element(_TOKENS[kind], _ATTRIBUTES.get(kind, {}), escaped(text))
        case Fraction(top, bottom):
            return element("mfrac", {}, mathml(top), mathml(bottom))
        case Root(body, index):
            return element("mroot" if index else "msqrt", {}, *map(mathml, filter(None, (body, index))))
        case Scripts(base, low, high, limits):
            below, above = ("under", "over") if limits else ("sub", "sup")
            tag = "m" + below * bool(low) + above * bool(high)
            return element(tag, {}, *map(mathml, filter(None, (base, low, high))))
        case Accent(body, mark):
            tag, role = ("munder", "accentunder") if mark == "underline" else ("mover", "accent")
            return element(tag, {role: "true"}, mathml(body), _growing(COMBINING[mark]))
        case Brackets(opening, body, closing):
            return element("mrow", {}, _growing(opening), mathml(body), _growing(closing))
        case Matrix(rows, aligns):
            lines = (element("mtr", {}, *(element("mtd", {}, mathml(c)) for c in cells)) for cells in rows)
            return element("mtable", {"columnalign": " ".join(aligns)}, *lines)
        case _:
            assert_never(part)


def _growing(sign: str) -> Markup:
    return element("mo", {"stretchy": "true"}, escaped(sign))
