"""MathML → the parts of an equation. What Word or LibreOffice could not show is refused, never dropped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from unicodedata import normalize

from lxml import etree

from handoutkit.maths import (
    Accent,
    AccentMark,
    Brackets,
    Fraction,
    Matrix,
    Part,
    Root,
    Row,
    Scripts,
    Token,
)
from handoutkit.typography.glue import NO_BREAK_SPACE

_DEEPEST = 30  # elements, one within another
_SPACE_WIDTH, _WIDEST_SPACE = 0.28, 20  # in ems, and in such spaces
_SHORTEST_WORD = 3  # letters; fewer in a row are multiplied
_FIRST_STYLED_LETTER = (
    "\U0001d400"  # from here on, letters are bold, italic or script, and few fonts have them
)
_FUNCTION_APPLIED, _INVISIBLE = "\u2061", "\u2062\u2063\u2064"
_GAP = Token("text", "___")
_ROOM = Token("text", NO_BREAK_SPACE * 4)  # above a bar, a gap would look like an equals sign
_NOTHING = Token("text", NO_BREAK_SPACE)
_ON_THE_LINE = {"∘": "°", "°": "°", "′": "′", "″": "″"}  # typed as powers, but raised already
_PAIRS = {"(": ")", "[": "]", "{": "}"}
_GROWING = frozenset(("", *"()[]{}|"))
_ACCENTS: dict[str, AccentMark] = {
    "˙": "dot",
    "ˆ": "hat",
    "\u0302": "hat",
    "˜": "tilde",
    "~": "tilde",
    "\u20d7": "arrow",
    "→": "arrow",
    "¯": "overline",
    "‾": "overline",
    "\u0332": "overline",
}
_QUOTABLE = str.maketrans({'"': "″", "\\": "∖", " ": NO_BREAK_SPACE})  # StarMath ends a text at a quote

Element = etree._Element


class UnsupportedError(Exception):
    """Its message says what the equation has."""


def read_mathml(math: Element) -> Row:
    if any(len(list(element.iterancestors())) > _DEEPEST for element in math.iter()):
        raise UnsupportedError("it has too many parts within parts")
    return _row(math)


def _row(*elements: Element) -> Row:
    row = _with_brackets_paired(_with_tokens_joined(part for element in elements for part in _parts(element)))
    if any(isinstance(part, Token) and re.search("[{}]", part.text) for part in row):
        raise UnsupportedError("a brace in it has no partner, or stands in text")
    return row


def _filled(element: Element, blank: Token = _GAP) -> Row:
    """A part that is left empty is there to be written in."""
    row = _row(element)
    return (blank,) if _is_blank(row) else row


def _is_blank(row: Row) -> bool:
    return all(isinstance(part, Token) and not part.text.strip() for part in row)


def _parts(element: Element) -> Iterator[Part]:
    match etree.QName(element).localname, list(element):
        case (("mi" | "mn" | "mo" | "mtext") as tag, _):
            yield from _tokens(tag, "".join(map(str, element.itertext())))
        case "mspace", _:
            width = re.fullmatch(r"([\d.]+)em", element.get("width", ""))
            if count := round(float(width[1]) / _SPACE_WIDTH) if width else 0:
                yield Token("text", NO_BREAK_SPACE * min(count, _WIDEST_SPACE))
        case "mphantom", _:
            yield Token("text", NO_BREAK_SPACE * 2)  # never as wide as what it hides, which may be the answer
        case "mrow", [first, *inner, last] if _grows(first) and _grows(last):
            yield Brackets(_sign(first), _row(*inner), _sign(last))
        case (("math" | "mrow" | "mpadded" | "mstyle"), children):
            yield from (part for child in children for part in _parts(child))
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            yield Matrix(((_row(top),), (_row(bottom),)))
        case "mfrac", [top, bottom]:
            yield Fraction(_filled(top, _ROOM), _filled(bottom, _ROOM))
        case "msqrt", children:
            yield Root(_row(*children) or (_GAP,))
        case "mroot", [body, index]:
            yield Root(_filled(body), _row(index))
        case "msup", [base, high] if _sign(high) in _ON_THE_LINE:
            yield from (*_parts(base), Token("text", _ON_THE_LINE[_sign(high)]))
        case "mover", [base, mark] if element.get("accent") and _sign(mark) in _ACCENTS:
            yield Accent(_filled(base), _ACCENTS[_sign(mark)])
        case "munder", [base, mark] if _ACCENTS.get(_sign(mark)) == "overline":
            yield _underlined(_row(base))
        case (("mover" | "munder"), _) if element.get("accent") or element.get("accentunder"):
            raise UnsupportedError("it has a mark or brace that a word processor cannot draw")
        case (("msub" | "munder") as tag, [base, low]):
            yield Scripts(_base(base), low=_filled(low), limits=tag == "munder")
        case (("msup" | "mover") as tag, [base, high]):
            yield Scripts(_base(base), high=_filled(high), limits=tag == "mover")
        case (("msubsup" | "munderover") as tag, [base, low, high]):
            yield Scripts(_base(base), _filled(low), _filled(high), tag == "munderover")
        case "mtable", rows:
            yield _matrix(rows)
        case "menclose", children if element.get("notation") == "box" and _is_blank(_row(*children)):
            yield _GAP
        case _:
            raise UnsupportedError("it has a box, a stroke or a layout that a word processor cannot draw")


def _tokens(tag: str, typed: str) -> Iterator[Token]:
    text = "".join(normalize("NFKC", c) if c >= _FIRST_STYLED_LETTER else c for c in typed)
    text = text.translate(_QUOTABLE).strip(_INVISIBLE)
    if text == _FUNCTION_APPLIED:
        yield _NOTHING
    elif tag == "mn":
        yield Token("number", text)
    elif tag == "mi" and len(text) == 1:
        yield Token("letter" if text.isalpha() else "sign", text)
    elif text:
        yield Token("sign" if tag == "mo" and len(text) == 1 else "text", text)


def _underlined(body: Row) -> Part:
    """Under nothing but space, the line is a gap."""
    if not _is_blank(body):
        return Accent(body, "underline")
    spaces = sum(len(part.text) for part in body if isinstance(part, Token))
    return Token("text", _GAP.text.ljust(spaces // 2, "_"))


def _base(element: Element) -> Row:
    """A closing brace may be a base, and is paired later."""
    return (Token("sign", "}"),) if _sign(element) == "}" else _row(element) or (_NOTHING,)


def _sign(element: Element) -> str:
    return (element.text or "").strip(_INVISIBLE)


def _grows(element: Element) -> bool:
    is_sign = etree.QName(element).localname == "mo"
    return is_sign and element.get("stretchy") != "false" and _sign(element) in _GROWING


def _matrix(rows: Sequence[Element]) -> Matrix:
    if any("border" in cell.get("style", "") for row in rows for cell in row):
        raise UnsupportedError("it has a table with lines")
    # An environment such as align adds columns for its numbers, which are not wanted.
    cells = [[_row(*cell) for cell in row if "50%" not in cell.get("style", "")] for row in rows]
    width = max(map(len, cells), default=0)
    if not width:
        raise UnsupportedError("it has an empty table")
    return Matrix(
        tuple(tuple(cell or (_NOTHING,) for cell in row + [()] * (width - len(row))) for row in cells)
    )


def _with_tokens_joined(parts: Iterable[Part]) -> list[Part]:
    """Letters that spell a word become text, and a number keeps its commas."""
    joined: list[Part] = []
    for is_letter, run in groupby(parts, lambda part: isinstance(part, Token) and part.kind == "letter"):
        alike = list(run)
        if is_letter and len(alike) >= _SHORTEST_WORD:
            alike = [Token("text", "".join(part.text for part in alike if isinstance(part, Token)))]
        for part in alike:
            match joined[-2:], part:
                case [Token("number", whole), Token("sign", ",")], Token("number", rest):
                    joined[-2:] = [Token("number", f"{whole},{rest}")]
                case [*_, Token("text", before)], Token("text", after):
                    joined[-1] = Token("text", before + after)
                case _:
                    joined.append(part)
    return joined


def _with_brackets_paired(parts: Iterable[Part]) -> Row:
    """Plain brackets round a fraction grow too. Braces always do, since LibreOffice has no plain ones."""
    row: list[Part] = []
    open_at: list[tuple[int, str]] = []
    for part in parts:
        last = part.base[0] if isinstance(part, Scripts) and len(part.base) == 1 else part
        sign = last.text if isinstance(last, Token) and last.kind == "sign" else ""
        if sign in _PAIRS and last is part:
            open_at.append((len(row), sign))
        elif open_at and sign == _PAIRS[open_at[-1][1]]:
            start, opening = open_at.pop()
            body = tuple(row[start + 1 :])
            if opening == "{" or any(isinstance(inner, Fraction | Matrix | Brackets) for inner in body):
                pair = Brackets(opening, body or (_NOTHING,), sign)
                row[start:] = [replace(part, base=(pair,)) if isinstance(part, Scripts) else pair]
                continue
        row.append(part)
    return tuple(row)
