"""The model's slips that the ink puts right."""

import re
import unicodedata

from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.models import Letter
from handoutkit.readers.scans.signs import sign_of
from handoutkit.readers.scans.spelling import Token

_DASHES = frozenset("-−–—")
_TAKEN_FOR_SIGNS = _DASHES | frozenset("+=÷一二十")
_OR_EQUAL = {"<": "≤", ">": "≥"}
_TAKE_DOTS = frozenset("AOUaou")
_LONE_CAPITAL = re.compile(r"\(?[COPSVWXZ][.)]?")  # which differs from its small letter only in size
_CAPITALS_OF_TAILED = frozenset("PY")
_TAIL = 0.13  # of its line's height, at least
_OVER_ITS_LETTER = 0.4  # ems
_SHORT_LETTER = 0.55  # ems
_UNDER_THE_TOP = 0.18  # of its line's height over the baseline
_WIDEST_NOUGHT = 0.76  # of its height. An O is rounder
_DIAERESIS = "\u0308"


def mended(token: Token, line: Line, em: float) -> Token:
    letters = [_by_its_ink(letter, token.glyphs, em) for letter in token.letters]
    letters = [_small_if_it_hangs(letter, token, line) for letter in letters]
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


def _small_if_it_hangs(letter: Letter, token: Token, line: Line) -> Letter:
    """The model often takes a p for a P, though its tail hangs under the line."""
    if letter.text not in _CAPITALS_OF_TAILED:
        return letter
    is_in_a_word = any(other.text.islower() and other.x < letter.x for other in token.letters)
    baseline, tail = line.baseline_at(letter.x), _TAIL * line.height
    hangs = any(
        box.bottom > baseline + tail and (is_in_a_word or box.top > baseline - line.short_height - tail)
        for box in (glyph.box for glyph in token.glyphs)
        if box.left < letter.x < box.right + line.height / 2 and box.height > line.height / 2
    )
    return letter._replace(text=letter.text.lower()) if hangs else letter


def _by_its_ink(letter: Letter, glyphs: list[Glyph], em: float) -> Letter:
    glyph = _ink_of(letter, glyphs)
    if letter.text in _TAKEN_FOR_SIGNS and (sign := sign_of(glyph, em)):
        is_right = letter.text in _DASHES and sign == "−"
        return Letter(letter.text if is_right else sign, letter.x, 1)
    if letter.text in _OR_EQUAL and _has_a_bar_beneath(glyph):
        return letter._replace(text=_OR_EQUAL[letter.text])
    if letter.text in _TAKE_DOTS and _has_two_dots(letter, glyph, em):
        return letter._replace(text=unicodedata.normalize("NFC", letter.text + _DIAERESIS))
    return letter


def _is_short(glyph: Glyph, line: Line, em: float) -> bool:
    """Against the rest of its line, or the page's type if it stands alone."""
    if len(line.glyphs) == 1:
        return glyph.box.height < _SHORT_LETTER * em
    return glyph.box.top - line.box.top > _UNDER_THE_TOP * (line.baseline - line.box.top)


def _has_a_bar_beneath(glyph: Glyph) -> bool:
    body, *others = sorted((blot.box for blot in glyph.blots), key=lambda box: -box.height)
    return any(box.top > body.y and box.width > max(3 * box.height, body.width * 0.8) for box in others)


def _has_two_dots(letter: Letter, glyph: Glyph, em: float) -> bool:
    """Letters that touch are one glyph, which may have the dot of an i at each end."""
    body, *dots = (blot.box for blot in sorted(glyph.blots, key=lambda blot: -blot.area))
    return (
        len(dots) == 2
        and all(dot.bottom <= body.top and abs(dot.x - letter.x) < _OVER_ITS_LETTER * em for dot in dots)
        and dots[0].shared_height(dots[1]) > 1
    )


def _with_low_quote(letters: list[Letter], glyphs: list[Glyph]) -> list[Letter]:
    """The model has no „ and gives commas or nothing for it. No word starts with those."""
    start = next((index for index, letter in enumerate(letters) if letter.text not in ',."“”'), None)
    if start is None or len(glyphs) < 3 or not letters[start].text.isalpha():
        return letters
    first, body = glyphs[0].box, glyphs[2].box
    is_low = first.top > body.y and first.bottom > body.bottom + 1 and first.height > body.height / 4
    return [Letter("„", first.x, 1), *letters[start:]] if is_low else letters
