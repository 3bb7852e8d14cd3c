"""Gaps and fields that wait to be filled in. Beside them, a word such as "Teacher:" gives nothing away."""

import re
from collections.abc import Sequence
from itertools import takewhile

from handoutkit.readers.activity.teacher_words import GAP, pattern, plain, without_marks

_LONGEST_FORM_LINE = 400  # characters that are looked at
_NEARBY = 2  # lines, so that one may be empty

_LABELLED_GAP = re.compile(rf"(?:\b(?:\d{{1,3}}[a-z]?|[a-z]\d{{0,2}}|[ivx]{{2,4}})\W{{0,4}}?)?(?:{GAP})")
_RULED_LINES = re.compile(r"\s*[`~]{3,}\s*lines")
_NEXT_FIELD = rf"\b(?:<field>\b|[^\W\d_]+ ?: *(?:{GAP})).*"
_FIELD = r"\W*(?:\w+ )?<field> ?:"


def is_blank(said: str) -> bool:
    """Whether it is room to write and no more, but for numbering, units, marks and further fields."""
    if _RULED_LINES.match(said):
        return True
    own = without_marks(pattern(_NEXT_FIELD).sub("", said[:_LONGEST_FORM_LINE]))
    rest, gaps = _LABELLED_GAP.subn(" ", own)
    return gaps > 0 and not re.search(r"[^\W_]", pattern(r"\b(?:<unit>|<between_gaps>)\b").sub("", rest))


def is_field(lines: Sequence[str], index: int) -> bool:
    """Of a label that is alone on its line: whether it is part of a form, and heads no text."""
    above = next(filter(None, reversed(lines[max(index - _NEARBY, 0) : index])), "")
    below = plain("".join(lines[index + 1 : index + 2]))
    if pattern(_FIELD).match(below):
        return True
    if pattern(_FIELD).match(plain(above)):
        return is_blank(below) if below else above.rstrip("*").endswith(":")
    following = filter(None, (lines[other] for other in range(index + 1, len(lines))))
    return all(is_blank(plain(line)) for line in takewhile(lambda line: line[0] != "#", following))
