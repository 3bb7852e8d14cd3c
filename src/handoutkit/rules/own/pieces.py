"""Cards, counters, boards and grids, refitted so that each still goes on its cell and on the page."""

from collections.abc import Sequence
from math import ceil

from handoutkit.fonts import LINE_HEIGHT
from handoutkit.layout.cards import type_size_on_cut_outs
from handoutkit.layout.line_stack import ordinal
from handoutkit.layout.piece_sizes import CLEARANCE
from handoutkit.office.formats import ParagraphFormat, Size, TextFormat
from handoutkit.office.model import Block, Cell, Flow, Paragraph, Table
from handoutkit.paper import MM_PER_POINT
from handoutkit.rules.faults import Faults, fixed, review
from handoutkit.rules.room.editing import plain_look, replace_text
from handoutkit.rules.room.pages import fit_paper
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text, holds_text, is_empty, largest_size, text_of

CUT_OUT_STYLES = ("Card", "Counter")
_AIR = 8  # around a digit or shape in a cell
_BAR_AND_GAP = 10
_MOST_NARROWING = 0.8  # how far cells give way so that a grid need not be split
_TOLERANCE = 1.5


def label_size(words: Paragraph, scope: Scope) -> float:
    return max(largest_size(words), type_size_on_cut_outs([words.text.strip()], scope.variant.size))


def add_body_paragraph(scope: Scope, flow: Flow, after: Block | None) -> Paragraph:
    """In the body's present look, so that the fixes that follow treat it like the rest."""
    paragraph = scope.document.add_paragraph(flow, after, TextFormat())
    paragraph.mark.format, paragraph.format = paragraph.mark.was, ParagraphFormat()
    return paragraph


def fix(scope: Scope) -> Faults:
    yield from fit_paper(scope)
    tables = [table for table in scope.document.tables if scope.is_piece(table) and table.flow.kind == "body"]
    grids = [table for table in tables if any(p.style == "Grid Cell" for p in _paragraphs(table))]
    cut_outs = [table for table in tables if table not in grids]
    sizes = {table: _size_of_cut_outs(table, scope) for table in cut_outs}
    fitter = _Refitter(scope)
    for table in scope.document.tables:
        fitter.shorten_headings(table)
    for table in cut_outs:
        # One set may fill several pages, and all of it must be alike.
        alike = [size for other, size in sizes.items() if _is_alike(_cell(other), _cell(table))]
        sizes[table] = Size(*map(max, zip(*alike, strict=True)))
    for grid in grids:
        yield from fitter.grid(grid, _least_cell(grid, sizes, scope))
    for table in cut_outs:
        yield from fitter.cut_outs(table, sizes[table])


def _size_of_cut_outs(table: Table, scope: Scope) -> Size:
    worded = [paragraph for paragraph in _paragraphs(table) if has_text(paragraph)]
    size = type_size_on_cut_outs([paragraph.text.strip() for paragraph in worded], scope.variant.size)
    for run in (run for paragraph in worded for run in paragraph.all_runs):
        spacing = max(run.format.spacing, scope.variant.letter_spacing)
        run.format = run.format._replace(
            size=max(size, run.format.size), font=scope.variant.font, spacing=spacing
        )
    ruler, present = Ruler(scope.document.tab_interval), _cell(table)
    pictures = (drawing.format.width for p in _paragraphs(table) for drawing in p.drawings)
    inner = max([*map(ruler.widest_word, worded), *pictures], default=0) + _TOLERANCE
    width = max(present.width, inner + 2 * table.format.padding)
    heights = (ruler.flow_height(cell.flow, width - 2 * table.format.padding) for cell in table.cells)
    wanted = Size(width, max(present.height, max(heights) + _BAR_AND_GAP))
    has_grown = any(run.format.size > run.was.size for paragraph in worded for run in paragraph.runs)
    return wanted if has_grown or wanted.width > present.width + _TOLERANCE else present


def _least_cell(grid: Table, cut_outs: dict[Table, Size], scope: Scope) -> Size:
    """Whatever fitted these cells must still do so."""
    present, least = _cell(grid), scope.variant.size * LINE_HEIGHT + _AIR
    clearance = CLEARANCE / MM_PER_POINT
    needs = [present.times(_MOST_NARROWING), Size(least, least)]
    for table, size in cut_outs.items():
        if all(0 < outer - inner < 2 * clearance for outer, inner in zip(present, _cell(table), strict=True)):
            needs.append(Size(size.width + clearance - 1, size.height + clearance - 1))
    return Size(*map(max, zip(*needs, strict=True)))


