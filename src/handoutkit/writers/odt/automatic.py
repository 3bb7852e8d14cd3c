"""The unnamed styles that an ODT file needs for tables, lists and page breaks. Each is made once."""

from collections.abc import Callable, Hashable

from odf.element import Element
from odf.style import (
    GraphicProperties,
    ListLevelLabelAlignment,
    ListLevelProperties,
    ParagraphProperties,
    TableCellProperties,
    TableColumnProperties,
    TableProperties,
    TableRowProperties,
)
from odf.text import ListLevelStyleBullet, ListLevelStyleNumber, ListStyle

from handoutkit.document import Cell, Document, ItemList, Paragraph, Row, Table
from handoutkit.writers.odt.styles import PICTURE_STYLE, mm, points, style_name, styled

_LEVELS = 10


class AutomaticStyles:
    def __init__(self, holder: Element, document: Document, prefix: str = "") -> None:
        self.holder, self.document, self.prefix = holder, document, prefix
        self._names: dict[Hashable, str] = {}

    def paragraph(self, paragraph: Paragraph, new_page: bool = False, master_page: str = "") -> str:
        parent = style_name(paragraph.style.name)
        settings = {"keepwithnext": "always"} if paragraph.keep_with_next else {}
        if paragraph.keep_whole:
            settings["keeptogether"] = "always"
        if new_page and not master_page:
            settings["breakbefore"] = "page"
        if paragraph.right_to_left:  # to LibreOffice, "end" is always the right
            settings |= {"writingmode": "rl-tb", "textalign": "center" if paragraph.style.centred else "end"}
        if not settings and not master_page:
            return parent
        page = {"masterpagename": master_page} if master_page else {}
        return self._style("paragraph", ParagraphProperties, settings, parentstylename=parent, **page)

    def table(self, table: Table) -> str:
        settings = {
            "width": mm(sum(table.widths)),
            "align": "center" if table.centred else "left",
            "bordermodel": "collapsing",
            "maybreakbetweenrows": "false" if table.keep_whole else "true",
            "keepwithnext": "always" if table.keep_with_next else "auto",
            "writingmode": "rl-tb" if table.right_to_left else "lr-tb",
        }
        return self._style("table", TableProperties, settings)

    def column(self, width: float) -> str:
        return self._style("table-column", TableColumnProperties, {"columnwidth": mm(width)})

    def row(self, row: Row) -> str:
        settings = {
            "minrowheight": mm(row.least_height),
            "keeptogether": "auto" if row.may_split else "always",
        }
        return self._style("table-row", TableRowProperties, settings)

    def cell(self, cell: Cell, padding: float) -> str:
        colours = self.document.colours
        kind = "dashed" if cell.border == "dashed" else "solid"
        line = f"{points(self.document.line_weight)} {kind} #{colours.ink}"
        settings = {
            "verticalalign": "middle" if cell.align == "center" else "bottom",
            **dict.fromkeys(("paddingleft", "paddingright"), mm(padding)),
            **dict.fromkeys(("paddingtop", "paddingbottom"), "0mm"),
            **{"none": {}, "below": {"borderbottom": line}}.get(cell.border, {"border": line}),
            **({"backgroundcolor": f"#{colours.paper}"} if colours.is_dark else {}),
        }
        return self._style("table-cell", TableCellProperties, settings)

    def picture(self) -> str:
        settings = {"verticalpos": "top", "verticalrel": "baseline"}
        return self._style("graphic", GraphicProperties, settings, parentstylename=PICTURE_STYLE)

    def list(self, items: ItemList, depth: int) -> str:
        key = (items.start is None, depth, items.indent, items.hang)
        if key not in self._names:
            self._names[key] = f"{self.prefix}List{len(self._names) + 1}"
            style = ListStyle(name=self._names[key])
            for level in range(_LEVELS):
                steps = level - min(depth, _LEVELS - 1)
                style.addElement(
                    _list_level(items, level + 1, max(items.hang, items.indent + steps * items.hang))
                )
            self.holder.addElement(style)
        return self._names[key]

    def _style(
        self, family: str, group: Callable[..., Element], settings: dict[str, str], **more: str
    ) -> str:
        key = (family, *settings.items(), *more.items())
        if key not in self._names:
            self._names[key] = f"{self.prefix}{family.title().replace('-', '')}{len(self._names) + 1}"
            self.holder.addElement(styled(self._names[key], family, group(**settings), **more))
        return self._names[key]


def _list_level(items: ItemList, level: int, indent: float) -> Element:
    if items.start is None:
        style = ListLevelStyleBullet(level=level, bulletchar="•")
    else:
        style = ListLevelStyleNumber(level=level, numformat="1", numsuffix=".")
    position = ListLevelProperties(listlevelpositionandspacemode="label-alignment")
    position.addElement(
        ListLevelLabelAlignment(
            labelfollowedby="listtab",
            listtabstopposition=mm(indent),
            marginleft=mm(indent),
            textindent=mm(-items.hang),
        )
    )
    style.addElement(position)
    return style
