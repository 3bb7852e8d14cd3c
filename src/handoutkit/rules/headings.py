"""headings: real ones, in order, so that a screen reader can jump between them."""

from collections.abc import Iterator, Sequence

from handoutkit.office.model import Paragraph
from handoutkit.rules.faults import Fault, Faults, fail, review
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text, is_code, is_heading, is_readable

_LONGEST_HEADING = 70  # characters
_LABEL_STYLES = ("caption", "answer label", "legend")


def check(scope: Scope) -> Faults:
    body = [p for p in scope.paragraphs if p.flow.root.kind == "body" and has_text(p)]
    if body and not any(map(is_heading, body)):
        yield Fault("fail", "there are no real headings", "give the title the style Heading 1")
    yield from fail(
        _skipping(body), "a heading skips a level", "use the level just below the heading above it"
    )
    if not scope.body_is_bold:
        advice = "if it is a heading, give it a heading style"
        yield from review(
            filter(_poses_as_heading, body), "bold text looks like a heading but is none", advice
        )


def _skipping(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    previous = 1  # the title may stand for the first level
    for paragraph in paragraphs:
        if level := paragraph.format.outline:
            if level > previous + 1:
                yield paragraph
            previous = level


def _poses_as_heading(paragraph: Paragraph) -> bool:
    text = paragraph.text.strip()
    if paragraph.flow.kind != "body" or paragraph.marker or paragraph.next is None or is_heading(paragraph):
        return False
    is_label = paragraph.style.casefold() in _LABEL_STYLES or is_code(paragraph)
    is_bold = all(run.format.bold for run in paragraph.runs if is_readable(run))
    return is_bold and not is_label and len(text) <= _LONGEST_HEADING and not text.endswith((".", "!", ","))
