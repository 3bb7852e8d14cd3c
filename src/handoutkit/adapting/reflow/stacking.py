"""Tables that are too wide for any page become their cells, one under another, in the same order."""

from itertools import zip_longest
from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import (
    add_plain_paragraph,
    add_separator,
    plain_look,
    set_break_before,
)
from handoutkit.estimate.tables import is_for_layout
from handoutkit.office.model import Block, Cell, Flow, Paragraph, Row, Table
from handoutkit.office.text import LONGEST_COLUMN_HEADING, is_empty, text_of
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_FEWER_ACROSS = RULE.fixed("put fewer things side by side")
_STACKED = RULE.review(
    "a table was too wide for the page, so each row is now a table of its own",
    Remedy("see that it still makes sense", by_a3=True),
)

_GUTTER = 15  # points between things that stand side by side


def stack(table: Table, room: float, draft: Draft) -> Changes:
    flow = table.flow
    last: Block | None = table
    if was_for_layout := is_for_layout(table):
        last = _wrap_cells(table, room, draft)
    else:
        headings = _headings(table)
        for row in table.rows:
            last = _stack_row(row, {} if row is table.rows[0] else headings, draft, flow, last, room)
    if not isinstance(last, Paragraph):
        add_separator(draft, flow, last)
    first = table.next or table
    set_break_before(first, table.format.break_before)
    draft.document.remove(table)
    return (_FEWER_ACROSS if was_for_layout else _STACKED).at([first])


def _wrap_cells(table: Table, room: float, draft: Draft) -> Block | None:
    """As many across as will fit."""
    needs, flow = draft.needs, table.flow
    cells = list(filter(_holds_something, table.cells))
    widest = max((needs.of_flow(cell.flow, at_ease=True) for cell in cells), default=room) + _GUTTER
    across = min(int(room / widest), len(cells))
    last: Block | None = table
    if across < 2:
        for cell in cells:
            last = draft.document.move_contents(cell.flow, flow, last)
            if flow.kind == "body":
                last = add_plain_paragraph(draft, flow, last)
        return last
    wrapped = draft.document.add_table(
        flow, table, [room / across] * across, ceil(len(cells) / across), False
    )
    for row in wrapped.rows:
        row.format = row.format._replace(whole=flow.kind == "body")
    for old, new in zip_longest(cells, wrapped.cells):
        if old:
            draft.document.move_contents(old.flow, new.flow, None)
        if not isinstance(new.flow.last, Paragraph):
            add_plain_paragraph(draft, new.flow, new.flow.last)
        ending = new.flow.paragraphs[-1]
        ending.format = ending.format._replace(after=max(ending.format.after, draft.variant.size))
    return wrapped


def _stack_row(
    row: Row, headings: dict[int, str], draft: Draft, flow: Flow, after: Block | None, room: float
) -> Block | None:
    document = draft.document
    if not row.cells:
        return after
    small = document.add_table(flow, after, [room], len(row.cells), ruled=True)
    small.rows[0].format = small.rows[0].format._replace(header=bool(headings) and len(row.cells) > 1)
    for old, new in zip(row.cells, small.cells, strict=True):
        is_for_answer = bool(headings) and not _holds_something(old)
        new.format = new.format._replace(fill=old.format.fill)
        document.move_contents(old.flow, new.flow, None)
        if is_for_answer or not isinstance(new.flow.last, Paragraph):
            add_plain_paragraph(draft, new.flow, new.flow.last)
        if heading := headings.get(old.column):
            if not isinstance(first := new.flow.first, Paragraph) or first.drawings:
                first = add_plain_paragraph(draft, new.flow, None)
            document.prefix(first, f"{heading.rstrip(':')}: ", plain_look(draft))
            first.format = first.format._replace(align="start")
    return add_plain_paragraph(draft, flow, small)


def _headings(table: Table) -> dict[int, str]:
    texts = {cell.column: text_of(cell.flow) for cell in table.rows[0].cells}
    is_header = len(texts) > 1 and all(
        0 < len(text) <= LONGEST_COLUMN_HEADING for text in list(texts.values())[1:]
    )
    return texts if is_header else {}


def _holds_something(cell: Cell) -> bool:
    return not all(
        isinstance(block, Paragraph) and is_empty(block) and not block.pinned for block in cell.flow
    )
