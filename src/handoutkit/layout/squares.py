"""A table of single letters or small numbers, such as a word search or a number square."""

from collections.abc import Sequence

import regex

from handoutkit.advice import Advice, Control
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on, width_with_margins
from handoutkit.layout.tables import title_of, writing_height
from handoutkit.paper import MM_PER_POINT, PAPERS

_FEWEST_CELLS, _FEWEST_WITHOUT_HEADER = 4, 3  # each way
_ONE_SIGN_OR_NUMBER = regex.compile(r"\X?|\d{1,3}")
_AIR = 1.5  # mm in a cell, both sides together


def square_cells(
    table: nodes.DataTable, rooms: Sequence[float], frame: Frame, page: PageSetup
) -> SetTable | None:
    """Whole, with square cells, within the first of these heights that can hold it. None if no page can."""
    rows = _all_rows(table)
    distinct = {cell for row in rows for cell in row}
    faces = {cell: frame.text.paragraph(cell, frame.styles.table_square) for cell in distinct}
    line = frame.variant.line_weight * MM_PER_POINT
    least = _AIR + max(
        max(measure.unwrapped_width(p) + line, measure.height([p], page.width)) for p in faces.values()
    )

    def largest_side(on: PageSetup, width: float) -> float:
        heading = measure.height([SetParagraph(frame.styles.heading(1))], width)
        return min(width / len(rows[0]), (room_on(on) - heading) / len(rows) - line)

    if least > largest_side(page, width_with_margins(page)):
        a3 = frame.on_paper(PAPERS["a3"]).upright
        holds = least <= largest_side(a3, width_with_margins(a3))
        advice = Advice("use ", Control.A3_PAPER, ", which holds it") if holds else "make it smaller"
        frame.ask_for_review("a square of letters or numbers does not fit one page", _name(rows), advice)
        return None
    sides = (room / len(rows) - line - measure.HAIR for room in rooms)
    within = next((side for side in sides if side >= least), least)
    side = max(least, min(writing_height(frame), largest_side(page, page.body_width), within))
    set_rows = tuple(
        SetRow(
            tuple(SetCell((faces[cell],)) for cell in row), side, is_header=not index and any(table.header)
        )
        for index, row in enumerate(rows)
    )
    widths = (side,) * len(rows[0])
    return SetTable(
        title_of(table, frame),
        widths,
        set_rows,
        0,
        centred=sum(widths) > page.body_width,
        right_to_left=faces[rows[0][0]].right_to_left,
    )


def is_square_of_signs(table: nodes.DataTable) -> bool:
    """With a header and nothing under it, it is a sheet to write on."""
    rows = _all_rows(table)
    if any(table.header):
        is_grid = min(len(rows), len(rows[0])) >= _FEWEST_CELLS and any(map(any, table.rows))
    else:
        is_grid = min(len(rows), len(rows[0])) >= _FEWEST_WITHOUT_HEADER
    return is_grid and all(_is_sign(cell) for row in rows for cell in row)


def _all_rows(table: nodes.DataTable) -> tuple[tuple[nodes.Inlines, ...], ...]:
    return (table.header, *table.rows) if any(table.header) else table.rows


def _is_sign(cell: nodes.Inlines) -> bool:
    is_short = bool(_ONE_SIGN_OR_NUMBER.fullmatch(nodes.plain_text(cell)))
    return is_short and not any(isinstance(inline, nodes.Picture) for inline in cell)


def _name(rows: tuple[tuple[nodes.Inlines, ...], ...]) -> str:
    return f'the table that begins "{" ".join(filter(None, map(nodes.plain_text, rows[0])))}"'
