"""Whether what the model read agrees with the ink."""

import unicodedata
from enum import Enum, auto
from itertools import pairwise
from math import inf
from statistics import fmean

import regex

from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.pixels import Patch
from handoutkit.readers.scans.raised import is_letter_sized, level_of
from handoutkit.readers.scans.spelling import Token

_SURE = 0.85  # the model's confidence in a word's worst letter, as are the next two
_LEAST_FOR_NUMBERS = 0.6
_LEAST_FOR_WORDS = 0.3
_LEGIBLE = 0.8  # its mean confidence in a line
_LEGIBLE_UNSEEN = 0.93  # the same, where the other model saw no line
_WIDEST_LETTER = 1.6  # heights of the line, on average. If they are wider, the model passed some over
_POINT = 0.3  # heights of the line: the largest size of a full stop, and the thickest dash
_DIGIT = 0.85  # the same: the least height of one
_RIGHT_ACROSS = 0.93  # of a blot's width

_SIGNS = regex.compile(r"[\p{So}\p{Co}\p{Block=Geometric_Shapes}•▪--[°©®™℃℉]]+", regex.VERSION1)
_WORD = regex.compile(r"\p{L}{3}")
# The model knows no other small fractions, so it is sure that ⅓ is ½. Nor does it say where a root ends.
_NEVER_SURE = regex.compile("[¼½¾√]")
_MARKS = regex.compile(r"[\p{Mn}ij!?¡¿:;÷=≤≥%]")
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
    if _NEVER_SURE.search(text):
        return Trust.UNSURE
    is_number = any(map(str.isdigit, text))
    if token.confidence < (_LEAST_FOR_NUMBERS if is_number else _LEAST_FOR_WORDS):
        return Trust.UNSURE
    is_maths = is_number or not _WORD.search(text)
    if (is_maths and _hides_a_script(token, line)) or (is_number and _has_lost_a_sign(token, line)):
        return Trust.UNSURE
    if is_number and any(_is_struck_out(blot, line) for glyph in token.glyphs for blot in glyph.blots):
        return Trust.UNSURE
    if _has_lost_a_mark(token, line):
        return Trust.UNSURE if is_number else Trust.DOUBTFUL
    return Trust.SURE if token.confidence >= _SURE else Trust.DOUBTFUL


def _hides_a_script(token: Token, line: Line) -> bool:
    off_line = sum(bool(level_of(glyph, line)) and is_letter_sized(glyph, line) for glyph in token.glyphs)
    off_line += sum(_is_raised_minus(glyph, line) for glyph in token.glyphs[1:])
    if any(map(str.isdigit, token.text)):  # a small fraction's figures lie over its slash
        stacked = (blot for glyph in token.glyphs if _has_two_bodies(glyph, line) for blot in glyph.blots)
        parts = (Glyph([blot], blot.box) for blot in stacked if blot.box.height > 0.45 * line.height)
        off_line += any(level_of(part, line) > 0 for part in parts)
    return off_line > len(_FLOATING.findall(token.text)) + len(regex.findall('["“”]', token.text))


def _has_two_bodies(glyph: Glyph, line: Line) -> bool:
    """The halves of a broken digit are not side by side, and are together no taller than the others."""
    bodies = [blot.box for blot in glyph.blots if blot.box.height > _POINT * line.height]
    return any(
        first.shared_height(second) > _POINT * line.height or glyph.box.height > line.height / _DIGIT
        for first, second in pairwise(bodies)
    )


def _has_lost_a_mark(token: Token, line: Line) -> bool:
    """An accent, or the dot or bar of a recurring decimal, that is in the ink and not in the text."""
    tops = [glyph.box.top for glyph in token.glyphs if glyph.box.height > line.height / 2]
    ceiling = max(tops, default=0) if any(map(str.isdigit, token.text)) else inf  # over a broken digit's top
    marked = 0
    for glyph in token.glyphs:
        body, *others = sorted((blot.box for blot in glyph.blots), key=lambda box: -box.height)
        marked += body.height > line.height / 2 and any(
            box.height <= _POINT * line.height
            and (box.bottom < min(body.top, ceiling) or box.top > line.baseline)
            for box in others
        )
    return marked > len(_MARKS.findall(unicodedata.normalize("NFD", token.text)))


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


def _is_struck_out(blot: Patch, line: Line) -> bool:
    """Digits that a level stroke ties together."""
    third = len(blot.shape) // 3
    is_several = blot.box.width > blot.box.height > line.height * _DIGIT
    return is_several and bool((blot.shape[third:-third].mean(axis=1) > _RIGHT_ACROSS).any())


def _is_point(glyph: Glyph, line: Line) -> bool:
    return abs(glyph.box.bottom - line.baseline) < _POINT * line.height / 2 and glyph.box.height > 1


def _is_raised_minus(glyph: Glyph, line: Line) -> bool:
    return len(glyph.blots) == 1 and glyph.box.width > 2 * glyph.box.height and level_of(glyph, line) > 0


def _is_dash(glyph: Glyph, line: Line) -> bool:
    return (
        glyph.box.width > 1.5 * glyph.box.height and 0.2 < (line.baseline - glyph.box.y) / line.height < 0.7
    )
