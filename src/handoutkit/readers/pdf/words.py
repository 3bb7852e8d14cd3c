"""Letters gathered into words."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import ASCENT, Box, Tag, Word, around
from handoutkit.readers.pdf.glyphs import Glyph, Run
from handoutkit.readers.pdf.spelling import UNKNOWN

# In ems.
_NARROWEST_SPACE, _WIDEST_TRACKING = 0.15, 0.4
_NO_SPACE = 0.02
_DEEPEST_KERN = 0.45
_SAME_BASELINE = 0.08

_FEWEST_TRACKED = 4  # letters
_WORDS_IN_A_BLOCK = 1_000_000  # more than a page can have, so that the tags' order comes before the file's


def words_of(glyphs: Sequence[Glyph], tags: Mapping[int, Tag]) -> list[Word]:
    """`tags` are given only where they are sound."""
    words: list[Word] = []
    last: Glyph | None = None
    for run, group in groupby(glyphs, lambda glyph: glyph.run):
        own = list(group)
        if not run.is_level:
            words.append(_turned(run, own, tags, len(words)))
            last = None
            continue
        widest = (_NARROWEST_SPACE + _tracking(own)) * run.size
        for glyph in own:
            if (
                last
                and glyph.follows_space
                and abs(glyph.left - last.right) < _NO_SPACE * run.size
                and not last.run.emphasis & Emphasis.STRESS
            ):
                glyph.follows_space = False  # PDFium has guessed one
            if last and _goes_on(last, glyph, widest):
                _add(words[-1], glyph, last)
            else:
                words.append(word := _word(glyph, tags, len(words)))
                if last and glyph.follows_space and not any(map(_runs_left, (last.text, glyph.text))):
                    max(words[-2], word, key=lambda one: one.left).is_spaced = True
            last = glyph
    return words


def _word(glyph: Glyph, tags: Mapping[int, Tag], number: int) -> Word:
    run = glyph.run
    tag = tags.get(run.painted.content_id)
    return Word(
        glyph.text,
        glyph.left,
        glyph.right,
        glyph.baseline,
        run.size,
        run.emphasis,
        run.colour,
        is_unsure=glyph.text == UNKNOWN,
        order=number + (tag.block * _WORDS_IN_A_BLOCK if tag else 0),
        tag=tag if tag and not tag.is_loose else None,
        ink=glyph.ink,
    )


def _turned(run: Run, glyphs: Sequence[Glyph], tags: Mapping[int, Tag], number: int) -> Word:
    word = _word(glyphs[0], tags, number)
    word.text = "".join(" " * glyph.follows_space + glyph.text for glyph in glyphs).strip()
    word.ink = box = run.painted.box
    word.left, word.right, word.baseline = box.left, box.right, box.top + run.size * ASCENT
    word.is_turned, word.is_unsure = True, UNKNOWN in word.text
    return word


def _tracking(glyphs: Sequence[Glyph]) -> float:
    """The room that all its letters have between them, in ems."""
    if len(glyphs) < _FEWEST_TRACKED or len(glyphs[1].text) > 1 or not glyphs[1].text.isalpha():
        return 0
    least = min(after.left - before.right for before, after in pairwise(glyphs)) / glyphs[0].run.size
    return least if 0 < least < _WIDEST_TRACKING else 0


def _goes_on(last: Glyph, glyph: Glyph, widest: float) -> bool:
    one, other, size = last.run, glyph.run, glyph.run.size
    if glyph.follows_space or abs(last.baseline - glyph.baseline) > size * _SAME_BASELINE:
        return False
    if one is not other and (one.size, one.emphasis, one.colour) != (size, other.emphasis, other.colour):
        return False
    if (last.text == "_") != (glyph.text == "_") or (last.text == UNKNOWN) != (glyph.text == UNKNOWN):
        return False
    runs_left = _runs_left(glyph.text)
    if runs_left != _runs_left(last.text) or last.ink or glyph.ink:
        return False
    if _is_one_sign(last, glyph):
        return True
    gap = (
        min(last.left - glyph.right, glyph.left - last.right, key=abs)
        if runs_left
        else glyph.left - last.right
    )
    return -size * _DEEPEST_KERN < gap < widest


def _add(word: Word, glyph: Glyph, last: Glyph) -> None:
    if _runs_left(glyph.text) and (_is_one_sign(last, glyph) or glyph.left > last.left):
        # PDFium turns the letters of a ligature round with the rest of the line.
        at = len(word.text) - len(last.text) if _is_one_sign(last, glyph) else 0
        word.text = word.text[:at] + glyph.text + word.text[at:]
    else:
        word.text += glyph.text
    word.left, word.right = min(word.left, glyph.left), max(word.right, glyph.right)


def _is_one_sign(last: Glyph, glyph: Glyph) -> bool:
    return last.left == glyph.left and last.right == glyph.right and last.run is glyph.run


def _runs_left(letters: str) -> bool:
    return not letters.isascii() and unicodedata.bidirectional(letters[0]) in ("R", "AL")


def holes_left_by(concealed: Sequence[Glyph], words: Sequence[Word]) -> Iterator[Box]:
    """Where a concealed answer stood in a line, the class sees a place to write."""
    for group in clusters(concealed, lambda glyph: glyph.box.grown(glyph.run.size / 3, -glyph.run.size / 3)):
        hole = around(glyph.box for glyph in group)
        beside = [word for word in words if abs(word.box.y - hole.y) < word.size / 3]
        is_free = all(word.box.shared_width(hole) < word.size / 3 for word in beside)
        if is_free and any(-word.size < word.box.shared_width(hole) for word in beside):
            yield hole
