"""What lies on top of a page: links, form fields, comments, and things that were typed or drawn on it."""

from ctypes import create_string_buffer
from dataclasses import dataclass, field

import pypdfium2
from pypdfium2 import raw

from handoutkit.readers.pdf.objects import Handle

Rectangle = tuple[float, float, float, float]  # in the PDF's own measures

_COMMENTS = (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_FILEATTACHMENT, raw.FPDF_ANNOT_SOUND)
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_SAFE_LINKS = ("http://", "https://", "mailto:")


@dataclass
class Annotations:
    links: list[tuple[Rectangle, str]] = field(default_factory=list)
    fields: list[Rectangle] = field(default_factory=list)
    has_comments: bool = False


def merge_annotations(document: pypdfium2.PdfDocument, index: int) -> Annotations:
    """Those that are seen become part of the page, in memory only. Comments are dropped."""
    found, page = Annotations(), document[index]
    for number in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
        annotation = raw.FPDFPage_GetAnnot(page, number)
        is_kept = _note(annotation, document, found)
        raw.FPDFPage_CloseAnnot(annotation)
        if not is_kept:
            raw.FPDFPage_RemoveAnnot(page, number)
    if raw.FPDFPage_GetAnnotCount(page):
        # PDFium gives a look to those that have none when it first paints them.
        page.render(scale=1 / max(page.get_size()))
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    return found


def _note(annotation: Handle, document: pypdfium2.PdfDocument, found: Annotations) -> bool:
    """Whether it is to be seen on the page."""
    kind, edges = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, edges)
    place = (edges.left, edges.bottom, edges.right, edges.top)
    if kind == raw.FPDF_ANNOT_LINK:
        if (target := _target(annotation, document)).lower().startswith(_SAFE_LINKS) and target.isprintable():
            found.links.append((place, target))
        return False
    if kind in _COMMENTS or raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN:
        found.has_comments = True
        return False
    if kind == raw.FPDF_ANNOT_WIDGET:
        found.fields.append(place)
    return True


def _target(annotation: Handle, document: pypdfium2.PdfDocument) -> str:
    action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation))
    buffer = create_string_buffer(length := raw.FPDFAction_GetURIPath(document, action, None, 0))
    raw.FPDFAction_GetURIPath(document, action, buffer, length)
    return buffer.value.decode("utf-8", "replace")
