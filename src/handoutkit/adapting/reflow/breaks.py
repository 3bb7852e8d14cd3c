"""Page breaks, arranged so that no page can come out blank wherever the pages end."""

import re

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import replace_text, set_break_before, take_leading_break
from handoutkit.adapting.reflow.spaces import REMOVED, drop_space
from handoutkit.estimate.tasks import is_page_mark
from handoutkit.office.model import Block, Paragraph
from handoutkit.office.text import is_empty

_TRAILING_BREAK = re.compile(r"\s*\f\s*\Z")


def tidy_breaks(draft: Draft) -> Changes:
    """Turn each page break into "start on a new page". A break at the top of a page leaves it blank."""
    is_pending = False
    changed: list[Block] = []
    for section in draft.document.sections:
        is_pending &= not section.starts_page
        has_columns = bool(section.columns and section.columns.format > 1)
        for block in section:
            is_pending |= block.format.break_before
            comes_after = False
            if isinstance(block, Paragraph):
                if not has_columns:
                    _end_column_breaks(block)
                is_pending |= take_leading_break(block)
                comes_after = _take_trailing_break(block)
            if is_empty(block) and isinstance(block, Paragraph):
                set_break_before(block, False)
                changed += drop_space(block, draft) if is_pending else ()
            else:
                if is_pending and (block.previous or block.format.break_before or not section.starts_page):
                    _start_page_with(block)
                is_pending = False
            is_pending |= comes_after
    return REMOVED.at(changed)


def _start_page_with(block: Block) -> None:
    """The mark for an original page goes with it."""
    mark = block.previous
    has_mark = isinstance(mark, Paragraph) and is_page_mark(mark)
    set_break_before(block, not has_mark)
    if mark and has_mark:
        set_break_before(mark, True)


def _end_column_breaks(paragraph: Paragraph) -> None:
    text = paragraph.text
    if "\v" in text or paragraph.format.column_break:
        replace_text(paragraph, [(*m.span(), "\n" if text.strip() else "") for m in re.finditer("\v", text)])
        paragraph.format = paragraph.format._replace(column_break=False)


def _take_trailing_break(paragraph: Paragraph) -> bool:
    """Remove a page break that comes after its text, and tell whether there was one."""
    text, had_break = paragraph.text, paragraph.format.break_after
    if had_break:
        paragraph.format = paragraph.format._replace(break_after=False)
    if (
        "\f" in text
        and (text.strip() or not paragraph.drawings)
        and (trailing := _TRAILING_BREAK.search(text))
    ):
        replace_text(paragraph, [(*trailing.span(), "")])
    return had_break or paragraph.text != text
