"""The model's slips that the ink puts right."""

import re
import unicodedata

from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.models import Letter
from handoutkit.readers.scans.signs import sign_of
from handoutkit.readers.scans.spelling import Token

_DASHES = frozenset("-−–—")
_TAKEN_FOR_SIGNS = _DASHES | frozenset("+=÷一二十")
_TAKE_DOTS = frozenset("AOUaou")
_LONE_CAPITAL = re.compile(r"\(?[COPSVWXZ][.)]?")  # which differs from its small letter only in size
_SHORT_LETTER = 0.55  # ems
_UNDER_THE_TOP = 0.18  # of its line's height over the baseline
_WIDEST_NOUGHT = 0.76  # of its height. An O is rounder
_DIAERESIS = "\u0308"


def mended(token: Token, line: Line, em: float) -> Token:
    letters = [_by_its_ink(letter, token.glyphs, em) for letter in token.letters]
    if not any(letter.isalpha() for letter in token.text.replace("O", "")):
        letters = [_nought_or_o(letter, token.glyphs) for letter in letters]
    if _LONE_CAPITAL.fullmatch(token.text) and _is_short(
        token.glyphs[len(token.glyphs) // 2 if token.text[0] == "(" else 0], line, em
    ):
        letters = [letter._replace(text=letter.text.lower()) for letter in letters]
    return Token(_with_low_quote(letters, token.glyphs), token.glyphs, token.is_spaced)


def _ink_of(letter: Letter, glyphs: list[Glyph]) -> Glyph:
    return min(glyphs, key=lambda glyph: max(glyph.box.left - letter.x, letter.x - glyph.box.right))


def _nought_or_o(letter: Letter, glyphs: list[Glyph]) -> Letter:
    box = _ink_of(letter, glyphs).box
    return (
        letter._replace(text="0")
        if letter.text == "O" and box.width < _WIDEST_NOUGHT * box.height
        else letter
    )


def _by_its_ink(letter: Letter, glyphs: list[Glyph], em: float) -> Letter:
    glyph = _ink_of(letter, glyphs)
    if letter.text in _TAKEN_FOR_SIGNS and (sign := sign_of(glyph, em)):
        is_right = letter.text in _DASHES and sign == "−"
        return Letter(letter.text if is_right else sign, letter.x, 1)
    if letter.text in _TAKE_DOTS and _has_two_dots(glyph):
        return letter._replace(text=unicodedata.normalize("NFC", letter.text + _DIAERESIS))
    return letter


def _is_short(glyph: Glyph, line: Line, em: float) -> bool:
    """Against the rest of its line, or the page's type if it stands alone."""
    if len(line.glyphs) == 1:
        return glyph.box.height < _SHORT_LETTER * em
    return glyph.box.top - line.box.top > _UNDER_THE_TOP * (line.baseline - line.box.top)


def _has_two_dots(glyph: Glyph) -> bool:
    body, *dots = (blot.box for blot in sorted(glyph.blots, key=lambda blot: -blot.area))
    return (
        len(dots) == 2 and all(dot.bottom <= body.top for dot in dots) and dots[0].shared_height(dots[1]) > 1
    )


def _with_low_quote(letters: list[Letter], glyphs: list[Glyph]) -> list[Letter]:
    """The model has no „ and gives commas or nothing for it. No word starts with those."""
    start = next((index for index, letter in enumerate(letters) if letter.text not in ',."“”'), None)
    if start is None or len(glyphs) < 3 or not letters[start].text.isalpha():
        return letters
    first, body = glyphs[0].box, glyphs[2].box
    is_low = first.top > body.y and first.bottom > body.bottom + 1 and first.height > body.height / 4
    return [Letter("„", first.x, 1), *letters[start:]] if is_low else letters
