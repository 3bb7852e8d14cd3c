"""Cards, counters, boards and grids, refitted so that each still goes on its cell and on the page."""

from collections.abc import Sequence

from handoutkit import marks
from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.pieces.editing import (
    CAPTION,
    TOLERANCE,
    add_body_paragraph,
    copy_of_cells,
    count_lines,
    paragraphs_in,
    room_under_caption,
    widest_piece,
)
from handoutkit.adapting.pieces.groups import refit_groups
from handoutkit.adapting.pieces.stacks import refit_stack
from handoutkit.adapting.reflow.editing import plain_look
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.layout.piece_measures import CLEARANCE, type_size_on_cut_outs
from handoutkit.layout.splitting import BoardPart, in_rows, split_board
from handoutkit.office.formats import Size
from handoutkit.office.model import Block, Cell, Paragraph, Table
from handoutkit.office.own_parts import has_groups
from handoutkit.office.text import has_text, is_empty, text_of
from handoutkit.paper import MM_PER_POINT
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE
from handoutkit.typography.fonts import LINE_HEIGHT

_CUT_OUTS_REFITTED = RULE.fixed("refitted the cards or counters")
_GRID_REFITTED = RULE.fixed("refitted a board or grid")
_GRID_SPLIT = RULE.review(
    "a board or grid no longer fits one sheet, so it comes in parts", Remedy("trim and join them", by_a3=True)
)
_RAGGED_GRID = RULE.review(
    "a board's rows differ, so it was not refitted", Remedy("see that the cards fit it")
)

_IN_GRIDS = (marks.GRID_CELL, marks.BOARD_LABEL)

# In points.
_AIR = 8  # around a digit or shape in a cell
_BAR_AND_GAP = 10  # at the foot of a card
_UNDER_CAPTION = 6

_ROUND_PARAGRAPH = 0.7  # ems of space that an instruction or its heading adds
_FULL_LINE = 0.9  # of its width, which the words on a line fill


def refit_pieces(draft: Draft) -> Changes:
    tables = [t for t in draft.document.tables if draft.own.is_piece(t) and t.flow.kind == "body"]
    grids = [table for table in tables if any(p.style in _IN_GRIDS for p in paragraphs_in(table))]
    grouped = list(filter(has_groups, tables))
    cut_outs = [table for table in tables if table not in grids and table not in grouped]
    for table in grouped:
        yield from refit_groups(table, draft)
    sizes = {table: _enlarge_labels(table, draft) for table in cut_outs}
    for table in draft.document.tables:
        refit_stack(table, draft)
    for table in cut_outs:
        # One set may fill several pages, and all of it must be alike.
        alike = [size for other, size in sizes.items() if _is_alike(_cell(other), _cell(table))]
        sizes[table] = _largest(alike)
    for grid in grids:
        yield from _refit_grid(grid, _least_cell(grid, sizes, draft), draft)
    for table in cut_outs:
        yield from _refit_cut_outs(table, sizes[table], draft)
    for table in filter(draft.own.is_piece, draft.document.tables):  # with the copies that were made above
        _enlarge_formulas(table, draft)


def _enlarge_formulas(table: Table, draft: Draft) -> None:
    """The steps that enlarge other drawings leave pieces alone."""
    size = draft.variant.size
    for formula in (d for p in paragraphs_in(table) for d in p.drawings if d.kind == "formula"):
        if formula.own_size and formula.own_size < size:
            formula.wanted_size = size
            formula.format = Size(*(side * size / formula.own_size for side in formula.format))


def _enlarge_labels(table: Table, draft: Draft) -> Size:
    """Set the words on cards or counters in the look, and tell what size of card then holds them."""
    worded = [paragraph for paragraph in paragraphs_in(table) if has_text(paragraph)]
    size = type_size_on_cut_outs([paragraph.text.strip() for paragraph in worded], draft.variant.size)
    for run in (run for paragraph in worded for run in paragraph.all_runs):
        spacing = max(run.format.spacing, draft.variant.letter_spacing)
        run.format = run.format._replace(
            size=max(size, run.format.size), font=draft.variant.font, spacing=spacing
        )
    ruler, present = draft.ruler, _cell(table)
    pictures = (drawing.format.width for p in paragraphs_in(table) for drawing in p.drawings)
    inner = max([*map(ruler.widest_word, worded), *pictures], default=0) + TOLERANCE
    width = max(present.width, inner + 2 * table.format.padding)
    heights = (ruler.flow_height(cell.flow, width - 2 * table.format.padding) for cell in table.cells)
    wanted = Size(width, max(present.height, max(heights) + _BAR_AND_GAP))
    has_grown = any(run.format.size > run.was.size for paragraph in worded for run in paragraph.runs)
    return wanted if has_grown or wanted.width > present.width + TOLERANCE else present


def _least_cell(grid: Table, cut_outs: dict[Table, Size], draft: Draft) -> Size:
    """The present cell, grown until it holds the type, and the cards or counters that fitted it before."""
    present, least = _cell(grid), draft.variant.size * LINE_HEIGHT + _AIR
    clearance = CLEARANCE / MM_PER_POINT
    labels = (p for p in paragraphs_in(grid) if p.style == marks.BOARD_LABEL)
    widest = max(
        (draft.ruler.widest_word(p) * draft.variant.size / p.mark.format.size for p in labels), default=0
    )
    needs = [present, Size(max(least, widest + 2 * grid.format.padding), least)]
    for table, size in cut_outs.items():
        if all(0 < outer - inner < 2 * clearance for outer, inner in zip(present, _cell(table), strict=True)):
            needs.append(Size(*(side + clearance - ROUNDING for side in size)))
    return _largest(needs)


