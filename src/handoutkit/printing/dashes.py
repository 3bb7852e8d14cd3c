"""The dashed lines on the pages of a PDF."""

from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from handoutkit.office.formats import Size


def dashed_lines(pdf: bytes) -> list[list[Size]]:
    """For each page, how far each dashed line or outline reaches across and down, in points."""
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [_on_page(document[index]) for index in range(len(document))]


def _on_page(page: pdfium.PdfPage) -> list[Size]:
    with closing(page):
        paths = page.get_objects([raw.FPDF_PAGEOBJ_PATH])
        bounds = [path.get_bounds() for path in paths if raw.FPDFPageObj_GetDashCount(path) > 0]
    return [Size(right - left, top - bottom) for left, bottom, right, top in bounds]
