"""Tables, read and written."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from handoutkit.office.docx.names import (
    CELL_ORDER,
    ROW_ORDER,
    SIDE_ORDER,
    TABLE_ORDER,
    W,
    append,
    has_line,
    is_on,
    length,
    properties,
    put,
    twips,
    value,
)
from handoutkit.office.docx.styles import Context, Styles
from handoutkit.office.formats import (
    DEFAULT_CELL_PADDING,
    NARROWEST_COLUMN,
    NEW_BORDER_WEIGHT,
    CellFormat,
    Pen,
    RowFormat,
    TableFormat,
    differences,
)
from handoutkit.office.model import MOST_COLUMNS, Cell, Flow, Paragraph, Row, Table, hand_ties_to_paragraphs
from handoutkit.office.xml import Element, add, attribute, child, drop, find, number, within
from handoutkit.writers.docx.units import EIGHTHS_PER_POINT

_LOOK_BITS = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100, "noHBand": 0x200}
_LOOK_BITS |= {"noVBand": 0x400}
_CONTROLS = (W.sdt, W.sdtContent, W.customXml)
_SIDES = (W.left, W.start, W.right, W.end)
_PLACEHOLDER_WIDTH = 6  # points; a narrower column in the grid is not taken for a real width


def read_table(source: Element, flow: Flow, styles: Styles, fill: Callable[[Flow, Context], None]) -> Table:
    """`fill` reads a cell's contents."""
    own = find(source, W.tblPr)
    chain = styles.chain(value(own, W.tblStyle), "table")
    layers = [found for owner in (source, *reversed(chain)) if (found := find(owner, W.tblPr)) is not None]
    table = Table(source, TableFormat(()), flow)
    rows, look = list(within(source, [W.tr], _CONTROLS)), _look(find(own, W.tblLook))
    bands = [_band_size(layers, tag) for tag in (W.tblStyleRowBandSize, W.tblStyleColBandSize)]
    for index, element in enumerate(rows):
        behind = [find(element, W.tblPrEx), *layers]
        row = Row(element, _row_format(find(element, W.trPr)))
        column = _count(value(element, W.trPr, W.gridBefore), 0)
        cells = list(within(element, [W.tc], _CONTROLS))
        for place, tc in enumerate(cells):
            conditions = _conditions(look, bands, index, len(rows), place, len(cells))
            parts = (*chain, *(p for name in conditions for p in _style_parts(chain, name)))
            span = _count(value(tc, W.tcPr, W.gridSpan), 1)
            cell = Cell(tc, _cell_format(tc, parts, behind, styles), table, column, span)
            cell.spans_rows = find(tc, W.tcPr, W.vMerge) is not None
            cell.is_covered = cell.spans_rows and value(tc, W.tcPr, W.vMerge) != "restart"
            fill(cell.flow, Context(parts))
            row.cells.append(cell)
            column = min(column + span, MOST_COLUMNS)
        table.rows.append(row)
    margins = [find(layer, W.tblCellMar) for layer in layers]
    own_margins = [find(cell.source, W.tcPr, W.tcMar) for cell in table.cells]
    padding = max(
        [_margin(margins, _SIDES, DEFAULT_CELL_PADDING), *(_margin([m], _SIDES, 0) for m in own_margins)]
    )
    table.vertical_padding = _margin([*own_margins[:1], *margins], (W.top, W.bottom), 0)
    borders = [find(layer, W.tblBorders) for layer in layers]
    is_lined = has_line(next((b for b in borders if b is not None), None))
    table.ruled = is_lined or any(has_line(find(cell.source, W.tcPr, W.tcBorders)) for cell in table.cells)
    for cell in table.cells:
        foot = value(cell.source, W.tcPr, W.tcBorders, W.bottom)
        cell.ruled = foot not in ("nil", "none") if foot else is_lined
    indent = length(find(own, W.tblInd), W.w) if value(own, W.jc) in (None, "left", "start") else 0
    starts = [paragraph.format for row in table.rows for paragraph in _paragraphs(row)[:1]]
    table.format = table.was = TableFormat(
        _columns(table),
        indent,
        floating=find(own, W.tblpPr) is not None,
        padding=padding,
        whole=len(starts) > 1 and all(start.keep_with_next for start in starts[:-1]),
        break_before=bool(starts) and starts[0].break_before,
    )
    return table


def hand_to_paragraphs(table: Table) -> None:
    """Pass a table's `whole` and `break_before` to its paragraphs, since Word stores them only there."""
    if table.format.whole != table.was.whole:
        for paragraph in (paragraph for row in table.rows[:-1] for paragraph in _paragraphs(row)):
            paragraph.format = paragraph.format._replace(keep_with_next=table.format.whole)
    hand_ties_to_paragraphs(table)
    for first in _paragraphs(table.rows[0])[:1] if table.rows else ():
        first.format = first.format._replace(break_before=table.format.break_before)


