"""Taking a stretch of the body out of a document."""

from collections.abc import Sequence

from handoutkit.office.docx.names import W
from handoutkit.office.model import Block, Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.xml import find


def remove_stretch(document: OfficeDocument, body: Sequence[Block], start: int, stop: int) -> None:
    """`body` is the blocks of all its sections. Something must stand before the stretch."""
    stretch = dict.fromkeys(body[start:stop])
    for section in [s for s in document.sections if s.first in stretch and s.last in stretch]:
        document.join_sections(body[start - 1].flow, section)  # an empty one would still print a page
    for block in stretch:
        if isinstance(block, Paragraph) and find(block.source, W.pPr, W.sectPr) is not None:
            _empty(block, document)  # it holds the size of the pages before it
        else:
            document.remove(block)


def _empty(paragraph: Paragraph, document: OfficeDocument) -> None:
    for run in paragraph.all_runs:
        run.format = run.format._replace(hidden=True)
    for drawing in list(paragraph.drawings):
        document.remove_drawing(drawing)
