"""What a lone rule or a small shape means beside text: an underline, a gap, a tick box or a bullet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.colours import is_vivid
from handoutkit.content.nodes import Emphasis, Inline
from handoutkit.numerals import BULLET, EMPTY_BOX
from handoutkit.problems import Priority
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.inlines import gap_of
from handoutkit.readers.pages.marks import OBJECT, Box, Drawing, Word, around
from handoutkit.readers.pages.pieces import Ruled
from handoutkit.readers.pages.rules import is_level
from handoutkit.readers.pages.setting import Marks, Setting, take

# In ems.
_UNDER_TEXT = 0.38  # from the baseline to an underline
_ABOVE_A_GAP, _UNDER_A_GAP = 0.3, 0.6  # the same, to a gap's line
_BESIDE = 3.0
_CLOSE_UNDER = 0.9  # a rule this near the baseline above leaves no room to write
_SHORTEST_LINE, _SHORTEST_GAP = 2.5, 0.45
_LARGEST_BULLET, _LARGEST_SIGN, _TALLEST_IN_A_LINE = 0.6, 1.5, 2.7

_PLAIN_BULLETS = Remark(
    "import",
    "signs that begin lines have become plain bullets",
    "if they mean something, add it in words",
    Priority.READING,
)
_SIGNS = tuple("=+−-×÷<>*:/")
_UNDERLINED_SHARE = 0.6  # of a rule, which its words cover


def take_rules(marks: Marks) -> Iterator[Ruled]:
    """What is left in `marks` has no meaning as text, and may be part of a drawing."""
    for rule in take(marks.rules, is_level):
        level = [
            word
            for word in marks.words
            if -word.size < rule.y - word.baseline < word.size and not word.is_turned
        ]
        over = [
            word
            for word in level
            if word.box.shared_width(rule) > min(word.right - word.left, rule.width) / 2
        ]
        if struck := [word for word in over if 0.12 < (word.baseline - rule.y) / word.size < 0.5]:
            for word in struck:
                word.is_unsure = True
        elif roofed := [w for w in over if w.baseline > rule.y + w.size / 2 and _is_roof(rule, over, level)]:
            for word in roofed:
                word.is_unsure, word.ink = True, around([word.box, rule.grown(0, 0.5)])
        elif on_it := [word for word in over if -0.12 <= (rule.y - word.baseline) / word.size <= _UNDER_TEXT]:
            _underline(on_it, rule, marks)
        elif not over and (neighbour := _neighbour(rule, level)):
            marks.words.append(_beside(neighbour, rule, gap_of(rule.width, neighbour.size)))
        elif any(0 < rule.y - word.baseline < word.size * _CLOSE_UNDER for word in over):
            continue
        else:
            yield Ruled(rule)


def _is_roof(rule: Box, over: Sequence[Word], level: Sequence[Word]) -> bool:
    """The bar of a root, a recurring decimal or a division."""
    under = [word for word in over if word.baseline > rule.y]
    is_maths = not any(len(word.text) > 3 and word.text.isalpha() for word in under)
    return (
        len(under) == len(over)
        and is_maths
        and rule.width < around(w.box for w in under).width + under[0].size
    )


def _underline(words: Sequence[Word], rule: Box, marks: Marks) -> None:
    text, size = around(word.box for word in words), words[0].size
    if text.shared_width(rule) >= rule.width * _UNDERLINED_SHARE:
        for word in words:
            _underline_word(word, rule, marks)
    elif rule.right - text.right > size * _SHORTEST_LINE and words[-1].text.endswith((":", "=")):
        rest = rule._replace(left=text.right + size / 4)
        marks.words.append(_beside(words[-1], rest, gap_of(rest.width, size)))


def _underline_word(word: Word, rule: Box, marks: Marks) -> None:
    """The rule may lie under only some of its letters, whose places are estimated."""
    count, letter = len(word.text), (word.right - word.left) / len(word.text)
    start, stop = (
        min(max(round((x - word.left) / (letter or 1)), 0), count) for x in (rule.left, rule.right)
    )
    if word.inline or start >= stop or not word.text.isascii():
        start, stop = 0, count
    parts = [
        replace(
            word,
            text=word.text[a:b],
            left=word.left + a * letter,
            right=word.left + b * letter,
            is_spaced=word.is_spaced and not a,
        )
        for a, b in ((0, start), (stop, count))
        if a < b
    ]
    word.text, word.left, word.right = (
        word.text[start:stop],
        word.left + start * letter,
        word.left + stop * letter,
    )
    word.emphasis |= Emphasis.UNDERLINED
    word.is_spaced = word.is_spaced and not start
    marks.words += parts


def _neighbour(rule: Box, level: Sequence[Word]) -> Word | None:
    beside = [
        word
        for word in level
        if -_ABOVE_A_GAP <= (rule.y - word.baseline) / word.size <= _UNDER_A_GAP
        and -word.size * _BESIDE < word.box.shared_width(rule) < word.size / 2
        and rule.width >= word.size * _SHORTEST_GAP
    ]
    return max(beside, key=lambda word: (word.size, word.box.shared_width(rule)), default=None)


def _beside(neighbour: Word, box: Box, shown: Inline | str) -> Word:
    text, inline = (shown, None) if isinstance(shown, str) else (OBJECT, shown)
    word = Word(text, box.left, box.right, neighbour.baseline, neighbour.size, inline=inline)
    word.order, word.tag = neighbour.order, neighbour.tag
    return word


def neighbour_of(box: Box, words: Sequence[Word]) -> Word | None:
    """The nearest word of the line that this stands in, if it is low enough to stand in one."""
    beside = [
        word
        for word in words
        if box.top - word.size / 4 < word.box.y < box.bottom + word.size / 4
        and box.height < word.size * _TALLEST_IN_A_LINE
        and -word.size * _BESIDE * 2 < word.box.shared_width(box) < word.size / 2
    ]
    return max(beside, key=lambda word: word.box.shared_width(box), default=None)


def put_box_in_line(box: Box, marks: Marks) -> bool:
    """An empty box or a form's field becomes a tick box or a gap, if it stands in a line of text."""
    if not (neighbour := neighbour_of(box, marks.words)):
        return False
    size = neighbour.size
    is_in_a_sum = (
        neighbour.text.endswith(_SIGNS[:-2])
        if neighbour.left < box.left
        else neighbour.text.startswith(_SIGNS)
    )
    is_for_a_tick = max(box.width, box.height) < size * _LARGEST_SIGN and not is_in_a_sum
    marks.words.append(_beside(neighbour, box, EMPTY_BOX if is_for_a_tick else gap_of(box.width, size)))
    return True


