"""type-size: no text is printed below the variant's size."""

from collections.abc import Callable
from math import ceil

from handoutkit.fonts import is_monospace
from handoutkit.office.formats import TextFormat
from handoutkit.office.model import Paragraph, Run
from handoutkit.rules.faults import ADAPT_IT, Faults, fail, fixed, review
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import is_heading

_TOLERANCE = 0.1
_EQUATIONS_IN_LIBREOFFICE = 12
_MOST_ABOVE_BODY = 8  # what was larger than the body stays so, by up to this much


def check(scope: Scope) -> Faults:
    size = scope.variant.size
    small = [
        (p, run.format.printed_size)
        for p, run in scope.printed
        if run.format.printed_size < size - _TOLERANCE
    ]
    smallest = min((found for _, found in small), default=size)
    message = f"text is below {size:g} pt, down to {round(smallest, 1):g} pt"
    yield from fail((paragraph for paragraph, _ in small), message, f"make it larger; {ADAPT_IT}")
    drawings = scope.document.drawings
    yield from fail(
        (d.paragraph for d in drawings if d.own_size and d.own_size < size - _TOLERANCE),
        f"a chart, diagram or formula has text below {size:g} pt",
        "make it larger, or give its words as ordinary text too",
    )
    yield from review(
        (drawing.paragraph for drawing in drawings if drawing.holds_text),
        "a picture holds text, whose size cannot be set",
        "see whether it can be read, and type it out if not",
    )
    if size > _EQUATIONS_IN_LIBREOFFICE:
        message = f"LibreOffice prints Word's equations at {_EQUATIONS_IN_LIBREOFFICE} pt, in its PDFs too"
        yield from review(scope.where(lambda run: run.is_equation), message, "print this file from Word")


def fix(scope: Scope) -> Faults:
    variant, body = scope.variant, scope.body_size

    def looks(paragraph: Paragraph) -> Callable[[Run], TextFormat]:
        if scope.is_spacer(paragraph):
            return lambda run: run.format
        least = variant.heading_size(
            paragraph.format.outline if _is_prominent_heading(paragraph, scope) else 0
        )
        keeps_lead = scope.growth > 1 and not scope.in_piece(paragraph)

        def enlarged(run: Run) -> TextFormat:
            old = run.format
            lead = min(old.size - body, _MOST_ABOVE_BODY) if keeps_lead and not is_monospace(old.font) else 0
            size = ceil(max(least, variant.size + lead, (variant.size - _TOLERANCE / 2) / old.share) * 2) / 2
            return old._replace(size=size) if size > old.size else old

        return enlarged

    yield from fixed(scope.restyle(looks), f"made text at least {variant.size:g} pt")


def _is_prominent_heading(paragraph: Paragraph, scope: Scope) -> bool:
    looks = [run.was for run in paragraph.runs if run.text.strip()] or [paragraph.mark.was]
    is_marked = all(look.bold or look.italic or look.underline or look.capitals for look in looks)
    is_larger = all(look.size > scope.body_size for look in looks)
    return is_heading(paragraph) and (is_larger or (is_marked and not scope.body_is_bold))
