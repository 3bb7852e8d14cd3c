"""A table of single letters or small numbers, such as a word search or a number square."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf

import regex

from handoutkit.advice import Advice, Control
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetBlock, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on, width_with_margins
from handoutkit.layout.grids import border_at, on_joining, seams
from handoutkit.layout.splitting import split_board
from handoutkit.layout.tables import title_of, writing_height
from handoutkit.paper import PAPERS

_FEWEST_CELLS, _FEWEST_WITHOUT_HEADER = 4, 3  # each way
_ONE_SIGN_OR_NUMBER = regex.compile(r"\X?|\d{1,3}")
_FEWEST_IN_A_GRID = 6  # columns; in an import, fewer empty ones may be for words
_ROOMY = 2  # lines to write on, as the side of such a cell
_AIR = 1.5  # mm in a cell, both sides together

_Rows = tuple[tuple[nodes.Inlines, ...], ...]


def square_cells(
    table: nodes.DataTable, rooms: Sequence[float], frame: Frame, page: PageSetup
) -> SetTable | None:
    """Whole, with square cells, within the first of these heights that can hold it. None if no page can."""
    rows = _all_rows(table)
    faces, line = _faces(rows, frame), frame.styles.line
    least = _least_side(faces.values(), frame)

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
    is_roomy = frame.is_import and len(rows[0]) < _FEWEST_IN_A_GRID and len(rows) > 1 and _is_empty(rows)
    wanted = writing_height(frame) * (_ROOMY if is_roomy else 1)
    side = max(least, min(wanted, largest_side(page, page.body_width), within))
    return _with_side(side, table, faces, frame, page)


def square_in_parts(table: nodes.DataTable, frame: Frame, page: PageSetup) -> Iterator[SetBlock]:
    """For one that no page can hold. The edges where its parts meet are dashed, as a board's are."""
    faces = _faces(table.rows, frame)
    side, count = _least_side(faces.values(), frame), len(table.rows)
    whole = _with_side(side, table, faces, frame, page)
    room = room_on(page) - measure.height([frame.part_caption(1, 1)], page.body_width)
    parts = split_board(
        len(whole.widths), count, int(page.body_width / side), int(room / (side + frame.styles.line))
    )
    yield from on_joining("grid", frame)
    for number, (columns, rows) in enumerate(parts, 1):
        across, down = seams(columns, len(whole.widths)), seams(rows, count)
        cut = [
            SetRow(
                tuple(SetCell((faces[table.rows[r][c]],), border_at(across[c], down[r])) for c in columns),
                side,
            )
            for r in rows
        ]
        yield frame.part_caption(number, len(parts))
        yield replace(whole, rows=tuple(cut), widths=(side,) * len(columns), centred=False, ends_task=True)


def _faces(rows: _Rows, frame: Frame) -> dict[nodes.Inlines, SetParagraph]:
    if frame.is_import and _is_empty(rows):  # with no type in it, it can stay whole in any look
        return {(): frame.gap}
    distinct = dict.fromkeys(cell for row in rows for cell in row)
    return {cell: frame.text.paragraph(cell, frame.styles.table_square) for cell in distinct}


def _least_side(faces: Iterable[SetParagraph], frame: Frame) -> float:
    return _AIR + max(
        max(measure.unwrapped_width(p) + frame.styles.line, measure.height([p], inf)) for p in faces
    )


def _with_side(
    side: float,
    table: nodes.DataTable,
    faces: dict[nodes.Inlines, SetParagraph],
    frame: Frame,
    page: PageSetup,
) -> SetTable:
    rows = tuple(
        SetRow(
            tuple(SetCell((faces[cell],)) for cell in row), side, is_header=not index and any(table.header)
        )
        for index, row in enumerate(_all_rows(table))
    )
    widths = (side,) * len(table.header)
    right_to_left = any(face.right_to_left for face in faces.values())
    is_wide = sum(widths) > page.body_width
    return SetTable(title_of(table, frame), widths, rows, 0, centred=is_wide, right_to_left=right_to_left)


def is_square_of_signs(table: nodes.DataTable) -> bool:
    """With a header and nothing under it, it is a sheet to write on."""
    rows = _all_rows(table)
    if any(table.header):
        is_grid = min(len(rows), len(rows[0])) >= _FEWEST_CELLS and any(map(any, table.rows))
    else:
        is_grid = min(len(rows), len(rows[0])) >= _FEWEST_WITHOUT_HEADER
    return is_grid and all(_is_sign(cell) for row in rows for cell in row)


def is_drawn_grid(table: nodes.DataTable) -> bool:
    """The same for an import, where a row of boxes is one too, and a few empty columns are for words."""
    rows = _all_rows(table)
    if len(rows[0]) >= _FEWEST_IN_A_GRID and not any(table.header):
        return all(_is_sign(cell) for row in rows for cell in row)
    columns = list(zip(*table.rows, strict=True))
    is_for_words = len(columns) < _FEWEST_IN_A_GRID and not all(map(any, columns)) and not _is_empty(rows)
    return is_square_of_signs(table) and not is_for_words


def _is_empty(rows: _Rows) -> bool:
    return not any(map(any, rows))


def _all_rows(table: nodes.DataTable) -> _Rows:
    return (table.header, *table.rows) if any(table.header) else table.rows


def _is_sign(cell: nodes.Inlines) -> bool:
    is_short = bool(_ONE_SIGN_OR_NUMBER.fullmatch(nodes.plain_text(cell)))
    return is_short and not any(isinstance(inline, nodes.Picture) for inline in cell)


def _name(rows: _Rows) -> str:
    if not any(rows[0]):
        return f"the grid of {len(rows[0])} by {len(rows)} cells"
    return f'the table that begins "{" ".join(filter(None, map(nodes.plain_text, rows[0])))}"'
