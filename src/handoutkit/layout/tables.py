"""A table in the shape that its author gave it, and lines to write on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from operator import add
from typing import NamedTuple

from handoutkit.content import nodes
from handoutkit.document import (
    RULED,
    PageSetup,
    ParagraphStyle,
    SetCell,
    SetParagraph,
    SetRow,
    SetTable,
    SetText,
)
from handoutkit.layout import measure
from handoutkit.layout.frame import TALLEST_UNDER_HEADING, Frame, room_on
from handoutkit.layout.line_ends import fitted_to_line, with_addresses_wrapping, with_glue
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.columns import Column, size_columns

PADDING = 2.5  # mm
TALLEST_HEADER = 0.3  # of the page
_LARGEST_PICTURE, _TALLEST_IN_HEADER = 0.6, 0.25  # the same, for a picture from an original
_TALLEST_TO_WRITE_IN = 0.25  # of the page, for a row with an empty cell
_TALLEST_CARD = 0.5  # of the page
_SHORTEST_TAIL = 0.3  # of the page, for the last rows of a long table
_MOST_LINES_IN_A_CELL, _UNCRAMPED = 6, 8  # a cell with more lines is cramped, unless it is this many ems wide
_WIDEST_GLUED = 6  # ems; a column widens for a number with its unit, but not for a long sum
_NARROWEST_CELL = 15  # mm, for a picture or for writing
ROOM_TO_WRITE, ROOM_TO_TICK = 2.5, 1.75  # ems across an empty cell
_MOST_SPARE = 2  # ems in a column; columns that stay close together are easier to follow with a magnifier
_LOWEST_WRITING_LINE, _ABOVE_HANDWRITING = 12, 6  # mm
_HANDWRITING = 1.2  # times the type size
_TRIAL_ROWS = 20  # of a long table, which are tried first


class _Column(NamedTuple):
    heading: SetParagraph
    texts: list[SetParagraph]  # each different one once
    order: list[int]  # which of them each row has

    def cells(self, width: float) -> list[SetCell]:
        heading, *others = (
            SetCell((fitted_to_line(p, width - 2 * PADDING),)) for p in (self.heading, *self.texts)
        )
        return [heading, *map(others.__getitem__, self.order)]


def writing_lines(count: int, frame: Frame, page: PageSetup) -> SetTable:
    cell = SetCell((SetParagraph(frame.styles.answer_line),), RULED, "bottom")
    rows = (SetRow((cell,), writing_height(frame)),) * count
    return SetTable(frame.words.say("tables", "lines"), (page.body_width,), rows, 0, keep_whole=False)


def writing_box(count: int, room: float, frame: Frame, page: PageSetup) -> SetTable:
    """One empty frame, as tall as so many lines if there is room."""
    height = min(count * writing_height(frame), room - 2 * frame.styles.line)
    row = SetRow((SetCell((SetParagraph(frame.styles.answer_line),)),), round(height, 1))
    return SetTable(frame.words.say("tables", "box"), (page.body_width,), (row,), PADDING)


def fitted_table(
    source: nodes.DataTable, frame: Frame, page: PageSetup, to_write: float = ROOM_TO_WRITE
) -> SetTable | None:
    """The table as it was written, if every word and row fits. An empty cell needs `to_write` ems across."""
    if len(source.rows) > 2 * _TRIAL_ROWS:
        trial = replace(source, rows=source.rows[:: -len(source.rows) // _TRIAL_ROWS])
        if not _column_widths(_columns(trial, frame, page), frame, page.body_width, to_write):
            return None
    columns = _columns(source, frame, page)
    if not (widths := _column_widths(columns, frame, page.body_width, to_write)):
        return None
    card_width, card_height = source.card_size
    if max(widths) < (card_width := min(card_width, page.body_width / len(widths))):
        widths = (card_width,) * len(widths)
    cells = zip(*map(_Column.cells, columns, widths), strict=True)
    one_line = round(measure.paragraph_height(SetParagraph(frame.styles.table_text), page.body_width), 1)
    most_lines = max(page.body_height * _TALLEST_TO_WRITE_IN // writing_height(frame), 1)
    to_write_in = writing_height(frame) * min(source.lines_to_write, most_lines)
    tallest = page.body_height * (_TALLEST_TO_WRITE_IN if any(source.header) else _TALLEST_CARD)
    least = max(one_line, round(min(card_height, tallest), 1))
    top = least if any(source.header) else one_line
    heights = [least if all(row) else to_write_in for row in source.rows]
    rows = tuple(
        SetRow(row, height, is_header=index == 0)
        for index, (row, height) in enumerate(zip(cells, (top, *heights), strict=True))
    )
    table = SetTable(
        title_of(source, frame),
        widths,
        rows,
        PADDING,
        keep_whole=False,
        right_to_left=columns[0].heading.right_to_left or (frame.is_import and _runs_right_to_left(columns)),
    )
    header, *others = measure.row_heights(rows, table)
    if (
        header > page.body_height * TALLEST_HEADER
        or header + max(others, default=0) > room_on(page) * TALLEST_UNDER_HEADING
    ):
        return None
    if frame.is_import:
        table = _with_last_rows_tied(table, others, room_on(page) * _SHORTEST_TAIL)
    return table if any(source.header) else replace(table, rows=table.rows[1:])  # Markdown demands a header


def _with_last_rows_tied(table: SetTable, heights: Sequence[float], tail: float) -> SetTable:
    """What runs over is then more than a row or two, which might have a page to themselves."""
    count = sum(height <= tail for height in accumulate(reversed(heights)))
    if count < 2 or sum(heights) < 2 * tail:
        return table
    tied = (replace(row, keep_with_next=True) for row in table.rows[-count:-1])
    return replace(table, rows=(*table.rows[:-count], *tied, table.rows[-1]))


def _runs_right_to_left(columns: Sequence[_Column]) -> bool:
    texts = (text for column in columns for text in (column.heading, *column.texts))
    worded = [
        t for t in texts if any(isinstance(i, SetText) and any(map(str.isalpha, i.text)) for i in t.inlines)
    ]
    return 2 * sum(text.right_to_left for text in worded) > len(worded)


def title_of(table: nodes.DataTable, frame: Frame) -> str:
    return ", ".join(filter(None, map(nodes.plain_text, table.header))) or frame.words.say("tables", "table")


def _columns(source: nodes.DataTable, frame: Frame, page: PageSetup) -> list[_Column]:
    picture_room = measure.widest_picture(page.body_width / len(source.header) - 2 * PADDING)
    picture_room = max(picture_room, _NARROWEST_CELL)
    columns = []
    for heading, *cells in zip(source.header, *source.rows, strict=True):
        numbers: dict[nodes.Inlines, int] = {}
        order = [numbers.setdefault(cell, len(numbers)) for cell in cells]
        texts = [
            _cell_text(cell, frame.styles.table_text, frame, picture_room, page, len(cells))
            for cell in numbers
        ]
        columns.append(
            _Column(_cell_text(heading, frame.styles.table_heading, frame, picture_room, page), texts, order)
        )
    return columns


def _cell_text(
    cell: nodes.Inlines,
    style: ParagraphStyle,
    frame: Frame,
    picture_room: float,
    page: PageSetup,
    rows: int = 1,
) -> SetParagraph:
    pictures = [inline for inline in cell if isinstance(inline, nodes.Picture)]
    width, height = picture_room if pictures else page.body_width, page.body_height * TALLEST_HEADER
    if least := [frame.text.least_width(picture) for picture in pictures if picture.type_size]:
        # The table takes another form before the labels in its pictures get too small.
        width = max(width, min(max(least), page.body_width * _LARGEST_PICTURE))
        is_head = style is frame.styles.table_heading
        height = page.body_height * (_TALLEST_IN_HEADER if is_head else _LARGEST_PICTURE) / style.line_spacing
        # Pictures give way as far as they can without lagging, so that all the rows share a page.
        shared = room_on(page) * TALLEST_UNDER_HEADING / rows / style.line_spacing - 2 * frame.styles.space
        lowest = max(frame.text.least_width(p) * p.height / p.width for p in pictures if p.type_size)
        height = min(height, max(shared, lowest))
    paragraph = frame.text.paragraph(cell, style, width, height)
    if frame.is_import:
        paragraph = with_addresses_wrapping(paragraph, page.body_width / 3)
    return with_glue(paragraph, min(_WIDEST_GLUED * style.size * MM_PER_POINT, page.body_width / 2))


def _column_widths(
    columns: Sequence[_Column], frame: Frame, room: float, to_write: float
) -> tuple[float, ...]:
    """Nothing if the words don't fit. Spare width goes to the columns that are written in."""
    edges = 2 * PADDING + frame.styles.line
    em = frame.variant.size * MM_PER_POINT
    is_blank = [not all(cell.inlines for cell in column.texts) for column in columns]
    texts = [(column.heading, *column.texts) for column in columns]
    unwrapped = [max(map(measure.unwrapped_width, column)) + edges for column in texts]
    least = [
        max(
            measure.widest_word_among(column) + edges,
            min(length / _MOST_LINES_IN_A_CELL, _UNCRAMPED * em) if len(columns) > 1 else 0,
            max(_NARROWEST_CELL, to_write * em) if blank else 0,
        )
        for column, length, blank in zip(texts, unwrapped, is_blank, strict=True)
    ]
    if sum(least) > room:
        return ()
    at_ease = list(map(max, least, unwrapped))
    spare = max(room - sum(at_ease), 0)
    if any(is_blank):
        extras = [spare * blank / sum(is_blank) for blank in is_blank]
    else:
        extras = [min(spare / len(columns), _MOST_SPARE * em)] * len(columns)
    preferred = list(map(add, at_ease, extras))
    return size_columns(list(map(Column, least, at_ease, preferred)), min(sum(preferred), room))


def writing_height(frame: Frame) -> float:
    """Those who read large write large."""
    return round(
        max(_LOWEST_WRITING_LINE, frame.variant.size * MM_PER_POINT * _HANDWRITING + _ABOVE_HANDWRITING), 1
    )
