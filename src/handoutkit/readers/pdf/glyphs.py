"""The letters of a page, each with its place and the look of its run."""

import unicodedata
from collections.abc import Iterator, Sequence
from ctypes import c_double, c_float
from dataclasses import dataclass
from math import atan2, degrees, hypot

import pypdfium2
from pypdfium2 import raw

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import ASCENT, DESCENT, Box
from handoutkit.readers.pdf.fonts import Font, read_font
from handoutkit.readers.pdf.objects import Matrix, Painted, address, upright

_OUT_OF_TRUE = 4  # degrees
_LINE_END_HYPHEN = 2  # PDFium's code for one
_LAST_CODE = 0x10FFFF
_TALLEST_INK = 5  # ems
_SURROGATES = range(0xD800, 0xE000)


@dataclass(slots=True, eq=False)
class Run:
    """Text that is painted in one go."""

    painted: Painted
    font: Font
    size: float
    emphasis: Emphasis
    colour: str
    angle: float  # in degrees, clockwise
    is_inked: bool  # and neither transparent nor only there to be searched
    is_outlined: bool

    @property
    def is_level(self) -> bool:
        return abs(self.angle) <= _OUT_OF_TRUE

    @property
    def is_upright(self) -> bool:
        """Whether it runs up or down the page."""
        return abs(abs(self.angle) - 90) <= _OUT_OF_TRUE


@dataclass(slots=True, eq=False)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    run: Run
    is_unmapped: bool  # its font does not say which letter it is
    follows_space: bool
    ink: Box | None  # of a sign that does not stand on its baseline

    @property
    def box(self) -> Box:
        size = self.run.size
        return Box(self.left, self.baseline - size * ASCENT, self.right, self.baseline + size * DESCENT)


def angle_of(matrix: Matrix) -> float:
    return degrees(atan2(matrix.b, matrix.a))


def glyphs_on(page: pypdfium2.PdfPage, painted: Sequence[Painted]) -> Iterator[Glyph]:
    text_page = page.get_textpage()
    text, place, runs = text_page.raw, upright(page), _runs(painted)
    x, y, edges = c_double(), c_double(), raw.FS_RECTF()
    follows_space, pending = False, ""
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = (
            "-"
            if code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index)
            else chr(min(code, _LAST_CODE))
        )
        is_unmapped = bool(raw.FPDFText_HasUnicodeMapError(text, index))
        if letter.isspace() and not (is_unmapped and letter != " "):
            follows_space = follows_space or letter not in "\r\n"
            continue
        if code in _SURROGATES:
            pending, letter = ("", _joined(pending + letter)) if pending else (letter, "")
        if not letter or not (run := runs.get(address(raw.FPDFText_GetTextObject(text, index)))):
            continue
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetLooseCharBox(text, index, edges)
        start, baseline = place.point(x.value, y.value)
        one, other = place.point(edges.left, edges.top)[0], place.point(edges.right, edges.bottom)[0]
        left, right = (one, other) if one < other else (other, one)
        # A slanted letter reaches back over the space before it.
        left = start if run.is_level and left < start < right and not unicodedata.combining(letter) else left
        ink = place.box(*text_page.get_charbox(index)) if run.font.is_built_up or letter == "√" else None
        yield Glyph(letter, left, right, baseline, run, is_unmapped, follows_space, ink)
        follows_space = False
    text_page.close()


def _joined(surrogates: str) -> str:
    return surrogates.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _runs(painted: Sequence[Painted]) -> dict[int, Run]:
    runs, fonts, size = {}, dict[int, Font](), c_float()
    for one in painted:
        if one.is_text:
            handle, matrix = raw.FPDFTextObj_GetFont(one.handle), one.matrix
            font = fonts.get(key := address(handle)) or fonts.setdefault(key, read_font(handle))
            raw.FPDFTextObj_GetFontSize(one.handle, size)
            mode = raw.FPDFTextObj_GetTextRenderMode(one.handle)
            weight = Emphasis.STRONG if mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE else Emphasis.NONE
            colour, opacity = one.paint(of_outline=mode == raw.FPDF_TEXTRENDERMODE_STROKE)
            height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (hypot(matrix.a, matrix.b) or 1)
            points = _believable(abs(size.value) * height, one.box)
            runs[address(one.handle)] = Run(
                one,
                font,
                points,
                font.emphasis | weight,
                colour,
                angle_of(matrix),
                mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE and (opacity > 0 or bool(weight)),
                bool(weight),
            )
    return runs


def _believable(size: float, box: Box) -> float:
    """A font whose letters are little drawings may state any size at all."""
    return round(size if min(box.height, box.width) < size * _TALLEST_INK else box.height, 2) or 1
