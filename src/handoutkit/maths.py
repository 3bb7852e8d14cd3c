"""The parts of an equation. They have no sizes, so `Content` and `Document` both hold them."""

from dataclasses import dataclass
from typing import Literal, assert_never

# Signs that stand between two things. A long equation may be broken after one.
RELATIONS = frozenset("=≠<>≤≥≈≡∼≅∝∈∉⊂⊆⊃⊇→←↔⇒⇐⇔⇌⟶⟹⟺∥⊥")
OPERATIONS = frozenset("+−×÷⋅·±∓∗∪∩:")


@dataclass(frozen=True)
class Token:
    """A number, one letter, a sign, or text such as "sin" or a gap."""

    kind: Literal["number", "letter", "sign", "text"]
    text: str


@dataclass(frozen=True)
class Fraction:
    top: "Row"
    bottom: "Row"


@dataclass(frozen=True)
class Root:
    body: "Row"
    index: "Row" = ()


@dataclass(frozen=True)
class Scripts:
    """An index and a power beside their base or, as `limits`, straight below and above it."""

    base: "Row"
    low: "Row" = ()
    high: "Row" = ()
    limits: bool = False


AccentMark = Literal["dot", "hat", "tilde", "arrow", "overline", "underline"]
COMBINING: dict[AccentMark, str] = {
    "dot": "\u0307",
    "hat": "\u0302",
    "tilde": "\u0303",
    "arrow": "\u20d7",
    "overline": "\u0305",
    "underline": "\u0332",
}


@dataclass(frozen=True)
class Accent:
    body: "Row"
    mark: AccentMark


@dataclass(frozen=True)
class Brackets:
    """They grow with what they hold. Either may be left out."""

    opening: str
    body: "Row"
    closing: str


Align = Literal["left", "center", "right"]


@dataclass(frozen=True)
class Matrix:
    rows: "tuple[tuple[Row, ...], ...]"
    aligns: tuple[Align, ...]  # of each column


Part = Token | Fraction | Root | Scripts | Accent | Brackets | Matrix
Row = tuple[Part, ...]


def is_between(row: Row, index: int) -> bool:
    """Whether this is a sign with something on each side of it, unlike those of "−3" and "3 + 4 ="."""
    if not (0 < index < len(row) - 1 and _is_sign(row[index], RELATIONS | OPERATIONS)):
        return False
    return not _is_sign(row[index - 1], RELATIONS | OPERATIONS | set("([,"))


def _is_sign(part: Part, signs: frozenset[str]) -> bool:
    return isinstance(part, Token) and part.kind == "sign" and part.text in signs


def on_one_line(row: Row) -> str:
    """As it would be typed without an equation editor: "3/4 + x^2"."""
    text = ""
    for index, part in enumerate(row):
        written = _written(part)
        if isinstance(part, Fraction):  # 2 1/3, and (1/2)x
            is_factor = index + 1 < len(row) and not _is_sign(row[index + 1], RELATIONS | OPERATIONS)
            written = f"({written})" if is_factor else f" {written}" if text[-1:].isdigit() else written
        text += f" {written} " if is_between(row, index) else written
    return text


def _written(part: Part) -> str:
    match part:
        case Token(_, text):
            return text
        case Fraction(top, bottom):
            return f"{_grouped(top)}/{_grouped(bottom)}"
        case Root(body, index):
            return (f"({on_one_line(index)})" if index else "") + f"√{_grouped(body)}"
        case Scripts(base, low, high):
            scripts = (sign + _grouped(row) for sign, row in (("_", low), ("^", high)) if row)
            return on_one_line(base) + "".join(scripts)
        case Accent(body, mark):
            return _grouped(body) + COMBINING[mark]
        case Brackets(opening, body, closing):
            return opening + on_one_line(body) + closing
        case Matrix(rows):
            return "; ".join(", ".join(map(on_one_line, cells)) for cells in rows)
        case _:
            assert_never(part)


def _grouped(row: Row) -> str:
    return on_one_line(row) if len(row) == 1 and isinstance(row[0], Token) else f"({on_one_line(row)})"
