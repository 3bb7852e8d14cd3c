"""An equation in a line of text, and on a sheet."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from handoutkit.document import Mark, ParagraphStyle, SetEquation, StrokeMark, TextMark
from handoutkit.maths import RELATIONS, Brackets, Fraction, Part, Root, Row, Token, is_between
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.equations import Box, EquationSetter
from handoutkit.typography.fonts import text_width
from handoutkit.typography.glue import NO_BREAK_SPACE

_STROKE, _BOLD_STROKE = 0.07, 0.1  # ems
_SPARE = 1.05  # times its width, since each program spaces the signs in its own way
_MARGINS = 0.2  # ems, on both sides together
_ROOM_FOR_SIGNS = Token("text", "(=)")  # that must share a line with a part, or for a list's indent
_EQUATIONS_REMEMBERED = 1024


def set_equation(row: Row, style: ParagraphStyle, width: float, longest: float) -> Iterator[SetEquation]:
    """An equation cannot wrap, so one that is wider than `width` comes as several, each ending in a sign.

    A fraction or root that is wider than the `longest` line of any page is written out in a row.
    """
    if _set(row, style).width > longest:
        row = tuple(_unstacked(row, style, longest))
    start = fitted = 0
    for stop in (*(index + 1 for index in range(len(row) - 1) if _may_end_a_line(row, index)), len(row)):
        if fitted > start and _set(row[start:stop], style).width > width:
            yield _set(row[start:fitted], style)
            start = fitted
        fitted = stop
    yield _set(row[start:], style)


def _may_end_a_line(row: Row, index: int) -> bool:
    part = row[index]
    return is_between(row, index) or (isinstance(part, Token) and part.text.endswith(NO_BREAK_SPACE))


def _unstacked(row: Row, style: ParagraphStyle, longest: float) -> Iterator[Part]:
    def within(opening: str, inner: Row, closing: str) -> list[Part]:
        signs = [Token("sign", sign) for sign in opening]
        return [*signs, *_unstacked(inner, style, longest), *(Token("sign", sign) for sign in closing)]

    for part in row:
        match part if _set((part, _ROOM_FOR_SIGNS), style).width > longest else None:
            case Fraction(top, bottom):
                parts = within("(", top, ")÷") + within("(", bottom, ")")
                # Alone or beside a relation, it needs no brackets of its own.
                yield from parts if _stands_alone(part, row) else within("[", tuple(parts), "]")
            case Root(body, ()):
                yield from within("√(", body, ")")
            case Brackets(opening, body, closing):
                yield from within(opening, body, closing)
            case Token("text", text):
                yield from (Token("text", word) for word in re.split(f"(?<={NO_BREAK_SPACE})", text) if word)
            case _:
                yield part


def _stands_alone(part: Part, row: Row) -> bool:
    index = row.index(part)
    neighbours = (*row[max(index - 1, 0) : index], *row[index + 1 : index + 2])
    return all(isinstance(other, Token) and other.text in RELATIONS for other in neighbours)


def equation_marks(equation: SetEquation, left: float, baseline: float) -> Iterator[Mark]:
    box, em = _box(equation.row, equation.bold, equation.font), equation.size * MM_PER_POINT
    for x, y, text in box.glyphs:
        width = text_width(text, em, equation.bold, equation.font)
        yield TextMark(
            left + x * em, width, "middle", baseline - y * em, text, equation.size, equation.bold, False, 0
        )
    weight = equation.size * (_BOLD_STROKE if equation.bold else _STROKE)
    for stroke in box.strokes:
        yield StrokeMark(tuple((left + x * em, baseline - y * em) for x, y in stroke), weight)


def _set(row: Row, style: ParagraphStyle) -> SetEquation:
    box, em = _box(row, style.bold, style.font), style.size * MM_PER_POINT
    return SetEquation(
        row,
        style.size,
        style.bold,
        style.font,
        (box.width * _SPARE + _MARGINS) * em,
        box.ascent * em,
        box.descent * em,
    )


@lru_cache(maxsize=_EQUATIONS_REMEMBERED)
def _box(row: Row, bold: bool, font: str) -> Box:
    return EquationSetter(partial(text_width, size=1, bold=bold, font=font)).row(row)
