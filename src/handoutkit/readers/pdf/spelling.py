"""From the signs that a PDF paints to the letters that were typed: ligatures, loose accents and symbols."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from handoutkit.readers.pdf.glyphs import Glyph
from handoutkit.readers.symbol_fonts import is_dingbat_font, symbol_shown
from handoutkit.words import SIGNS_ONLY, words_for

UNKNOWN = "\ufffd"

_ACCENTS = dict(
    zip(
        "´`ˆ¨˜¸˚ˇ˘˙˝¯˛",
        "\u0301\u0300\u0302\u0308\u0303\u0327\u030a\u030c\u0306\u0307\u030b\u0304\u0328",
        strict=True,
    )
)
_LIGATURES, _MATHS_LETTERS = range(0xFB00, 0xFE00), range(0x1D400, 0x1D800)
_ARABIC_FORMS = range(0xFE70, 0xFF00)
_RESPELT = {"ℎ": "h", "‐": "-", "‑": "-", "\u200b": "", "\ufeff": "", "\u200e": "", "\u200f": ""}
# TeX's bitmap fonts name no letters, but have ASCII's, and these in its free places.
_TEX_CODES = dict(
    zip("\x0b\x0c\x0d\x0e\x0f\x1b\x1c\x1d\x1e\x1f", ("ff", "fi", "fl", "ffi", "ffl") * 2, strict=True)
)
_CALIBRI = ("Calibri", "Carlito")
# In thousandths of an em.
_PLAIN_LIGATURES = {"ti": 557, "tt": 634, "ft": 616, "tf": 612, "tti": 856, "fi": 529, "ff": 583, "ffi": 808}
_BOLD_LIGATURES = {"ti": 585, "tt": 656, "ft": 636, "tf": 633, "tti": 895, "fi": 554, "ff": 601, "ffi": 839}
_NEAR_ENOUGH = 1.5
_WIDEST_KERN = 0.15  # ems
_AS_WIDE_AS_LIGATURES = "CDGN"
_FEWEST_LETTERS = 20  # that a font must have on the page, for its codes to be tried as letters


def spelt_out(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """A sign that cannot be told becomes UNKNOWN."""
    is_legible = _codes_are_letters([glyph for glyph in glyphs if glyph.is_unmapped])
    for glyph in glyphs:
        font = glyph.run.font
        if font.is_built_up:
            glyph.text = UNKNOWN
        elif glyph.is_unmapped:
            is_letter = is_legible and not is_dingbat_font(font.name)
            glyph.text = _TEX_CODES.get(glyph.text) or _letter(glyph.text, "") if is_letter else UNKNOWN
        elif len(glyph.text) == 1:
            glyph.text = _letter(glyph.text, font.name)
    for before, glyph, after in zip(glyphs, glyphs[1:], glyphs[2:], strict=False):
        if glyph.text == "\xad" and (before.text, after.text) == ("-", "-"):  # one hyphen, to a Mac
            glyph.text = after.text = ""
        elif glyph.run.font.name.startswith(_CALIBRI):
            glyph.text = _calibri_ligature(before, glyph, after) or glyph.text
    return _with_accents_joined([glyph for glyph in glyphs if glyph.text])


def _calibri_ligature(before: Glyph, glyph: Glyph, after: Glyph) -> str:
    """Many programs give these a wrong letter, as in "Wri5ng" and "acƟon". Their widths give them away."""
    if len(glyph.text) != 1 or glyph.text.islower() or glyph.text in _AS_WIDE_AS_LIGATURES:
        return ""
    is_capital = "A" <= glyph.text <= "Þ" and glyph.text.isupper()
    follows, leads = _are_one_word(before, glyph), _are_one_word(glyph, after) and after.text.islower()
    if not (
        (follows and (before.text[-1:].islower() or (leads and before.text.isalpha())))
        or (leads and not is_capital)
    ):
        return ""
    widths = _BOLD_LIGATURES if "Bold" in glyph.run.font.name else _PLAIN_LIGATURES
    width = (glyph.right - glyph.left) / glyph.run.size * 1000
    return next((letters for letters, own in widths.items() if abs(own - width) < _NEAR_ENOUGH), "")


def _are_one_word(one: Glyph, other: Glyph) -> bool:
    return not other.follows_space and abs(other.left - one.right) < one.run.size * _WIDEST_KERN


def _codes_are_letters(glyphs: Sequence[Glyph]) -> bool:
    """Whether, taken as they are, they make the common words of a language."""
    text = "".join(" " * glyph.follows_space + glyph.text for glyph in glyphs)
    return len(glyphs) >= _FEWEST_LETTERS and words_for(text, "").language != SIGNS_ONLY


@lru_cache(maxsize=4096)
def _letter(letter: str, font: str) -> str:
    code, category = ord(letter[0]), unicodedata.category(letter[0])
    if category == "Co" or (code <= 0xFF and is_dingbat_font(font)):
        return symbol_shown(letter, font) or UNKNOWN
    if category in ("Cc", "Cs", "Cn"):
        return UNKNOWN
    if code in _LIGATURES or code in _MATHS_LETTERS or code in _ARABIC_FORMS:
        return unicodedata.normalize("NFKC", letter).strip()
    return _RESPELT.get(letter, letter)


def _with_accents_joined(glyphs: list[Glyph]) -> list[Glyph]:
    """TeX paints an accent by itself, just before or after its letter. It strikes out a sign likewise."""
    kept = []
    for index, glyph in enumerate(glyphs):
        mark = _ACCENTS.get(glyph.text) or (glyph.text if unicodedata.combining(glyph.text[0]) else "")
        if not mark:
            kept.append(glyph)
            continue
        neighbours = (*glyphs[index + 1 : index + 2], *glyphs[max(index - 3, 0) : index][::-1])
        if base := next((other for other in neighbours if _stands_under(other, glyph)), None):
            base.text = unicodedata.normalize("NFC", base.text.replace("ı", "i") + mark)
            base.follows_space = base.follows_space or (glyph.follows_space and base is not glyphs[index - 1])
        else:
            kept.append(glyph)
    return kept


def _stands_under(letter: Glyph, accent: Glyph) -> bool:
    size, middle = letter.run.size, (accent.left + accent.right) / 2
    is_base = letter.text not in _ACCENTS and letter.text != "_" and not unicodedata.combining(letter.text[0])
    return (
        is_base
        and letter.left <= middle <= letter.right
        and abs(letter.baseline - accent.baseline) < size / 2
    )
