"""Sums, whose signs Markdown would take for bullets, quotations and the lines under headings."""

import re
from collections.abc import Sequence
from itertools import groupby

_WORD = re.compile(r"[^\W\d_]{3}")
_AMOUNT = r"[(£$€]?\.?\d"
_STARTS_WITH_NUMBER = re.compile(rf"[-−]?{_AMOUNT}")
_OPERATOR = r"[-+−–x×*÷/]"
_OPERATION = re.compile(rf"[\d)] *(?:{_OPERATOR} *[\d(_?]|=)|\b[a-z] [-+×*÷=] ")
_SUM_OR_NUMBER = re.compile(  # but no year, time or label
    rf"(?!\d{{4}}|0\d){_AMOUNT}(?:\d|[.,/]\d)*+(?: ?°|[a-z]?\Z|[a-z]? *(?:[+×*÷=<>]|[-−–x] ) *[-(\d_])"
)
_BARE_NUMBER = re.compile(rf"\s*{_AMOUNT}(?:[\d\s]|[.,:]\d)*+")
_SIGNED = re.compile(rf"\s*{_OPERATOR}\s*{_AMOUNT}")
_COUNTED_THING = re.compile(rf"\s*+{_OPERATOR}?\s*+{_AMOUNT}(?:\d|[.,]\d)*+ [^\W\d_]+")
_RULE = re.compile(r"\s*[-=_—]{2}[-=_—\s]*+")
_NUMBERED = re.compile(r"\s*\(?\w{1,3}[.)]\s")
_SIGN_OF_A_COLUMN = re.compile(rf"\n[ \t]*+[-=_—]{{2}}|\d\n[ \t]*+{_OPERATOR}[ \t]*+{_AMOUNT}")
_OTHER_BLOCK = re.compile(r"\||^\s*[#>`~]")


def starts_with_number(text: str) -> bool:
    return bool(_STARTS_WITH_NUMBER.match(text))


def has_words(text: str) -> bool:
    """Variables and units such as cm are not words."""
    return bool(_WORD.search(text))


def is_sum(text: str) -> bool:
    return not has_words(text) and bool(_OPERATION.search(text))


def is_signed(text: str) -> bool:
    """As "+ 2" is."""
    return bool(_SIGNED.match(text)) and not has_words(text)


def may_have_lost_sign(text: str) -> bool:
    """Of an item's words: whether they would make as much sense with a minus or a plus before them."""
    return bool(_SUM_OR_NUMBER.match(text)) or (is_sum(text) and not text.startswith(("-", "−", "+", "_")))


def column_sums(lines: Sequence[str]) -> dict[int, int]:
    """Sums that were set out in columns: for the index of each one's first line, the index after its last."""
    found: dict[int, int] = {}
    if not _SIGN_OF_A_COLUMN.search("\n".join(lines)):
        return found
    start = 0
    for may_be, run in groupby(lines, _may_be_in_a_column):
        rows = list(run)
        if may_be and len(rows) > 1 and _is_column(rows):
            found[start] = start + len(rows)
        start += len(rows)
    return found


def _may_be_in_a_column(line: str) -> bool:
    if not line or _OTHER_BLOCK.search(line):
        return False
    return not has_words(line) or bool(_COUNTED_THING.fullmatch(line))


def _is_column(rows: Sequence[str]) -> bool:
    rule = next((index for index, row in enumerate(rows) if _RULE.fullmatch(row)), None)
    if rule is None:
        is_bare = _BARE_NUMBER.fullmatch(rows[0]) and not _NUMBERED.match(rows[0])
        return bool(is_bare) and all(is_signed(row) for row in rows[1:])
    if rule == 0 or rows[0].lstrip().startswith(("- ", "* ", "+ ")):
        return False
    above, is_to_write_on = rows[rule - 1], "_" in rows[rule]
    if rule == 1:  # a fraction, or a sum with a line under it; but "1984" may be a heading
        is_fraction = len(rows) > 2 and not _RULE.fullmatch(rows[2]) and not _NUMBERED.match(rows[2])
        return not _NUMBERED.match(above) and (is_fraction or (is_sum(above) and not is_to_write_on))
    if _SIGNED.match(above) or _BARE_NUMBER.fullmatch(above):
        return True
    return not (is_to_write_on or _NUMBERED.match(above))
