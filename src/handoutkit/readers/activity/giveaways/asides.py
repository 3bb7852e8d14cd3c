"""Remarks about the players or their marks, and an author's notes to self."""

from handoutkit.readers.activity.giveaways.line import Line
from handoutkit.readers.activity.giveaways.word_lists import is_in_word_list
from handoutkit.readers.activity.teacher_words import pattern

_ASIDE = r"\b<aside>\b|(?:^\W*|[(\[]|[.?!] )<marking>"
_VERDICT = (  # as in "b is correct" and "Lima is the answer"
    r"^\W*(?:<correct> <verb>:? \(?[a-h]|[a-h]\)? <verb> <correct>"
    r"|(?!<instruction>\b|<pointing>\b)\w+ <verb> (?:<qualifier> ){1,2}(?!<mixture>)<answer>)[).! ]*$"
)
_LABELLED_REMINDER = r"(?:^\W*|[(\[.?!_] ?|[-–—/] |  )<to_self>(?:(?: \(\w+\))? ?:|[)\]])"
# "Todo" is also a Spanish word, which may be typed in capitals for stress.
_SHOUTED_REMINDER = r"(?:^\W*|[(\[.?!_\d] ?|[-–—/] |  )(?=[A-Z]{4})(?i:<to_self>(?!\w| <after_all>\b))"


def is_aside(line: Line) -> bool:
    if pattern(_ASIDE).search(line.text) or pattern(_VERDICT).match(line.text):
        return True
    return not line.is_code and _is_reminder(line)


def _is_reminder(line: Line) -> bool:
    if not pattern("<to_self>").search(line.text):
        return False
    is_all_capitals = line.as_typed.isupper() and len(line.text.strip("#").split()) > 1
    is_shouted = not is_all_capitals and pattern(_SHOUTED_REMINDER).search(line.as_typed)
    return bool(is_shouted or (pattern(_LABELLED_REMINDER).search(line.text) and not is_in_word_list(line)))
