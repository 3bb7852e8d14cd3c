"""Fitting each paragraph, table and picture to its room, from the outside in."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.drawings import fit_drawings
from handoutkit.adapting.reflow.indents import fit_indents, fit_tab_stops
from handoutkit.adapting.reflow.stacking import stack
from handoutkit.adapting.reflow.tables import OVERHANG, fit_columns, fit_rows
from handoutkit.estimate.tables import is_grid
from handoutkit.office.model import Flow, Paragraph, Table
from handoutkit.office.text import has_text

_RUNNING_GAP = 10  # points between the body and a header or footer


def fit_blocks(draft: Draft) -> Changes:
    """Headers and footers come first, since they leave the body its height."""
    for flow in sorted(draft.document.flows, key=lambda flow: not flow.is_running):
        if flow.kind != "comment":
            yield from _fit_flow(flow, draft)
            _part_from_body(flow)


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
    if len(table.format.columns) > 1 and draft.needs.of_block(table) > room + OVERHANG and not is_grid(table):
        yield from stack(table, room, draft)
        return
    yield from fit_columns(table, room, draft)
    for cell in table.cells:
        yield from _fit_flow(cell.flow, draft)
    if table.flow.root.kind == "body":
        yield from fit_rows(table, draft)


def _part_from_body(running: Flow) -> None:
    """A header or footer that has outgrown its margin would touch the text."""
    if running.kind == "header" and isinstance(last := running.last, Paragraph) and has_text(last):
        last.format = last.format._replace(after=max(last.format.after, _RUNNING_GAP))
    if running.kind == "footer" and isinstance(first := running.first, Paragraph) and has_text(first):
        first.format = first.format._replace(before=max(first.format.before, _RUNNING_GAP))
