"""What a tagged PDF says of its own paragraphs, headings and pictures."""

import re
from collections.abc import Callable
from ctypes import cast, create_string_buffer

import pypdfium2
from pypdfium2 import raw

from handoutkit.readers.pages.marks import Tag
from handoutkit.readers.pdf.objects import Handle

_WITHIN_A_PARAGRAPH = frozenset(
    {"Span", "Link", "Em", "Strong", "Code", "Quote", "Reference", "NonStruct", "Sub", "Lbl", "Annot"}
)
_CONTAINERS = frozenset({"Document", "Part", "Art", "Sect", "Div"})
_HEADING = re.compile(r"H([1-6])")
_DEEPEST = 60  # elements within elements


def tags_of(page: pypdfium2.PdfPage) -> dict[int, Tag]:
    """By the number that each piece of the page's content has."""
    tags: dict[int, Tag] = {}
    latest = 0  # the number of a block, which goes up wherever one begins or ends

    def walk(element: Handle, tag: Tag, depth: int) -> None:
        nonlocal latest
        kind = _string(raw.FPDF_StructElement_GetType, element)
        if kind not in _WITHIN_A_PARAGRAPH:
            alt = _string(raw.FPDF_StructElement_GetAltText, element) if kind == "Figure" else ""
            level = int(found[1]) if (found := _HEADING.fullmatch(kind)) else 0
            tag, latest = Tag(0, level, alt or tag.alt, kind in _CONTAINERS), latest + 1
        for index in range(raw.FPDF_StructElement_CountChildren(element) * (depth < _DEEPEST)):
            if child := raw.FPDF_StructElement_GetChildAtIndex(element, index):
                walk(child, tag, depth + 1)
            elif (content := raw.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0:
                tags[content] = tag._replace(block=latest)
        latest += kind not in _WITHIN_A_PARAGRAPH

    if tree := raw.FPDF_StructTree_GetForPage(page):
        for index in range(raw.FPDF_StructTree_CountChildren(tree)):
            if root := raw.FPDF_StructTree_GetChildAtIndex(tree, index):
                walk(root, Tag(0, is_loose=True), 0)
        raw.FPDF_StructTree_Close(tree)
    return tags


def language_of(document: pypdfium2.PdfDocument) -> str:
    return _string(raw.FPDFCatalog_GetLanguage, document)


def _string(read: Callable[..., int], owner: Handle) -> str:
    buffer = create_string_buffer(length := read(owner, None, 0))
    read(owner, cast(buffer, read.argtypes[1]), length)  # type: ignore[attr-defined]
    return buffer.raw.decode("utf-16-le", "ignore").rstrip("\0")
