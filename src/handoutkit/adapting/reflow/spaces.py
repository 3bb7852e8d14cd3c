"""Empty paragraphs and lines to write on, cut down so that they never have a page to themselves."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import is_needed, remove_if_spare, replace_text, shrink
from handoutkit.estimate.tasks import is_page_mark
from handoutkit.marks import TABLE_GAP
from handoutkit.office.model import Block, Flow, Paragraph
from handoutkit.office.text import has_text, is_code, is_empty
from handoutkit.rules.faults import Remedy
from handoutkit.rules.typed_layout import RULE
from handoutkit.typography.lines import BLANK

REMOVED = RULE.fixed("removed empty paragraphs that could leave a page blank")
_FEWER_LINES = RULE.review(
    "some lines to write on were left out, since they would fill a page of their own",
    Remedy("give the learner lined paper for a long answer"),
)

_SMALLEST_TYPE = 1  # point
_WORTH_KEEPING = 3  # empty lines; fewer can go at the end of a page

# Shares of the page.
_TALLEST_SPACE, _TALLEST_AT_PAGE_END = 0.4, 0.25
_TALLEST_WITH_QUESTION = 0.85
_FEWEST_LINES = 0.5  # so much is left to write on, however long the question is

_EMPTY_LINES, _TRAILING_LINES = re.compile(r"\n[ \t\n]*\n"), re.compile(r"\n\s*\Z")


def fit_spaces(draft: Draft) -> Changes:
    sections = draft.document.sections
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        first = following and following.first
        ends_page = not following or following.starts_page or bool(first and first.format.break_before)
        yield from _SpaceFitter(section, ends_page, draft).fit()


def drop_space(paragraph: Paragraph, draft: Draft) -> list[Block]:
    """Remove an empty paragraph, or make it tiny if it must stay. Gives the place of one that has gone."""
    if draft.own.has_style(paragraph, TABLE_GAP):
        return []
    if remove_if_spare(paragraph, draft.document):
        return [paragraph.previous or paragraph.next or paragraph]
    if is_needed(paragraph):
        shrink(paragraph, _SMALLEST_TYPE)
    return []


class _SpaceFitter:
    """For one section of the body. `ends_page` tells whether what follows it starts a new page."""

    def __init__(self, section: Flow, ends_page: bool, draft: Draft) -> None:
        self.section, self.ends_page, self.draft, self.ruler = section, ends_page, draft, draft.ruler
        self._page, self._room = draft.ruler.page_height(section.page), draft.ruler.room(section)

    def fit(self) -> Changes:
        for kind, blocks in [(kind, list(blocks)) for kind, blocks in groupby(self.section, _kind)]:
            paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
            if kind == "space":
                yield from REMOVED.at(self._fit_space(paragraphs))
            elif kind == "line":
                yield from _FEWER_LINES.at(self._fit_lines(paragraphs))
            for paragraph in paragraphs if kind != "space" else ():
                if "\n" in paragraph.text:
                    self._fit_own_space(paragraph)

    def _fit_space(self, spaces: list[Paragraph]) -> Iterator[Block]:
        question, last = spaces[0].previous, spaces[-1]
        at_end = last.next.format.break_before if last.next else self.ends_page
        at_end |= isinstance(last.next, Paragraph) and is_page_mark(last.next)  # it filled the old page
        lines = sum(paragraph.text.count("\n") + 1 for paragraph in spaces)
        if not question:
            limit = 0.0
        elif lines < _WORTH_KEEPING or not isinstance(question, Paragraph) or not has_text(question):
            limit = 0 if at_end else _TALLEST_AT_PAGE_END
        else:
            limit = _TALLEST_AT_PAGE_END if at_end else _TALLEST_SPACE
        left = min(self._page * limit, self._left_by(question))
        for paragraph in spaces:
            line_height = self.ruler.line_height(paragraph)
            self._trim_trailing_lines(paragraph, max(int(left / line_height) - 1, 0))
            left -= self.ruler.height(paragraph, self._room)
            if left < 0 and not (limit and paragraph is spaces[0]):
                yield from drop_space(paragraph, self.draft)

    def _fit_lines(self, lines: list[Paragraph]) -> Iterator[Block]:
        question = lines[0].previous
        while is_empty(question) and question:
            question = question.previous
        if not question or lines[0].format.break_before or self.draft.own.has_our_styles:
            return
        left = max(self._left_by(question), self._page * _FEWEST_LINES)
        for line in lines:
            left -= self.ruler.height(line, self._room)
            if left < 0 and line is not lines[0] and not line.format.break_before:
                self.draft.document.remove(line)
                yield question

    def _left_by(self, question: Block | None) -> float:
        taken = self.ruler.height(question, self._room) if isinstance(question, Paragraph) else 0
        return self._page * _TALLEST_WITH_QUESTION - taken

    def _fit_own_space(self, paragraph: Paragraph) -> None:
        """Room to write may be typed as line breaks, within the question's own paragraph."""
        line = self.ruler.line_height(paragraph)
        most = int(self._page * _TALLEST_SPACE / line) + 1
        gaps = (gap for gap in _EMPTY_LINES.finditer(paragraph.text) if gap[0].count("\n") > most)
        replace_text(paragraph, [(gap.start(), gap.end(), "\n" * most) for gap in gaps])
        if trailing := _TRAILING_LINES.search(paragraph.text):
            excess = max(ceil(-self._left_by(paragraph) / line), 0)
            self._trim_trailing_lines(paragraph, max(trailing[0].count("\n") - excess, 0))

    def _trim_trailing_lines(self, paragraph: Paragraph, keep: int) -> None:
        lines = _TRAILING_LINES.search(paragraph.text)
        if lines and lines[0].count("\n") > keep and not paragraph.drawings:
            replace_text(paragraph, [(lines.start(), lines.end(), "\n" * keep)])


def _kind(block: Block) -> str:
    if is_empty(block):
        return "space"
    is_bare = isinstance(block, Paragraph) and not (
        block.drawings or block.marker or block.pinned or is_code(block)
    )
    return (
        "line" if isinstance(block, Paragraph) and is_bare and not BLANK.sub("", block.text).strip() else ""
    )