def _refit_cut_outs(table: Table, size: Size, draft: Draft) -> Changes:
    room = draft.ruler.room(table.flow)
    across = max(1, min(int((room + TOLERANCE) / size.width), len(table.format.columns)))
    if _is_alike(size, _cell(table)) and across == len(table.format.columns):
        return ()
    cells: list[Cell | None] = [cell for cell in table.cells if not all(map(is_empty, cell.flow))]
    rows = in_rows(cells, across, None)
    new = copy_of_cells(
        table, rows, table, [min(size.width, room)] * across, [size.height] * len(rows), draft
    )
    draft.document.remove(table)
    return _CUT_OUTS_REFITTED.at([new])


def _refit_grid(table: Table, cell: Size, draft: Draft) -> Changes:
    page = table.flow.page
    if draft.growth == 1 and page.format == page.was and _is_alike(cell, _cell(table)):
        return ()
    if (
        len({len(row.cells) for row in table.rows}) > 1
        or min(len(table.rows), len(table.format.columns)) <= 1
    ):
        return _RAGGED_GRID.at([table])
    corner, variant = _corner_of(table, draft), draft.variant
    columns, rows = len(table.rows[0].cells) - 1, len(table.rows) - 1
    room = Size(widest_piece(table) - corner.width, room_under_caption(table, draft) - corner.height)
    across = int((room.width + TOLERANCE) / cell.width)
    parts = split_board(columns, rows, across, int(room.height / (cell.height + variant.line_weight)))
    if len(parts) == 1:
        _make_way(table, corner.height + rows * (cell.height + variant.line_weight), draft)
        if _is_alike(cell, _cell(table)) and corner.width < table.format.columns[0] + TOLERANCE:
            return ()
    last = _replace_by_parts(table, parts, corner, cell._replace(width=min(cell.width, room.width)), draft)
    return (_GRID_SPLIT if len(parts) > 1 else _GRID_REFITTED).at([last])


def _make_way(grid: Table, height: float, draft: Draft) -> None:
    """If its instructions will leave it too little room, the grid starts the next page, under a caption."""
    lead: list[Paragraph] = []
    while isinstance(above := (lead[-1] if lead else grid).previous, Paragraph) and above.was.keep_with_next:
        lead.append(above)
    size, width = draft.variant.size, draft.ruler.room(grid.flow) * _FULL_LINE
    lines = count_lines(lead, size, width, draft) * LINE_HEIGHT * draft.variant.line_spacing
    taken = size * (lines + _ROUND_PARAGRAPH * len(lead) - CAPTION)
    if len(lead) > 1 and height > room_under_caption(grid, draft) - taken:
        lead[0].format = lead[0].format._replace(keep_with_next=False)
        name = draft.words.say("pieces", _kind_of(grid)) or draft.words.say("pieces", "continued")
        _add_caption(name, lead[0], draft)


def _kind_of(grid: Table) -> str:
    has_clues = any(p.style == marks.GRID_CELL and not is_empty(p) for p in paragraphs_in(grid))
    return "grid" if has_clues else "board"


def _corner_of(grid: Table, draft: Draft) -> Size:
    """The width of the column of numbers, and the height of the row of letters."""
    (letters, *rows), look = grid.rows, plain_look(draft)._replace(bold=True)
    width = max(draft.ruler.width(text_of(row.cells[0].flow), look) for row in rows) + _AIR
    return Size(width, max(letters.format.height, draft.variant.size * LINE_HEIGHT + _AIR / 2))


def _replace_by_parts(
    grid: Table, parts: Sequence[BoardPart], corner: Size, cell: Size, draft: Draft
) -> Block:
    """Each part has its own letters and numbers. Returns the last."""
    letters, *rows = grid.rows
    last: Block = _add_words_on_joining(grid, draft) if len(parts) > 1 else grid
    for number, part in enumerate(parts, 1):
        if len(parts) > 1:
            last = _add_caption(
                draft.words.say("place", "part", number=number, count=len(parts)), last, draft
            )
        chosen = [letters, *(rows[index] for index in part.rows)]
        cells = [[row.cells[0], *(row.cells[index + 1] for index in part.columns)] for row in chosen]
        widths = [corner.width, *[cell.width] * len(part.columns)]
        last = copy_of_cells(
            grid, cells, last, widths, [corner.height, *[cell.height] * len(part.rows)], draft
        )
    draft.document.remove(grid)
    return last


def _add_words_on_joining(grid: Table, draft: Draft) -> Block:
    """They end the page before the parts. Returns what the first part is to follow."""
    text = draft.words.say("pieces", f"join_{_kind_of(grid)}")
    if not text:
        if isinstance(lead := grid.previous, Paragraph):
            lead.format = lead.format._replace(keep_with_next=False)
        return grid
    paragraph = add_body_paragraph(draft, grid.flow, grid)
    draft.document.prefix(paragraph, text, paragraph.mark.format)
    paragraph.format = paragraph.was._replace(keep_with_next=False)
    return paragraph


def _add_caption(text: str, after: Block, draft: Draft) -> Paragraph:
    """A bold look makes it bold later, and would underline it if it were bold already."""
    caption = add_body_paragraph(draft, after.flow, after)
    draft.document.prefix(caption, text, caption.mark.format._replace(bold=not draft.variant.bold))
    caption.format = caption.format._replace(keep_with_next=True, break_before=True, after=_UNDER_CAPTION)
    return caption


def _largest(sizes: Sequence[Size]) -> Size:
    return Size(*map(max, zip(*sizes, strict=True)))


def _cell(table: Table) -> Size:
    """The size that its cells had. The last row and column are never those of a grid's labels."""
    return Size(table.was.columns[-1], table.rows[-1].was.height)


def _is_alike(one: Size, other: Size) -> bool:
    return all(abs(a - b) < TOLERANCE for a, b in zip(one, other, strict=True))
