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
from handoutkit.typography.glue import NO_BREAK_SPACE

_KEPT_AS_PICTURE = Remark(
    "import",
    "maths or signs that could not be read for certain are kept as pictures",
    "see that each is whole and in its place",
)
_FRACTIONS = Remark("import", "fractions were rebuilt as equations", "read them against the original")

# In ems.
_TO_THE_BAR, _WIDEST_WITH_A_GAP = 0.6, 3
_BAR_OVERHANG = 0.6
_AXIS = 0.28  # the height of a fraction's bar over the baseline beside it
_WITHIN_A_FORMULA, _IN_A_MATRIX, _TO_A_LIMIT = 0.14, 1.1, 0.45
_TALL, _WIDEST_FORMULA, _LARGEST_LIMIT = 1.6, 14, 0.8
_TO_A_SCRIPT = 0.2
_TO_FILL_IN = (maths.Token("text", NO_BREAK_SPACE * 5),)
_TOKEN = re.compile(
    r"(?P<number>\d+(?:[.,\s]\d+)*)|(?P<text>[^\W\d_]{3,}(?: [^\W\d_]+)*)|(?P<letter>[^\W\d_])|(?P<sign>\S)"
)


def read_fractions(marks: Marks, setting: Setting) -> None:
    """The shortest bars come first, so that one fraction may hold another."""
    for bar in sorted(filter(is_level, marks.rules), key=lambda rule: rule.width):
        reach = bar.grown(setting.size * 3)
        near = [w for w in marks.words if reach.top < w.baseline < reach.bottom and reach.meets(w.box)]
        over = [word for word in near if word.box.shared_width(bar) > 0.5]
        top = _part([word for word in over if word.box.y < bar.y], bar)
        bottom = _part([word for word in over if word.box.y > bar.y], bar)
        parts = [*top, *bottom]
        beside = [w for w in near if w not in parts and abs(w.baseline - w.size * _AXIS - bar.y) < w.size / 6]
        if not parts or not all(_is_one_part(part, bar, near) for part in (top, bottom) if part):
            continue
        if bar in marks.rules and _is_a_fraction(top, bottom, bar, beside):
            size = max((word.size for word in beside), default=max(setting.size, *(w.size for w in parts)))
            take(marks.words, parts.__contains__)
            marks.words.append(_fraction(top, bottom, bar, size, marks))
            if marks.words[-1].inline:
                setting.remark(_FRACTIONS)


def _part(words: Sequence[Word], bar: Box) -> list[Word]:
    """Those that are close to the bar, with their powers and indices."""
    close = [word for word in words if -word.box.shared_height(bar) < word.size * _TO_THE_BAR]
    return [word for word in words if word in close or any(_is_script_of(word, base) for base in close)]


def _is_a_fraction(top: Sequence[Word], bottom: Sequence[Word], bar: Box, beside: Sequence[Word]) -> bool:
    """One with words in it, or a part to be filled in, must stand in a line with its bar at mid-height."""
    parts = [*top, *bottom]
    size, spare = parts[0].size, bar.width - around(word.box for word in parts).width
    if any(-size * 2 < word.box.shared_width(bar) <= 0.5 for word in beside):
        return bool(top and bottom) or bar.width < size * _WIDEST_WITH_A_GAP
    return bool(top and bottom) and not any(map(_is_prose, parts)) and spare < size * 4 * _BAR_OVERHANG


def _fraction(top: Sequence[Word], bottom: Sequence[Word], bar: Box, size: float, marks: Marks) -> Word:
    parts = [*top, *bottom]
    ink = around([bar, *(word.box for word in parts)])
    rules = take(marks.rules, ink.grown(1, size * _TO_A_SCRIPT).holds)
    above, below = (_row(part) if part else _TO_FILL_IN for part in (top, bottom))
    equation = Equation((maths.Fraction(above, below),)) if above and below and len(rules) == 1 else None
    return Word(
        OBJECT,
        bar.left,
        bar.right,
        bar.y + size * _AXIS,
        size,
        is_unsure=not equation,
        order=parts[0].order,
        tag=parts[0].tag,
        inline=equation,
        ink=around([ink, *rules]),
    )


def _is_prose(word: Word) -> bool:
    letters = word.text.strip(".,;:?!")
    return len(letters) > 2 and letters.isalpha()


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
    """Each formula with a doubtful part becomes one word, which holds its picture."""
    has_scripts = len({word.size for word in marks.words}) > 1
    for line in lines_of(marks.words, setting.is_mirrored) if has_scripts else ():
        for word in (*_stacked(line), *_adrift(line, marks.words)):
            word.is_unsure = True
    formulas: list[Box] = []
    for word in marks.words:
        if word.is_unsure and not any(box.holds(word.box) for box in formulas):
            formulas.append(_formula_around(word.box, marks.words, max(word.size, setting.size)))
    for group in clusters(formulas, lambda box: box.grown(0, -1)):
        box = around(group)
        if held := take(marks.words, lambda word, box=box: box.has_centre_of(word.box)):  # type: ignore[misc]
            marks.words.append(_pictured(box, held, marks.words, setting))
            setting.remark(_KEPT_AS_PICTURE)


def _pictured(box: Box, held: Sequence[Word], others: Sequence[Word], setting: Setting) -> Word:
    """It takes the baseline of the text beside it."""
    size, first = max(word.size for word in held), min(held, key=lambda word: word.left)
    beside = [w for w in others if box.top < w.box.y < box.bottom and w.box.shared_width(box) > -size * 3]
    main = min(beside or held, key=lambda word: (bool(word.ink), word.size < size, abs(word.box.y - box.y)))
    baseline = box.y + size * _AXIS if main.ink else main.baseline
    picture = setting.picture(box.grown(0.6, 1), type_size=max(size, main.size))
    return Word(
        OBJECT,
        box.left,
        box.right,
        baseline,
        main.size,
        is_spaced=first.is_spaced,
        order=first.order,
        tag=first.tag,
        inline=picture,
        ink=box,
    )


def _formula_around(box: Box, words: Sequence[Word], size: float) -> Box:
    near = [word for word in words if box.grown(size * 40, size * 6).meets(word.box)]
    while (grown := around([box, *(word.box for word in near if _is_part(word, box, size))])) != box:
        box = grown
    return box


def _is_part(word: Word, formula: Box, size: float) -> bool:
    """What touches a formula is part of it. So are limits, and the rows beside a tall bracket."""
    box = word.box
    across, down = -box.shared_width(formula) / size, -box.shared_height(formula) / size
    if formula.has_centre_of(box):
        return True
    if across > _IN_A_MATRIX or down > _TO_A_LIMIT or _is_prose(word) and not word.is_unsure:
        return False
    if not formula.top < box.y < formula.bottom:
        return word.size < size * _LARGEST_LIMIT and across < _WITHIN_A_FORMULA
    if across < _WITHIN_A_FORMULA:
        return word.text not in ".,;:?"
    if formula.height < size * _TALL:
        return False
    is_text = (
        isinstance(word.inline, Gap)
        or (len(word.text) > 1 and word.text.isalpha())
        or word.text.endswith((".", ")", ":"))
        and box.right < formula.left
    )
    if abs(box.y - formula.y) > size * _AXIS:
        return word.is_unsure or not is_text
    # A picture stands on the baseline, so the signs beside a tall one would seem to belong to its last row.
    return word.is_unsure or (not is_text and across < _TO_A_LIMIT and formula.width < size * _WIDEST_FORMULA)
