"""An equation in StarMath, the language in which LibreOffice edits and draws it."""

import re
from typing import assert_never

from handoutkit.colours import rgb
from handoutkit.maths import (
    Accent,
    Brackets,
    Fraction,
    Matrix,
    Part,
    Root,
    Row,
    Scripts,
    Token,
    is_between,
)

ROUNDING = 1.015  # LibreOffice prints up to a hundredth smaller than it is told, so it is told this much more

_PLAIN_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_ACCENTS = {"hat": "widehat", "tilde": "widetilde", "arrow": "widevec"}  # the others have our names
_BRACKETS = {"": "none", "{": "lbrace", "}": "rbrace", "|": "lline"}


def look_commands(ink: str, bold: bool) -> str:
    """They apply to the group that follows."""
    return f"{ink_command(ink)} {'bold' if bold else 'nbold'}"


def ink_command(ink: str) -> str:
    return "color rgb {} {} {}".format(*rgb(ink))


def must_be_quoted(row: Row, index: int) -> bool:
    """Whether LibreOffice would read a token as a command, or print a red ¿ for what it lacks beside it."""
    match row[index]:
        case Token("number", text):
            return not _PLAIN_NUMBER.fullmatch(text)
        case Token("sign", "+" | "=" | "<" | ">"):
            return not is_between(row, index)
        case Token("sign", text):
            return text.isascii()
        case part:
            return isinstance(part, Token) and part.kind == "text"


def starmath(row: Row) -> str:
    parts = (
        f'"{part.text}"' if isinstance(part, Token) and must_be_quoted(row, index) else _written(part)
        for index, part in enumerate(row)
    )
    return "{" + " ".join(parts) + "}"


def _written(part: Part) -> str:
    match part:
        case Token(_, text):
            return text
        case Fraction(top, bottom):
            return f"{{{starmath(top)} over {starmath(bottom)}}}"
        case Root(body, index):
            return f"nroot {starmath(index)} {starmath(body)}" if index else f"sqrt {starmath(body)}"
        case Scripts(base, low, high, limits):
            commands = (" csub ", " csup ") if limits else ("_", "^")
            scripts = (word + starmath(row) for word, row in zip(commands, (low, high), strict=True) if row)
            return starmath(base) + "".join(scripts)
        case Accent(body, mark):
            return f"{{{_ACCENTS.get(mark, mark)} {starmath(body)}}}"
        case Brackets(opening, body, closing):
            right = "rline" if closing == "|" else _BRACKETS.get(closing, closing)
            return f"left {_BRACKETS.get(opening, opening)} {starmath(body)} right {right}"
        case Matrix(rows):
            return "matrix {" + " ## ".join(" # ".join(map(starmath, cells)) for cells in rows) + "}"
        case _:
            assert_never(part)
