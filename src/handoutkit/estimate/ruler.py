"""How much room things take, by font metrics. No word processor is asked, so heights are estimates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import ceil, floor, inf

from handoutkit.office.formats import ParagraphFormat, Size, TableFormat, TextFormat
from handoutkit.office.model import Block, Cell, Drawing, Flow, Label, Page, Paragraph, Row, Table
from handoutkit.office.text import largest_size
from handoutkit.typography.fonts import LINE_HEIGHT, likeliest_ems, text_width
from handoutkit.typography.lines import (
    Line,
    Span,
    Word,
    break_lines,
    split_into_words,
    widest_plain_word,
    widest_word,
)

ROUNDING = 1  # points by which a length may change when a program saves it; less is no change

_ABOVE_BASELINE = 0.8  # of a line's height, which a picture in it fills before the line grows
_BODY_LEFT_AT_WORST = 0.2  # of the paper's height, however tall the header and footer are
_SHORTEST_LINE = 20  # points, however deep the indents are
_BORDER = 2.5  # points that a ruled row is taller for its line
_BEFORE_ALIGNED_TEXT = 6  # points; a tab to a centre or right stop may take as little as this
_AT_A_STOP, _AT_A_DEFAULT_STOP = 0.5, 0.01  # in points, and in intervals: so near, a tab goes to the next

_remembered = lru_cache(maxsize=4096)
_WITH_A_FRACTION = 1.4  # times the height that the larger size of its digits gives a line

_Runs = tuple[tuple[str, TextFormat, bool], ...]  # the text, its look, and whether it is an equation


@dataclass
class _Measured:
    """Some runs, and what has been worked out from them so far."""

    spans: Sequence[Span]
    widest: float | None = None
    lines: dict[object, list[Line]] = field(default_factory=dict)
    _words: Sequence[Word] = ()

    @property
    def words(self) -> Sequence[Word]:
        self._words = self._words or split_into_words(self.spans, at_doubtful_breaks=True)
        return self._words


class Ruler:
    """Measures things as they are now or, with `as_read`, as they were when the file was opened."""

    def __init__(self, tab_interval: float, as_read: bool = False) -> None:
        self._tab_interval, self._as_read = tab_interval, as_read

    def width(self, text: str, look: TextFormat) -> float:
        return _width_in(look, self._as_read)(text)

    def words(self, paragraph: Paragraph) -> Sequence[Word]:
        return self._measured(paragraph).words

    def widest_word(self, paragraph: Paragraph) -> float:
        if not paragraph.runs:
            return 0
        measured = self._measured(paragraph)
        if measured.widest is None and len(measured.spans) == 1 and measured.spans[0].kind == "text":
            measured.widest = widest_plain_word(*measured.spans[0][:2])
        if measured.widest is None:
            measured.widest = widest_word(measured.words, lambda: largest_size(paragraph))
        return measured.widest

    def line_ends(self, paragraph: Paragraph, room: float = inf) -> list[float]:
        """Where each line ends, from the left edge of the room."""
        return [line.end for line in self.lines(paragraph, room)]

    def wraps(self, paragraph: Paragraph) -> bool:
        return max(self.line_ends(paragraph)) > self.room(paragraph.flow) - self._format(paragraph).right

    def lines(self, paragraph: Paragraph, room: float) -> list[Line]:
        format, measured = self._format(paragraph), self._measured(paragraph)
        right = max(room - format.right, format.left + _SHORTEST_LINE)
        first = 0 if paragraph.marker else format.first
        if (key := (right, format.left, first, format.tabs, self._tab_interval)) not in measured.lines:
            measured.lines[key] = break_lines(
                measured.words, right, format.left, first, partial(self.next_tab, format)
            )
        return measured.lines[key]

    def line_height(self, paragraph: Paragraph) -> float:
        natural = largest_size(paragraph, self._as_read) * LINE_HEIGHT
        rule, amount = self._format(paragraph).line
        return natural * amount if rule == "multiple" else amount if rule == "exact" else max(natural, amount)

    def height(self, block: Block, room: float) -> float:
        if isinstance(block, Table):
            return sum(map(self.row_height, block.rows))
        format, line = self._format(block), self.line_height(block)
        spaces = format.before + self._space_after(block, format)
        if block.pinned and any(run.is_equation and run.format.share < 1 for run in block.runs):
            line *= _WITH_A_FRACTION
        if not block.drawings:
            return spaces + (len(self.lines(block, room)) if block.runs else 1) * line
        pictures = [
            self.size(d) for d in block.drawings if not (d.old_position if self._as_read else d.position)
        ]
        ends = self.lines(block, room)
        # Pictures are set like words, and each line is as tall as the tallest in it.
        across = max(room - format.left - format.right, 1)
        overflow = ends[-1].end - format.left + sum(size.width for size in pictures) - across - ROUNDING
        lines = len(ends) + min(max(ceil(overflow / across), 0), len(pictures))
        tallest = sorted((size.height for size in pictures), reverse=True)[:lines]
        excess = sum(max(height - line * _ABOVE_BASELINE, 0) for height in tallest)
        return spaces + lines * line + excess

    def _space_after(self, paragraph: Paragraph, format: ParagraphFormat) -> float:
        """What the next paragraph will count before itself is taken back, if that is not printed."""
        if format.tight and self._as_read:
            following = paragraph.next
            if isinstance(following, Paragraph) and following.style == paragraph.style:
                return -following.was.before
        return format.after

    def flow_height(self, flow: Flow, room: float = 0) -> float:
        room = room or self.room(flow)
        return sum(self.height(block, room) for block in flow)

    def row_height(self, row: Row) -> float:
        format = row.was if self._as_read else row.format
        border = _BORDER if row.cells and row.cells[0].table.ruled and not self._as_read else 0
        return format.height if format.exact else max(format.height, self.content_height(row)) + border

    def content_height(self, row: Row) -> float:
        cells = (cell for cell in row.cells if not cell.spans_rows)
        return max((self.flow_height(c.flow) + 2 * c.table.vertical_padding for c in cells), default=0)

    def size(self, drawing: Drawing) -> Size:
        return drawing.was if self._as_read else drawing.format

    def room(self, flow: Flow) -> float:
        """The width that a flow's lines have."""
        match flow.owner:
            case Cell() as cell:
                table = self._table_format(cell.table)
                return max(sum(table.columns[cell.column : cell.column + cell.span]) - 2 * table.padding, 1)
            case Label() as label:
                return max(self.size(label.drawing).width * label.share.width - 2 * label.inset.width, 1)
        width = (flow.page.was if self._as_read else flow.page.format).text_width
        if not flow.columns:
            return width
        count = flow.columns.was if self._as_read else flow.columns.format
        return max((width - flow.columns.gap * (count - 1)) / count, 1)

    def page_height(self, page: Page) -> float:
        """What the header and footer leave for the body."""
        format = page.was if self._as_read else page.format
        taken = 0.0
        for index, (kind, margin) in enumerate((("header", format.top), ("footer", format.bottom))):
            height = max((self.flow_height(flow) for flow in page.running if flow.kind == kind), default=0)
            if format.running_edges:
                taken += max(margin, height and height + max(format.running_edges[index], format.edge))
            else:
                taken += margin + (height and height + format.running_gap)
        return max(format.height - taken, format.height * _BODY_LEFT_AT_WORST)

    def _measured(self, paragraph: Paragraph) -> _Measured:
        """It is looked up by the runs themselves, so an edit can never leave it stale."""
        if self._as_read:
            return _measure(tuple([(r.text, r.was, r.is_equation) for r in paragraph.runs]), True)
        return _measure(tuple([(r.text, r.format, r.is_equation) for r in paragraph.runs]), False)

    def _format(self, paragraph: Paragraph) -> ParagraphFormat:
        return paragraph.was if self._as_read else paragraph.format

    def _table_format(self, table: Table) -> TableFormat:
        return table.was if self._as_read and table.was.columns else table.format

    def next_tab(self, format: ParagraphFormat, x: float) -> float:
        if x < format.left and not any(x < tab.position < format.left for tab in format.tabs):
            return format.left  # a hanging indent is a stop too
        for tab in format.tabs:
            if tab.position > x + _AT_A_STOP:
                return tab.position if tab.align == "start" else x + _BEFORE_ALIGNED_TEXT
        return (floor(x / self._tab_interval + _AT_A_DEFAULT_STOP) + 1) * self._tab_interval


@lru_cache(maxsize=256)
def _width_in(look: TextFormat, as_read: bool) -> Callable[[str], float]:
    size, bold, font, spacing, stretch = look.printed_size, look.bold, look.font, look.spacing, look.stretch
    if as_read:
        return _remembered(
            lambda text: (likeliest_ems(text, bold, font) * size + spacing * len(text)) * stretch
        )
    return _remembered(lambda text: text_width(text, size, bold, font, spacing) * stretch)


@lru_cache(maxsize=4096)
def _measure(runs: _Runs, as_read: bool) -> _Measured:
    spans = [
        Span(text, _width_in(look, as_read), "equation" if is_equation else "text")
        for text, look, is_equation in runs
        if not look.hidden
    ]
    return _Measured(spans)
