"""Fitting each paragraph, table and picture to its room, from the outside in."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.drawings import fit_drawings
from handoutkit.adapting.reflow.grids import fit_grid
from handoutkit.adapting.reflow.indents import fit_indents, fit_tab_stops
from handoutkit.adapting.reflow.stacking import break_up, unpack
from handoutkit.adapting.reflow.tables import OVERHANG, fit_columns, fit_rows, leave_room_to_draw
from handoutkit.estimate.needs import LEAST_PADDING
from handoutkit.estimate.tables import is_for_layout, is_grid, is_matching, is_word_bank
from handoutkit.office.model import Flow, Paragraph, Table

_MOST_SPARE_COLUMNS = 63  # past those of its fullest row; Word allows no more in all
_AIR = 0.3  # ems on each side of a word


def fit_blocks(draft: Draft) -> Changes:
    """Headers and footers come first, since they leave the body its height."""
    for flow in sorted(draft.document.flows, key=lambda flow: not flow.is_running):
        if flow.kind != "comment":
            yield from _fit_flow(flow, draft)


def _fit_flow(flow: Flow, draft: Draft) -> Changes:
    room, old_room = draft.ruler.room(flow), draft.original.ruler.room(flow)
    for block in flow:
        if isinstance(block, Paragraph):
            fit_indents(block, room, draft.needs)
            fit_tab_stops(block, room, old_room, draft.ruler)
            if block.drawings:
                yield from fit_drawings(block, room, draft)
        elif not draft.own.is_piece(block):
            yield from _fit_table(block, room, draft)


def _fit_table(table: Table, room: float, draft: Draft) -> Changes:
    if draft.is_square_grid(table):
        yield from fit_grid(table, room, draft)
        return
    if len(table.format.columns) > 1 and not _has_phantom_columns(table) and _is_too_wide(table, room, draft):
        yield from break_up(table, room, draft)
        return
    yield from fit_columns(table, room, draft)
    for cell in table.cells:
        yield from _fit_flow(cell.flow, draft)
    if table.flow.root.kind != "body":
        return
    yield from fit_rows(table, draft)
    if is_matching(table):
        leave_room_to_draw(table, draft)
    elif table.flow.kind == "body" and _has_overlong_row(table, draft):
        yield from unpack(table, draft)


def _has_phantom_columns(table: Table) -> bool:
    """As when a spreadsheet's empty columns are pasted too. Breaking it up would make a cell of each."""
    return (
        len(table.format.columns) > max((len(r.cells) for r in table.rows), default=0) + _MOST_SPARE_COLUMNS
    )


def _is_too_wide(table: Table, room: float, draft: Draft) -> bool:
    """The words of a bank want air between them, since it costs nothing to set fewer across."""
    if is_word_bank(table):
        return sum(draft.needs.of_columns(table, _AIR * draft.variant.size, at_ease=True)) > room
    is_too_wide = sum(draft.needs.of_columns(table, LEAST_PADDING, at_a_pinch=True)) > room + OVERHANG
    return is_too_wide and not (is_grid(table) or (is_matching(table) and not table.ruled))


def _has_overlong_row(table: Table, draft: Draft) -> bool:
    """Nothing within a cell can be tied, so the tasks in such a row would break anywhere."""
    if not table.rows or table.rows[0].format.header:
        return False
    is_framing = (
        is_for_layout(table) or len(table.rows) == 1 or all(len(c.flow.paragraphs) > 1 for c in table.cells)
    )
    return is_framing and max(map(draft.ruler.content_height, table.rows)) > draft.ruler.page_height(
        table.flow.page
    )
