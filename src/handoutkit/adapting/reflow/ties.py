"""What stays on one page: a heading with its text, and the lines of a sum or a short program."""

from itertools import groupby

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import keep_together
from handoutkit.office.model import Block, Flow, Paragraph, Table
from handoutkit.office.text import (
    LONGEST_UNSTYLED_HEADING,
    has_text,
    is_code,
    is_empty,
    is_heading,
    is_readable,
)

_TALLEST_GROUP = 0.55  # of the page
_LARGEST_HEADING = 2  # times the body's size; larger text is on display, as on a card


def tie_related(draft: Draft) -> Changes:
    """A tie shows only in where the pages break, so there is nothing to report."""
    for section in draft.document.sections:
        _tie_within(section, draft)
    return ()


def _tie_within(section: Flow, draft: Draft) -> None:
    ruler = draft.ruler
    room, tallest = ruler.room(section), ruler.page_height(section.page) * _TALLEST_GROUP
    for paragraph in section.paragraphs:
        if _is_like_heading(paragraph, draft) or (
            _leads_on(paragraph) and ruler.height(paragraph, room) < tallest / 2
        ):
            _tie_to_next(paragraph)
            if isinstance(gap := paragraph.next, Paragraph) and is_empty(gap) and not is_empty(gap.next):
                _tie_to_next(gap)
    for is_monospaced, group in groupby(section, _is_monospaced):
        lines = list(group)
        if is_monospaced and sum(ruler.height(line, room) for line in lines) < tallest:
            keep_together(lines)


def _tie_to_next(paragraph: Paragraph) -> None:
    if paragraph.next and not paragraph.next.format.break_before:
        paragraph.format = paragraph.format._replace(keep_with_next=True)


def _leads_on(paragraph: Paragraph) -> bool:
    """Whether it announces what follows, or asks the question for an empty box."""
    is_above_box = isinstance(paragraph.next, Table) and not has_text(paragraph.next)
    return has_text(paragraph) and (is_above_box or paragraph.text.rstrip().endswith(":"))


def _is_like_heading(paragraph: Paragraph, draft: Draft) -> bool:
    """Many headings are only bold or large. This goes by the new formats, so that a second run agrees."""
    if is_heading(paragraph):
        return True
    looks = [run.format for run in paragraph.runs if is_readable(run)]
    if not looks or len(paragraph.text) > LONGEST_UNSTYLED_HEADING or is_code(paragraph):
        return False
    is_marked = all(look.underline if draft.variant.bold else look.bold for look in looks)
    body = max(draft.body_size, draft.variant.size)
    return is_marked or all(body < look.size < body * _LARGEST_HEADING for look in looks)


def _is_monospaced(block: Block) -> bool:
    return isinstance(block, Paragraph) and is_code(block)
