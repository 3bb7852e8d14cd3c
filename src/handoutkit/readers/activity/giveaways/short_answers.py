"""Answers whose label is one letter, as in "A: Lima". The letter may also be an option's, or a speaker's."""

import re

from handoutkit.readers.activity.giveaways.line import REACH, Line
from handoutkit.readers.activity.teacher_words import is_an_answer, pattern

SHORT_LABEL = r"(?:^\W*|[(\[]|[.?] +)(?P<letter><answer_letter>)\d*(?P<dot>\.)? ?: *"

_SHORT_QUESTION = re.compile(r"\W*[qfp]\d* ?[:.]")
_OTHER_LETTER = re.compile(r"(?:^|\W)([a-z]) ?:")


def has_short_answer(line: Line) -> bool:
    text = line.text[: 2 * REACH]
    label = pattern(SHORT_LABEL).search(text)
    if not label or not is_an_answer(text[label.end() :]):
        return False
    letters = {
        letter for near in (text, *line.above[:1], *line.below[:1]) for letter in _OTHER_LETTER.findall(near)
    }
    if letters - {label["letter"], *"qfp"}:
        return False
    above = "".join(line.above[:1])
    is_under_question = _SHORT_QUESTION.match(above) or above.endswith("?")
    is_capital = re.search(rf"\b{label['letter'].upper()}\d*\.? ?:", line.as_typed)
    return bool(is_under_question and not label.start()) or bool(
        is_capital and (label.start() or label["dot"])
    )
