"""Maths that is not set on one line. A plain fraction is read, and the rest becomes a picture."""

import re
from collections.abc import Sequence
from itertools import combinations

from handoutkit import maths
from handoutkit.content.nodes import Emphasis, Equation, Gap, Words
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.inlines import LARGEST_SCRIPT
from handoutkit.readers.pages.lines import Line, lines_of
from handoutkit.readers.pages.marks import OBJECT, Box, Word, around
from handoutkit.readers.pages.rules import is_level
from handoutkit.readers.pages.setting import Marks, Setting, take

_KEPT_AS_PICTURE = Remark(
    "import",
    "maths or signs that could not be read for certain are kept as pictures",
    "see that each is whole and in its place",
)
_FRACTIONS = Remark("import", "fractions were rebuilt as equations", "read them against the original")

# In ems.
_ABOVE_BAR, _BELOW_BAR = 0.85, 1.3  # to the baselines of a fraction's two parts
_BAR_OVERHANG = 0.6
_AXIS = 0.28  # the height of a fraction's bar over the baseline beside it
_WITHIN_A_FORMULA = 0.1
_TO_A_SCRIPT = 0.2
_TOKEN = re.compile(
    r"(?P<number>\d+(?:[.,\s]\d+)*)|(?P<text>[^\W\d_]{3,}(?: [^\W\d_]+)*)|(?P<letter>[^\W\d_])|(?P<sign>\S)"
)


def read_fractions(marks: Marks, setting: Setting) -> None:
    """The shortest bars come first, so that one fraction may hold another."""
    for bar in sorted(filter(is_level, marks.rules), key=lambda rule: rule.width):
        reach = bar.grown(setting.size * 3)
        near = [
            word for word in marks.words if reach.top < word.baseline < reach.bottom and reach.meets(word.box)
        ]
        over = [word for word in near if word.box.shared_width(bar) > 0.5]
        top = [w for w in over if w.box.y < bar.y and bar.y - w.box.bottom < w.size * (_ABOVE_BAR - 0.2)]
        bottom = [w for w in over if w.box.y > bar.y and w.box.top - bar.y < w.size * (_BELOW_BAR - 0.75)]
        top += [
            w
            for w in over
            if w not in top and w.box.y < bar.y and any(_is_script_of(w, base) for base in top)
        ]
        bottom += [
            w
            for w in over
            if w not in bottom and w.box.y > bar.y and any(_is_script_of(w, base) for base in bottom)
        ]
        if not (bottom and _is_one_part(bottom, bar, near)) or (top and not _is_one_part(top, bar, near)):
            continue
        size, parts = max(word.size for word in (*top, *bottom)), {*top, *bottom}
        beside = [w for w in near if w not in parts and abs(w.baseline - w.size * _AXIS - bar.y) < w.size / 4]
        spare = bar.width - around(word.box for word in parts).width
        is_wordy = any(len(word.text) > 2 and word.text.isalpha() for word in parts)
        if not beside and (not top or is_wordy or spare > size * 4 * _BAR_OVERHANG):
            continue
        marks.rules.remove(bar)
        take(marks.words, parts.__contains__)
        size = max((word.size for word in beside), default=max(size, setting.size))
        fraction = Word(
            OBJECT,
            bar.left,
            bar.right,
            bar.y + size * _AXIS,
            size,
            order=bottom[0].order,
            tag=bottom[0].tag,
        )
        fraction.ink = around([bar, *(word.box for word in parts)])
        if (below := _row(bottom)) and (above := _row(top) if top else (maths.Token("text", "\xa0" * 5),)):
            fraction.inline = Equation((maths.Fraction(above, below),))
            setting.remark(_FRACTIONS)
        fraction.is_unsure = not fraction.inline
        marks.words.append(fraction)


def _is_script_of(word: Word, base: Word) -> bool:
    return word.size < base.size * LARGEST_SCRIPT and base.box.grown(base.size * _TO_A_SCRIPT).meets(word.box)


def _is_one_part(part: Sequence[Word], bar: Box, near: Sequence[Word]) -> bool:
    """It lies within the bar, about its middle, and is no piece of a longer line of text."""
    box, size = around(word.box for word in part), max(word.size for word in part)
    if (
        box.left < bar.left - size / 4
        or box.right > bar.right + size / 4
        or abs(box.x - bar.x) > size * _BAR_OVERHANG
    ):
        return False
    level = (word for word in near if word not in part and abs(word.baseline - part[0].baseline) < size / 8)
    return not any(word.box.shared_width(box) > -size * 0.45 for word in level)


