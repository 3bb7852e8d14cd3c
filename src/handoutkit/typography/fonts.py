"""Measuring text. Arimo ships with the package and has Arial's metrics, so no system font is needed."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from PIL import ImageFont

MONOSPACE = "Courier New"
LINE_HEIGHT = 1.15  # Arial's single line spacing, as a share of the type size
SCRIPT_SHARE = 0.58  # superscripts and subscripts print at this share of their size

ARIMO = Path(__file__).parent / "arimo" / "Arimo.ttf"
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700
_EM = 2048  # the font's own units; measured at this size, no width is rounded
_MONOSPACE_WIDTH = 0.602  # ems, in DejaVu Sans Mono, the widest of the usual ones
_MONOSPACE_NAMES = re.compile(r"mono|courier|consol|menlo|monaco|typewriter|\bcode\b", re.IGNORECASE)
_NO_WIDER_THAN_ARIAL = re.compile(r"arial(?! black| rounded)|arimo|helvetica|liberation|times", re.IGNORECASE)
_AS_WIDE_AS_ARIAL = re.compile(
    r"arial(?! black| rounded| narrow)|arimo|helvetica|liberation sans", re.IGNORECASE
)
_WIDE_NAMES = re.compile(r"verdana|dejavu|century gothic|comic|lucida|open sans|montserrat", re.IGNORECASE)
_WIDE_FONT, _USUAL_FONT = 1.1, 0.95  # times Arial's width, for a font whose own widths are not known
_THOUSANDTHS = 1000

# The reader's computer may have any other font, or put a wide one such as DejaVu Sans in its place.
_UNKNOWN_WIDTH = 1.2  # times Arial's width
_DYSLEXIC_WIDTH = 1.6  # the same, for OpenDyslexic and its like


@lru_cache(maxsize=64)
def packaged_font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(ARIMO, pixels, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([_BOLD_WEIGHT if bold else _REGULAR_WEIGHT])
    return font


@cache
def is_monospace(font: str) -> bool:
    return bool(_MONOSPACE_NAMES.search(font))


def text_width(text: str, size: float, bold: bool = False, font: str = "Arial", spacing: float = 0) -> float:
    """The width of one line in points. It errs on the wide side for fonts other than Arial."""
    return _ems(text, bold, font) * size + spacing * len(text)


@cache
def has_known_widths(font: str) -> bool:
    return is_monospace(font) or bool(_AS_WIDE_AS_ARIAL.match(font) or _known_widths(font, bold=False))


def likeliest_ems(text: str, bold: bool, font: str) -> float:
    """The width as it most likely printed, erring to neither side."""
    return sum(map(_likeliest_advances(font, bold), text))


@cache
def _likeliest_advances(font: str, bold: bool) -> Callable[[str], float]:
    known = _known_widths(font, bold)
    is_exact = is_monospace(font) or _AS_WIDE_AS_ARIAL.match(font)
    share = _WIDE_FONT if _WIDE_NAMES.search(font) else _USUAL_FONT

    @cache
    def advance(character: str) -> float:
        if is_exact:
            return _ems(character, bold, font)
        letter = unicodedata.normalize("NFD", character)[0]  # an accent adds no width
        return known.get(letter) or _advance(character, bold) * share

    return advance


def _known_widths(font: str, bold: bool) -> dict[str, float]:
    for entry in _width_tables().values():
        if re.match(entry["names"], font, re.IGNORECASE):
            widths = enumerate(entry["bold" if bold else "regular"], ord(" "))
            return {chr(code): width / _THOUSANDTHS for code, width in widths}
    return {}


@cache
def _width_tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads((Path(__file__).parent / "widths.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=1 << 16)
def _ems(text: str, bold: bool, font: str) -> float:
    if is_monospace(font):
        return sum(1.0 if _is_wide(character) else _MONOSPACE_WIDTH for character in text)
    return sum(map(_advances(bold), text)) * _widening(font)


@cache
def _widening(font: str) -> float:
    if _NO_WIDER_THAN_ARIAL.match(font):
        return 1
    return _DYSLEXIC_WIDTH if "dyslexi" in font.casefold() else _UNKNOWN_WIDTH


@cache
def _advances(bold: bool) -> Callable[[str], float]:
    return cache(partial(_advance, bold=bold))


def _advance(character: str, bold: bool) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 1 if _is_wide(character) else packaged_font(_EM, bold).getlength(character) / _EM


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"
