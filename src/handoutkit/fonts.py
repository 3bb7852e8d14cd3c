"""Measuring text. Arimo ships with the package and has Arial's metrics, so no system font is needed."""

import re
import unicodedata
from functools import cache, lru_cache

from fontpkg_arimo import ROOT
from PIL import ImageFont

MONOSPACE = "Courier New"
LINE_HEIGHT = 1.15  # Arial's single line spacing, as a share of the type size

_EM = 2048
_MONOSPACE_NAMES = re.compile(r"mono|courier|consol|menlo|monaco|typewriter|\bcode\b", re.IGNORECASE)
_NO_WIDER_THAN_ARIAL = re.compile(r"arial(?! black| rounded)|arimo|helvetica|liberation|times", re.IGNORECASE)
# The reader's computer may have any other font, or put a wide one such as DejaVu Sans in its place.
_UNKNOWN_WIDTH = 1.2
_DYSLEXIC_WIDTH = 1.6


@lru_cache(maxsize=64)
def packaged_font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(
        ROOT / "files" / "Arimo[wght].ttf", pixels, layout_engine=ImageFont.Layout.BASIC
    )
    font.set_variation_by_axes([700 if bold else 400])
    return font


@cache
def is_monospace(font: str) -> bool:
    return bool(_MONOSPACE_NAMES.search(font))


def text_width(text: str, size: float, bold: bool = False, font: str = "Arial", spacing: float = 0) -> float:
    """The width of one line in points. It errs on the wide side for fonts other than Arial."""
    return _ems(text, bold, font) * size + spacing * len(text)


@lru_cache(maxsize=1 << 16)
def _ems(text: str, bold: bool, font: str) -> float:
    if is_monospace(font):
        return sum(1.0 if _is_wide(character) else 0.602 for character in text)
    ems = sum(_advance(character, bold) for character in text)
    if _NO_WIDER_THAN_ARIAL.match(font):
        return ems
    return ems * (_DYSLEXIC_WIDTH if "dyslexi" in font.casefold() else _UNKNOWN_WIDTH)


@cache
def _advance(character: str, bold: bool) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 1 if _is_wide(character) else packaged_font(_EM, bold).getlength(character) / _EM


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"
