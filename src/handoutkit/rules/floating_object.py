"""floating-object: text boxes, frames and shapes stand in the reading order, and cover nothing."""

from handoutkit.office.model import Block, Drawing
from handoutkit.rules.faults import ADAPT_IT, Faults, fail, fixed, review
from handoutkit.rules.room.lifting import Lifter, is_canvas
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import holds_text


def check(scope: Scope) -> Faults:
    document = scope.document
    floating = [drawing for drawing in document.drawings if drawing.position]
    in_diagrams = {paragraph for paragraph in {d.paragraph for d in floating} if is_canvas(paragraph)}
    loose = [drawing for drawing in floating if drawing.paragraph not in in_diagrams]
    texts: tuple[Block, ...] = (
        *(drawing.paragraph for drawing in loose if _has_words(drawing)),
        *(paragraph for paragraph in scope.paragraphs if paragraph.format.framed),
        *(table for table in document.tables if table.format.floating),
    )
    yield from fail(texts, "a text box, frame or table floats outside the reading order", ADAPT_IT)
    yield from review(
        (drawing.paragraph for drawing in loose if not _has_words(drawing)),
        "a picture or shape floats, so it may cover text or part from it",
        "look at the page, or set its wrapping to In Line with Text",
    )
    yield from review(
        (d.paragraph for d in floating if d.paragraph in in_diagrams and _has_words(d)),
        "a diagram has words that a screen reader may miss",
        "see that it still makes sense, and describe it in the text",
    )


def fix(scope: Scope) -> Faults:
    document = scope.document
    as_read = Ruler(document.tab_interval, as_read=True)
    flows = dict.fromkeys(d.paragraph.flow for d in document.drawings if d.position or d.labels)
    for flow in sorted(flows, key=lambda flow: -len(list(flow.outwards()))):  # a box may hold another
        yield from Lifter(flow, scope, as_read).lift_all()
    framed = [paragraph for paragraph in (*document.styles, *document.paragraphs) if paragraph.format.framed]
    for paragraph in framed:
        paragraph.format = paragraph.format._replace(framed=False)
    floating = [table for table in document.tables if table.format.floating]
    for table in floating:
        table.format = table.format._replace(floating=False)
    places: list[Block] = [*(paragraph for paragraph in framed if not paragraph.is_style), *floating]
    scope.needs_room |= bool(places)
    yield from fixed(places, "moved a floating table or frame into the reading order")


def _has_words(drawing: Drawing) -> bool:
    return any(holds_text(label.flow) for label in drawing.labels)
