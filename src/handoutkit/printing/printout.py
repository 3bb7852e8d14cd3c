"""A document beside its PDF: on which pages each paragraph was printed."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from math import inf

from handoutkit.office.model import Drawing, Paragraph
from handoutkit.office.office_document import OfficeDocument
from handoutkit.printing.bookmarks import MOST_BOOKMARKS, bookmark_names
from handoutkit.printing.pages import Drawn, PrintedPage, Spot, not_looked_at, read_pdf

_NEARLY = 3  # points, by which a border may change a picture's size


class Printout:
    """The PDF must have come from the print queue, which puts in the bookmarks."""

    def __init__(self, document: OfficeDocument, pdf: bytes) -> None:
        names = bookmark_names(document)
        if len(set(names.values())) > MOST_BOOKMARKS:
            raise not_looked_at(f"it is over the limit of {MOST_BOOKMARKS:,} paragraphs and rows")
        self.pages, spots = read_pdf(pdf, names.values())
        starts = {paragraph: spot for paragraph, spot in zip(names, spots, strict=True) if spot}
        if names and not starts:
            raise not_looked_at("this LibreOffice does not say where the paragraphs fell")
        self._pages = {paragraph: {spot.page} for paragraph, spot in starts.items()}
        on_page: dict[int, list[tuple[Paragraph, Spot]]] = {page.number: [] for page in self.pages}
        for paragraph, spot in starts.items():
            on_page[spot.page].append((paragraph, spot))
        earlier: list[Paragraph] = []
        for page in self.pages:
            begun = on_page[page.number]
            running_on = _running_on(earlier, page, min((spot.top for _, spot in begun), default=inf))
            for paragraph in running_on:
                self._pages[paragraph].add(page.number)
            earlier = running_on + [paragraph for paragraph, _ in begun]

    def pages_of(self, paragraphs: Iterable[Paragraph]) -> list[int]:
        """In order. There are none for what is not printed, or lies outside the body."""
        return sorted({number for paragraph in paragraphs for number in self._pages.get(paragraph, ())})


def letters_of(text: str) -> str:
    """Only the letters and digits, without the case, accents and ligatures that printing may change."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _running_on(earlier: list[Paragraph], page: PrintedPage, first_start: float) -> list[Paragraph]:
    """The paragraph that runs on from the page before, if some of it stands above all that begins here.

    Letters are compared in any order, since a PDF may hold right-to-left text backwards.
    """
    # Each cell of a row may run on, but in the body only the last paragraph can.
    last = [
        p for p in reversed(earlier) if p is earlier[-1] or p.flow.kind == earlier[-1].flow.kind == "cell"
    ]
    found: list[Paragraph] = []
    if page.opening and page.opening.middle < first_start:
        letters = Counter(letters_of(page.opening.text))
        found += (p for p in last if letters <= Counter(letters_of(p.text)))
    above = [drawn for drawn in page.pictures if drawn.box.bottom < first_start + _NEARLY]
    found += (p for p in last for drawing in p.drawings if any(_may_be(drawn, drawing) for drawn in above))
    return found[:1]


def _may_be(drawn: Drawn, drawing: Drawing) -> bool:
    """Only a picture in a line runs on. Its size tells it from a logo in the header."""
    has_its_size = all(abs(a - b) < _NEARLY for a, b in zip(drawn.box.size, drawing.format, strict=True))
    return not drawing.position and (drawn.is_tagged or has_its_size)