def write_table(table: Table) -> None:
    changes = differences(table.format, table.was)
    if changes:
        own = properties(table.source, W.tblPr)
        if "floating" in changes:
            drop(own, W.tblpPr, W.tblOverlap)
        if "indent" in changes:
            put(own, W.tblInd, TABLE_ORDER, w=twips(table.format.indent), type="dxa")
        if "padding" in changes:
            for margins in (child(own, W.tblCellMar, TABLE_ORDER), *table.source.iter(W.tcMar)):
                drop(margins, *_SIDES)
                for side in (W.left, W.right):
                    put(margins, side, SIDE_ORDER, w=twips(table.format.padding), type="dxa")
        if "columns" in changes:
            _write_columns(table)
    for row in table.rows:
        if row.format != row.was:
            _write_row(row)
        for cell in row.cells:
            if cell.format.fill != cell.was.fill:
                fill = cell.format.fill or "auto"
                put(properties(cell.source, W.tcPr), W.shd, CELL_ORDER, val="clear", color="auto", fill=fill)
            if cell.gap_pen:
                _write_gap(cell, cell.gap_pen)
            if cell.format.no_wrap != cell.was.no_wrap:
                drop(properties(cell.source, W.tcPr), W.noWrap, W.tcFitText)
            if cell.format.turned != cell.was.turned:
                drop(properties(cell.source, W.tcPr), W.textDirection)


def new_table(source: Element, flow: Flow, columns: Sequence[float], rows: int, ruled: bool) -> Table:
    table = Table(source, TableFormat((), padding=0), flow)
    table.format, table.ruled = TableFormat(tuple(columns)), ruled
    own, weight = add(source, W.tblPr), str(NEW_BORDER_WEIGHT * EIGHTHS_PER_POINT)
    for side in (W.top, W.left, W.bottom, W.right, W.insideH, W.insideV) if ruled else ():
        append(child(own, W.tblBorders), side, val="single", sz=weight, space="0", color="000000")
    for _ in range(rows):
        row = Row(add(source, W.tr), RowFormat())
        row.cells = [Cell(add(row.source, W.tc), CellFormat(), table, i) for i in range(len(columns))]
        table.rows.append(row)
    return table


def copy_cells(table: Table, rows: Sequence[Sequence[Cell | None]]) -> Element:
    source, row_of = table.source.makeelement(W.tbl), {cell: row for row in table.rows for cell in row.cells}
    source.extend(map(deepcopy, table.source.iterchildren(W.tblPr)))
    for cells in rows:
        element, first = add(source, W.tr), next(filter(None, cells))
        element.extend(map(deepcopy, row_of[first].source.iterchildren(W.trPr)))
        for cell in cells:
            if cell:
                element.append(deepcopy(cell.source))
            else:
                add(add(element, W.tc), W.p)
    return source


def _paragraphs(row: Row) -> list[Paragraph]:
    return [paragraph for cell in row.cells for paragraph in cell.flow.paragraphs]


def _count(text: str | None, least: int) -> int:
    return max(least, min(int(number(text)), MOST_COLUMNS))


def _look(look: Element | None) -> set[str]:
    if look is None:
        return {"firstRow", "firstColumn", "noVBand"}
    try:
        bits = int(look.get(W.val, "0"), 16)
    except ValueError:
        bits = 0
    return {
        name for name, bit in _LOOK_BITS.items() if look.get(W[name], str(bits & bit)) not in ("0", "false")
    }


def _band_size(layers: Sequence[Element], tag: str) -> int:
    """How many rows or columns make one stripe."""
    return _count(next(filter(None, (value(layer, tag) for layer in layers)), None), 1)


def _conditions(
    look: set[str], bands: Sequence[int], row: int, rows: int, column: int, columns: int
) -> list[str]:
    """The parts of a table style that apply to a cell, the weakest first."""
    top, bottom = "firstRow" in look and row == 0, "lastRow" in look and row == rows - 1
    left, right = "firstColumn" in look and column == 0, "lastColumn" in look and column == columns - 1
    across, down = (column - ("firstColumn" in look)) // bands[1], (row - ("firstRow" in look)) // bands[0]
    applies = {
        "wholeTable": True,
        f"band{across % 2 + 1}Vert": "noVBand" not in look and not (left or right),
        f"band{down % 2 + 1}Horz": "noHBand" not in look and not (top or bottom),
        "firstCol": left,
        "lastCol": right,
        "firstRow": top,
        "lastRow": bottom,
        "nwCell": top and left,
        "neCell": top and right,
        "swCell": bottom and left,
        "seCell": bottom and right,
    }
    return [name for name, is_so in applies.items() if is_so]


