"""Tables, read and written."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from handoutkit.office.formats import (
    NARROWEST_COLUMN,
    NEW_BORDER_WEIGHT,
    CellFormat,
    RowFormat,
    TableFormat,
    differences,
)
from handoutkit.office.model import MOST_COLUMNS, Cell, Flow, Row, Table, hand_ties_to_paragraphs
from handoutkit.office.odt.names import BORDERS, FO, LOEXT, STYLE, TABLE, TEXT, Edits, has_border, pt
from handoutkit.office.odt.styles import Styles
from handoutkit.office.xml import PERCENT, Element, add, drop, hex_colour, number, points, within

_ROW_GROUPS = (TABLE.table_header_rows, TABLE.table_rows, TABLE.table_row_group)
_COLUMN_GROUPS = (TABLE.table_header_columns, TABLE.table_columns, TABLE.table_column_group)


def read_table(source: Element, flow: Flow, styles: Styles, fill: Callable[[Flow], None]) -> Table:
    """`fill` reads a cell's contents."""
    table, stated = Table(source, TableFormat(()), flow), styles.properties(source, "table")
    for element in within(source, [TABLE.table_row], _ROW_GROUPS):
        row, column = Row(element, _row_format(element, styles)), 0
        row.began_page = follows_page_break(element) or (not table.rows and follows_page_break(source))
        behind = styles.properties(element, "table-row").get(FO.background_color) or stated.get(
            FO.background_color
        )
        for place in element.iterchildren(TABLE.table_cell, TABLE.covered_table_cell):
            repeats = _count(place, TABLE.number_columns_repeated)
            if place.tag == TABLE.table_cell:
                span = max(repeats, _count(place, TABLE.number_columns_spanned))
                row.cells.append(
                    cell := Cell(place, _cell_format(place, behind, styles), table, column, span)
                )
                cell.spans_rows = _count(place, TABLE.number_rows_spanned) > 1
                fill(cell.flow)
            column = min(column + repeats, MOST_COLUMNS)
        table.rows.append(row)
    cells = [styles.properties(cell.source, "table-cell") for cell in table.cells]
    table.ruled = any(map(has_border, cells))
    for cell, own in zip(table.cells, cells, strict=True):
        cell.ruled = own.get(FO.border_bottom, own.get(FO.border, "none")) != "none"
    table.vertical_padding = max((points(cell.get(FO.padding_top)) for cell in cells), default=0)
    table.format = table.was = TableFormat(
        _columns(table, styles),
        indent=points(stated.get(FO.margin_left)) if stated.get(TABLE.align) in ("left", "margins") else 0,
        padding=max(
            (points(c.get(side)) for c in cells for side in (FO.padding_left, FO.padding_right)), default=0
        ),
        whole=stated.get(STYLE.may_break_between_rows) == "false",
        break_before=stated.get(FO.break_before) == "page",
    )
    return table


def follows_page_break(element: Element) -> bool:
    """Whether a page began with this block or row, when a word processor last saved the file."""
    return (previous := element.getprevious()) is not None and previous.tag == TEXT.soft_page_break


def write_table(table: Table, styles: Styles) -> None:
    wanted, changed = table.format, differences(table.format, table.was)
    edits: Edits = {}
    if changed.keys() & {"columns", "indent"}:
        _write_columns(table, styles)
        is_centred = styles.properties(table.source, "table").get(TABLE.align) == "center"
        edits |= {STYLE.width: pt(sum(wanted.columns)), STYLE.rel_width: None, FO.margin_right: None}
        edits |= {} if is_centred else {TABLE.align: "left", FO.margin_left: pt(wanted.indent)}
    if "whole" in changed:
        edits[STYLE.may_break_between_rows] = str(not wanted.whole).lower()
    if "break_before" in changed:
        edits[FO.break_before] = "page" if wanted.break_before else "auto"
    if table.rows and (is_tied := table.rows[-1].is_tied) is not None:
        edits[FO.keep_with_next] = "always" if is_tied else "auto"
    styles.set(table.source, "table", edits)
    hand_ties_to_paragraphs(table)
    for row in table.rows:
        _write_row(row, styles)
        for cell in row.cells:
            _write_cell(cell, wanted.padding if "padding" in changed else None, styles)


def new_table(
    source: Element, flow: Flow, columns: Sequence[float], rows: int, ruled: bool, styles: Styles
) -> Table:
    table = Table(source, TableFormat((), padding=0), flow)
    table.format, table.ruled = TableFormat(tuple(columns)), ruled
    for _ in range(rows):
        row = Row(add(source, TABLE.table_row), RowFormat())
        row.cells = [
            Cell(add(row.source, TABLE.table_cell), CellFormat(), table, i) for i in range(len(columns))
        ]
        table.rows.append(row)
    border = f"{pt(NEW_BORDER_WEIGHT)} solid #000000" if ruled else "none"
    for cell in table.cells:
        styles.set(cell.source, "table-cell", {FO.border: border})
    styles.set(source, "table", {TABLE.border_model: "collapsing"})
    return table


