"""A slide's table, with each cell as an item, which can be covered or drawn like any other."""

from collections.abc import Iterator
from itertools import accumulate

from handoutkit.office.docx.names import A
from handoutkit.office.xml import Element, find, number
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.items import Item, Paragraph, Stroke, Table
from handoutkit.readers.slides.markup import children, first, is_on, length, stated
from handoutkit.readers.slides.outlines import geometry_of
from handoutkit.readers.slides.palette import FILLS, Paint
from handoutkit.readers.slides.placement import Placement
from handoutkit.readers.slides.setting import ANCHORS, TOP_INSET, TextFrame, inset, set_text
from handoutkit.readers.slides.shapes import Source, paint
from handoutkit.readers.slides.text import TextStyle, read_paragraphs

_RULE = Stroke(Paint("808080"), 1)  # for drawing a table that is part of a diagram
_UNKNOWN_HEADER = "A0A0A0"  # both black and white show on it
_USUAL_STYLE = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"  # that of a new table
_BAND, _BODY = 0.4, 0.2  # its tints


def read_table(table: Element, place: Placement, source: Source) -> Item:
    settings, rows = find(table, A.tblPr), children(table, A.tr)
    widths = [length(column.get("w")) for column in children(find(table, A.tblGrid), A.gridCol)]
    widths += [0] * (max((len(children(row, A.tc)) for row in rows), default=0) - len(widths))
    xs, ys = list(accumulate(widths, initial=place.frame.left)), [place.frame.top]
    style = _Style(settings, len(rows), len(widths), source)
    found: list[tuple[range, range, Element, list[Paragraph]]] = []
    for top, row in enumerate(rows):
        height = length(row.get("h"))
        for left, cell in enumerate(children(row, A.tc)):
            if is_on(cell.get("hMerge")) or is_on(cell.get("vMerge")):
                continue
            down, across = _span(cell, "rowSpan", top, len(rows)), _span(cell, "gridSpan", left, len(widths))
            paragraphs = read_paragraphs(find(cell, A.txBody), style.text(top, left))
            found.append((down, across, cell, paragraphs))
            needed = set_text(paragraphs, _frame(cell, Box(xs[left], 0, xs[across.stop], 0))) + 2 * TOP_INSET
            height = max(height, needed / len(down))  # a row grows to hold its text
        ys.append(ys[-1] + height)
    cells = []
    for down, across, cell, paragraphs in found:
        start, end = xs[across.start], xs[across.stop]
        if is_on(stated([settings], "rtl")):
            start, end = xs[0] + xs[-1] - end, xs[0] + xs[-1] - start
        own = Placement(Box(start, ys[down.start], end, ys[down.stop]))
        item = Item(own, "rect", geometry_of(None, own).outlines, stroke=_RULE, paragraphs=paragraphs)
        style.paint(item, first([find(cell, A.tcPr)], *FILLS), down.start, across.start)
        set_text(paragraphs, _frame(cell, own.frame))
        cells.append((down, across, item))
    whole = Placement(Box(xs[0], ys[0], xs[-1], ys[-1]))
    return Item(whole, table=Table(cells, is_on(stated([settings], "firstRow")) or _has_own_header(cells)))


def _has_own_header(cells: list[tuple[range, range, Item]]) -> bool:
    """Whether its first row is set apart by hand."""
    looks = [
        {
            (cell.fill, word.look.emphasis)
            for rows, _, cell in cells
            if rows.start == row
            for word in cell.words
        }
        for row in (0, 1)
    ]
    return bool(looks[0]) and looks[0].isdisjoint(looks[1])


def _span(cell: Element, name: str, start: int, most: int) -> range:
    return range(start, min(start + max(int(number(cell.get(name))), 1), most))


def _frame(cell: Element, box: Box) -> TextFrame:
    settings = [find(cell, A.tcPr)]
    margins = [stated(settings, f"mar{side}") for side in "LTRB"]
    return TextFrame(inset(box, margins), ANCHORS.get(stated(settings, "anchor") or "", 0))


class _Style:
    def __init__(self, settings: Element | None, rows: int, columns: int, source: Source) -> None:
        self._settings, self._rows, self._columns, self._source = settings, rows, columns, source
        name = None if settings is None else settings.findtext(A.tableStyleId)
        styles = children(source.design.table_styles)
        self._style = next((style for style in styles if style.get("styleId") == name), None)
        self._is_unknown = bool(name) and self._style is None  # PowerPoint knows its own by heart
        self._is_usual = self._is_unknown and name == _USUAL_STYLE

    def text(self, row: int, column: int) -> TextStyle:
        palette = self._source.palette
        inks = (palette.colour(find(self._style, A[name], A.tcTxStyle)) for name in self._parts(row, column))
        defaults = self._source.design.text_defaults("")
        return TextStyle([], defaults, next(filter(None, inks), None), palette, self._source.part)

    def paint(self, cell: Item, own: Element | None, row: int, column: int) -> None:
        parts = list(self._parts(row, column))
        styles = [find(self._style, A[name], A.tcStyle) for name in parts]
        fill = first([first(styles, A.fill)], *FILLS) if own is None else own
        paint(cell, fill, first([*styles, find(self._style, A.tblBg)], A.fillRef), self._source)
        if self._is_unknown and parts[0].startswith(("first", "last")):
            cell.fill = (cell.fill or Paint(_UNKNOWN_HEADER))._replace(is_even=False)
        elif self._is_usual and own is None:
            cell.fill = self._source.palette.tinted("accent1", _BAND if "band1H" in parts else _BODY)

    def _parts(self, row: int, column: int) -> Iterator[str]:
        """Those of the style that apply to a cell, the strongest first."""

        def has(setting: str) -> bool:
            return is_on(stated([self._settings], setting))

        edges = {"firstRow": row == 0, "lastRow": row == self._rows - 1}
        edges |= {"firstCol": column == 0, "lastCol": column == self._columns - 1}
        yield from (name for name, is_there in edges.items() if is_there and has(name))
        if has("bandRow"):
            yield f"band{(row - has('firstRow')) % 2 + 1}H"
        if has("bandCol"):
            yield f"band{(column - has('firstCol')) % 2 + 1}V"
        yield "wholeTbl"