def _row(words: Sequence[Word]) -> maths.Row:
    """Nothing, unless they are one line with at most one level of powers and indices."""
    lines = lines_of(words, is_mirrored=False)
    if len(lines) > 1 or any(word.is_unsure or word.text == "√" for word in words) or _stacked(lines[0]):
        return ()
    row: list[maths.Part] = []
    for inline in lines[0].inlines:
        if isinstance(inline, Equation):
            row += inline.row
        elif isinstance(inline, Gap):
            row.append(maths.Token("text", inline.text))
        elif not isinstance(inline, Words):
            return ()
        elif not inline.emphasis & (Emphasis.RAISED | Emphasis.LOWERED):
            row += _tokens(inline.text)
        elif not row:
            return ()
        elif Emphasis.RAISED in inline.emphasis:
            row[-1] = maths.Scripts((row[-1],), high=_tokens(inline.text))
        else:
            row[-1] = maths.Scripts((row[-1],), low=_tokens(inline.text))
    return tuple(row)


def _tokens(text: str) -> maths.Row:
    return tuple(maths.Token(found.lastgroup, found[0]) for found in _TOKEN.finditer(text))  # type: ignore[arg-type]


def _stacked(line: Line) -> list[Word]:
    """Words one over the other, and scripts that have scripts of their own."""
    small = [
        w
        for w in line.words
        if w.size < line.size * LARGEST_SCRIPT and abs(w.baseline - line.baseline) > line.size * 0.08
    ]
    return [
        word
        for one, other in combinations(small, 2)
        if abs(one.baseline - other.baseline) > line.size * 0.1
        and one.box.shared_width(other.box) > -line.size * 0.12
        for word in (one, other)
    ]


def _adrift(line: Line, words: Sequence[Word]) -> list[Word]:
    """A few small signs that are in no line but hang on a word, with that word."""
    if len(line.words) > 3 or line.word_count or sum(len(word.text) for word in line.words) > 5:
        return []
    bases = [word for word in words if word not in line.words and _is_script_of(line.words[0], word)]
    return [*line.words, *bases[:1]] if bases else []


def picture_the_unsure(marks: Marks, setting: Setting) -> None:
    """Each becomes a word that holds its picture, with all that touches it."""
    for line in lines_of(marks.words, setting.is_mirrored):
        for word in (*_stacked(line), *_adrift(line, marks.words)):
            word.is_unsure = True
    if not any(word.is_unsure for word in marks.words):
        return
    for group in clusters(
        [w for w in marks.words if w.is_unsure], lambda w: w.box.grown(w.size * _WITHIN_A_FORMULA, 0)
    ):
        if not (group := [word for word in group if word in marks.words]):
            continue
        box, size = _formula_around(around(word.box for word in group), marks, group[0].size), group[0].size
        held = take(marks.words, lambda word, box=box: box.has_centre_of(word.box))  # type: ignore[misc]
        take(marks.rules, box.grown(1).holds)
        beside = [
            w for w in marks.words if box.top < w.box.y < box.bottom and w.box.shared_width(box) > -size * 2
        ]
        main = min(beside or held, key=lambda word: (word.size < size, abs(word.box.y - box.y)))
        baseline = main.baseline if beside or not main.ink else box.y + size * _AXIS
        picture = setting.picture(box.grown(0.6, 1), type_size=max(word.size for word in (main, *held)))
        is_spaced = min(held, key=lambda word: word.left).is_spaced
        whole = Word(
            OBJECT, box.left, box.right, baseline, main.size, is_spaced=is_spaced, inline=picture, ink=box
        )
        whole.order, whole.tag = group[0].order, group[0].tag
        marks.words.append(whole)
        setting.remark(_KEPT_AS_PICTURE)


def _formula_around(box: Box, marks: Marks, size: float) -> Box:
    """A tall sign takes in what stands beside it on other baselines, such as limits or a matrix."""
    while True:
        bars = [
            r
            for r in marks.rules
            if is_level(r) and r.grown(1.5).meets(box) and r.width < size * 30 and r.y < box.y
        ]
        grown = around([box, *bars])
        parts = [word.box for word in marks.words if _is_part(word, grown, marks.words, size)]
        if (grown := around([grown, *parts])) == box:
            return box
        box = grown


def _is_part(word: Word, formula: Box, words: Sequence[Word], size: float) -> bool:
    box = word.box
    if formula.has_centre_of(box):
        return True
    if formula.height < size * 1.6 or not formula.grown(size * 1.1, size * 0.4).meets(box):
        return False
    if formula.top < box.y < formula.bottom:
        return word.is_unsure or (
            abs(box.y - formula.y) > size * 0.3 and not (len(word.text) > 3 and word.text.isalpha())
        )
    return word.size < size * 0.85 and box.shared_width(formula) > -size * 0.2
