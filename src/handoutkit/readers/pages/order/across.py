"""Lines on one baseline. They are one line, but for options and fields, each of which gets its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from handoutkit.content.cues import MARKS
from handoutkit.numerals import EMPTY_BOX
from handoutkit.readers.pages.text.inlines import gap_of
from handoutkit.readers.pages.text.lines import Line, one_line
from handoutkit.readers.pages.text.markers import is_only_a_marker, marker_of

WANTS_AN_ANSWER = (":", "=", "→")

# In ems.
STRETCHED_SPACE = 2.0  # the widest that justifying makes
_ROOM_TO_WRITE, _WIDEST_LAST_FIELD = 2.5, 10
_BEFORE_A_BOX, _BEFORE_A_LETTER = 0.2, 0.4

_LONGEST_MARKER = 4  # characters


def read_across(row: Sequence[Line]) -> list[Line]:
    lines = sorted(row, key=lambda line: line.box.left)
    parts = [part for line in _with_question_apart(lines) for part in _options_in(line)]
    groups = [[parts[0]]]
    for before, line in pairwise(parts):
        room = line.box.left - before.box.right
        is_label = ":" in line.text or line.text.endswith(WANTS_AN_ANSWER)
        is_field = before.text.endswith(WANTS_AN_ANSWER) and is_label and room > line.size * _ROOM_TO_WRITE
        if is_field:
            groups[-1].append(_gap_after(before, room))
        if is_field or _begins_another(before, line, room):
            groups.append([])
        groups[-1].append(line)
        if is_field and line is parts[-1] and line.text.endswith(WANTS_AN_ANSWER):
            groups[-1].append(_gap_after(line, min(room, line.size * _WIDEST_LAST_FIELD)))
    lines = [group[0] if len(group) == 1 else one_line(group) for group in groups]
    for line in lines:
        line.starts_paragraph |= len(lines) > 1
    return lines


def _begins_another(before: Line, line: Line, room: float) -> bool:
    if marker_of(line) and not (is_only_a_marker(line) or MARKS.fullmatch(line.text)):
        return True
    is_task = (line.has_gap or ":" in line.text) and (line.word_count or "=" in line.text)
    are_alike = (before.has_gap and is_task) or (before.is_prose and line.is_prose)
    return bool(are_alike) and room > line.size * STRETCHED_SPACE


def _with_question_apart(lines: list[Line]) -> list[Line]:
    """From the boxes to tick that follow it in its line."""
    first, *others = lines
    at = next((index for index, word in enumerate(first.words[:-1]) if word.text == EMPTY_BOX), 0)
    if not (at and first.words[at - 1].text.endswith(("?", ":"))):
        return lines
    return [replace(first, words=first.words[:at]), replace(first, words=first.words[at:]), *others]


def _options_in(line: Line) -> Iterator[Line]:
    """Options that are typed with only a space or two between them."""
    start, marker = 0, marker_of(line) if len(line.words) > 3 else None
    if marker and (marker.numerals or marker.is_box):
        least = line.size * (_BEFORE_A_BOX if marker.is_box else _BEFORE_A_LETTER)
        for index, (before, word) in enumerate(pairwise(line.words[1:-1]), 2):
            if len(word.text) <= _LONGEST_MARKER and word.left - before.right > least:
                following = marker_of(Line(line.words[index : index + 2], line.is_mirrored), marker)
                if following and following.follows(marker):
                    yield Line(line.words[start:index], line.is_mirrored, line.column)
                    start, marker = index, following
    yield Line(line.words[start:], line.is_mirrored, line.column) if start else line


def _gap_after(line: Line, room: float) -> Line:
    left = line.box.right + line.size / 3
    return Line([line.words[-1].neighbour(gap_of(room, line.size), left, left + room / 2)], line.is_mirrored)
