"""The forms that a table takes when it is too wide, from the nearest to its own shape. Nothing shrinks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.content.cues import label_of
from handoutkit.content.symbols import our_words
from handoutkit.document import NO_BORDER, PageSetup, ParagraphStyle, SetBlock, SetParagraph, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.keeping import room_under, room_under_question
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.paragraphs import within_page
from handoutkit.layout.short_heads import with_short_heads
from handoutkit.layout.splitting import in_rows, split_evenly
from handoutkit.layout.squares import is_drawn_grid, is_square_of_signs, square_cells, square_in_parts
from handoutkit.layout.tables import ROOM_TO_TICK, ROOM_TO_WRITE, TALLEST_HEADER, fitted_table, writing_lines
from handoutkit.problems import excerpt

_LONGEST_LABEL = 80  # characters
_TALL_HEADER = 2  # times a row of one line


def data_table(
    table: nodes.DataTable, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> Sequence[SetBlock]:
    """`before` ends with its question. One that comes back wider than the page is for a turned one."""
    is_one_row = not table.rows or (len(table.rows) == 1 and not any(table.header))
    if is_drawn_grid(table) if frame.is_import else not is_one_row and is_square_of_signs(table):
        room = room_under(before, frame, page)
        if square := square_cells(table, [room], frame, page):
            return [square]
        if frame.is_import and not (is_one_row or any(table.header)):
            return list(square_in_parts(table, frame, page))
    if is_one_row:
        return _one_row(table, frame, page)
    written = _as_written(table, frame, page)
    if written and not _is_top_heavy(written[0], before, frame, page):
        return written
    return (
        with_short_heads(table, before, frame, page, ROOM_TO_WRITE)
        or written
        or _as_written(table, frame, frame.turned)
        or with_short_heads(table, before, frame, page, ROOM_TO_TICK)
        or _split_by_columns(table, frame, page)
        or _stacked(table, frame, page)
        or list(_as_paragraphs(table, frame, page))
    )


def _as_written(table: nodes.DataTable, frame: Frame, page: PageSetup) -> list[SetTable]:
    return [fitted] if (fitted := fitted_table(table, frame, page)) else []


def _is_top_heavy(table: SetTable, before: Sequence[SetBlock], frame: Frame, page: PageSetup) -> bool:
    """Whether it has a tall header, and is too tall to share a page with its question."""
    header = table.rows[0]
    is_tall = measure.row_height(header, table) > header.least_height * _TALL_HEADER
    return is_tall and measure.height([table], page.body_width) > room_under_question(
        before, page, frame.styles
    )


def _one_row(table: nodes.DataTable, frame: Frame, page: PageSetup) -> Sequence[SetBlock]:
    """A single row only sets its words out, so they go in as many columns as fit."""
    words = table.rows[0] if table.rows else table.header
    for across in _even_widths(len(words)):
        rows = tuple(in_rows(words, across, ()))
        if bank := _as_written(replace(table, header=((),) * across, rows=rows), frame, page):
            return [_without_fillers(bank[0], -len(words) % across)] if frame.is_import else bank
    return [_paragraph(word, frame.styles.body, frame, page) for word in words if word]


def _without_fillers(table: SetTable, count: int) -> SetTable:
    """Cells that only fill the last row would pass for boxes to write in."""
    *rows, last = table.rows
    own = len(last.cells) - count
    cells = (*last.cells[:own], *(replace(cell, border=NO_BORDER) for cell in last.cells[own:]))
    return replace(table, rows=(*rows, replace(last, cells=cells)))


def _has_row_names(table: nodes.DataTable, frame: Frame) -> bool:
    """With no header, it has if they are numbers, or words beside numbers. A bank of words has neither."""
    if not all(row[0] for row in table.rows):
        return False
    if any(table.header) or not frame.is_import:
        return any(table.header)
    firsts = [nodes.plain_text(row[0]) for row in table.rows]
    others = [nodes.plain_text(cell) for row in table.rows for cell in row[1:]]
    is_numbered = all(text.isdigit() or label_of(text) for text in firsts) and not any(map(label_of, others))
    is_of_values = 2 * sum(map(_has_letters, others)) <= len(others)
    return is_numbered or (all(map(_has_letters, firsts)) and is_of_values)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _split_by_columns(table: nodes.DataTable, frame: Frame, page: PageSetup) -> list[SetBlock]:
    """As few tables as fit. Each repeats the first column, if that names the rows."""
    if frame.is_import and len(table.header) == 2:  # its cells belong side by side
        return []
    names = [0] if _has_row_names(table, frame) else []
    others = range(len(names), len(table.header))
    columns = list(zip(table.header, *table.rows, strict=True))
    for across in _even_widths(len(others))[1:]:
        parts: list[SetTable] = []
        for strip in split_evenly(len(others), across):
            chosen = (*names, *others[strip.start : strip.stop])
            header, *rows = zip(*(columns[column] for column in chosen), strict=True)
            if not (part := fitted_table(replace(table, header=header, rows=tuple(rows)), frame, page)):
                break
            parts.append(part)
        else:
            return _captioned(parts, frame)
    return []


def _even_widths(count: int) -> list[int]:
    """How many columns a part has when they are shared evenly among one part, two, and so on."""
    return list(dict.fromkeys(ceil(count / parts) for parts in range(1, count + 1)))


def _stacked(table: nodes.DataTable, frame: Frame, page: PageSetup) -> list[SetBlock]:
    """One small table for each row, with the headings down its side."""
    parts = []
    is_headed = any(table.header) or not frame.is_import
    for row in table.rows if len(table.header) > 2 and is_headed else ():
        first, *rest = zip(table.header, row, strict=True)
        if not (small := fitted_table(nodes.DataTable(first, tuple(rest)), frame, page)):
            return []
        parts.append(small)
    return _captioned(parts, frame)


def _captioned(parts: Sequence[SetTable], frame: Frame) -> list[SetBlock]:
    return [block for n, part in enumerate(parts, 1) for block in (frame.part_caption(n, len(parts)), part)]


def _paragraph(inlines: nodes.Inlines, style: ParagraphStyle, frame: Frame, page: PageSetup) -> SetParagraph:
    width, height = measure.widest_picture(page.body_width), page.body_height * TALLEST_HEADER
    if not frame.is_import:
        return fitted_to_line(frame.text.paragraph(inlines, style, width, height), page.body_width)
    is_label = len(nodes.plain_text(inlines)) <= _LONGEST_LABEL
    return within_page(inlines, style if is_label else frame.styles.body, frame, page, 0)


def _as_paragraphs(table: nodes.DataTable, frame: Frame, page: PageSetup) -> Iterator[SetBlock]:
    styles = frame.styles

    def paragraph(inlines: nodes.Inlines, style: ParagraphStyle) -> SetParagraph:
        return _paragraph(inlines, style, frame, page)

    if frame.is_import and len(table.header) > 1:
        where = f'the table that begins "{excerpt(nodes.plain_text(nodes.inlines_in([table])))}"'
        advice = or_on_a3("see that its cells still make sense one after another")
        frame.ask_for_review("a table fits no page, so it is set as paragraphs", where, advice)
    # In someone's own table, two cells side by side need not be a label and its answer.
    if len(table.header) == 2 and not frame.is_import:  # a pair needs its headings only once
        yield from [paragraph(_labelled(*table.header), styles.body)] if any(table.header) else []
        for label, answer in table.rows:
            yield paragraph(_labelled(label, answer), styles.body if answer else styles.answer_label)
            yield from [] if answer else [writing_lines(1, frame, page)]
        return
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
