"""Page breaks and empty paragraphs, arranged so that no page can come out blank wherever the pages end."""

import re
from collections.abc import Iterator
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import (
    is_needed,
    keep_together,
    remove_if_spare,
    replace_text,
    set_break_before,
    shrink,
)
from handoutkit.marks import TABLE_GAP
from handoutkit.office.model import Block, Flow, Paragraph
from handoutkit.office.text import is_empty
from handoutkit.rules.typed_layout import RULE

_REMOVED = RULE.fixed("removed empty paragraphs that could leave a page blank")

_SMALLEST_TYPE = 1  # point
_TALLEST_SPACE, _TALLEST_AT_PAGE_END, _TALLEST_WHOLE = 0.4, 0.25, 0.75  # of the page
_ROOM_TO_WRITE = 3  # lines; fewer are only spacing
_LEADING_BREAK, _TRAILING_BREAK = re.compile(r"\s*\f"), re.compile(r"\s*\f\s*\Z")
_EMPTY_LINES, _TRAILING_LINES = re.compile(r"\n[ \t\n]*\n"), re.compile(r"\n\s*\Z")


def tidy_breaks(draft: Draft) -> Changes:
    sections = draft.document.sections
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        tidier = _BreakTidier(section, following is None or following.starts_page, draft)
        tidier.tidy()
        if following and tidier.ends_page and not following.starts_page and following.first:
            set_break_before(following.first, True)
        yield from _REMOVED.at(tidier.changed)


