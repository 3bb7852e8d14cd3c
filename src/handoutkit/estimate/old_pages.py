"""Where each page began when a file was last saved, as far as the file itself says."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.estimate.ruler import Ruler
from handoutkit.office.model import Block, Flow, Paragraph, Row, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_empty, paragraphs_within
from handoutkit.typography.lines import BLANK

# Pages' worth of text between two known starts. Past this, a page began that the file does not tell of.
_OVERFULL, _OVERFULL_IF_RECORDED = 1.05, 1.7
_FULL = 0.85  # of a page


class PageStart(NamedTuple):
    number: int
    block: Block
    row: Row | None = None
    offset: int = 0  # in a paragraph's text


def page_starts(document: OfficeDocument, ruler: Ruler) -> list[PageStart]:
    """Those of the second and later pages. They end where the count becomes uncertain."""
    is_recorded = any(paragraph.page_starts for paragraph in document.paragraphs)
    blocks = [block for section in document.sections for block in section]
    if not (is_recorded or len(document.sections) > 1 or any(map(_has_break, blocks))):
        return []
    counter = _PageCounter(ruler, _OVERFULL_IF_RECORDED if is_recorded else _OVERFULL)
    prints_numbers = any(paragraph.shows_page_number for paragraph in document.paragraphs)
    for index, section in enumerate(document.sections):
        if section.starts_page and index:
            counter.break_page()
        if section.starts_page and section.first_page_number and prints_numbers:
            counter.start_again_at(section.first_page_number)
        for block in section:
            counter.read(block)
    return counter.starts


class _PageCounter:
    """A typed break is usually followed by a record of that same page, which must not count twice."""

    def __init__(self, ruler: Ruler, overfull: float) -> None:
        self.starts: list[PageStart] = []
        self._ruler, self._overfull = ruler, overfull
        self._rooms: dict[Flow, float] = {}
        self._number, self._filled = 1, 0.0
        self._is_blank = self._is_certain = True
        self._has_begun = False

    def start_again_at(self, number: int) -> None:
        self._number, self._is_certain = number, True

    def break_page(self, unless_blank: bool = False) -> None:
        if not (unless_blank and self._is_blank):
            self._is_certain &= self._filled <= self._overfull
            self._number, self._filled, self._is_blank = self._number + 1, 0, True

    def read(self, block: Block) -> None:
        if block.was.break_before:
            self.break_page(unless_blank=True)
        if isinstance(block, Table):
            for index, row in enumerate(block.rows):
                if row.began_page or any(p.page_starts for c in row.cells for p in paragraphs_within(c.flow)):
                    self.break_page(unless_blank=True)
                self._show(PageStart(self._number, block, row if index else None))
                self._fill(self._ruler.row_height(row), block.flow)
            return
        self._read_paragraph(block)
        if block.was.break_after:
            self.break_page()

    def _read_paragraph(self, paragraph: Paragraph) -> None:
        text, start = paragraph.text, 0
        indent = len(text) - len(text.lstrip())
        height = self._ruler.height(paragraph, self._ruler.room(paragraph.flow))
        for stop, is_typed in (*_breaks_in(paragraph), (len(text), None)):
            if BLANK.sub("", text[start:stop]).strip() or (
                is_typed is None and not text.strip() and not is_empty(paragraph)
            ):
                self._show(PageStart(self._number, paragraph, offset=start if start > indent else 0))
            self._fill(height * (stop - start) / len(text) if text else height, paragraph.flow)
            if is_typed or (is_typed is not None and not self._is_column_top(paragraph.flow)):
                self.break_page(unless_blank=not is_typed)
            start = stop

    def _is_column_top(self, section: Flow) -> bool:
        """Word records the start of a column just as it does that of a page."""
        return bool(section.columns and section.columns.was > 1) and self._filled < _FULL

    def _show(self, start: PageStart) -> None:
        if self._is_blank and self._is_certain and self._has_begun:
            self.starts.append(start)
        self._is_blank, self._has_begun = False, True

    def _fill(self, height: float, section: Flow) -> None:
        if section not in self._rooms:
            columns = section.columns.was if section.columns else 1
            self._rooms[section] = self._ruler.page_height(section.page) * columns
        self._filled += height / self._rooms[section]


def _has_break(block: Block) -> bool:
    if isinstance(block, Table):
        return block.was.break_before or any(row.began_page for row in block.rows)
    return block.was.break_before or block.was.break_after or "\f" in block.text


def _breaks_in(paragraph: Paragraph) -> Iterator[tuple[int, bool]]:
    """Each offset where a page begins, and whether its break was typed."""
    typed = {match.end() for match in re.finditer("\f", paragraph.text)}
    return ((offset, offset in typed) for offset in sorted(typed.union(paragraph.page_starts)))
