"""type-size: no text is printed below the look's size."""

from handoutkit.office.model import Drawing
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("type-size", Priority.READING)
SMALL_TEXT = RULE.fail(
    "text is below {size:g} pt, down to {smallest:g} pt", Remedy("make it larger", by_adapting=True)
)
_SMALL_IN_OBJECT = RULE.fail(
    "a chart, diagram or formula has text below {size:g} pt",
    Remedy("make it larger, or give its words as ordinary text too"),
)
_TEXT_IN_PICTURE = RULE.review(
    "a picture holds text, whose size cannot be set",
    Remedy("see whether it can be read, and type it out if not"),
)
_INSERTED_FILE = RULE.fail(
    "another file is inserted after this, and its text is out of reach",
    Remedy("open the original in Word and save it, which takes that text in, then try again"),
    Priority.TASK,
)
_SMALL_EQUATION = RULE.review(
    "if this file is opened in LibreOffice, its equations print at {size} pt",
    Remedy("print it from Word", by_pdf=True),
)

TOLERANCE = 0.1  # points; raised text prints at a share of its size, which is seldom exact
_EQUATIONS_IN_LIBREOFFICE = 12  # points, whatever size they state


def check(scope: Scope) -> Faults:
    size, drawings = scope.variant.size, scope.document.drawings
    small = [
        (p, run.format.printed_size) for p, run in scope.printed if run.format.printed_size < size - TOLERANCE
    ]
    smallest = round(min((found for _, found in small), default=size), 1)
    yield from SMALL_TEXT.at((paragraph for paragraph, _ in small), size=size, smallest=smallest)
    yield from _SMALL_IN_OBJECT.at((d.paragraph for d in drawings if has_small_text(d, size)), size=size)
    yield from _TEXT_IN_PICTURE.at(drawing.paragraph for drawing in drawings if drawing.holds_text)
    for before in scope.document.inserted_files:
        yield from _INSERTED_FILE.at([before]) if before else [_INSERTED_FILE.throughout()]
    if size > _EQUATIONS_IN_LIBREOFFICE:
        yield from _SMALL_EQUATION.at(
            scope.where(lambda run: run.is_equation and not run.is_alike_in_libreoffice),
            size=_EQUATIONS_IN_LIBREOFFICE,
        )


def has_small_text(drawing: Drawing, size: float) -> bool:
    """Whether it is a chart, diagram or formula with text below this size."""
    return bool(drawing.own_size and drawing.own_size < size - TOLERANCE)