def copy_cells(table: Table, rows: Sequence[Sequence[Cell | None]], name: str) -> Element:
    source = table.source.makeelement(TABLE.table, {**table.source.attrib, TABLE.name: name})
    row_of = {cell: row for row in table.rows for cell in row.cells}
    for cells in rows:
        row = row_of[next(filter(None, cells))]
        holder = add(source, TABLE.table_header_rows) if row.was.header and cells is rows[0] else source
        element = add(holder, TABLE.table_row, dict(row.source.attrib))
        for cell in cells:
            if cell:
                element.append(deepcopy(cell.source))
            else:
                add(add(element, TABLE.table_cell), TEXT.p)
    return source


def _count(element: Element, name: str) -> int:
    return max(1, min(int(number(element.get(name), 1)), MOST_COLUMNS))


def _row_format(row: Element, styles: Styles) -> RowFormat:
    stated, group = styles.properties(row, "table-row"), row.getparent()
    return RowFormat(
        height=points(stated.get(STYLE.row_height) or stated.get(STYLE.min_row_height)),
        exact=STYLE.row_height in stated,
        whole=stated.get(FO.keep_together) == "always",
        header=group is not None and group.tag == TABLE.table_header_rows,
    )


def _cell_format(cell: Element, behind: str | None, styles: Styles) -> CellFormat:
    stated = styles.properties(cell, "table-cell")
    direction = stated.get(LOEXT.writing_mode) or stated.get(STYLE.writing_mode, "")
    fill = hex_colour(stated.get(FO.background_color)) or hex_colour(behind)
    return CellFormat(fill, turned=direction.startswith(("tb", "bt")))


def _columns(table: Table, styles: Styles) -> tuple[float, ...]:
    """The widths in points. A file may state them as shares of the table, and that as a share of the page."""
    widths: list[float] = []
    for column in within(table.source, [TABLE.table_column], _COLUMN_GROUPS):
        stated = styles.properties(column, "table-column")
        width = points(stated.get(STYLE.column_width)) or number(
            stated.get(STYLE.rel_column_width, "").rstrip("*")
        )
        widths += [width] * min(_count(column, TABLE.number_columns_repeated), MOST_COLUMNS - len(widths))
    count = max((cell.column + cell.span for cell in table.cells), default=1)
    usual = max([*widths, 1])
    widths = [width if width > 0 else usual for width in (widths + [0] * count)[: max(count, len(widths))]]
    stated, room = styles.properties(table.source, "table"), table.flow.page.was.text_width
    total = points(stated.get(STYLE.width)) or room * number(stated.get(STYLE.rel_width), PERCENT) / PERCENT
    scale = max(total, 1) / sum(widths)
    return tuple(max(width * scale, NARROWEST_COLUMN) for width in widths)


def _write_columns(table: Table, styles: Styles) -> None:
    source = table.source
    drop(source, TABLE.table_column, *_COLUMN_GROUPS)
    first_row = next(source.iterchildren(TABLE.table_row, *_ROW_GROUPS, "{*}soft-page-break"), None)
    for width in table.format.columns:
        column = add(source, TABLE.table_column)
        styles.set(column, "table-column", {STYLE.column_width: pt(width)})
        if first_row is not None:
            first_row.addprevious(column)


def _write_row(row: Row, styles: Styles) -> None:
    wanted, changed = row.format, differences(row.format, row.was)
    edits: Edits = {}
    if changed.keys() & {"height", "exact"}:
        edits |= {STYLE.row_height: None, STYLE.min_row_height: pt(max(wanted.height, 0))}
    if "whole" in changed:
        edits[FO.keep_together] = "always" if wanted.whole else "auto"
    styles.set(row.source, "table-row", edits)
    group = row.source.getparent()
    if "header" not in changed or group is None:
        return
    if not wanted.header:
        group.addprevious(row.source)
        if (
            next(group.iterchildren(TABLE.table_row), None) is None
            and (holder := group.getparent()) is not None
        ):
            holder.remove(group)
        return
    header = (group if group.tag == TABLE.table_rows else row.source).getprevious()
    if header is None or header.tag != TABLE.table_header_rows:
        (group if group.tag == TABLE.table_rows else row.source).addprevious(
            header := group.makeelement(TABLE.table_header_rows)
        )
    header.append(row.source)


def _write_cell(cell: Cell, padding: float | None, styles: Styles) -> None:
    edits: Edits = {} if padding is None else dict.fromkeys((FO.padding_left, FO.padding_right), pt(padding))
    if cell.format.fill != cell.was.fill:
        edits[FO.background_color] = f"#{cell.format.fill}" if cell.format.fill else "transparent"
    if pen := cell.gap_pen:
        stated = styles.properties(cell.source, "table-cell")
        lined = (side for side in BORDERS if stated.get(side, "none") not in ("none", "hidden"))
        edits |= dict.fromkeys(lined, f"{pt(pen.weight)} solid #{pen.gap}")
    if cell.format.turned != cell.was.turned:
        edits |= {STYLE.writing_mode: None, LOEXT.writing_mode: None}
    styles.set(cell.source, "table-cell", edits)
