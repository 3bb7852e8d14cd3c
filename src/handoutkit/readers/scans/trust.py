"""Whether what the model read agrees with the ink."""

from enum import Enum, auto
from statistics import fmean

import regex

from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.raised import is_letter_sized, level_of
from handoutkit.readers.scans.spelling import Token

_SURE = 0.85  # the model's confidence in a word's worst letter, as are the next two
_LEAST_FOR_NUMBERS = 0.6
_LEAST_FOR_WORDS = 0.3
_LEGIBLE = 0.8  # its mean confidence in a line
_LEGIBLE_UNSEEN = 0.93  # the same, where the other model saw no line
_WIDEST_LETTER = 1.6  # heights of the line, on average. If they are wider, the model passed some over
_POINT = 0.3  # heights of the line: the largest size of a full stop, and the thickest dash

_SIGNS = regex.compile(r"[\p{So}\p{Co}\p{Block=Geometric_Shapes}•▪--[°©®™℃℉]]+", regex.VERSION1)
_FOREIGN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_BASELINE_POINTS = regex.compile(r"[.,…_]")
_DASHES = regex.compile(r"[-−–—―~_一]")
_FLOATING = regex.compile(r"[\p{No}\p{Lm}\p{Sk}\p{Pi}\p{Pf}\p{So}'\"*′″ºª,;⁺⁻₊₋]")


class Trust(Enum):
    SURE = auto()
    DOUBTFUL = auto()  # it stays text, and is listed
    UNSURE = auto()  # it is shown as a picture
    NO_TEXT = auto()


def is_legible(line: Line, tokens: list[Token]) -> bool:
    letters = [letter for token in tokens for letter in token.letters]
    inked = sum(glyph.box.width for glyph in line.glyphs)
    least = _LEGIBLE if line.has_core else _LEGIBLE_UNSEEN
    return (
        len(letters) * _WIDEST_LETTER * max(line.height, *(glyph.box.width for glyph in line.glyphs[:1]))
        >= inked
        and len(letters) > len(line.glyphs) / 2
        and fmean(letter.confidence for letter in letters) >= least
    )


def is_foreign(text: str) -> bool:
    """On a page of other letters, the model gives these for shapes and for scripts that it does not know."""
    return bool(_FOREIGN.search(text))


def trust_in(token: Token, line: Line) -> Trust:
    text = token.text
    if not text or _SIGNS.fullmatch(text):
        return Trust.NO_TEXT
    is_number = any(map(str.isdigit, text))
    if token.confidence < (_LEAST_FOR_NUMBERS if is_number else _LEAST_FOR_WORDS):
        return Trust.UNSURE
    if _hides_a_script(token, line) or (is_number and _has_lost_a_sign(token, line)):
        return Trust.UNSURE
    return Trust.SURE if token.confidence >= _SURE else Trust.DOUBTFUL


def _hides_a_script(token: Token, line: Line) -> bool:
    off_line = sum(bool(level_of(glyph, line)) and is_letter_sized(glyph, line) for glyph in token.glyphs)
    return off_line > len(_FLOATING.findall(token.text)) + len(regex.findall('["“”]', token.text))


def _has_lost_a_sign(token: Token, line: Line) -> bool:
    """A point, a dash or a digit that is in the ink and not in the text."""
    small = [glyph for glyph in token.glyphs if glyph.box.height <= _POINT * line.height]
    points = sum(_is_point(glyph, line) for glyph in small)
    dashes = sum(_is_dash(glyph, line) for glyph in small)
    tall = sum(glyph.box.height > 2 * _POINT * line.height for glyph in token.glyphs)
    text = token.text.replace("…", "...").replace("%", "%%%")
    return (
        points > len(_BASELINE_POINTS.findall(text))
        or dashes > len(_DASHES.findall(text))
        or (not any(map(str.isalpha, text)) and tall > len(regex.sub('[¼½¾"“”]', "...", text)))
    )


def _is_point(glyph: Glyph, line: Line) -> bool:
    return abs(glyph.box.bottom - line.baseline) < _POINT * line.height / 2 and glyph.box.height > 1


def _is_dash(glyph: Glyph, line: Line) -> bool:
    return (
        glyph.box.width > 1.5 * glyph.box.height and 0.2 < (line.baseline - glyph.box.y) / line.height < 0.7
    )


def mended(token: Token) -> Token:
    """The model is apt to read ÷ as +, but its dots are plain in the ink."""
    letters = []
    for letter in token.letters:
        glyph = min(token.glyphs, key=lambda glyph: abs(glyph.box.x - letter.x))
        is_division = letter.text in "+-−" and len(glyph.blots) == 3
        letters.append(letter._replace(text="÷") if is_division else letter)
    return Token(letters, token.glyphs, token.is_spaced)
