"""The unnamed styles that an ODT file needs for tables, lists and page breaks. Each is made once."""

from collections.abc import Hashable
from typing import NamedTuple

from handoutkit.document import Document, SetCell, SetList, SetParagraph, SetRow, SetTable
from handoutkit.writers.markup import Markup, element
from handoutkit.writers.odt.styles import PICTURE_STYLE, mm, points, style_name

_LEVELS = 10  # that a list has in ODF


class PageStart(NamedTuple):
    """What the first paragraph or table of a section says of its page."""

    is_new: bool
    master_page: str  # if it is not that of the page before

    @property
    def settings(self) -> dict[str, str]:
        return {"fo:break-before": "page"} if self.is_new and not self.master_page else {}


SAME_PAGE = PageStart(False, "")


class AutomaticStyles:
    """The unnamed styles of one part: content.xml or styles.xml."""

    def __init__(self, document: Document, prefix: str = "") -> None:
        self.document, self._prefix = document, prefix
        self.definitions: list[Markup] = []
        self._names: dict[Hashable, str] = {}

    def paragraph(self, paragraph: SetParagraph, start: PageStart) -> str:
        parent, master_page = style_name(paragraph.style.name), start.master_page
        settings = {"fo:keep-with-next": "always"} if paragraph.keep_with_next else {}
        if paragraph.keep_whole:
            settings["fo:keep-together"] = "always"
        settings |= start.settings
        if paragraph.right_to_left:  # to LibreOffice, "end" is always the right
            settings["style:writing-mode"] = "rl-tb"
            settings["fo:text-align"] = "center" if paragraph.style.centred else "end"
        return self._style("paragraph", settings, parent, master_page) if settings or master_page else parent

    def table(self, table: SetTable, start: PageStart) -> str:
        settings = {
            "style:width": mm(sum(table.widths)),
            "table:align": "center" if table.centred else "left",
            "table:border-model": "collapsing",
            # LibreOffice cuts off an unbreakable table that is too tall, and only pieces are sure to fit.
            # Other tables are kept whole by keeping each row with the next.
            "style:may-break-between-rows": "false" if table.keep_whole and table.is_piece else "true",
            "fo:keep-with-next": "always" if table.keep_with_next else "auto",
            "style:writing-mode": "rl-tb" if table.right_to_left else "lr-tb",
        }
        return self._style("table", settings | start.settings, master_page=start.master_page)

    def column(self, width: float) -> str:
        return self._style("table-column", {"style:column-width": mm(width)})

    def row(self, row: SetRow) -> str:
        together = "auto" if row.may_split else "always"
        return self._style(
            "table-row", {"style:min-row-height": mm(row.least_height), "fo:keep-together": together}
        )

    def cell(self, cell: SetCell, padding: float) -> str:
        colours = self.document.colours
        weight, edges = points(self.document.line_weight), cell.border._asdict()
        is_even = len(set(cell.border)) == 1
        sides = {"fo:border": cell.border.top} if is_even else {f"fo:border-{s}": e for s, e in edges.items()}
        settings = {
            "style:vertical-align": "middle" if cell.align == "center" else cell.align,
            **dict.fromkeys(("fo:padding-left", "fo:padding-right"), mm(padding)),
            **dict.fromkeys(("fo:padding-top", "fo:padding-bottom"), "0mm"),
            **{side: f"{weight} {edge} #{colours.ink}" for side, edge in sides.items() if edge != "none"},
            **({"fo:background-color": f"#{colours.paper}"} if colours.is_dark else {}),
            **({"fo:background-color": f"#{cell.colours.paper}"} if cell.colours else {}),
        }
        return self._style("table-cell", settings)

    def picture(self) -> str:
        return self._style(
            "graphic", {"style:vertical-pos": "top", "style:vertical-rel": "baseline"}, PICTURE_STYLE
        )

    def formula(self) -> str:
        return self._style("graphic", {"style:vertical-pos": "from-top"}, PICTURE_STYLE)

    def item_list(self, items: SetList, depth: int) -> str:
        key = (items.start is None, items.numerals, items.bullet, depth, items.indent, items.hang)
        if key not in self._names:
            self._names[key] = name = f"{self._prefix}List{len(self._names) + 1}"
            indents = (
                items.indent + (level - min(depth, _LEVELS - 1)) * items.hang for level in range(_LEVELS)
            )
            levels = (_list_level(items, level, max(items.hang, i)) for level, i in enumerate(indents, 1))
            self.definitions.append(element("text:list-style", {"style:name": name}, *levels))
        return self._names[key]

    def _style(self, family: str, settings: dict[str, str], parent: str = "", master_page: str = "") -> str:
        key = (family, parent, master_page, *settings.items())
        if key not in self._names:
            self._names[key] = f"{self._prefix}{family.title().replace('-', '')}{len(self._names) + 1}"
            facts = {"style:name": self._names[key], "style:family": family}
            facts |= {"style:parent-style-name": parent} if parent else {}
            facts |= {"style:master-page-name": master_page} if master_page else {}
            self.definitions.append(
                element("style:style", facts, element(f"style:{family}-properties", settings))
            )
        return self._names[key]


def _list_level(items: SetList, level: int, indent: float) -> Markup:
    alignment = {
        "text:label-followed-by": "listtab",
        "text:list-tab-stop-position": mm(indent),
        "fo:margin-left": mm(indent),
        "fo:text-indent": mm(-items.hang),
    }
    position = element(
        "style:list-level-properties",
        {"text:list-level-position-and-space-mode": "label-alignment"},
        element("style:list-level-label-alignment", alignment),
    )
    if items.start is None:
        return element(
            "text:list-level-style-bullet", {"text:level": level, "text:bullet-char": items.bullet}, position
        )
    counting, before, after = items.numerals
    numbering: dict[str, str | int] = {"text:level": level, "style:num-format": counting}
    numbering |= {"style:num-prefix": before} if before else {}
    numbering["style:num-suffix"] = after
    return element("text:list-level-style-number", numbering, position)
