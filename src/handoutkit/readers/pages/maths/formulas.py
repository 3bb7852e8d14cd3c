"""Maths that is not set on one line, and signs that cannot be told. They are kept as pictures."""

from collections.abc import Sequence
from itertools import combinations

from handoutkit.content.nodes import Gap
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box, Word, around
from handoutkit.readers.pages.setting import Marks, Setting
from handoutkit.readers.pages.text.inlines import LARGEST_SCRIPT
from handoutkit.readers.pages.text.lines import Line, lines_of

_KEPT_AS_PICTURE = Remark(
    "import",
    "maths or signs that could not be read for certain are kept as pictures",
    "see that each is whole and in its place",
)

# In ems.
AXIS = 0.28  # the height of a fraction's bar over the baseline beside it
TO_A_SCRIPT = 0.2
_OFF_THE_BASELINE = 0.09
_TOUCHING, _TO_A_LIMIT, _IN_A_MATRIX, _TO_ITS_LINE = 0.14, 0.45, 1.1, 3
_TALL, _WIDEST, _LARGEST_LIMIT = 1.6, 14, 0.8
_REACH = 40, 6  # across and down, within which its parts are looked for

_LONGEST_SCRIPT = 5  # characters
_ROUND_A_CUT = 0.6, 1  # points across and down


def picture_the_unsure(marks: Marks, setting: Setting) -> None:
    """Each formula with a doubtful part becomes one word, which holds its picture."""
    has_scripts = len({word.size for word in marks.words}) > 1
    for line in lines_of(marks.words, setting.is_mirrored) if has_scripts else ():
        for word in (*stacked_in(line), *_adrift(line, marks.words)):
            word.is_unsure = True
    formulas: list[Box] = []
    for word in marks.words:
        if word.is_unsure and not any(box.holds(word.box) for box in formulas):
            formulas.append(_formula_around(word.box, marks.words, max(word.size, setting.size)))
    for box in map(around, clusters(formulas, lambda box: box.grown(0, -1))):
        if held := marks.take_words(box):
            marks.words.append(_pictured(box, held, marks.words, setting))
            setting.remark(_KEPT_AS_PICTURE)


def is_script_of(word: Word, base: Word) -> bool:
    return word.size < base.size * LARGEST_SCRIPT and base.box.grown(base.size * TO_A_SCRIPT).meets(word.box)


def stacked_in(line: Line) -> list[Word]:
    """Powers above indices, and scripts that have scripts of their own."""
    shift = line.size * _OFF_THE_BASELINE
    small = [
        w
        for w in line.words
        if w.size < line.size * LARGEST_SCRIPT and abs(w.baseline - line.baseline) > shift
    ]
    return [
        word
        for one, other in combinations(small, 2)
        if abs(one.baseline - other.baseline) > shift
        and one.box.shared_width(other.box)
        > line.size * (_TOUCHING if _are_opposite(one, other, line) else -_TOUCHING)
        for word in (one, other)
    ]


def _are_opposite(one: Word, other: Word, line: Line) -> bool:
    """An index and a power of one size may follow each other, as in an ion."""
    return one.size == other.size and (one.baseline < line.baseline) != (other.baseline < line.baseline)


def _adrift(line: Line, words: Sequence[Word]) -> list[Word]:
    """A few small signs that are in no line but hang on a word, with that word."""
    if sum(len(word.text) for word in line.words) > _LONGEST_SCRIPT or line.word_count:
        return []
    bases = [word for word in words if is_script_of(line.words[0], word) and word not in line.words]
    return [*line.words, bases[0]] if bases else []


def _pictured(box: Box, held: Sequence[Word], others: Sequence[Word], setting: Setting) -> Word:
    """It takes the baseline of the text beside it."""
    size, first = max(word.size for word in held), min(held, key=lambda word: word.left)
    beside = [
        w for w in others if box.top < w.box.y < box.bottom and w.box.shared_width(box) > -size * _TO_ITS_LINE
    ]
    main = min(beside or held, key=lambda word: (bool(word.ink), word.size < size, abs(word.box.y - box.y)))
    whole = first.neighbour(
        setting.picture(box.grown(*_ROUND_A_CUT), type_size=max(size, main.size)), box.left, box.right
    )
    whole.baseline, whole.size = box.y + size * AXIS if main.ink else main.baseline, main.size
    whole.ink, whole.is_spaced = box, first.is_spaced
    return whole


def _formula_around(box: Box, words: Sequence[Word], size: float) -> Box:
    reach = box.grown(*(size * ems for ems in _REACH))
    near = [word for word in words if reach.meets(word.box)]
    while (grown := around([box, *(word.box for word in near if _is_part(word, box, size))])) != box:
        box = grown
    return box


def _is_part(word: Word, formula: Box, size: float) -> bool:
    """What touches a formula is part of it. So are limits, and the rows beside a tall bracket."""
    box = word.box
    across, down = -box.shared_width(formula) / size, -box.shared_height(formula) / size
    if formula.has_centre_of(box):
        return True
    if across > _IN_A_MATRIX or down > _TO_A_LIMIT or (word.is_prose and not word.is_unsure):
        return False
    if not formula.top < box.y < formula.bottom:
        return word.size < size * _LARGEST_LIMIT and across < _TOUCHING
    if across < _TOUCHING:
        return word.text not in ".,;:?"
    if formula.height < size * _TALL or word.is_unsure:
        return formula.height >= size * _TALL
    is_label = box.right < formula.left and word.text.endswith((".", ")", ":"))
    if is_label or isinstance(word.inline, Gap) or (len(word.text) > 1 and word.text.isalpha()):
        return False
    # A picture stands on the baseline, so the signs beside a tall one would seem to belong to its last row.
    return abs(box.y - formula.y) > size * AXIS or (across < _TO_A_LIMIT and formula.width < size * _WIDEST)
