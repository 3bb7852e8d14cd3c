"""What both steps for an export need."""

from handoutkit.adapting.draft import Draft
from handoutkit.office.formats import ParagraphFormat, TextFormat
from handoutkit.office.model import Block, Flow, Paragraph


def add_body_paragraph(draft: Draft, flow: Flow, after: Block | None) -> Paragraph:
    """In the body's present look, so that the steps that follow treat it like the rest."""
    paragraph = draft.document.add_paragraph(flow, after, TextFormat())
    paragraph.mark.format, paragraph.format = paragraph.mark.was, ParagraphFormat()
    return paragraph
