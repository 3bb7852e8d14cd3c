"""Lines that are there to be measured. As pictures they keep their length, which answer lines would not."""

from collections.abc import Sequence

from handoutkit.readers.pages.marks import Box, Drawing
from handoutkit.readers.pages.ruled.rules import is_level
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.text.lines import Line, lines_of
from handoutkit.readers.pages.text.markers import marker_of
from handoutkit.words import speaks_of_measuring

# In ems.
_TO_A_WORD = 0.7
_BETWEEN_ANSWER_LINES = 3

_HALF_THICKNESS = 2.5  # points, that are cut out on each side


def keep_lines_to_measure(marks: Marks, setting: Setting) -> None:
    """In doubt it is one, since a child can write on any line but measure only a true one."""
    if not (marks.rules and speaks_of_measuring(" ".join(word.text for word in setting.page.words))):
        return
    lines = sorted(lines_of(setting.page.words, setting.is_mirrored), key=lambda line: line.baseline)
    for rule in take(
        marks.rules,
        lambda rule: (
            is_level(rule) and _is_asked_for(rule, lines) and not _is_for_writing(rule, marks, setting.size)
        ),
    ):
        marks.drawings.append(Drawing(rule.grown(0, _HALF_THICKNESS)))


def _is_asked_for(rule: Box, lines: Sequence[Line]) -> bool:
    """By its own question, or by an instruction that it stands under."""
    for line in reversed([line for line in lines if line.box.top < rule.y and line.word_count > 1]):
        if speaks_of_measuring(line.text):
            return True
        if line.is_prose and (marker := marker_of(line)) and not marker.is_letter:
            break
    return False


def _is_for_writing(rule: Box, marks: Marks, size: float) -> bool:
    """It is one of several alike, underlines words, or stands between "=" and a unit."""
    near = rule.grown(size * _TO_A_WORD, 0)._replace(top=rule.y - size / 2)
    has_word = any(
        near.meets(word.box) and (word.right > rule.left or word.is_prose or word.text.endswith(("=", ":")))
        for word in marks.words
    )
    reach = rule.grown(1, size * _BETWEEN_ANSWER_LINES)
    return has_word or sum(reach.holds(other) and other.width > rule.width - 2 for other in marks.rules) > 1
