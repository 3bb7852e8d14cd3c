"""Columns wide enough for their words, and rows tall enough for their lines."""

import re
from itertools import islice

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.estimate.needs import LEAST_PADDING, SPARE
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.estimate.tables import can_repeat, count_header_rows, holds_something, is_matching
from handoutkit.office.formats import TableFormat
from handoutkit.office.model import Paragraph, Table
from handoutkit.office.text import text_of
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE
from handoutkit.typography.columns import Column, size_columns

_REFITTED = RULE.fixed("refitted the columns of a table")
_ROWS_FREED = RULE.fixed("let rows of a fixed height grow")
_CARDS_GREW = RULE.review(
    "cells of a fixed size, such as cards, have changed their size",
    Remedy("if they are printed on both sides, see that fronts and backs line up"),
)
_HEADER_GUESSED = RULE.review(
    "the first row of a long table is taken for its header, and repeated on each page",
    Remedy("if it is no header, turn off Repeat Header Rows"),
)

# In points.
OVERHANG = 2  # a table may pass its room by this much
_SAME_PADDING = 0.1
_LOWEST_CARD = 50

# Shares of the page's height.
_TALLEST_ROW, _TALLEST_WHOLE_ROW = 0.8, 0.75

# Times the old size.
_MOST_ROW_GROWTH = 1.3
_SAME_WIDTH = 0.02

_LONG_TABLE = 5  # rows
_UNIT = re.compile(r"\w ?[(\[/] ?[^\W\d]")  # as in "time (s)"
_WIDEST_FORM = 3  # columns; an empty cell in a wider table is for a word or number
_ROOM_TO_DRAW, _BETWEEN_ENTRIES = 2, 0.5  # ems


def fit_columns(table: Table, room: float, draft: Draft) -> Changes:
    """Columns keep their proportions as far as their words allow."""
    old, needs = table.format, draft.needs
    for cell in table.cells:
        cell.format = cell.format._replace(no_wrap=False, turned=False)
    least = needs.of_columns(table, old.padding)
    if draft.growth == 1 and _is_settled(old, least, room):
        return ()
    padding = old.padding if sum(least) <= room else min(old.padding, LEAST_PADDING)
    if padding != old.padding:
        least = needs.of_columns(table, padding)
    if sum(least) > room:
        least = needs.of_columns(table, padding, at_a_pinch=True)
    at_ease = needs.of_columns(table, padding, at_ease=True)
    if len(least) == 2 and is_matching(table):
        gap = max(min(_ROOM_TO_DRAW * draft.variant.size, room - sum(least)), 0)
        least[0], at_ease[0] = least[0] + gap, at_ease[0] + gap
    total = min(room, max(sum(old.columns) * draft.growth, sum(at_ease)))
    table.format = old._replace(
        columns=size_columns(list(map(Column, least, at_ease, old.columns)), total),
        padding=padding,
        indent=min(max(old.indent, 0), room - total),
    )
    return _REFITTED.at([table])


def fit_rows(table: Table, draft: Draft) -> Changes:
    ruler = draft.ruler
    page = ruler.page_height(table.flow.page)
    widening = sum(table.format.columns) / sum(table.was.columns) if table.was.columns else 1
    with_words = max(min(widening, draft.growth, _MOST_ROW_GROWTH), 1)
    cards_grew = False
    if (
        _has_plain_header(table)
        and ruler.height(table, 0) > page
        and can_repeat(table.rows[0], table.flow.page, ruler)
    ):
        table.rows[0].format = table.rows[0].format._replace(header=True)
        yield from _HEADER_GUESSED.at([table])
    for row in table.rows:
        old, content = row.format, ruler.content_height(row)
        is_card = old.exact and old.height > _LOWEST_CARD
        cards_grew |= is_card and (content > old.height or abs(widening - 1) > _SAME_WIDTH)
        is_for_writing = (
            not is_card
            and not all(map(holds_something, row.cells))
            and len(table.format.columns) <= _WIDEST_FORM
        )
        growth = draft.growth if is_for_writing else with_words
        height = min((row.was.height or old.height) * growth, page * _TALLEST_ROW)
        row.format = old._replace(
            height=height if abs(height - old.height) > ROUNDING else old.height,
            exact=False,
            whole=max(content, height) < page * _TALLEST_WHOLE_ROW,
            header=old.header and can_repeat(row, table.flow.page, ruler),
        )
    if any(row.was.exact for row in table.rows):
        yield from _ROWS_FREED.at([table])
    if cards_grew and len(table.rows) > 1:
        yield from _CARDS_GREW.at([table])


def _has_plain_header(table: Table) -> bool:
    """Headings at the top of a column whose other cells have figures, or are to be filled in."""
    if not table.ruled or len(table.rows) < _LONG_TABLE or table.rows[0].format.header:
        return False
    first, *others = ([text_of(cell.flow) for cell in row.cells] for row in table.rows[:_LONG_TABLE])
    columns = zip(*others, strict=False)
    has_values = any(not any(map(str.isalpha, "".join(column))) for column in islice(columns, 1, None))
    return count_header_rows(table) == 1 and all(map(_reads_as_heading, first[1:])) and has_values


def _reads_as_heading(text: str) -> bool:
    return bool(_UNIT.search(text)) or (any(map(str.isalpha, text)) and not text.islower())


def leave_room_to_draw(table: Table, draft: Draft) -> None:
    """Entries need space between them, and so do the sides if no column is empty."""
    for paragraph in (cell.flow.last for cell in table.cells if not table.ruled):
        if isinstance(paragraph, Paragraph):
            after = max(paragraph.format.after, _BETWEEN_ENTRIES * draft.variant.size)
            paragraph.format = paragraph.format._replace(after=after)
    for cell in table.cells if len(table.format.columns) == 2 else ():
        for paragraph in cell.flow.paragraphs if cell.column == 0 else ():
            spare = draft.ruler.room(cell.flow) - paragraph.format.left - draft.needs.of_block(paragraph)
            widest = max((drawing.format.width for drawing in paragraph.drawings), default=0)
            right = min(_ROOM_TO_DRAW * draft.variant.size, spare - widest - SPARE)
            paragraph.format = paragraph.format._replace(right=max(right, paragraph.format.right))


def _is_settled(table: TableFormat, least: list[float], room: float) -> bool:
    """Whether it lies within its room, and either has what it needs or has all that there is."""
    width, reach = sum(table.columns), table.padding + OVERHANG
    is_inside = table.indent > -reach and table.indent + width <= room + reach
    is_wide_enough = all(column > need - SPARE for column, need in zip(table.columns, least, strict=True))
    is_full = width > room - OVERHANG and table.padding < LEAST_PADDING + _SAME_PADDING and sum(least) > room
    return is_inside and (is_wide_enough or is_full)
