"""Labels that a diagram has no room for become numbers, and their words go into a key under it."""

from collections.abc import Sequence

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import add_plain_paragraph, add_separator, plain_look
from handoutkit.office.model import Block, Label, Paragraph
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_LISTED = RULE.review(
    "a diagram had no room for its labels, so they are numbered and listed under it",
    Remedy("see that it still makes sense", by_a3=True),
)
_SIGN = "#"  # so that a mark cannot be taken for one of the diagram's own numbers


def move_to_key(labels: Sequence[Label], diagram: Paragraph, draft: Draft) -> Changes:
    last = diagram
    for number, label in enumerate(labels, 1):
        last = _add_to_key(label, number, last, draft)
        in_box = add_plain_paragraph(draft, label.flow, None, f"{_SIGN}{number}")
        in_box.format = in_box.format._replace(align="centre", before=0, after=0)
    if labels:
        diagram.format = diagram.format._replace(keep_with_next=True)
        yield from _LISTED.at([diagram])


def _add_to_key(label: Label, number: int, after: Paragraph, draft: Draft) -> Paragraph:
    paragraphs = label.flow.paragraphs
    last: Block | None = draft.document.move_contents(label.flow, after.flow, after)
    for paragraph in paragraphs:
        line = paragraph.format.line._replace(rule="multiple", amount=draft.variant.line_spacing)
        paragraph.format = paragraph.format._replace(align="start", line=line)
    for first in paragraphs[:1]:
        draft.document.prefix(first, f"{_SIGN}{number}: ", plain_look(draft)._replace(bold=True))
    return last if isinstance(last, Paragraph) else add_separator(draft, after.flow, last)
