"""Tables too wide for any page: fewer things side by side, a few columns at a time, or row by row."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import (
    add_plain_paragraph,
    add_separator,
    plain_look,
    remove_if_spare,
    set_break_before,
)
from handoutkit.estimate.needs import LEAST_PADDING
from handoutkit.estimate.tables import (
    cells_by_place,
    count_header_rows,
    holds_something,
    is_for_layout,
    is_word_bank,
    title_of,
)
from handoutkit.office.model import Block, Cell, Flow, Paragraph, Table
from handoutkit.office.text import paragraphs_within, text_of
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_MAKES_SENSE = Remedy("see that it still makes sense", by_a3=True)
_FEWER_ACROSS = RULE.fixed("put fewer things side by side")
_SPLIT = RULE.review("a table was too wide for the page, so it is now in parts, by columns", _MAKES_SENSE)
_STACKED = RULE.review(
    "a table was too wide for the page, so each row is now a table of its own", _MAKES_SENSE
)

_TALLEST_CELL = 0.8  # of the page
_GUTTER = 15  # points between things that stand side by side


def break_up(table: Table, room: float, draft: Draft) -> Changes:
    rebuilder = _Rebuilder(table, room, draft)
    if is_for_layout(table) or is_word_bank(table) or len(table.rows) == 1:
        return _FEWER_ACROSS.at([rebuilder.wrap_cells()])
    if bands := rebuilder.bands():
        return _SPLIT.at([rebuilder.split_by_columns(bands)])
    return _STACKED.at([rebuilder.stack_rows()])


def unpack(table: Table, draft: Draft) -> Changes:
    return _FEWER_ACROSS.at([_Rebuilder(table, 0, draft).wrap_cells()])


class _Rebuilder:
    """Each way of rebuilding puts new blocks in the table's place, and gives the first of them."""

    def __init__(self, table: Table, room: float, draft: Draft) -> None:
        self.table, self.room, self.draft, self.document = table, room, draft, draft.document
        self.flow, self.places = table.flow, cells_by_place(table)
        self.header_rows = count_header_rows(table) if table.ruled or table.rows[0].format.header else 0
        self._last: Block = table
        self._moved: dict[Cell, list[Paragraph]] = {}

    def wrap_cells(self) -> Block:
        """As many across as will fit, under the title if there is one."""
        draft, cells = self.draft, list(filter(holds_something, self.table.cells))
        if (title := title_of(self.table)) and title in cells:
            cells.remove(title)
            self._last = self.document.move_contents(title.flow, self.flow, self._last) or self._last
        widest = max((draft.needs.of_flow(cell.flow, at_ease=True) for cell in cells), default=self.room)
        across = min(int(self.room / (widest + _GUTTER)), len(cells))
        if across < 2 and (not self.room or self._is_better_loose(cells)):
            for cell in cells:
                is_one_line = cell.flow.first is cell.flow.last
                self._last = self.document.move_contents(cell.flow, self.flow, self._last) or self._last
                if self.flow.kind == "body" and not is_one_line:
                    self._last = add_plain_paragraph(draft, self.flow, self._last)
            return self._finish()
        cells = cells if len(self.table.rows) > 1 or not self.table.ruled else self.table.cells
        across = max(across, 1)
        wrapped = self._add_table([self.room / across] * across, ceil(len(cells) / across), self.table.ruled)
        for old, new in zip_longest(cells, wrapped.cells):
            self._fill(new, old)
            if len(paragraphs := new.flow.paragraphs) > 1:
                ending = paragraphs[-1]
                ending.format = ending.format._replace(after=max(ending.format.after, draft.variant.size))
        return self._finish()

    def _is_better_loose(self, cells: Sequence[Cell]) -> bool:
        """A cell keeps a sum in one piece. Within one that is tall, though, nothing can be tied."""
        tallest = max((self.draft.ruler.flow_height(cell.flow, self.room) for cell in cells), default=0)
        is_tall = tallest > self.draft.ruler.page_height(self.flow.page) * _TALLEST_CELL
        return self.flow.kind != "body" or is_tall or not cells

    def bands(self) -> list[list[int]]:
        """The columns of each part. There are none if stacking would make fewer tables."""
        needs = self.draft.needs.of_columns(self.table, LEAST_PADDING)
        labels = [0] if self._has_row_labels() else []
        others = list(range(len(labels), len(needs)))
        for count in range(2, len(others) + 1):
            size = ceil(len(others) / count)
            bands = [labels + others[start : start + size] for start in range(0, len(others), size)]
            if all(sum(needs[column] for column in band) <= self.room for band in bands):
                return bands if size > 1 or len(self.places) > len(bands) or not self.header_rows else []
        return []

    def split_by_columns(self, bands: Sequence[Sequence[int]]) -> Block:
        """A merged cell is repeated in each place that it covered, so that no value lacks its label."""
        for band in bands:
            if self._last is not self.table:
                self._last = add_plain_paragraph(self.draft, self.flow, self._last)
            widths = [self.table.format.columns[column] for column in band]
            is_headed = self.header_rows > 0
            rows = self.table.rows[self.header_rows :]
            part = self._add_table(
                [w * self.room / sum(widths) for w in widths], is_headed + len(rows), self.table.ruled
            )
            for new, column in zip(part.rows[0].cells, band, strict=True) if is_headed else ():
                part.rows[0].format = part.rows[0].format._replace(header=True)
                self._fill(new, *self._headings(column))
            for row, old, places in zip(
                part.rows[is_headed:], rows, self.places[self.header_rows :], strict=True
            ):
                row.format = row.format._replace(height=old.format.height)
                for new, column in zip(row.cells, band, strict=True):
                    is_shown_already = new.column > 0 and places[column] is places[band[0]]
                    self._fill(new, None if is_shown_already else places[column])
        return self._finish()

    def stack_rows(self) -> Block:
        """Each value stands under all of its column's headings."""
        labels: dict[Cell, list[Cell]] = {}
        for places in self.places[self.header_rows :]:
            columns = {cell: column for column, cell in reversed(list(enumerate(places))) if cell}
            if not columns:
                continue
            small = self._add_table([self.room], len(columns), ruled=True)
            for old, new in zip(sorted(columns, key=columns.__getitem__), small.cells, strict=True):
                self._fill(new, old)
                labels[new] = self._headings(columns[old])
            self._last = add_plain_paragraph(self.draft, self.flow, small)
        for cell, cells_above in labels.items():  # last, so that no copy of a merged cell has a label already
            self._label(cell, cells_above)
        return self._finish()

    def _headings(self, column: int) -> list[Cell]:
        above = dict.fromkeys(row[column] for row in self.places[: self.header_rows])
        return [cell for cell in above if cell and (cell in self._moved or holds_something(cell))]

    def _has_row_labels(self) -> bool:
        """Whether the first column names the rows. Sums that stand side by side have no such column."""
        firsts = [row[0] for row in self.places[self.header_rows :] if row[0]]
        if self.header_rows:
            return sum(map(holds_something, firsts)) * 2 > len(firsts)
        return all(any(map(str.isalpha, text_of(cell.flow))) for cell in firsts)

    def _label(self, cell: Cell, headings: Sequence[Cell]) -> None:
        """Plain headings come before the value. One with a picture or formula stands above it."""
        draft, rich = (
            self.draft,
            [heading for heading in headings if heading in self._moved or _is_rich(heading)],
        )
        if words := ", ".join(
            text_of(heading.flow).rstrip(":") for heading in headings if heading not in rich
        ):
            first = cell.flow.first
            if not isinstance(first, Paragraph) or first.drawings or not first.text.strip():
                first = add_plain_paragraph(draft, cell.flow, None)
            self.document.prefix(first, f"{words}: ", plain_look(draft))
            first.format = first.format._replace(align="start")
        for heading in reversed(rich):
            self._put(heading, cell.flow)

    def _fill(self, new: Cell, *contents: Cell | None) -> None:
        for old in filter(None, reversed(contents)):
            new.format = new.format._replace(fill=old.format.fill)
            self._put(old, new.flow)
        if not isinstance(new.flow.last, Paragraph):
            add_plain_paragraph(self.draft, new.flow, new.flow.last)

    def _put(self, cell: Cell, flow: Flow) -> None:
        """At the flow's start: the cell's contents the first time, and after that a copy of them."""
        if cell not in self._moved:
            while (
                (cell.span > 1 or cell.spans_rows)
                and cell.flow.last
                and remove_if_spare(cell.flow.last, self.document)
            ):
                pass  # merging left an empty paragraph for each cell
            self._moved[cell] = cell.flow.paragraphs
            self.document.move_contents(cell.flow, flow, None)
            return
        for paragraph in reversed(self._moved[cell]):
            self.document.copy_paragraph(paragraph, flow, None)

    def _add_table(self, columns: Sequence[float], rows: int, ruled: bool) -> Table:
        self._last = table = self.document.add_table(self.flow, self._last, columns, rows, ruled)
        return table

    def _finish(self) -> Block:
        if not isinstance(self._last, Paragraph) and not isinstance(self._last.next, Paragraph):
            add_separator(self.draft, self.flow, self._last)
        first = self.table.next or self.table
        set_break_before(first, self.table.format.break_before)
        self.document.remove(self.table)
        return first


def _is_rich(cell: Cell) -> bool:
    """Whether its words alone would lose something."""
    return any(
        paragraph.drawings or paragraph.pinned or any(run.format.share < 1 for run in paragraph.runs)
        for paragraph in paragraphs_within(cell.flow)
    )
