"""Tables of data. One that is too wide is stacked, and past that becomes paragraphs; nothing shrinks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.activity import model
from handoutkit.activity.symbols import our_words
from handoutkit.document import Block, Cell, PageSetup, Paragraph, ParagraphStyle, Row, Table
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import kept_with_next
from handoutkit.paper import MM_PER_POINT

_PADDING = 2.5  # mm
_TALLEST_HEADER, _TALLEST_WHOLE_TABLE = 0.3, 0.55  # of the page
_LAST_ROWS = 3  # stay together, so that no page holds one lone row
_MOST_LINES_FOR_ONE_WORD_EACH = 6  # a cell that is taller than this, and narrow, is cramped


def data_table(table: model.Table, frame: Frame, page: PageSetup) -> Sequence[Block]:
    if whole := fitted_table(table, frame, page):
        return [whole]
    return _stacked(table, frame, page) or list(_as_paragraphs(table, frame, page))


def writing_lines(count: int, frame: Frame, page: PageSetup) -> Table:
    cell = Cell((Paragraph(frame.styles.answer_line),), "below", "bottom")
    rows = (Row((cell,), _writing_height(frame)),) * count
    is_short = count * _writing_height(frame) < page.body_height * _TALLEST_HEADER
    return Table("Lines to write on", (page.body_width,), rows, 0, keep_whole=is_short)


def fitted_table(source: model.Table, frame: Frame, page: PageSetup) -> Table | None:
    """The table as it was written, if every word and row fits."""
    picture_room = page.body_width / len(source.header) - 2 * _PADDING - 2 * measure.SPARE_WIDTH
    picture_room = max(picture_room, 15)
    styles = [frame.styles.table_heading] + [frame.styles.table_text] * len(source.rows)
    cells = [
        [_cell_text(cell, style, frame, picture_room, page) for cell in row]
        for row, style in zip((source.header, *source.rows), styles, strict=True)
    ]
    if not (widths := _column_widths(list(zip(*cells, strict=True)), frame, page.body_width)):
        return None
    one_line = round(measure.height([Paragraph(frame.styles.table_text)], page.body_width), 1)
    rows = tuple(
        Row(
            tuple(Cell((paragraph,)) for paragraph in row),
            least_height=_writing_height(frame) if index and not all(p.inlines for p in row) else one_line,
            is_header=index == 0,
        )
        for index, row in enumerate(cells)
    )
    title = ", ".join(filter(None, map(model.plain_text, source.header))) or "Table"
    table = Table(title, widths, rows, _PADDING, right_to_left=cells[0][0].right_to_left)
    header, *others = heights = [measure.row_height(row, table) for row in rows]
    if header > page.body_height * _TALLEST_HEADER or header + max(others, default=0) > room_on(page) * 0.8:
        return None
    is_whole = sum(heights) < page.body_height * _TALLEST_WHOLE_TABLE
    has_short_ending = header + sum(others[-_LAST_ROWS:]) < page.body_height * _TALLEST_WHOLE_TABLE
    if not is_whole and has_short_ending and len(others) > _LAST_ROWS:
        rows = (*rows[:-_LAST_ROWS], *map(_tied_to_next, rows[-_LAST_ROWS:-1]), rows[-1])
    return replace(table, rows=rows, keep_whole=is_whole)


def _tied_to_next(row: Row) -> Row:
    cells = (replace(cell, paragraphs=tuple(map(kept_with_next, cell.paragraphs))) for cell in row.cells)
    return replace(row, cells=tuple(cells))


def _cell_text(
    cell: model.Inlines, style: ParagraphStyle, frame: Frame, picture_room: float, page: PageSetup
) -> Paragraph:
    has_picture = any(isinstance(inline, model.Picture) for inline in cell)
    width = picture_room if has_picture else page.body_width
    return frame.text.paragraph(cell, style, width, page.body_height * _TALLEST_HEADER)


def _column_widths(columns: Sequence[Sequence[Paragraph]], frame: Frame, room: float) -> tuple[float, ...]:
    """Each column gets its widest word. Then wrapping is eased, and what is left is room to write."""
    edges = 2 * _PADDING + frame.variant.line_weight * MM_PER_POINT
    em = frame.variant.size * MM_PER_POINT
    is_blank = [not all(cell.inlines for cell in column[1:]) for column in columns]
    natural = [max(map(measure.unwrapped_width, column)) + edges for column in columns]
    least = [
        max(
            max(map(measure.widest_word, column)) + edges,
            min(unwrapped / _MOST_LINES_FOR_ONE_WORD_EACH, 8 * em) if len(columns) > 1 else 0,
            max(15, 2.5 * em) if blank else 0,
        )
        for column, unwrapped, blank in zip(columns, natural, is_blank, strict=True)
    ]
    if sum(least) > room:
        return ()
    widths = list(least)
    # Short columns are served first, so that a label such as "Column A" stays on one line.
    by_need = sorted(range(len(columns)), key=lambda index: natural[index] - least[index])
    for served, index in enumerate(by_need):
        share = (room - sum(widths)) / (len(columns) - served)
        widths[index] += min(max(natural[index] - least[index], 0), share)
    spare = room - sum(widths)
    if any(is_blank):
        return tuple(w + spare * blank / sum(is_blank) for w, blank in zip(widths, is_blank, strict=True))
    # Columns that stay close together are easier to follow with a magnifier.
    return tuple(width + min(spare / len(widths), 2 * em) for width in widths)


def _stacked(table: model.Table, frame: Frame, page: PageSetup) -> list[Block]:
    """One small table for each row, with the headings down its side."""
    blocks: list[Block] = []
    for number, row in enumerate(table.rows if len(table.header) > 2 else (), 1):
        first, *rest = zip(table.header, row, strict=True)
        if not (small := fitted_table(model.Table(first, tuple(rest)), frame, page)):
            return []
        caption = frame.text.ours(f"Part {number} of {len(table.rows)}", frame.styles.caption)
        is_whole = measure.height([caption, small], page.body_width) < room_on(page) * 0.8
        blocks += [caption, replace(small, keep_whole=is_whole)]
    return blocks


def _as_paragraphs(table: model.Table, frame: Frame, page: PageSetup) -> Iterator[Block]:
    styles = frame.styles

    def paragraph(inlines: model.Inlines, style: ParagraphStyle) -> Paragraph:
        return frame.text.paragraph(inlines, style, page.body_width - 1, page.body_height * _TALLEST_HEADER)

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


def _labelled(heading: model.Inlines, cell: model.Inlines) -> model.Inlines:
    joint = " " if model.plain_text(heading).endswith((":", "?")) else ": "
    return (*heading, *our_words(joint), *cell) if heading and cell else heading or cell


def _writing_height(frame: Frame) -> float:
    """Those who read large write large."""
    return round(max(12, frame.variant.size * MM_PER_POINT * 1.2 + 6), 1)
