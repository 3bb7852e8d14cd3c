"""What the pages of a PDF show. Lengths are in points, from a page's top left corner."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import closing
from math import ceil, floor, hypot
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

from handoutkit.office.formats import Box, Size
from handoutkit.problems import HandoutError

_PIXELS_PER_POINT = 1.5
_LONGEST_SIDE = 3000  # pixels, so that a poster does not fill the memory
_FAINTEST_INK = 48  # grey levels of 255 by which a letter must differ from what is there without it
_THICKEST_LINE = 12  # points; anything drawn that is taller is a picture
_ROUNDING = 1  # pixel, by which a drawn letter may be moved or thinned
_LEAST_SEEN = 0.7  # of a letter's width and of its height; any less and it may read as another


class Letter(NamedTuple):
    """A letter or digit."""

    character: str
    position: int  # in the page's text
    size: float
    box: Box  # around its ink
    is_seen: bool  # neither clipped nor hidden


class Line(NamedTuple):
    text: str
    middle: float


class Drawn(NamedTuple):
    """A picture or shape."""

    box: Box
    is_tagged: bool  # then it is in the body, but LibreOffice leaves some there untagged


class PrintedPage(NamedTuple):
    number: int
    paper: Size
    text: str
    letters: list[Letter]
    opening: Line | None  # its first words, apart from header, footer and repeated rows
    pictures: list[Drawn]


class Spot(NamedTuple):
    page: int
    top: float


def read_pdf(pdf: bytes, bookmarks: Iterable[str]) -> tuple[list[PrintedPage], list[Spot | None]]:
    """Its pages, and where each of these bookmarks is."""
    try:
        with closing(pdfium.PdfDocument(pdf)) as document:
            pages = [_read_page(document[index], index + 1) for index in range(len(document))]
            return pages, [_spot(document, name, pages) for name in bookmarks]
    except pdfium.PdfiumError as error:
        raise not_looked_at("the PDF cannot be read") from error


def not_looked_at(cause: str) -> HandoutError:
    return HandoutError.of(
        f"its printed pages were not checked, because {cause}", "look through them yourself"
    )


def _read_page(page: pdfium.PdfPage, number: int) -> PrintedPage:
    paper, words = Size(*page.get_size()), page.get_textpage()
    text = "".join(chr(raw.FPDFText_GetUnicode(words, index)) for index in range(words.count_chars()))
    objects = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    drawn = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH])
    pictures = [
        Drawn(box, _is_tagged(found))
        for found in drawn
        if (box := _box_of(found, paper)).height > _THICKEST_LINE
    ]
    opening = next(_lines_of_the_body(objects, words, paper), None)
    scale = min(_PIXELS_PER_POINT, _LONGEST_SIDE / max(paper))
    ink = _ink_of_text(page, objects, scale)
    letters = []
    for position, character in enumerate(text):
        if character.isalnum():
            left, bottom, right, top = words.get_charbox(position)
            box = Box(left, paper.height - top, right, paper.height - bottom)
            letters.append(
                Letter(character, position, _size(words, position), box, _is_seen(box, ink, scale))
            )
    page.close()
    return PrintedPage(number, paper, text, letters, opening, pictures)


def _size(words: pdfium.PdfTextPage, position: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(words, position, matrix)
    return float(raw.FPDFText_GetFontSize(words, position)) * hypot(matrix.c, matrix.d)


def _lines_of_the_body(
    objects: list[pdfium.PdfObject], words: pdfium.PdfTextPage, paper: Size
) -> Iterator[Line]:
    for found in filter(_is_tagged, objects):
        left, top, right, bottom = _box_of(found, paper)
        if text := words.get_text_bounded(left, paper.height - bottom, right, paper.height - top).strip():
            yield Line(text, (top + bottom) / 2)


def _box_of(found: pdfium.PdfObject, paper: Size) -> Box:
    left, bottom, right, top = edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(found, *edges)
    return Box(left.value, paper.height - top.value, right.value, paper.height - bottom.value)


def _is_tagged(found: pdfium.PdfObject) -> bool:
    """Whether a screen reader gets it, which is so for all but what each page repeats."""
    marks = (raw.FPDFPageObj_GetMark(found, index) for index in range(raw.FPDFPageObj_CountMarks(found)))
    return any(raw.FPDFPageObjMark_GetParamIntValue(mark, b"MCID", ctypes.c_int()) for mark in marks)


def _ink_of_text(page: pdfium.PdfPage, objects: list[pdfium.PdfObject], scale: float) -> Image.Image:
    """Where the page differs from itself without its text. So whatever hides a letter, it is found."""

    def drawn() -> Image.Image:
        image: Image.Image = page.render(scale=scale, grayscale=True).to_pil().convert("L")
        return image

    with_text = drawn()
    for found in objects:
        raw.FPDFTextObj_SetTextRenderMode(found, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    return ImageChops.difference(with_text, drawn()).point(lambda grey: 255 * (grey >= _FAINTEST_INK))


def _is_seen(box: Box, ink: Image.Image, scale: float) -> bool:
    left, top, right, bottom = (edge * scale for edge in box)
    seen = ink.crop((floor(left) - _ROUNDING, floor(top), ceil(right) + _ROUNDING, ceil(bottom))).getbbox()
    width, height = Box(*seen or (0, 0, 0, 0)).size
    least = Size(right - left, bottom - top).times(_LEAST_SEEN)
    return width + _ROUNDING >= least.width and height + _ROUNDING >= least.height


def _spot(document: pdfium.PdfDocument, bookmark: str, pages: list[PrintedPage]) -> Spot | None:
    """None for a paragraph that is not printed."""
    destination = raw.FPDF_GetNamedDestByName(document, bookmark.encode())
    if not destination or (index := raw.FPDFDest_GetDestPageIndex(document, destination)) < 0:
        return None
    x, y, zoom = (ctypes.c_float() for _ in range(3))
    raw.FPDFDest_GetLocationInPage(destination, ctypes.c_int(), ctypes.c_int(), ctypes.c_int(), x, y, zoom)
    return Spot(index + 1, pages[index].paper.height - y.value)
