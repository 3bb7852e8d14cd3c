"""Binding PDFs into one that is printed on both sides."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from io import BytesIO
from math import dist
from typing import NamedTuple, Self

from pikepdf import Dictionary, Name, Page, Pdf

from handoutkit.paper import PAPER_ROUNDING

_VERSION = "1.7"  # the first in which a PDF can ask for both sides
_TOP_TO_THE_LEFT = 270  # degrees clockwise; the back of such a sheet is upright when it is turned up
# They point into the tags and pages of the PDF that a page came from, and nothing of them is printed.
_OF_ITS_OLD_FILE = ("/StructParents", "/Annots", "/Tabs", "/B")


class Printed(NamedTuple):
    """One handout's PDF."""

    pdf: bytes
    alone: frozenset[int] = frozenset()  # the pages, from 1, that must have an empty back


class Binding:
    """Handouts that each start a sheet. They are laid out once, and can then go behind any slip."""

    def __init__(self, handouts: Sequence[Printed]) -> None:
        self._files = ExitStack()
        self._sides: list[Page | None] = []
        self.sheets: list[int] = []  # of each handout
        for handout in handouts:
            pages = self._files.enter_context(Pdf.open(BytesIO(handout.pdf))).pages
            sides = list(_sides(list(map(_upright, pages)), handout.alone))
            self._sides += sides
            self.sheets.append(len(sides) // 2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()

    def behind(self, slip: Page, title: str) -> bytes:
        """It is for paper alone. It has no tags, and so makes no claim to PDF/UA."""
        with Pdf.new() as pdf:
            for side in (_upright(slip), None, *self._sides):
                if side is None:
                    short, long = sorted(_size(pdf.pages[-1]))
                    pdf.add_blank_page(page_size=(short, long))
                else:
                    pdf.pages.append(side)
            pdf.docinfo[Name.Title] = title
            pdf.Root.ViewerPreferences = Dictionary(
                DisplayDocTitle=True,
                Duplex=Name.DuplexFlipLongEdge,
                PrintScaling=Name("/None"),
                PickTrayByPDFSize=True,
            )
            file = BytesIO()
            pdf.save(file, min_version=_VERSION, deterministic_id=True)
        return file.getvalue()


def _sides(pages: Sequence[Page], alone: frozenset[int]) -> Iterator[Page | None]:
    """Fronts and backs in turn. None is an empty back."""
    front: Page | None = None  # whose back is still free
    for number, page in enumerate(pages, 1):
        if front is not None and number not in alone and _is_same_paper(page, front):
            yield page
            front = None
            continue
        if front is not None:
            yield None
        yield from (page, None) if number in alone else (page,)
        front = None if number in alone else page
    if front is not None:
        yield None


def _upright(page: Page) -> Page:
    """A printer may crop a landscape page, or start a sheet for it and so put print behind the cards."""
    for key in _OF_ITS_OLD_FILE:
        if key in page.obj:
            del page.obj[key]
    width, height = _size(page)
    page.Rotate = _TOP_TO_THE_LEFT if width > height else 0
    return page


def _size(page: Page) -> tuple[float, float]:
    left, bottom, right, top = map(float, page.mediabox.as_list())
    return right - left, top - bottom


def _is_same_paper(one: Page, other: Page) -> bool:
    return dist(sorted(_size(one)), sorted(_size(other))) < PAPER_ROUNDING