def _style_parts(chain: Sequence[Element], name: str) -> list[Element]:
    return [part for style in chain for part in style.iterchildren(W.tblStylePr) if part.get(W.type) == name]


def _row_format(own: Element | None) -> RowFormat:
    height = find(own, W.trHeight)
    exact = attribute(own, W.trHeight, W.hRule) == "exact"
    return RowFormat(
        length(height, W.val), exact, is_on(find(own, W.cantSplit)), is_on(find(own, W.tblHeader))
    )


def _cell_format(
    tc: Element, parts: Sequence[Element], behind: Sequence[Element | None], styles: Styles
) -> CellFormat:
    """`behind` has the table's properties: those for this row, its own, and then its style's."""
    own = find(tc, W.tcPr)
    shadings = [
        find(own, W.shd),
        *(find(table, W.shd) for table in behind[:2]),
        *(find(part, W.tcPr, W.shd) for part in reversed(parts)),
        *(find(table, W.shd) for table in behind[2:]),
    ]
    fill = next((styles.theme.shading(shading) for shading in shadings if shading is not None), None)
    no_wrap = is_on(find(own, W.noWrap)) or is_on(find(own, W.tcFitText))
    return CellFormat(fill, no_wrap, value(own, W.textDirection) in ("btLr", "tbRl", "tbRlV"))


def _margin(layers: Sequence[Element | None], sides: Sequence[str], default: float) -> float:
    for margins in layers:
        if margins is not None and (found := [length(side, W.w) for side in margins.iterchildren(*sides)]):
            return max(0, *found)
    return default


def _columns(table: Table) -> tuple[float, ...]:
    grid = find(table.source, W.tblGrid)
    widths = [] if grid is None else [length(column, W.w) for column in grid.iterchildren(W.gridCol)]
    count = max((cell.column + cell.span for cell in table.cells), default=0)
    widths += [0] * (count - len(widths))
    for cell in table.cells:
        stated = find(cell.source, W.tcPr, W.tcW)
        is_placeholder = cell.span == 1 and widths[cell.column] < _PLACEHOLDER_WIDTH
        if is_placeholder and stated is not None and stated.get(W.type) == "dxa":
            widths[cell.column] = length(stated, W.w)
    if sum(widths) < _PLACEHOLDER_WIDTH * len(widths):  # Word would work them out; assume equal ones
        return (table.flow.page.was.text_width / len(widths),) * len(widths)
    return tuple(max(width, NARROWEST_COLUMN) for width in widths)


def _write_columns(table: Table) -> None:
    """State the widths twice, since Word reads them from the cells and LibreOffice from the grid."""
    columns, own = table.format.columns, properties(table.source, W.tblPr)
    put(own, W.tblW, TABLE_ORDER, w=twips(sum(columns)), type="dxa")
    put(own, W.tblLayout, TABLE_ORDER, type="fixed")
    grid = properties(table.source, W.tblGrid)
    drop(grid, W.gridCol)
    for width in reversed(columns):
        grid.insert(0, append(grid, W.gridCol, w=twips(width)))
    for row in table.rows:
        if (row_properties := find(row.source, W.trPr)) is not None:
            drop(row_properties, W.wBefore, W.wAfter)
        for cell in row.cells:
            width = sum(columns[cell.column : cell.column + cell.span])
            put(properties(cell.source, W.tcPr), W.tcW, CELL_ORDER, w=twips(width), type="dxa")


def _write_gap(cell: Cell, pen: Pen) -> None:
    borders = child(properties(cell.source, W.tcPr), W.tcBorders, CELL_ORDER)
    weight = str(round(pen.weight * EIGHTHS_PER_POINT))
    for side, other_name in ((W.top, W.top), (W.left, W.start), (W.bottom, W.bottom), (W.right, W.end)):
        tag = side if find(borders, other_name) is None else other_name
        if value(borders, tag) not in ("nil", "none"):
            put(borders, tag, SIDE_ORDER, val="single", sz=weight, space="0", color=pen.gap)


def _write_row(row: Row) -> None:
    own, changes = properties(row.source, W.trPr), differences(row.format, row.was)
    if "height" in changes or "exact" in changes:
        put(own, W.trHeight, ROW_ORDER, val=twips(max(row.format.height, 0)), hRule="atLeast")
    for name, tag in (("whole", W.cantSplit), ("header", W.tblHeader)):
        if changes.get(name):
            put(own, tag, ROW_ORDER)
        elif name in changes:
            drop(own, tag)
