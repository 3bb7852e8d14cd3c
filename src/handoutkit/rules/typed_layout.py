"""typed-layout: bullets, blanks and positions made by typing fall apart when the type grows."""

import re

from handoutkit.estimate.ruler import ROUNDING
from handoutkit.office.model import Paragraph
from handoutkit.office.text import is_code, is_empty, is_heading
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.lines import BLANK

RULE = Rule("typed-layout", Priority.TASK)
_TYPED_LIST = RULE.review(
    "a list's bullets or numbers are typed", Remedy("make it a real list"), Priority.SCREEN
)
_TYPED_BLANK = RULE.review(
    "a blank is made of underscores or dots", Remedy("see that it leaves room to write")
)
_TYPED_GAP = RULE.review(
    "words are placed with tabs or spaces", Remedy("see that they line up, or use a table")
)
_TYPED_SPACE = RULE.review(
    "space is made of empty paragraphs", Remedy("see that there is room to write, and no more")
)
_WRAPPED_CODE = RULE.review("lines of code wrap", Remedy("see that they can still be followed", by_a3=True))

_MARKER = re.compile(r"\s*([•·▪◦●■*–-]|\(?\d{1,2}[.)]|\(?[a-z]\))[ \t]+\S")
_GAP = re.compile(r"(?:\t\t| {4,})\S")


def check(scope: Scope) -> Faults:
    code = dict.fromkeys(filter(is_code, scope.paragraphs))
    prose = [paragraph for paragraph in scope.paragraphs if paragraph not in code]
    yield from _TYPED_LIST.at(paragraph for paragraph in prose if _is_typed_item(paragraph))
    yield from _TYPED_BLANK.at(paragraph for paragraph in prose if BLANK.search(paragraph.text))
    yield from _TYPED_GAP.at(paragraph for paragraph in prose if _GAP.search(paragraph.text))
    yield from _TYPED_SPACE.at(paragraph for paragraph in prose if _starts_typed_space(paragraph))
    if not scope.own.has_our_styles:  # in an export, a code block is meant to wrap
        ruler = scope.ruler
        yield from _WRAPPED_CODE.at(
            p for p in code if max(ruler.line_ends(p)) > ruler.room(p.flow) + ROUNDING
        )


def _is_typed_item(paragraph: Paragraph) -> bool:
    """It takes two in a row, since one line that starts with a dash or a number may be a sum."""

    def is_marked(block: object) -> bool:
        return (
            isinstance(block, Paragraph)
            and not (block.marker or is_heading(block))
            and bool(_MARKER.match(block.text))
        )

    return is_marked(paragraph) and (is_marked(paragraph.previous) or is_marked(paragraph.next))


def _starts_typed_space(paragraph: Paragraph) -> bool:
    """Whether it is the first of three or more empty paragraphs."""
    if paragraph.flow.kind != "body" or not is_empty(paragraph) or is_empty(paragraph.previous):
        return False
    return paragraph.next is not None and is_empty(paragraph.next) and is_empty(paragraph.next.next)