def put_signs_in_lines(marks: Marks, setting: Setting) -> None:
    """A small drawing that stands alone in a line of text is a bullet, a ring to tick, or a little picture."""
    for group in clusters(marks.drawings, lambda drawing: drawing.box.grown(1)):
        box = around(drawing.box for drawing in group)
        neighbour = neighbour_of(box, marks.words) if box.height < setting.size * _TALLEST_IN_A_LINE else None
        if not neighbour or any(box.grown(1).meets(rule) for rule in marks.rules):
            continue
        size, longer = neighbour.size, max(box.width, box.height)
        is_near = neighbour.box.shared_width(box) > -size * 2
        if (
            not is_near
            or box.height > size * _LARGEST_SIGN
            or any(box.has_centre_of(w.box) for w in marks.words)
        ):
            continue
        is_round = abs(box.width - box.height) < longer / 4 and len(group) <= 2
        is_first = neighbour.left > box.left and not any(
            0 < box.left - word.right < size * 2 and abs(word.box.y - box.y) < size / 2
            for word in marks.words
        )
        if is_round and is_first and longer < size * _LARGEST_BULLET and neighbour.text[:2].isalnum():
            marks.words.append(_beside(neighbour, box, BULLET))
        elif is_round and is_first and _is_ring(group, box, setting):
            marks.words.append(_beside(neighbour, box, EMPTY_BOX))
        elif is_first and group[0].is_dingbat and neighbour.text[:1].isalpha():
            marks.words.append(_beside(neighbour, box, BULLET))
            setting.remark(_PLAIN_BULLETS)
        else:
            marks.words.append(_beside(neighbour, box, setting.picture(box.grown(0.5), group[0].alt, size)))
        take(marks.drawings, group.__contains__)


def _is_ring(group: Sequence[Drawing], box: Box, setting: Setting) -> bool:
    """Whether it is hollow, and reaches the middle of each side of its box, as no triangle or star does."""
    if not any(drawing.is_hollow for drawing in group):
        return False
    grey = setting.page.cut(box).convert("L").resize((7, 7)).tobytes()
    return all(grey[side] < grey[24] - 15 for side in (3, 21, 27, 45)) and grey[24] > 240


def mark_highlights(marks: Marks) -> None:
    """A fill as tall as a line, behind some of its words, is a marker pen's."""
    for box, colour in (fill for fill in marks.fills if is_vivid(fill.colour)):
        held = [word for word in marks.words if box.has_centre_of(word.box)]
        if (
            held
            and box.height < held[0].size * 1.7
            and box.width < around(w.box for w in held).width + held[0].size
        ):
            for word in held:
                word.highlight = colour
