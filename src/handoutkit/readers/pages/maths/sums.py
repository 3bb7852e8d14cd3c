"""Column sums. Their digits must stay in line, so each is set as code, with room for its answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from handoutkit.content.nodes import Emphasis, Passage, Words
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box, Word, around
from handoutkit.readers.pages.pieces import Placed
from handoutkit.readers.pages.ruled.rules import is_level
from handoutkit.readers.pages.setting import Marks, take
from handoutkit.readers.pages.text.lines import Line, lines_of

# In ems.
_WIDEST, _TALLEST = 14, 9
_BESIDE_THE_BAR = 2
_LEADING = 1.9
_TO_THE_ANSWER = 0.8
_SECOND_BAR = 3
_WITHIN_A_TYPED_SUM = 0.95, 0.8  # half of the widest gap across, and down

_OPERAND = re.compile(r"(?:([-+−–×x*÷:])\s*)?([£$€]?\d[\d.,\s]*)")
_TYPED_BAR = re.compile(r"[-–=─]{3,}")
_WORDED = re.compile(r"[^\W\d_]{3}|[{};]")


class _Operand(NamedTuple):
    sign: str
    number: str
    lines: list[Line]


def take_sums(marks: Marks, size: float) -> Iterator[Placed]:
    yield from _typed_sums(marks)
    for bar in [rule for rule in marks.rules if is_level(rule) and rule.width < size * _WIDEST]:
        if bar in marks.rules and (found := _sum_above(bar, marks, size)):
            yield found


def _typed_sums(marks: Marks) -> Iterator[Placed]:
    """Those in a typewriter's letters, with a row of dashes for a bar."""
    typed = [w for w in marks.words if Emphasis.CODE in w.emphasis and not (w.inline or w.is_unsure)]
    if not any(_TYPED_BAR.fullmatch(word.text) for word in typed):
        return
    across, down = _WITHIN_A_TYPED_SUM
    for group in clusters(typed, lambda word: word.box.grown(word.size * across, word.size * down)):
        bars = [word for word in group if _TYPED_BAR.fullmatch(word.text)]
        if bars and len(group) > 1 and not any(_WORDED.search(word.text) for word in group):
            take(marks.words, set(group).__contains__)
            for own in _side_by_side(group, bars):
                text, last = _as_typed(own, bars[0]), max(own, key=lambda word: word.baseline)
                yield _placed(text + f"\n\n{' ' * _indent(text)}{'_' * len(last.text)}" * (last in bars), own)


def _side_by_side(words: list[Word], bars: Sequence[Word]) -> list[list[Word]]:
    """Each word goes with the first bar that reaches as far right as it does."""
    ends = sorted(
        max(bar.right for bar in group) for group in clusters(bars, lambda b: Box(b.left, 0, b.right, 0))
    )

    def sum_of(word: Word) -> int:
        return sum(word.left > end for end in ends[:-1])

    return [list(own) for _, own in groupby(sorted(words, key=sum_of), sum_of)]


def _as_typed(words: Sequence[Word], bar: Word) -> str:
    letter, left = (bar.right - bar.left) / len(bar.text), min(word.left for word in words)
    rows: list[str] = []
    above = None
    for word in sorted(words, key=lambda word: (round(word.baseline / 2), word.left)):
        step = (word.baseline - above) / word.size if above is not None else 1
        rows += [""] * ((step > 0.5) + (step > _LEADING))
        rows[-1], above = rows[-1].ljust(round((word.left - left) / letter)) + word.text, word.baseline
    return dedent("\n".join(rows))


def _indent(text: str) -> int:
    last = text.rpartition("\n")[2]
    return len(last) - len(last.lstrip())


def _sum_above(bar: Box, marks: Marks, size: float) -> Placed | None:
    reach = Box(
        bar.left - size * _BESIDE_THE_BAR, bar.y - size * _TALLEST, bar.right + size / 2, bar.y + size * 2
    )
    near = lines_of((word for word in marks.words if reach.has_centre_of(word.box)), is_mirrored=False)
    rows = _operands([line for line in near if line.baseline <= bar.y + 1], bar)
    if len(rows) < 2 or not any(row.sign for row in rows):
        return None
    under = [
        line
        for line in near
        if line.box.y > bar.y
        and line.box.top - bar.y < size * _TO_THE_ANSWER
        and line.box.shared_width(bar) > 0
    ]
    result = [line for line in under if _OPERAND.fullmatch(line.text)][:1]
    blanks = [line for line in under if not line.text.strip("_")]
    used = [
        word
        for line in (*(line for row in rows for line in row.lines), *result, *blanks)
        for word in line.words
    ]
    take(marks.words, set(used).__contains__)
    take(marks.rules, bar._replace(bottom=bar.y + size * _SECOND_BAR).grown(size, 0).holds)
    numbers = _in_line([row.number for row in rows] + [line.text for line in result])
    texts = [f"{row.sign or ' '} {number}".rstrip() for row, number in zip(rows, numbers, strict=False)]
    width = len(numbers[0]) + 2
    return _placed(
        "\n".join([*texts, "-" * width, f"  {numbers[-1]}" if result else f"\n{'_' * width}"]), used
    )


def _operands(lines: Sequence[Line], bar: Box) -> list[_Operand]:
    """From the top. A question's own number may stand beside the first."""
    rows: list[_Operand] = []
    floor = bar.y
    for line in sorted(lines, key=lambda line: -line.baseline):
        if line.box.shared_width(bar) <= 0 or (rows and line.is_level_with(rows[0].lines[0])):
            continue
        own = [other for other in lines if other.is_level_with(line) and not other.text.endswith((")", "."))]
        found = _OPERAND.fullmatch(" ".join(other.text for other in own))
        is_plain = all(abs(word.baseline - line.baseline) < 1 for other in own for word in other.words)
        if not (found and is_plain) or floor - line.baseline > line.size * (_LEADING if rows else 1):
            break
        rows.insert(0, _Operand(found[1] or "", found[2], own))
        floor = line.baseline
    return rows


def _in_line(numbers: Sequence[str]) -> list[str]:
    """All get one length. They line up at their ends, or at the decimal mark if each has one."""
    numbers = [" ".join(number.split()) for number in numbers]
    if mark := next((mark for mark in ".," if all(mark in number for number in numbers)), ""):
        places = [len(number.rpartition(mark)[2]) for number in numbers]
        numbers = [number + " " * (max(places) - own) for number, own in zip(numbers, places, strict=True)]
    return [number.rjust(max(map(len, numbers))) for number in numbers]


def _placed(text: str, words: Sequence[Word]) -> Placed:
    orders = [word.order for word in words if word.order is not None]
    return Placed(around(word.box for word in words), [Passage((Words(text),), "code")], orders)
