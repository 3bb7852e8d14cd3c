"""The letters of a page, each with its place and the look of its run."""

import re
import unicodedata
from collections.abc import Container, Sequence
from ctypes import c_double, c_float
from dataclasses import dataclass
from functools import partial
from math import atan2, degrees, hypot

import pypdfium2
from pypdfium2 import raw

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import ASCENT, DESCENT, Box
from handoutkit.readers.pdf.fonts import Font, read_font
from handoutkit.readers.pdf.objects import Matrix, Painted, address, upright
from handoutkit.readers.symbol_fonts import is_dingbat_font

_OUT_OF_TRUE = 4  # degrees
_LINE_END_HYPHEN = "\x02"  # PDFium's code for one
_LAST_CODE = 0x10FFFF
_TALLEST_INK = 5  # ems
# Some control codes count as spaces, but are ligatures in TeX's fonts.
_TOKEN = re.compile(r"(?P<space>[^\S\x0b\x0c\x1c-\x1f]*)(?P<letters>[\S\x0b\x0c\x1c-\x1f]+)")
_LETTER = re.compile(r"[\ud800-\udbff][\udc00-\udfff]|.", re.DOTALL)
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]+[.,:?!]?")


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
    def is_plain(self) -> bool:
        return self.is_level and not (self.font.is_built_up or is_dingbat_font(self.font.name))

    @property
    def is_upright(self) -> bool:
        """Whether it runs up or down the page."""
        return abs(abs(self.angle) - 90) <= _OUT_OF_TRUE

    @property
    def is_upside_down(self) -> bool:
        return abs(self.angle) >= 180 - _OUT_OF_TRUE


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


def glyphs_on(
    page: pypdfium2.PdfPage, painted: Sequence[Painted], in_doubt: Container[Painted]
) -> list[Glyph]:
    """A plain word is one glyph, which is several times as quick, unless its run is `in_doubt`."""
    text_page = page.get_textpage()
    source, glyphs = _Source(text_page, upright(page), _runs(painted)), list[Glyph]()
    codes = map(partial(raw.FPDFText_GetUnicode, text_page.raw), range(text_page.count_chars()))
    text = "".join(chr(min(code, _LAST_CODE)) for code in codes)
    for token in _TOKEN.finditer(text):
        start, stop = token.span("letters")
        follows_space = bool(token["space"].strip("\r\n"))
        is_plain = _PLAIN_WORD.fullmatch(token["letters"])
        word = source.glyph(token["letters"], start, stop - 1, follows_space) if is_plain else None
        if word and not (word.is_unmapped or word.run.painted in in_doubt) and word.run.is_plain:
            glyphs.append(word)
            continue
        for letter in _LETTER.finditer(text, start, stop):
            at = letter.start()
            glyphs += filter(None, [source.glyph(_joined(letter[0]), at, at, follows_space and at == start)])
    text_page.close()
    return glyphs


class _Source:
    def __init__(self, text_page: pypdfium2.PdfTextPage, place: Matrix, runs: dict[int, Run]) -> None:
        self._page, self._text, self._place, self._runs = text_page, text_page.raw, place, runs
        self._x, self._y, self._edges = c_double(), c_double(), raw.FS_RECTF()

    def glyph(self, letters: str, first: int, last: int, follows_space: bool) -> Glyph | None:
        """None unless these characters are all in one run."""
        text, place, edges = self._text, self._place, self._edges
        run = self._runs.get(key := address(raw.FPDFText_GetTextObject(text, first)))
        if not run or (last != first and address(raw.FPDFText_GetTextObject(text, last)) != key):
            return None
        raw.FPDFText_GetCharOrigin(text, first, self._x, self._y)
        raw.FPDFText_GetLooseCharBox(text, last, edges)
        start, baseline = place.point(self._x.value, self._y.value)
        left, right = sorted(
            (place.point(edges.left, edges.top)[0], place.point(edges.right, edges.bottom)[0])
        )
        if last != first and start > left:
            return None
        # A slanted letter reaches back over the space before it.
        if last != first or (run.is_level and left < start < right and not unicodedata.combining(letters[0])):
            left = start
        if letters == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, first):
            letters = "-"
        is_unmapped = any(raw.FPDFText_HasUnicodeMapError(text, index) for index in range(first, last + 1))
        ink = place.box(*self._page.get_charbox(first)) if run.font.is_built_up or letters == "√" else None
        return Glyph(letters, left, right, baseline, run, is_unmapped, follows_space, ink)


def _joined(surrogates: str) -> str:
    return (
        surrogates
        if len(surrogates) == 1
        else surrogates.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    )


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