class _BreakTidier:
    """For one section of the body. `ends_page` tells whether what follows it starts a new page."""

    def __init__(self, section: Flow, ends_page: bool, draft: Draft) -> None:
        self.section, self.ends_page, self.draft, self.ruler = section, ends_page, draft, draft.ruler
        self._page = draft.ruler.page_height(section.page)
        self.changed: list[Block] = []

    def tidy(self) -> None:
        self._hand_breaks_to_blocks()
        for spaces in list(self._spaces()):
            self._fit_space(spaces)

    def _hand_breaks_to_blocks(self) -> None:
        """Turn each page break into "start on a new page". A break at the top of a page leaves it blank."""
        is_pending, has_columns = False, bool(self.section.columns and self.section.columns.format > 1)
        for block in self.section:
            is_pending |= block.format.break_before
            comes_after = False
            if isinstance(block, Paragraph):
                comes_before, comes_after = self._take_breaks(block, has_columns)
                is_pending |= comes_before
            if is_empty(block) and isinstance(block, Paragraph):
                set_break_before(block, False)
                if is_pending:
                    self._drop(block)
            else:
                if is_pending and (block.previous or block.format.break_before):
                    set_break_before(block, True)
                is_pending = False
            is_pending |= comes_after
        self.ends_page |= is_pending

    def _take_breaks(self, paragraph: Paragraph, has_columns: bool) -> tuple[bool, bool]:
        """Remove the breaks at either end, and tell whether there was one before its text and one after."""
        format, text = paragraph.format, paragraph.text
        if not has_columns and ("\v" in text or format.column_break):
            replace_text(
                paragraph,
                [(m.start(), m.end(), "\n" if text.strip() else "") for m in re.finditer("\v", text)],
            )
            format, text = format._replace(column_break=False), paragraph.text
        paragraph.format = format._replace(break_after=False)
        if "\f" not in text or (paragraph.drawings and not text.strip()):
            return False, format.break_after
        leading = _LEADING_BREAK.match(text) if text.strip() else None
        trailing = _TRAILING_BREAK.search(text)
        replace_text(paragraph, [(m.start(), m.end(), "") for m in (leading, trailing) if m])
        is_taken = paragraph.text != text
        return bool(leading) and is_taken, format.break_after or (bool(trailing) and is_taken)

    def _spaces(self) -> Iterator[list[Paragraph]]:
        spaces: list[Paragraph] = []
        for block in self.section:
            if isinstance(block, Paragraph) and is_empty(block):
                spaces.append(block)
                continue
            if spaces:
                yield spaces
                spaces = []
            if isinstance(block, Paragraph) and "\n" in block.text:
                self._fit_own_space(block)
        if spaces:
            yield spaces

    def _fit_space(self, spaces: list[Paragraph]) -> None:
        """Room to write stays with its question, so a page that it runs onto has the question too."""
        question, at_end = spaces[0].previous, self._is_last_on_page(spaces[-1])
        lines = sum(paragraph.text.count("\n") + 1 for paragraph in spaces)
        if lines < _ROOM_TO_WRITE or not isinstance(question, Paragraph):
            limit = 0 if at_end else _TALLEST_AT_PAGE_END
        else:
            limit = _TALLEST_AT_PAGE_END if at_end else _TALLEST_SPACE
        kept: list[Paragraph] = []
        left = self._page * limit
        for paragraph in spaces:
            line_height = self.ruler.line_height(paragraph)
            self._trim_trailing_lines(paragraph, max(int(left / line_height) - 1, 0))
            left -= self.ruler.height(paragraph, self.ruler.room(self.section))
            if left >= 0 or (limit and not kept):
                kept.append(paragraph)
            else:
                self._drop(paragraph)
        if lines >= _ROOM_TO_WRITE and kept and isinstance(question, Paragraph):
            self._tie_to_question(question, kept)
        elif not at_end:  # alone, it could fill the page before something tall
            for paragraph in kept:
                paragraph.format = paragraph.format._replace(keep_with_next=True)

    def _tie_to_question(self, question: Paragraph, spaces: list[Paragraph]) -> None:
        room = self.ruler.room(self.section)
        height = sum(self.ruler.height(paragraph, room) for paragraph in spaces)
        if self.ruler.height(question, room) + height < self._page * _TALLEST_WHOLE:
            keep_together([question, *spaces])
            return
        # Space after a paragraph ends with the page, so it needs no tie.
        question.format = question.format._replace(after=question.format.after + height)
        for paragraph in spaces:
            self._drop(paragraph)

    def _fit_own_space(self, paragraph: Paragraph) -> None:
        """Room to write may be typed as line breaks, within the question's own paragraph."""
        ruler, line = self.ruler, self.ruler.line_height(paragraph)
        most = int(self._page * _TALLEST_SPACE / line) + 1
        gaps = (gap for gap in _EMPTY_LINES.finditer(paragraph.text) if gap[0].count("\n") > most)
        replace_text(paragraph, [(gap.start(), gap.end(), "\n" * most) for gap in gaps])
        if trailing := _TRAILING_LINES.search(paragraph.text):
            excess = (ruler.height(paragraph, ruler.room(self.section)) - self._page * _TALLEST_WHOLE) / line
            keep = max(trailing[0].count("\n") - max(ceil(excess), 0), 0)
            self._trim_trailing_lines(paragraph, keep)
            paragraph.format = paragraph.format._replace(whole=keep > 0 or paragraph.format.whole)

    def _is_last_on_page(self, paragraph: Paragraph) -> bool:
        return paragraph.next.format.break_before if paragraph.next else self.ends_page

    def _trim_trailing_lines(self, paragraph: Paragraph, keep: int = 0) -> None:
        lines = _TRAILING_LINES.search(paragraph.text)
        if lines and lines[0].count("\n") > keep and not paragraph.drawings:
            replace_text(paragraph, [(lines.start(), lines.end(), "\n" * keep)])

    def _drop(self, paragraph: Paragraph) -> None:
        if self.draft.own.has_style(paragraph, TABLE_GAP):
            return
        if remove_if_spare(paragraph, self.draft.document):
            self.changed.append(paragraph.previous or paragraph.next or paragraph)
        elif is_needed(paragraph):
            shrink(paragraph, _SMALLEST_TYPE)
