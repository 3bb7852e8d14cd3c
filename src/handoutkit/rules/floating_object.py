"""floating-object: text boxes, frames and shapes stand in the reading order, and cover nothing."""

from handoutkit.estimate.clusters import is_watermark
from handoutkit.estimate.diagrams import is_canvas
from handoutkit.office.model import Block, Drawing
from handoutkit.office.text import holds_text
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("floating-object", Priority.TASK)
_FLOATING_TEXT = RULE.fail(
    "a text box, frame or table floats outside the reading order", Remedy(by_adapting=True)
)
_FLOATING_PICTURE = RULE.review(
    "a picture or shape floats, so it may cover text or part from it",
    Remedy("look at the page, or set its wrapping to In Line with Text"),
)
_WORDS_IN_DIAGRAM = RULE.review(
    "a diagram has words that a screen reader may miss",
    Remedy("see that it still makes sense, and describe it in the text"),
    Priority.SCREEN,
)


def check(scope: Scope) -> Faults:
    document = scope.document
    floating = [drawing for drawing in document.drawings if drawing.position and not is_watermark(drawing)]
    in_diagrams = {paragraph for paragraph in {d.paragraph for d in floating} if is_canvas(paragraph)}
    loose = [drawing for drawing in floating if drawing.paragraph not in in_diagrams]
    texts: tuple[Block, ...] = (
        *(drawing.paragraph for drawing in loose if _has_words(drawing)),
        *(paragraph for paragraph in scope.paragraphs if paragraph.format.framed),
        *(table for table in document.tables if table.format.floating),
    )
    yield from _FLOATING_TEXT.at(texts)
    yield from _FLOATING_PICTURE.at(drawing.paragraph for drawing in loose if not _has_words(drawing))
    yield from _WORDS_IN_DIAGRAM.at(
        d.paragraph for d in floating if d.paragraph in in_diagrams and _has_words(d)
    )


def _has_words(drawing: Drawing) -> bool:
    return any(holds_text(label.flow) for label in drawing.labels)
