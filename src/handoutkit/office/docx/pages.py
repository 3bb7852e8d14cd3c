"""Section properties: the page and its columns."""

from typing import Literal

from handoutkit.office.docx.names import SECTION_ORDER, W, length, put, twips
from handoutkit.office.formats import SHORTEST_PAGE_SIDE, LineNumbers, PageFormat, differences
from handoutkit.office.model import MOST_PAGE_COLUMNS, Columns, Page
from handoutkit.office.xml import Element, attribute, child, find, number, unset

# What Word assumes where a section states nothing, in points.
_LETTER = (612, 792)
_MARGIN = 72
_HEADER = 36  # from the paper's edge to the header or footer
_COLUMN_GAP = 36

_RESTARTS: dict[str, Literal["section", "never"]] = {"newSection": "section", "continuous": "never"}


def read_page(section: Element, colour: str | None) -> Page:
    size, margins = find(section, W.pgSz), find(section, W.pgMar)
    width, height = (
        max(length(size, name) or usual, SHORTEST_PAGE_SIDE)
        for name, usual in zip((W.w, W.h), _LETTER, strict=True)
    )
    left, right, top, bottom = (length(margins, side, _MARGIN) for side in (W.left, W.right, W.top, W.bottom))
    header, footer = (length(margins, side, _HEADER) for side in (W.header, W.footer))
    left += length(margins, W.gutter)
    is_fixed = min(top, bottom) < 0
    format = PageFormat(
        width, height, left, right, abs(top), abs(bottom), min(header, footer), is_fixed, colour
    )
    return Page(section, format._replace(running_edges=(header, footer)))


def read_columns(section: Element) -> Columns:
    count = int(number(attribute(section, W.cols, W.num)))
    columns = Columns(section, max(1, min(count, MOST_PAGE_COLUMNS)))
    columns.gap = length(find(section, W.cols), W.space, _COLUMN_GAP)
    return columns


def read_line_numbers(section: Element) -> LineNumbers | None:
    stated = find(section, W.lnNumType)
    if stated is None or number(stated.get(W.countBy)) < 1:
        return None
    # Word stores one less than the first number.
    return LineNumbers(int(number(stated.get(W.start))) + 1, _RESTARTS.get(stated.get(W.restart, ""), "page"))


def go_on_counting_pages(section: Element) -> None:
    if (numbers := find(section, W.pgNumType)) is not None:
        unset(numbers, W.start)


def write_page(page: Page) -> None:
    new, changed = page.format, differences(page.format, page.was).keys() - {"colour"}
    if not changed:
        return
    orient = "landscape" if new.width > new.height else "portrait"
    put(page.source, W.pgSz, SECTION_ORDER, w=twips(new.width), h=twips(new.height), orient=orient)
    old = find(page.source, W.pgMar)
    sides = {side: max(length(old, W[side], _HEADER), new.edge) for side in ("header", "footer")}
    sides |= {"left": new.left, "right": new.right, "top": new.top, "bottom": new.bottom, "gutter": 0}
    put(page.source, W.pgMar, SECTION_ORDER, **{side: twips(size) for side, size in sides.items()})


def write_columns(columns: Columns, page: Page) -> None:
    if columns.format != columns.was or (columns.was > 1 and page.format.text_width != page.was.text_width):
        element = child(columns.source, W.cols, SECTION_ORDER)
        element[:] = []
        element.attrib.update({W.num: str(columns.format), W.equalWidth: "1"})
