"""An equation in a line of text, and on a sheet."""

from collections.abc import Iterator
from functools import lru_cache, partial

from handoutkit.document import Mark, ParagraphStyle, SetEquation, StrokeMark, TextMark
from handoutkit.maths import Row, is_between
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.equations import Box, EquationSetter
from handoutkit.typography.fonts import text_width

_STROKE, _BOLD_STROKE = 0.07, 0.1  # ems
_SPARE = 1.05  # times its width, since each program spaces the signs in its own way
_EQUATIONS_REMEMBERED = 1024


def set_equation(row: Row, style: ParagraphStyle, width: float) -> Iterator[SetEquation]:
    """An equation cannot wrap, so one that is wider than `width` comes as several, each ending in a sign."""
    start = fitted = 0
    for stop in (*(index + 1 for index in range(len(row)) if is_between(row, index)), len(row)):
        if fitted > start and _set(row[start:stop], style).width > width:
            yield _set(row[start:fitted], style)
            start = fitted
        fitted = stop
    yield _set(row[start:], style)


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
        row, style.size, style.bold, style.font, box.width * em * _SPARE, box.ascent * em, box.descent * em
    )


@lru_cache(maxsize=_EQUATIONS_REMEMBERED)
def _box(row: Row, bold: bool, font: str) -> Box:
    return EquationSetter(partial(text_width, size=1, bold=bold, font=font)).row(row)
