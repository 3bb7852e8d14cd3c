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
_WORD = regex.compile(r"\p{L}{3}")
_SMALL_FRACTION = regex.compile("[¼½¾]")  # the model knows no others, and is sure that ⅓ is ½
_FOREIGN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_BASELINE_POINTS = regex.compile(r"[.,…_]")
_DASHES = regex.compile(r"[-−–—―~_一]")
_FLOATING = regex.compile(r"[%‰×\p{No}\p{Lm}\p{Sk}\p{Pi}\p{Pf}\p{So}'\"*′″ºª,;⁺⁻₊₋]")


class Trust(Enum):
    SURE = auto()
    DOUBTFUL = auto()  # it stays text, and is listed
    UNSURE = auto()  # it is shown as a picture
    NO_TEXT = auto()


def is_legible(line: Line, tokens: list[Token]) -> bool:
    letters = [letter for token in tokens for letter in token.letters]
    sizable = [glyph.box for glyph in line.glyphs if max(glyph.box.width, glyph.box.height) > line.height / 2]
    widest = _WIDEST_LETTER * max(line.height, line.glyphs[0].box.width if len(line.glyphs) == 1 else 0)
    return (
        len(letters) * widest >= sum(box.width for box in sizable)
        and len(letters) > len(sizable) / 2
        and fmean(letter.confidence for letter in letters) >= (_LEGIBLE if line.has_core else _LEGIBLE_UNSEEN)
    )


def is_foreign(text: str) -> bool:
    """On a page of other letters, the model gives these for shapes and for scripts that it does not know."""
    return bool(_FOREIGN.search(text))


def trust_in(token: Token, line: Line) -> Trust:
    text = token.text
    if not text or _SIGNS.fullmatch(text):
        return Trust.NO_TEXT
    if _SMALL_FRACTION.search(text):
        return Trust.UNSURE
    is_number = any(map(str.isdigit, text))
    if token.confidence < (_LEAST_FOR_NUMBERS if is_number else _LEAST_FOR_WORDS):
        return Trust.UNSURE
    is_maths = is_number or not _WORD.search(text)
    if (is_maths and _hides_a_script(token, line)) or (is_number and _has_lost_a_sign(token, line)):
        return Trust.UNSURE
    return Trust.SURE if token.confidence >= _SURE else Trust.DOUBTFUL


def _hides_a_script(token: Token, line: Line) -> bool:
    off_line = sum(bool(level_of(glyph, line)) and is_letter_sized(glyph, line) for glyph in token.glyphs)
    if any(map(str.isdigit, token.text)):  # a small fraction's figures lie over its slash
        stacked = (blot for glyph in token.glyphs if len(glyph.blots) > 1 for blot in glyph.blots)
        parts = (Glyph([blot], blot.box) for blot in stacked if blot.box.height > 0.45 * line.height)
        off_line += any(level_of(part, line) > 0 for part in parts)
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
        or (not any(map(str.isalpha, text)) and tall > len(regex.sub('["“”]', "...", text)))
    )


def _is_point(glyph: Glyph, line: Line) -> bool:
    return abs(glyph.box.bottom - line.baseline) < _POINT * line.height / 2 and glyph.box.height > 1


def _is_dash(glyph: Glyph, line: Line) -> bool:
    return (
        glyph.box.width > 1.5 * glyph.box.height and 0.2 < (line.baseline - glyph.box.y) / line.height < 0.7
    )
