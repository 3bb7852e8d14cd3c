"""Tables of data. One that is too wide is stacked, and past that becomes paragraphs; nothing shrinks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import add

from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.document import PageSetup, ParagraphStyle, SetBlock, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import TALLEST_UNDER_HEADING, Frame, room_on
from handoutkit.layout.keeping import kept_with_next
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.columns import Column, size_columns

_PADDING = 2.5  # mm
_TALLEST_HEADER, _TALLEST_WHOLE_TABLE = 0.3, 0.55  # of the page
_LAST_ROWS = 3  # stay together, so that no page holds one lone row
_MOST_LINES_IN_A_CELL, _UNCRAMPED = 6, 8  # a cell with more lines is cramped, unless it is this many ems wide
_NARROWEST_CELL = 15  # mm, for a picture or for writing
_ROOM_TO_WRITE = 2.5  # ems, across
_MOST_SPARE = 2  # ems in a column; columns that stay close together are easier to follow with a magnifier
_LOWEST_WRITING_LINE, _ABOVE_HANDWRITING = 12, 6  # mm
_HANDWRITING = 1.2  # times the type size


def data_table(table: nodes.DataTable, frame: Frame, page: PageSetup) -> Sequence[SetBlock]:
    if whole := fitted_table(table, frame, page):
        return [whole]
    return _stacked(table, frame, page) or list(_as_paragraphs(table, frame, page))


def writing_lines(count: int, frame: Frame, page: PageSetup) -> SetTable:
    cell = SetCell((SetParagraph(frame.styles.answer_line),), "below", "bottom")
    rows = (SetRow((cell,), _writing_height(frame)),) * count
    is_short = count * _writing_height(frame) < page.body_height * _TALLEST_HEADER
    return SetTable(frame.words.say("tables", "lines"), (page.body_width,), rows, 0, keep_whole=is_short)


def fitted_table(source: nodes.DataTable, frame: Frame, page: PageSetup) -> SetTable | None:
    """The table as it was written, if every word and row fits."""
    picture_room = measure.widest_picture(page.body_width / len(source.header) - 2 * _PADDING)
    picture_room = max(picture_room, _NARROWEST_CELL)
    styles = [frame.styles.table_heading] + [frame.styles.table_text] * len(source.rows)
    cells = [
        [_cell_text(cell, style, frame, picture_room, page) for cell in row]
        for row, style in zip((source.header, *source.rows), styles, strict=True)
    ]
    if not (widths := _column_widths(list(zip(*cells, strict=True)), frame, page.body_width)):
        return None
    one_line = round(measure.height([SetParagraph(frame.styles.table_text)], page.body_width), 1)
    rows = tuple(
        SetRow(
            tuple(SetCell((paragraph,)) for paragraph in row),
            least_height=_writing_height(frame) if index and not all(p.inlines for p in row) else one_line,
            is_header=index == 0,
        )
        for index, row in enumerate(cells)
    )
    title = ", ".join(filter(None, map(nodes.plain_text, source.header))) or frame.words.say(
        "tables", "table"
    )
    table = SetTable(title, widths, rows, _PADDING, right_to_left=cells[0][0].right_to_left)
    header, *others = heights = [measure.row_height(row, table) for row in rows]
    if (
        header > page.body_height * _TALLEST_HEADER
        or header + max(others, default=0) > room_on(page) * TALLEST_UNDER_HEADING
    ):
        return None
    is_whole = sum(heights) < page.body_height * _TALLEST_WHOLE_TABLE
    has_short_ending = header + sum(others[-_LAST_ROWS:]) < page.body_height * _TALLEST_WHOLE_TABLE
    if not is_whole and has_short_ending and len(others) > _LAST_ROWS:
        rows = (*rows[:-_LAST_ROWS], *map(_tied_to_next, rows[-_LAST_ROWS:-1]), rows[-1])
    return replace(table, rows=rows, keep_whole=is_whole)


def _tied_to_next(row: SetRow) -> SetRow:
    cells = (replace(cell, paragraphs=tuple(map(kept_with_next, cell.paragraphs))) for cell in row.cells)
    return replace(row, cells=tuple(cells))


def _cell_text(
    cell: nodes.Inlines, style: ParagraphStyle, frame: Frame, picture_room: float, page: PageSetup
) -> SetParagraph:
    has_picture = any(isinstance(inline, nodes.Picture) for inline in cell)
    width = picture_room if has_picture else page.body_width
    return frame.text.paragraph(cell, style, width, page.body_height * _TALLEST_HEADER)


def _column_widths(columns: Sequence[Sequence[SetParagraph]], frame: Frame, room: float) -> tuple[float, ...]:
    """Nothing if the words don't fit. Spare width goes to the columns that are written in."""
    edges = 2 * _PADDING + frame.variant.line_weight * MM_PER_POINT
    em = frame.variant.size * MM_PER_POINT
    is_blank = [not all(cell.inlines for cell in column[1:]) for column in columns]
    unwrapped = [max(map(measure.unwrapped_width, column)) + edges for column in columns]
    least = [
        max(
            max(map(measure.widest_word, column)) + edges,
            min(length / _MOST_LINES_IN_A_CELL, _UNCRAMPED * em) if len(columns) > 1 else 0,
            max(_NARROWEST_CELL, _ROOM_TO_WRITE * em) if blank else 0,
        )
        for column, length, blank in zip(columns, unwrapped, is_blank, strict=True)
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


def _stacked(table: nodes.DataTable, frame: Frame, page: PageSetup) -> list[SetBlock]:
    """One small table for each row, with the headings down its side."""
    blocks: list[SetBlock] = []
    for number, row in enumerate(table.rows if len(table.header) > 2 else (), 1):
        first, *rest = zip(table.header, row, strict=True)
        if not (small := fitted_table(nodes.DataTable(first, tuple(rest)), frame, page)):
            return []
        part = frame.words.say("place", "part", number=number, count=len(table.rows))
        caption = frame.text.ours(part, frame.styles.caption)
        is_whole = measure.height([caption, small], page.body_width) < room_on(page) * TALLEST_UNDER_HEADING
        blocks += [caption, replace(small, keep_whole=is_whole)]
    return blocks


def _as_paragraphs(table: nodes.DataTable, frame: Frame, page: PageSetup) -> Iterator[SetBlock]:
    styles = frame.styles

    def paragraph(inlines: nodes.Inlines, style: ParagraphStyle) -> SetParagraph:
        return frame.text.paragraph(
            inlines, style, measure.widest_picture(page.body_width), page.body_height * _TALLEST_HEADER
        )

    if len(table.header) == 2:  # a pair needs its headings only once
        yield paragraph(_labelled(*table.header), styles.body)
        for label, answer in table.rows:
            yield paragraph(_labelled(label, answer), styles.body if answer else styles.answer_label)
            yield from [] if answer else [writing_lines(1, frame, page)]
        return
    if not table.rows:
        yield from (paragraph(heading, styles.body) for heading in table.header if heading)
    for row in table.rows:
        for index, (heading, cell) in enumerate(zip(table.header, row, strict=True)):
            if index == 0 and cell and len(row) > 1:
                yield paragraph(_labelled(heading, cell), styles.caption)
            elif cell:
                yield paragraph(_labelled(heading, cell), styles.body)
            else:
                yield from [paragraph(heading, styles.answer_label)] if heading else []
                yield writing_lines(1, frame, page)


def _labelled(heading: nodes.Inlines, cell: nodes.Inlines) -> nodes.Inlines:
    joint = " " if nodes.plain_text(heading).endswith((":", "?")) else ": "
    return (*heading, *our_words(joint), *cell) if heading and cell else heading or cell


def _writing_height(frame: Frame) -> float:
    """Those who read large write large."""
    return round(
        max(_LOWEST_WRITING_LINE, frame.variant.size * MM_PER_POINT * _HANDWRITING + _ABOVE_HANDWRITING), 1
    )
