"""Lines that are Markdown by its rules, but that a teacher may mean just as they are typed."""

import re
from collections.abc import Iterable

from handoutkit.readers.activity import sums
from handoutkit.words import pattern

LINE_TO_WRITE_ON = 8  # dashes; fewer only divide a text

_RULE = re.compile(r"-{3,}|_{3,}|\*\*\*|([-*]) \1 \1")
_UNDERLINE = re.compile(r"={2,}|-{2,}")
_NO_QUOTATION = re.compile(r">(?:=|>>|\d|\s*>\s*,|\s*[<=]\s*(?:[,<=>]|\Z)|\s*,)")
_COMPARED_WITH = re.compile(r"[<=≤≥]\s")
_NUMBER_SIGN = r"#(?:\d|[a-z]|[A-Z]+[a-z]*\d|[A-Z][a-z]+[A-Z]| <after_number_sign> )"
_SENTENCE = re.compile(r"""[-"“‘*_(\d.) ]{0,6}(\w+)(?:\W{1,3}\w+){2}""")
_PROGRAM = re.compile(r"[=;<>|]|\w[(\[]|\{\s*\Z|\w\.\w\w|\S  +\S|\S\t")
_ROOM_TO_WRITE = re.compile(r"[^\w`~]{0,6}(?:\w{1,3}[.)]\s*)?(?:_{3}|\.{4}|……|-{8})|\s*[`~]{3,}\s*lines")
_SLACK = 2  # characters by which the line under a heading may differ from it


def is_rule(text: str) -> bool:
    """Not "_ _ _ _" or "*****", where the number of signs matters."""
    return bool(_RULE.fullmatch(text))


def is_room_to_write(text: str) -> bool:
    """Whether it starts with a gap, perhaps after a number, or asks for ruled lines."""
    return bool(_ROOM_TO_WRITE.match(text))


def is_underline(text: str, above: str) -> bool:
    """Whether it makes a heading of the line above. A long line under a question is for the answer."""
    if not _UNDERLINE.fullmatch(text) or sums.is_sum(above):
        return False
    is_usual = len(text) in range(len("---"), LINE_TO_WRITE_ON) or abs(len(text) - len(above)) <= _SLACK
    return is_usual or not above.endswith(tuple("?:.=!,"))


def is_quotation(text: str, neighbours: Iterable[str]) -> bool:
    """Of a line that starts with >, which may also be "greater than"."""
    words, others = text[1:].strip(), list(neighbours)
    if not words:
        return any(other.startswith(">") for other in others)
    if _NO_QUOTATION.match(text) or any(map(_COMPARED_WITH.match, others)):
        return False
    is_amount = (sums.starts_with_number(words) or len(words) == 1) and not sums.has_words(words)
    is_in_quotation = any(other == ">" or (other[:1] == ">" and sums.has_words(other)) for other in others)
    return not is_amount or "=" in words or is_in_quotation


def is_number_sign(text: str) -> bool:
    """Of a line that starts with #, as in "#1", "#BeKind" and "# of legs"."""
    return bool(pattern("typing", _NUMBER_SIGN).match(text))


def is_sentence(text: str) -> bool:
    """Of an indented line, which may also be part of a program or a diagram."""
    opening = _SENTENCE.match(text)
    has_capital = opening and opening[1][0].isupper() and not text.isupper()
    return bool(has_capital) and (text.endswith((".", "?", "!", "___")) or not _PROGRAM.search(text))
