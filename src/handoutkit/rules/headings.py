"""headings: real ones, in order, so that a screen reader can jump between them."""

from collections.abc import Iterator, Sequence

from handoutkit.office.model import Paragraph
from handoutkit.office.text import LONGEST_UNSTYLED_HEADING, has_text, is_all_bold, is_code, is_heading
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("headings", Priority.SCREEN)
_NO_HEADINGS = RULE.fail("there are no real headings", Remedy("give the title the style Heading 1"))
_SKIPPED_LEVEL = RULE.fail("a heading skips a level", Remedy("use the level just below the heading above it"))
_FALSE_HEADING = RULE.review(
    "bold text looks like a heading but is none", Remedy("if it is a heading, give it a heading style")
)

_LABEL_STYLES = ("caption", "answer label", "legend")


def check(scope: Scope) -> Faults:
    body = [p for p in scope.paragraphs if p.flow.root.kind == "body" and has_text(p)]
    if body and not any(map(is_heading, body)):
        yield _NO_HEADINGS.throughout()
    yield from _SKIPPED_LEVEL.at(_skipping(body))
    if not scope.body_is_bold:
        yield from _FALSE_HEADING.at(paragraph for paragraph in body if _poses_as_heading(paragraph))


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
    is_short = len(text) <= LONGEST_UNSTYLED_HEADING and not text.endswith((".", "!", ","))
    return is_short and is_all_bold(paragraph) and not is_label
