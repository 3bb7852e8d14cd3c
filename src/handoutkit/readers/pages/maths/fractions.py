"""A short rule with something close above and below it is a fraction. A plain one becomes an equation."""

import re
from collections.abc import Sequence

from handoutkit import maths
from handoutkit.content.nodes import Emphasis, Equation, Gap, Inline, Words
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.marks import OBJECT, Box, Word, around
from handoutkit.readers.pages.maths.formulas import AXIS, TO_A_SCRIPT, is_script_of, stacked_in
from handoutkit.readers.pages.ruled.rules import is_level
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.text.inlines import gap_of
from handoutkit.readers.pages.text.lines import lines_of
from handoutkit.typography.glue import NO_BREAK_SPACE

_REBUILT = Remark("import", "fractions were rebuilt as equations", "read them against the original")

# In ems.
_REACH = 3
_TO_THE_BAR, _OFF_CENTRE, _OFF_THE_AXIS = 0.6, 0.6, 0.17
_OVERHANG, _MOST_SPARE = 0.25, 2.4  # of a part past its bar, and of a bar past its parts
_TO_ITS_LINE, _WIDEST_SPACE = 2, 0.45
_WIDEST_WITH_A_GAP, _WIDEST_WITH_BOXES = 3, 5

_TO_FILL_IN = (maths.Token("text", NO_BREAK_SPACE * 5),)
_TOKEN = re.compile(r"(\d+(?:[.,\s]\d+)*)|([^\W\d_]{3,}(?: [^\W\d_]+)*)|([^\W\d_])|(\S)")


def read_fractions(marks: Marks, setting: Setting) -> None:
    """The shortest bars come first, so that one fraction may hold another."""
    for bar in sorted(filter(is_level, marks.rules), key=lambda rule: rule.width):
        _fill_boxes_at(bar, marks, setting.size)
        reach = bar.grown(setting.size * _REACH)
        near = [
            word for word in marks.words if reach.top < word.baseline < reach.bottom and reach.meets(word.box)
        ]
        over = [word for word in near if word.box.shared_width(bar) > 0.5]
        top = _part([word for word in over if word.box.y < bar.y], bar)
        bottom = _part([word for word in over if word.box.y > bar.y], bar)
        parts = [*top, *bottom]
        if not parts or not all(_is_one_part(part, bar, near) for part in (top, bottom) if part):
            continue
        beside = [
            w for w in near if w not in parts and abs((w.baseline - bar.y) / w.size - AXIS) < _OFF_THE_AXIS
        ]
        if bar in marks.rules and _is_a_fraction(top, bottom, bar, beside):
            size = max(
                (word.size for word in beside), default=max(setting.size, *(word.size for word in parts))
            )
            take(marks.words, parts.__contains__)
            marks.words.append(fraction := _fraction(top, bottom, bar, size, marks))
            if fraction.inline:
                setting.remark(_REBUILT)


def _fill_boxes_at(bar: Box, marks: Marks, size: float) -> None:
    """An empty box that is about as wide as the bar, and close above or below it, is a gap."""

    def is_at_the_bar(box: Box) -> bool:
        fits = abs(box.x - bar.x) < size * _OVERHANG and -1 < bar.width - box.width < size * _MOST_SPARE
        return fits and 0 <= -box.shared_height(bar) < size * _TO_THE_BAR and box.height < size * _REACH

    for box in take(marks.fields, is_at_the_bar) if bar.width < size * _WIDEST_WITH_BOXES else ():
        gap = gap_of(box.width, size)
        marks.words.append(Word(OBJECT, box.left, box.right, box.y + size * AXIS, size, inline=gap, ink=box))


def _part(words: Sequence[Word], bar: Box) -> list[Word]:
    """Those that are close to the bar, with their powers and indices."""
    close = [word for word in words if -word.box.shared_height(bar) < word.size * _TO_THE_BAR]
    return [word for word in words if word in close or any(is_script_of(word, base) for base in close)]


def _is_one_part(part: Sequence[Word], bar: Box, near: Sequence[Word]) -> bool:
    """It lies within the bar, about its middle, and is no piece of a longer line of text."""
    box, size = around(word.box for word in part), max(word.size for word in part)
    if (
        max(bar.left - box.left, box.right - bar.right) > size * _OVERHANG
        or abs(box.x - bar.x) > size * _OFF_CENTRE
    ):
        return False
    level = (word for word in near if abs(word.baseline - part[0].baseline) < size / 8 and word not in part)
    return not any(word.box.shared_width(box) > -size * _WIDEST_SPACE for word in level)


def _is_a_fraction(top: Sequence[Word], bottom: Sequence[Word], bar: Box, beside: Sequence[Word]) -> bool:
    """One with words in it, or a part to be filled in, must stand in a line with its bar at mid-height."""
    parts = [*top, *bottom]
    size, spare = parts[0].size, bar.width - around(word.box for word in parts).width
    if any(-size * _TO_ITS_LINE < word.box.shared_width(bar) <= 0.5 for word in beside):
        return bool(top and bottom) or bar.width < size * _WIDEST_WITH_A_GAP
    return bool(top and bottom) and not any(word.is_prose for word in parts) and spare < size * _MOST_SPARE


def _fraction(top: Sequence[Word], bottom: Sequence[Word], bar: Box, size: float, marks: Marks) -> Word:
    """One that holds another rule, such as a root's, is unsure."""
    parts = [*top, *bottom]
    ink = around([bar, *(word.box for word in parts)])
    rules = take(marks.rules, ink.grown(1, size * TO_A_SCRIPT).holds)
    above, below = (_row(part) if part else _TO_FILL_IN for part in (top, bottom))
    is_plain = above and below and len(rules) == 1
    shown = Equation((maths.Fraction(above, below),)) if is_plain else OBJECT
    word = min(parts, key=lambda part: bool(part.inline)).neighbour(shown, bar.left, bar.right)
    word.baseline, word.size = bar.y + size * AXIS, size
    word.ink, word.is_unsure = around([ink, *rules]), not is_plain
    return word


def _row(words: Sequence[Word]) -> maths.Row:
    """Nothing, unless they are one line with at most one level of powers and indices."""
    line, *others = lines_of(words, is_mirrored=False)
    if others or any(word.is_unsure or word.text == "√" for word in words) or stacked_in(line):
        return ()
    row: maths.Row = ()
    for inline in line.inlines:
        if not (row := _extended(row, inline)):
            break
    return row


def _extended(row: maths.Row, inline: Inline) -> maths.Row:
    match inline:
        case Equation(inner):
            return row + inner
        case Gap():
            return row + _TO_FILL_IN
        case Words(text, emphasis) if Emphasis.RAISED in emphasis:
            return row and (*row[:-1], maths.Scripts(row[-1:], high=_tokens(text)))
        case Words(text, emphasis) if Emphasis.LOWERED in emphasis:
            return row and (*row[:-1], maths.Scripts(row[-1:], low=_tokens(text)))
        case Words(text):
            return row + _tokens(text)
    return ()


def _tokens(text: str) -> maths.Row:
    return tuple(
        maths.Token(
            "number" if number else "text" if name else "letter" if letter else "sign",
            number + name + letter + sign,
        )
        for number, name, letter, sign in _TOKEN.findall(text)
    )
