"""An equation in StarMath, the language in which LibreOffice edits and draws it."""

import re
from typing import assert_never

from handoutkit.colours import rgb
from handoutkit.maths import (
    Accent,
    Align,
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

OVERSIZE = 1.015  # LibreOffice prints up to a hundredth smaller than it is told, so it is told this much more

_PLAIN_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_ACCENTS = {"hat": "widehat", "tilde": "widetilde", "arrow": "widevec"}  # the others have our names
_BRACKETS = {"": "none", "{": "lbrace", "}": "rbrace", "|": "lline"}


def look_commands(ink: str, bold: bool) -> str:
    """They apply to the group that follows."""
    return f"{ink_command(ink)} {'bold' if bold else 'nbold'}"


def ink_command(ink: str) -> str:
    return "color rgb {} {} {}".format(*rgb(ink))


def align_command(align: Align) -> str:
    return f"align{align[0]}"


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


def needs_centring(half: Row) -> bool:
    """LibreOffice sets the top or bottom of a fraction to the left if it starts with text."""
    return must_be_quoted(half, 0)


def _centred(half: Row) -> str:
    return f"{{{align_command('center')} {starmath(half)}}}" if needs_centring(half) else starmath(half)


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
            return f"{{{_centred(top)} over {_centred(bottom)}}}"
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
        case Matrix(rows, aligns):
            aligned = (zip(aligns, cells, strict=True) for cells in rows)
            lines = (" # ".join(f"{align_command(a)} {starmath(cell)}" for a, cell in row) for row in aligned)
            return "matrix {" + " ## ".join(lines) + "}"
        case _:
            assert_never(part)
