"""What a small shape means in a line of text: a gap, a tick box, a bullet, or a little picture."""

import re
from collections.abc import Sequence
from math import inf

from handoutkit.content.nodes import Equation, Inline
from handoutkit.numerals import BULLET, EMPTY_BOX
from handoutkit.problems import Priority
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import OBJECT, Box, Drawing, Word, around
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.text.inlines import gap_of
from handoutkit.typography.glue import TICK_BOXES

_PLAIN_BULLETS = Remark(
    "import",
    "signs that begin lines have become plain bullets",
    "if they mean something, add it in words",
    Priority.READING,
)

# In ems.
_TO_A_BOX, _TO_A_SIGN = 6.0, 2.0
_LARGEST_BULLET, _LARGEST_SIGN, _TALLEST_BOX, _TALLEST_IN_A_CHAIN = 0.6, 1.5, 2.7, 5

_MOST_RINGED = 4  # words
_OPERATORS = tuple("=+−-×÷<>*")
_UNIT = re.compile("[a-z]{1,2}")
_ARROWS = frozenset("→←⇒➔➜➡⟶")
_THUMBNAIL = 7  # pixels each way, to tell a ring by
_PAPER, _FAINTEST_INK = 240, 15  # of 255


def put_box_in_line(box: Box, marks: Marks) -> bool:
    """An empty box or a form's field becomes a tick box or a gap, if it stands in a line of text."""
    arrows = [word for word in marks.words if word.text in _ARROWS]
    word = _nearest_in_line(box, marks.words, _TO_A_BOX, _TALLEST_BOX)
    word = word or _nearest_in_line(box, arrows, _TO_A_SIGN, _TALLEST_IN_A_CHAIN)
    if not (word := word or _nearest_in_line(box, marks.words, inf, _LARGEST_SIGN)):
        return False
    is_for_a_tick = max(box.width, box.height) < word.size * _LARGEST_SIGN and not _is_in_a_sum(
        box, marks.words
    )
    if not is_for_a_tick and word.box.shared_width(box) <= -word.size * _TO_A_BOX:
        return False
    shown = EMPTY_BOX if is_for_a_tick else gap_of(box.width, word.size)
    marks.words.append(word.neighbour(shown, box.left, box.right))
    return True


def put_signs_in_lines(marks: Marks, setting: Setting) -> None:
    for group in clusters(marks.drawings, lambda drawing: drawing.box.grown(1)):
        box = around(drawing.box for drawing in group)
        word = _nearest_in_line(box, marks.words, _TO_A_SIGN, _TALLEST_BOX)
        if not word or any(map(box.grown(1).meets, marks.rules)):
            continue
        if held := [other for other in marks.words if box.has_centre_of(other.box)]:
            if len(held) > _MOST_RINGED or len({round(other.baseline) for other in (word, *held)}) > 1:
                continue
            for other in held:  # no emphasis could stand for a ring, so it is shown as it is
                other.is_unsure, other.ink = True, around([box, other.box])
        elif _is_in_a_sum(box, marks.words) and _is_ring(group, setting):
            marks.fields.append(box)
        elif box.height < word.size * _LARGEST_SIGN:
            marks.words.append(word.neighbour(_sign(group, word, marks.words, setting), box.left, box.right))
        else:
            continue
        take(marks.drawings, group.__contains__)


def put_gaps_in_sums(words: Sequence[Word]) -> None:
    """A typed box there is for a number or a sign, and is too small to write in."""
    boxes = [word for word in words if len(word.text) == 1 and word.text in TICK_BOXES]
    for row in clusters(boxes, lambda box: Box(0, box.baseline - 1, 0, box.baseline + 1)):
        others = [word for word in words if word not in row and abs(word.baseline - row[0].baseline) < 1]
        has_result = any("=" in word.text for word in others)
        is_first = not any(word.left < min(box.left for box in row) for word in others)
        terms = [word for word in others if not _UNIT.fullmatch(word.text)]
        if (has_result or not is_first) and all(_is_in_a_sum(box.box, terms) for box in row):
            for box in row:
                box.text, box.inline = OBJECT, gap_of(0, box.size)


def _is_in_a_sum(box: Box, words: Sequence[Word]) -> bool:
    """It stands by an operator, or between two numbers."""
    before = _nearest_in_line(box, [w for w in words if w.left < box.left], _TO_A_SIGN, _TALLEST_BOX)
    after = _nearest_in_line(box, [w for w in words if w.left > box.left], _TO_A_SIGN, _TALLEST_BOX)
    if (before and before.text.endswith(_OPERATORS)) or (after and after.text.startswith(_OPERATORS)):
        return True
    return all(
        word and (word.text[-1].isdigit() or isinstance(word.inline, Equation)) for word in (before, after)
    )


def _nearest_in_line(box: Box, words: Sequence[Word], farthest: float, tallest: float) -> Word | None:
    beside = [
        word
        for word in words
        if box.height < word.size * tallest
        and abs(word.box.y - box.y) < box.height / 2 + word.size / 4
        and -word.size * farthest < word.box.shared_width(box) < word.size / 2
    ]
    return max(beside, key=lambda word: word.box.shared_width(box), default=None)


def _sign(group: Sequence[Drawing], word: Word, words: Sequence[Word], setting: Setting) -> Inline | str:
    box, size = around(drawing.box for drawing in group), word.size
    before = [
        w for w in words if 0 < box.left - w.right < size * _TO_A_SIGN and abs(w.box.y - box.y) < size / 2
    ]
    if word.left > box.left and word.text[:1].isalpha() and before and _is_ring(group, setting):
        return EMPTY_BOX
    if word.left > box.left and not before:
        if (
            _is_round(group)
            and max(box.width, box.height) < size * _LARGEST_BULLET
            and word.text[:2].isalnum()
        ):
            return BULLET
        if _is_ring(group, setting):
            return EMPTY_BOX
        if group[0].is_dingbat and word.text[:1].isalpha():
            setting.remark(_PLAIN_BULLETS)
            return BULLET
    return setting.picture(box.grown(0.5), group[0].alt, size)


def _is_round(group: Sequence[Drawing]) -> bool:
    box = around(drawing.box for drawing in group)
    return len(group) <= 2 and abs(box.width - box.height) < max(box.width, box.height) / 4


def _is_ring(group: Sequence[Drawing], setting: Setting) -> bool:
    """Whether it is empty, and reaches the middle of each side of its box, as no triangle or star does."""
    if not (_is_round(group) and any(drawing.is_hollow for drawing in group)):
        return False
    box = around(drawing.box for drawing in group)
    grey = setting.page.cut(box).convert("L").resize((_THUMBNAIL, _THUMBNAIL)).tobytes()
    middle, reach = len(grey) // 2, _THUMBNAIL // 2
    sides = (middle + step * reach for step in (-1, 1, -_THUMBNAIL, _THUMBNAIL))
    return grey[middle] > _PAPER and all(grey[side] < grey[middle] - _FAINTEST_INK for side in sides)
