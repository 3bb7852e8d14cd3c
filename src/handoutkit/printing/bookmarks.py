"""Bookmarks in the copy that is printed, so that the PDF says where each paragraph begins.

There are none at a paragraph's end, where LibreOffice may give them room and so move the lines.
"""

from collections.abc import Iterator

from lxml import etree

from handoutkit.office.docx.names import W
from handoutkit.office.model import Paragraph
from handoutkit.office.odt.names import TEXT
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_empty
from handoutkit.office.xml import Element, find

_FIRST_ID = 1_000_000  # far above those of a Word file's own bookmarks


def bookmarked(document: OfficeDocument) -> Iterator[tuple[Paragraph, str]]:
    """The paragraphs of the body and its tables, each with its bookmark's name."""
    for number, paragraph in enumerate(filter(_can_be_marked, document.paragraphs)):
        yield paragraph, f"handoutkit{number}"


def with_bookmarks(document: OfficeDocument) -> bytes:
    for number, (paragraph, name) in enumerate(bookmarked(document), _FIRST_ID):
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
