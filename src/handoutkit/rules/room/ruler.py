"""How much room things take, by font metrics. No word processor is asked, so heights are estimates."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import floor
from operator import attrgetter
from typing import NamedTuple

from handoutkit.fonts import LINE_HEIGHT, is_monospace, text_width
from handoutkit.office.formats import ParagraphFormat, Size, TableFormat, TextFormat
from handoutkit.office.model import Block, Cell, Drawing, Flow, Label, Page, Paragraph, Row, Table
from handoutkit.rules.text import BLANK, largest_size

_IDEOGRAPHS = "\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef"  # a line may break between any two
_LETTER = rf"[^ \t\n\f\v{_IDEOGRAPHS}/-]"
_TOKEN = re.compile(rf"([ \t\n\f\v])|([{_IDEOGRAPHS}\u200b]|{_LETTER}+[/-](?!\d))|{_LETTER}+|.")
_SHORTEST_BLANK = 3  # ems; a longer one can be cut down or may wrap
_USUAL_FONT = 0.92  # the fonts that worksheets come in are mostly narrower than Arial


class Word(NamedTuple):
    text: str
    width: float
    gap: str = ""  # the space, tab or break after it
    gap_width: float = 0


class Ruler:
    """Measures things as they are now or, with `as_read`, as they were when the file was opened."""

    def __init__(self, tab_interval: float, as_read: bool = False) -> None:
        self._tab_interval, self._as_read = tab_interval, as_read
        self._words: dict[Paragraph, Sequence[Word]] = {}
        self._page_heights: dict[Page, float] = {}

    def forget(self, paragraph: Paragraph) -> None:
        """Call this when its text has changed."""
        self._words.pop(paragraph, None)

    def width(self, text: str, look: TextFormat) -> float:
        return _width(text, look, self._as_read)

    def words(self, paragraph: Paragraph) -> Sequence[Word]:
        if paragraph not in self._words:
            runs = (
                (run.text, run.was if self._as_read else run.format, run.is_equation)
                for run in paragraph.runs
            )
            self._words[paragraph] = _words(tuple(runs), self._as_read)
        return self._words[paragraph]

    def widest_word(self, paragraph: Paragraph) -> float:
        widest = 0.0
        for text, width, _, _ in sorted(self.words(paragraph), key=attrgetter("width"), reverse=True):
            if not (blank := sum(map(len, BLANK.findall(text)))):
                return max(widest, width)
            share = blank / len(text)
            widest = max(
                widest, width * (1 - share) + min(width * share, _SHORTEST_BLANK * largest_size(paragraph))
            )
        return widest

    def line_ends(self, paragraph: Paragraph, room: float = float("inf")) -> list[float]:
        """Where each line ends, from the left edge of the room."""
        format = self._format(paragraph)
        edge = max(room - format.right, format.left + 20)
        x = end = format.left + (0 if paragraph.marker else format.first)
        ends = []
        for word in self.words(paragraph):
            if word.width and x + word.width > edge and x > format.left:
                ends.append(end)
                x = format.left
            x += word.width
            while word.width and x > edge + 1:
                ends.append(edge)
                x -= edge - format.left
            end = x if word.width else end
            if word.gap == "\t":
                x = self._next_tab(x, format)
            elif word.gap == " ":
                x += word.gap_width
            elif word.gap:
                ends.append(end)
                x = end = format.left
        return [*ends, end]

    def line_height(self, paragraph: Paragraph) -> float:
        natural = largest_size(paragraph, self._as_read) * LINE_HEIGHT
        rule, amount = self._format(paragraph).line
        return natural * amount if rule == "multiple" else amount if rule == "exact" else max(natural, amount)

    def height(self, block: Block, room: float) -> float:
        if isinstance(block, Table):
            return sum(map(self.row_height, block.rows))
        format, line = self._format(block), self.line_height(block)
        pictures = [
            self.size(d) for d in block.drawings if not (d.old_position if self._as_read else d.position)
        ]
        rows = max(1, sum(size.width for size in pictures) // max(room, 1) + (len(pictures) > 1))
        tallest = max((size.height for size in pictures), default=0) * min(rows, len(pictures))
        return (
            format.before
            + len(self.line_ends(block, room)) * line
            + max(tallest - line * 0.8, 0)
            + format.after
        )

    def flow_height(self, flow: Flow, room: float = 0) -> float:
        room = room or self.room(flow)
        return sum(self.height(block, room) for block in flow)

    def row_height(self, row: Row) -> float:
        format = row.was if self._as_read else row.format
        return format.height if format.exact else max(format.height, self.content_height(row))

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
        """What the header and footer leave for the body. Ask only once they are settled."""
        if page not in self._page_heights:
            format = page.was if self._as_read else page.format
            taken = 0.0
            for kind, margin in (("header", format.top), ("footer", format.bottom)):
                heights = [self.flow_height(flow) + 12 for flow in page.running if flow.kind == kind]
                taken += max(margin, format.edge + max(heights, default=0))
            self._page_heights[page] = max(format.height - taken, format.height / 5)
        return self._page_heights[page]

    def _format(self, paragraph: Paragraph) -> ParagraphFormat:
        return paragraph.was if self._as_read else paragraph.format

    def _table_format(self, table: Table) -> TableFormat:
        return table.was if self._as_read and table.was.columns else table.format

    def _next_tab(self, x: float, format: ParagraphFormat) -> float:
        for tab in format.tabs:
            if tab.position > x + 0.5:
                return tab.position if tab.align == "start" else x + 6
        return (floor(x / self._tab_interval + 0.01) + 1) * self._tab_interval


def _width(text: str, look: TextFormat, as_read: bool) -> float:
    if as_read and not is_monospace(look.font):
        return text_width(text, look.printed_size, look.bold) * _USUAL_FONT
    return text_width(text, look.printed_size, look.bold, look.font, look.spacing) * look.stretch


@lru_cache(maxsize=4096)
def _words(runs: tuple[tuple[str, TextFormat, bool], ...], as_read: bool) -> tuple[Word, ...]:
    """A word may cross runs."""
    found, text, width = [], "", 0.0
    for run_text, look, is_equation in runs:
        space = _width(" ", look, as_read)
        for token in () if look.hidden else _TOKEN.finditer(run_text):
            if token[1]:
                found.append(Word(text, width, token[1], space))
            else:
                text, width = text + token[0], width + _width(token[0], look, as_read)
                if not (token[2] or is_equation):
                    continue
                found.append(Word(text, width))
            text, width = "", 0
    return (*found, Word(text, width))