class _Refitter:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.document = scope, scope.document
        self.ruler = Ruler(scope.document.tab_interval)

    def shorten_headings(self, table: Table) -> None:
        """A stack of labels is there to line their positions up, so it must stay one table."""
        headings = [p for row in table.rows[:1] for cell in row.cells[1:] for p in cell.flow.paragraphs]
        if not headings or any(p.text != f"Position {n}" for n, p in enumerate(headings, 1)):
            return
        look = headings[0].mark.format._replace(size=self.scope.variant.size)
        if (self.ruler.width("Position", look) + 2 * _AIR) * (len(headings) + 1) > self.ruler.room(
            table.flow
        ):
            for number, heading in enumerate(headings, 1):
                replace_text(heading, [(0, len(heading.text), ordinal(number))])

    def cut_outs(self, table: Table, size: Size) -> Faults:
        room = self.ruler.room(table.flow)
        across = max(1, min(int((room + _TOLERANCE) / size.width), len(table.format.columns)))
        if _is_alike(size, _cell(table)) and across == len(table.format.columns):
            return
        cells: list[Cell | None] = [cell for cell in table.cells if not all(map(is_empty, cell.flow))]
        cells += [None] * (-len(cells) % across)
        rows = [cells[start : start + across] for start in range(0, len(cells), across)]
        new = self._copy(table, rows, table, [min(size.width, room)] * across, [size.height] * len(rows))
        self.document.remove(table)
        yield from fixed([new], "refitted the cards or counters")

    def grid(self, table: Table, least: Size) -> Faults:
        page, size = table.flow.page, Size(*map(max, least, _cell(table)))
        if self.scope.growth == 1 and page.format == page.was and _is_alike(size, _cell(table)):
            return
        if (
            len({len(row.cells) for row in table.rows}) > 1
            or min(len(table.rows), len(table.format.columns)) < 2
        ):
            yield from review(
                [table], "a board's rows differ, so it was not refitted", "see that the cards fit it"
            )
            return
        variant, (letters, *rows) = self.scope.variant, table.rows
        look = plain_look(self.scope)._replace(bold=True)
        side = max(self.ruler.width(text_of(row.cells[0].flow), look) for row in rows) + _AIR
        top = max(letters.format.height, variant.size * LINE_HEIGHT + _AIR / 2)
        room, columns = self.ruler.room(table.flow), len(letters.cells) - 1
        if least.width <= (room - side) / columns < size.width:
            size = size._replace(width=(room - side) / columns)
        height = self._page_height(table) - top - 2.5 * variant.size
        across = _bands(columns, int((room - side + _TOLERANCE) / size.width))
        parts = [
            (c, r)
            for r in _bands(len(rows), int(height / (size.height + variant.line_weight)))
            for c in across
        ]
        if len(parts) == 1 and _is_alike(size, _cell(table)) and side < table.format.columns[0] + _TOLERANCE:
            return
        if isinstance(lead := table.previous, Paragraph) and len(parts) > 1:
            lead.format = lead.format._replace(keep_with_next=False)
        last: Block = table
        for number, (some_columns, some_rows) in enumerate(parts, 1):
            if len(parts) > 1:
                last = self._caption(f"Part {number} of {len(parts)}", last)
            chosen = [letters, *(rows[index] for index in some_rows)]
            cells = [[row.cells[0], *(row.cells[index + 1] for index in some_columns)] for row in chosen]
            widths = [side, *[min(size.width, room - side)] * len(some_columns)]
            last = self._copy(table, cells, last, widths, [top, *[size.height] * len(some_rows)])
        self.document.remove(table)
        yield from fixed([last], "refitted a board or grid" + ", in parts to join" * (len(parts) > 1))

    def _copy(
        self,
        table: Table,
        rows: Sequence[Sequence[Cell | None]],
        after: Block,
        widths: list[float],
        heights: list[float],
    ) -> Table:
        new = self.document.rearrange(table, rows, after)
        is_whole = sum(heights) < self._page_height(table) - 2.5 * self.scope.variant.size
        new.format = new.format._replace(columns=tuple(widths), whole=is_whole)
        for row, old_cells, height in zip(new.rows, rows, heights, strict=True):
            row.format = row.format._replace(height=height, exact=False)
            for cell, old in zip(row.cells, old_cells, strict=True):
                for paragraph, original in zip(
                    cell.flow.paragraphs, old.flow.paragraphs if old else (), strict=False
                ):
                    paragraph.format = paragraph.format._replace(keep_with_next=False)
                    for run, model in zip(paragraph.all_runs, original.all_runs, strict=True):
                        run.format = model.format
        return new

    def _page_height(self, table: Table) -> float:
        """The header and footer are about to grow with the type."""
        page = table.flow.page
        lines = sum(len(flow.paragraphs) for flow in page.running if holds_text(flow))
        growth = lines * (self.scope.variant.size - self.scope.body_size) * LINE_HEIGHT
        return self.ruler.page_height(page) - max(growth, 0)

    def _caption(self, text: str, after: Block) -> Paragraph:
        caption = add_body_paragraph(self.scope, after.flow, after)
        self.document.prefix(caption, text, caption.mark.format._replace(bold=True))
        caption.format = caption.format._replace(keep_with_next=True, break_before=True, after=6)
        return caption


def _paragraphs(table: Table) -> list[Paragraph]:
    return [paragraph for cell in table.cells for paragraph in cell.flow.paragraphs]


def _cell(table: Table) -> Size:
    return Size(table.was.columns[-1], table.rows[-1].was.height)


def _is_alike(one: Size, other: Size) -> bool:
    return all(abs(a - b) < _TOLERANCE for a, b in zip(one, other, strict=True))


def _bands(count: int, most: int) -> list[range]:
    each = ceil(count / ceil(count / max(most, 1)))
    return [range(start, min(start + each, count)) for start in range(0, count, each)]
