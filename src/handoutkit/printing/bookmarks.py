"""Bookmarks in the copy that is printed, so that the PDF says where each paragraph begins.

There are none at a paragraph's end, where LibreOffice may give them room and so move the lines.
"""

from lxml import etree

from handoutkit.office.docx.names import W
from handoutkit.office.model import Paragraph
from handoutkit.office.odt.names import TEXT
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_empty
from handoutkit.office.xml import Element, find

MOST_BOOKMARKS = 5000  # LibreOffice's time grows with their square, and would come near its limit
_FIRST_ID = 1_000_000  # far above those of a Word file's own bookmarks


def bookmark_names(document: OfficeDocument) -> dict[Paragraph, str]:
    """The paragraphs of the body and its tables, each with the bookmark that says where it begins.

    The cells of a row begin together, so they share one.
    """
    paragraphs = filter(_can_be_marked, document.paragraphs)
    names = {paragraph: f"handoutkit{number}" for number, paragraph in enumerate(paragraphs)}
    for row in (row for table in document.tables for row in table.rows):
        firsts = (cell.flow.first for cell in row.cells if not cell.spans_rows)
        if together := [block for block in firsts if isinstance(block, Paragraph) and block in names]:
            names |= dict.fromkeys(together, names[together[0]])
    return names


def with_bookmarks(document: OfficeDocument) -> bytes:
    """A document that would need too many gets none."""
    holders = {name: paragraph for paragraph, name in reversed(bookmark_names(document).items())}
    if len(holders) > MOST_BOOKMARKS:
        return document.package.save()
    for number, (name, paragraph) in enumerate(holders.items(), _FIRST_ID):
        if paragraph.source.tag == W.p:
            _mark_docx(paragraph.source, name, number)
        else:
            _mark_odt(paragraph.source, name)
    return document.package.save()


def _can_be_marked(paragraph: Paragraph) -> bool:
    """LibreOffice drops an empty paragraph that only holds a break, and a bookmark could make it stay."""
    holds_break = "\f" in paragraph.text or find(paragraph.source, W.pPr, W.sectPr) is not None
    in_body = all(flow.kind in ("body", "cell") for flow in paragraph.flow.outwards())
    return in_body and not (holds_break and is_empty(paragraph))


def _mark_docx(source: Element, name: str, number: int) -> None:
    properties = find(source, W.pPr)
    first = 0 if properties is None else source.index(properties) + 1
    source.insert(first, etree.Element(W.bookmarkStart, {W.id: str(number), W.name: name}))
    source.insert(first + 1, etree.Element(W.bookmarkEnd, {W.id: str(number)}))


def _mark_odt(source: Element, name: str) -> None:
    bookmark = etree.Element(TEXT.bookmark, {TEXT.name: name})
    bookmark.tail, source.text = source.text, None
    source.insert(0, bookmark)
