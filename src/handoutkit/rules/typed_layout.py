"""typed-layout: bullets, blanks and positions made by typing fall apart when the type grows."""

import re
from dataclasses import replace

from handoutkit.estimate.ruler import ROUNDING, Ruler
from handoutkit.marks import GAP, QUESTION
from handoutkit.office.model import Block, Paragraph
from handoutkit.office.text import is_code, is_empty, is_heading
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.lines import BLANK

RULE = Rule("typed-layout", Priority.TASK)
_TYPED_LIST = RULE.review(
    "a list's bullets or numbers are typed", Remedy("make it a real list"), Priority.SCREEN
)
_TYPED_BLANK = RULE.review(
    "a blank is made of underscores or dots", Remedy("see that it leaves room to write"), Priority.READING
)
_TYPED_GAP = RULE.review(
    "words are placed with tabs or spaces", Remedy("see that they line up, or use a table"), Priority.READING
)
_TYPED_SPACE = RULE.review(
    "space is made of empty paragraphs",
    Remedy("see that there is room to write, and no more"),
    Priority.READING,
)
_BROKEN_BLANK = RULE.review("a blank is longer than its line", Remedy("shorten it", by_adapting=True))
_SCATTERED = RULE.review(
    "words that are placed with tabs or spaces run over their line",
    Remedy("see that they are still in order, or use a table"),
)
_TALL_SPACE = RULE.review("empty paragraphs take more than a page", Remedy("delete some", by_adapting=True))
_WRAPPED_CODE = RULE.review("lines of code wrap", Remedy("see that they can still be followed", by_a3=True))

_MARKER = re.compile(r"\s*([•·▪◦●■*–-]|\(?\d{1,2}[.)]|\(?[a-z]\))[ \t]+\S")
_GAP = re.compile(r"(?:\t\t| {4,})\S")
_LINE_END = re.compile(r"[\n\f\v]")


def check(scope: Scope) -> Faults:
    code = dict.fromkeys(filter(is_code, scope.paragraphs))
    prose = [paragraph for paragraph in scope.paragraphs if paragraph not in code]
    yield from _TYPED_LIST.at(
        p for p in prose if _is_typed_item(p) and not (scope.own.has_our_styles and p.style == QUESTION)
    )
    for typed, is_typed, spoilt, is_spoilt in (
        (_TYPED_BLANK, _has_blank, _BROKEN_BLANK, _breaks_a_blank),
        (_TYPED_GAP, _has_gap, _SCATTERED, _wraps_at_gaps),
        (_TYPED_SPACE, _starts_typed_space, _TALL_SPACE, _fills_a_page),
    ):
        places = list(filter(is_typed, prose))
        # In a file that we have set, the type has done its growing. So each place can be measured, and
        # those that came through trouble only a screen reader.
        if scope.document.stamp:
            yield from spoilt.at(paragraph for paragraph in places if is_spoilt(paragraph, scope.ruler))
            typed = replace(typed, priority=Priority.SCREEN)
        yield from typed.at(p for p in places if not (is_typed is _has_blank and _has_our_gaps(p, scope)))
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


def _has_blank(paragraph: Paragraph) -> bool:
    return bool(BLANK.search(paragraph.text))


def _has_our_gaps(paragraph: Paragraph, scope: Scope) -> bool:
    """An export writes a gap as underscores, since a screen reader passes over a line."""
    typed = "".join(run.text for run in paragraph.runs if run.style != GAP)
    return scope.own.has_our_styles and not BLANK.search(typed)


def _breaks_a_blank(paragraph: Paragraph, ruler: Ruler) -> bool:
    room = ruler.room(paragraph.flow) - paragraph.format.left - paragraph.format.right
    return any(word.width > room + ROUNDING and BLANK.search(word.text) for word in ruler.words(paragraph))


def _has_gap(paragraph: Paragraph) -> bool:
    return bool(_GAP.search(paragraph.text))


def _wraps_at_gaps(paragraph: Paragraph, ruler: Ruler) -> bool:
    room = ruler.room(paragraph.flow) - paragraph.format.right
    lines = zip(_LINE_END.split(paragraph.text), ruler.line_ends(paragraph), strict=False)
    return any(end > room + ROUNDING and _GAP.search(line) for line, end in lines)


def _fills_a_page(first: Paragraph, ruler: Ruler) -> bool:
    """Whether the empty paragraphs that start here are together taller than a page."""
    height, room = 0.0, ruler.room(first.flow)
    block: Block | None = first
    while block and is_empty(block):
        height, block = height + ruler.height(block, room), block.next
    return height > ruler.page_height(first.flow.page)


def _starts_typed_space(paragraph: Paragraph) -> bool:
    """Whether it is the first of three or more empty paragraphs."""
    if paragraph.flow.kind != "body" or not is_empty(paragraph) or is_empty(paragraph.previous):
        return False
    return paragraph.next is not None and is_empty(paragraph.next) and is_empty(paragraph.next.next)
