"""Tables that are too wide for any page become their cells, one under another, in the same order."""

from itertools import zip_longest
from math import ceil

from handoutkit.office.model import Block, Cell, Flow, Paragraph, Row, Table
from handoutkit.rules.faults import Faults, fixed, review
from handoutkit.rules.room.editing import add_plain_paragraph, add_separator, plain_look, set_break_before
from handoutkit.rules.room.needs import Needs
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import is_empty, text_of

_GUTTER = 15
_LONGEST_HEADING = 60  # characters


def is_for_layout(table: Table) -> bool:
    """Whether it only sets things side by side, so that no column means anything."""
    is_unmarked = not table.ruled and not any(row.format.header for row in table.rows)
    has_blocks = any(len(cell.flow.paragraphs) > 2 or "\n" in _first_text(cell) for cell in table.cells)
    return (
        is_unmarked and (len(table.rows) == 1 or has_blocks) and not any(c.format.fill for c in table.cells)
    )


def is_grid(table: Table) -> bool:
    """Whether it is a word search, a number square or the like, where each cell's place is its meaning."""
    cells = table.cells
    return len(table.rows) > 1 and sum(len(text_of(cell.flow)) <= 2 for cell in cells) > len(cells) * 0.9


def stack(table: Table, room: float, needs: Needs) -> Faults:
    scope, flow = needs.scope, table.flow
    last: Block | None = table
    if was_for_layout := is_for_layout(table):
        last = _wrap_cells(table, room, needs)
    else:
        headings = _headings(table)
        for row in table.rows:
            last = _stack_row(row, {} if row is table.rows[0] else headings, scope, flow, last, room)
    if not isinstance(last, Paragraph):
        add_separator(scope, flow, last)
    first = table.next or table
    set_break_before(first, table.format.break_before)
    scope.document.remove(table)
    if was_for_layout:
        yield from fixed([first], "put fewer things side by side")
    else:
        message = "a table was too wide for the page, so each row is now a table of its own"
        yield from review([first], message, "see that it still makes sense, or use --paper a3")


def _wrap_cells(table: Table, room: float, needs: Needs) -> Block | None:
    """As many across as will fit."""
    scope, flow = needs.scope, table.flow
    cells = list(filter(_holds_something, table.cells))
    widest = max((needs.of_flow(cell.flow, at_ease=True) for cell in cells), default=room) + _GUTTER
    across = min(int(room / widest), len(cells))
    last: Block | None = table
    if across < 2:
        for cell in cells:
            last = scope.document.move_contents(cell.flow, flow, last)
            if flow.kind == "body":
                last = add_plain_paragraph(scope, flow, last)
        return last
    wrapped = scope.document.add_table(
        flow, table, [room / across] * across, ceil(len(cells) / across), False
    )
    for row in wrapped.rows:
        row.format = row.format._replace(whole=flow.kind == "body")
    for old, new in zip_longest(cells, wrapped.cells):
        if old:
            scope.document.move_contents(old.flow, new.flow, None)
        if not isinstance(new.flow.last, Paragraph):
            add_plain_paragraph(scope, new.flow, new.flow.last)
        ending = new.flow.paragraphs[-1]
        ending.format = ending.format._replace(after=max(ending.format.after, scope.variant.size))
    return wrapped


def _stack_row(
    row: Row, headings: dict[int, str], scope: Scope, flow: Flow, after: Block | None, room: float
) -> Block | None:
    document = scope.document
    if not row.cells:
        return after
    small = document.add_table(flow, after, [room], len(row.cells), ruled=True)
    small.rows[0].format = small.rows[0].format._replace(header=bool(headings) and len(row.cells) > 1)
    for old, new in zip(row.cells, small.cells, strict=True):
        is_for_answer = bool(headings) and not _holds_something(old)
        new.format = new.format._replace(fill=old.format.fill)
        document.move_contents(old.flow, new.flow, None)
        if is_for_answer or not isinstance(new.flow.last, Paragraph):
            add_plain_paragraph(scope, new.flow, new.flow.last)
        if heading := headings.get(old.column):
            if not isinstance(first := new.flow.first, Paragraph) or first.drawings:
                first = add_plain_paragraph(scope, new.flow, None)
            document.prefix(first, f"{heading.rstrip(':')}: ", plain_look(scope))
            first.format = first.format._replace(align="start")
    return add_plain_paragraph(scope, flow, small)


def _headings(table: Table) -> dict[int, str]:
    texts = {cell.column: text_of(cell.flow) for cell in table.rows[0].cells}
    is_header = len(texts) > 1 and all(0 < len(text) <= _LONGEST_HEADING for text in list(texts.values())[1:])
    return texts if is_header else {}


def _holds_something(cell: Cell) -> bool:
    return not all(
        isinstance(block, Paragraph) and is_empty(block) and not block.pinned for block in cell.flow
    )


def _first_text(cell: Cell) -> str:
    return cell.flow.first.text if isinstance(cell.flow.first, Paragraph) else ""
