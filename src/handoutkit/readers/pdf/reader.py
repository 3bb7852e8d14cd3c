"""A PDF → Content."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pypdfium2

from handoutkit.advice import Advice, OutsideStep
from handoutkit.content.nodes import Content
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import Finding, HandoutError
from handoutkit.readers.importing import About, Progress, Remark, Remarks, unwatched
from handoutkit.readers.pages.marks import Drawing, Page, around
from handoutkit.readers.pages.reading import read_pages
from handoutkit.readers.pages.running import is_at_edge
from handoutkit.readers.pdf.opening import open_pdf
from handoutkit.readers.pdf.page import PdfPage, read_page
from handoutkit.readers.pdf.sight import render
from handoutkit.readers.pdf.tags import language_of
from handoutkit.readers.scans.page import can_read_scans, read_scan

_SCAN_SCALE = 200 / 72  # pixels to a point
_FEWEST_READ = 0.7  # of the words in the scanner's own text, below which that is the better one
_SCANNERS_TEXT = Remark(
    "import",
    "this is a scan, and its text is a draft by the scanner's program, which has no gaps, lines or pictures",
    Advice(
        "read it against the picture of the page that follows it; for a fuller draft, ", OutsideStep.GET_SCANS
    ),
)
_ONLY_A_PICTURE = Remark(
    "import",
    "a page is only a picture, so any text on it has not grown",
    Advice("type its text out or, to have it read, ", OutsideStep.GET_SCANS),
)


@dataclass(frozen=True)
class Survey:
    """What `check` needs to know."""

    is_tagged: bool
    pages: list[Page]  # nothing can be cut from them any more
    picture_pages: list[int]
    findings: tuple[Finding, ...]


def read_pdf(path: Path, on_page: Progress = unwatched) -> Content:
    remarks = Remarks()
    with open_pdf(path) as document:
        pages = [_legible(page, document, remarks) for page in _pages(document, remarks, on_page)]
        if not any(page.words or page.drawings or page.rules or page.fills for page in pages):
            raise HandoutError.of("the pages of this PDF are empty", "ask for another copy")
        if all(page.is_scan and not page.words for page in pages) and not can_read_scans():
            raise HandoutError.of(
                "this PDF is a scan, and reading scans needs an extra", Advice(OutsideStep.GET_SCANS)
            )
        size = (pages[0].width * MM_PER_POINT, pages[0].height * MM_PER_POINT)
        return read_pages(path, pages, remarks, About("", language_of(document), size))


def survey_pdf(path: Path, on_page: Progress = unwatched) -> Survey:
    remarks = Remarks()
    with open_pdf(path) as document:
        pages, is_tagged = list(_pages(document, remarks, on_page)), document.is_tagged()
    pictures = [page.marks.number for page in pages if page.is_picture]
    findings = tuple(finding for finding in remarks.findings(str(path)) if finding.rule == "hidden-content")
    return Survey(is_tagged, [page.marks for page in pages], pictures, findings)


def _pages(document: pypdfium2.PdfDocument, remarks: Remarks, on_page: Progress) -> Iterator[PdfPage]:
    for index in range(len(document)):
        yield read_page(document, index, remarks)
        on_page(index + 1, len(document))


def _legible(read: PdfPage, document: pypdfium2.PdfDocument, remarks: Remarks) -> Page:
    """A page that is only a picture is read as a scan. Failing that, it stays a picture."""
    page = read.marks
    if not read.is_picture:
        return page
    if can_read_scans():
        image = render(document[page.number - 1], _SCAN_SCALE)
        scan = read_scan(image, page.number, page.width, page.height, remarks)
        if len(scan.words) >= len(read.layer) * _FEWEST_READ:
            return scan
    remarks.add(_SCANNERS_TEXT if read.layer else _ONLY_A_PICTURE, page.number)
    marks = (*(d.box for d in page.drawings), *(w.box for w in page.words), *page.rules)
    whole = [Drawing(around(marks), is_image=True)]
    typed = [w for w in page.words if not (w.is_unsure or is_at_edge(w.box, page))]  # but an app's stamp
    return replace(
        page, words=[*read.layer, *typed], rules=[], fills=[], drawings=whole, fields=[], is_scan=True
    )
