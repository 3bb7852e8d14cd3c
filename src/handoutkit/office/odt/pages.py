"""Master pages, their layouts, and columns."""

from copy import deepcopy
from itertools import count

from lxml import etree

from handoutkit.office.formats import SHORTEST_PAGE_SIDE, PageFormat, differences
from handoutkit.office.model import MOST_PAGE_COLUMNS, Columns, Face, Page
from handoutkit.office.odt.names import DRAW, FO, LOEXT, OFFICE, SIDES, STYLE, SVG, TABLE, Edits, apply, pt
from handoutkit.office.odt.paragraph_format import fill_edits
from handoutkit.office.odt.styles import Styles, fill_of
from handoutkit.office.xml import Element, add, child, drop, find, number, points, unset

_USUAL = PageFormat()
_GAPS = (FO.margin_top, FO.margin_bottom)
_LAYOUT_ORDER = (STYLE.page_layout_properties, STYLE.header_style, STYLE.footer_style)
_MASTER_ORDER = tuple(
    space[kind + ending]
    for kind in ("header", "footer")
    for space, ending in ((STYLE, ""), (STYLE, "-left"), (STYLE, "-first"), (LOEXT, "-first"))
)


class Masters:
    """A file's master pages. Those that lead to the same one, as a first page does, share one `Page`."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._root, self._styles = root, styles
        self._by_name = {master.get(STYLE.name, ""): master for master in root.iter(STYLE.master_page)}
        self._pages: dict[Element | None, Page] = {}
        self._copied: dict[Element, Element] = {}  # the masters that we add, and what each is a copy of
        self.used: dict[Element, Page] = {}

    def page(self, name: str) -> Page:
        """The page for a master's name. A name that is unknown gives the default."""
        master = self._by_name.get(
            name, self._by_name.get("Standard", next(iter(self._by_name.values()), None))
        )
        series: list[Element] = []
        while master is not None and master not in series:
            series.append(master)
            master = self._by_name.get(master.get(STYLE.next_style_name, "?"))
        known = next((self.used[master] for master in series if master in self.used), None)
        last = series[-1] if series else None
        page = known or self._pages.get(last) or self._read(last)
        self._pages[last] = page
        self.used |= {master: page for master in series if master not in self.used}
        return page

    def new_footer(self, page: Page, face: Face) -> Element:
        """`face.name` is the name of a master, then a slash and the ending of its footer's name."""
        name, _, ending = face.name.rpartition("/")
        master = self._by_name[name] if name else self._masters_of(page)[-1]
        layout, header = self._ensure_layout(master), face.header.source if face.header else None
        style = child(layout, STYLE.footer_style, _LAYOUT_ORDER)
        if not len(style):
            add(style, STYLE.header_footer_properties, {FO.min_height: "0pt", FO.margin_top: "0pt"})
        tag = str(header.tag).replace("header", "footer") if ending and header is not None else STYLE.footer
        drop(master, tag)  # one that is switched off
        return child(master, tag, _MASTER_ORDER)

    def name_for(self, page: Page) -> str:
        """The name of a master for a new section's page. Call this once headers and footers are written."""
        last = self._masters_of(page)[-1]
        for master, known in self.used.items():
            if known.format == page.format and (master is last or self._copied.get(master) is last):
                return master.get(STYLE.name, "")
        name = next(name for number in count(1) if (name := f"Turned{number}") not in self._by_name)
        copy, layout = deepcopy(last), self._styles.add_automatic(STYLE.page_layout, f"{name}Layout")
        layout.extend(map(deepcopy, self._ensure_layout(last)))
        unset(copy, STYLE.display_name, STYLE.next_style_name)
        etree.strip_attributes(copy, "{*}id", DRAW.name, TABLE.name)
        copy.attrib.update({STYLE.name: name, STYLE.page_layout_name: f"{name}Layout"})
        last.addnext(copy)
        self._by_name[name], self._copied[copy], self.used[copy] = copy, last, page
        _write_size(layout, page.format)
        return name

    def write(self) -> None:
        if (page := self._pages.get(None)) and page.format != page.was:
            self._masters_of(page)
        for master, page in self.used.items():
            changed = differences(page.format, page.was).keys()
            if changed - {"colour"}:
                _write_size(self._ensure_layout(master), page.format)
            if "colour" in changed:
                self._write_colour(master, page.format.colour)

    def _masters_of(self, page: Page) -> list[Element]:
        """In the order of their pages. A file that has no master is given one."""
        if page.faces is getattr(self._pages.get(None), "faces", None) and not self.used:
            self.used[self._add_master()] = self._pages[None]
        return [m for m, known in self.used.items() if known.faces is page.faces and m not in self._copied]

    def _layout(self, master: Element | None) -> Element | None:
        return None if master is None else self._styles.get("page-layout", master.get(STYLE.page_layout_name))

    def _ensure_layout(self, master: Element) -> Element:
        if (layout := self._layout(master)) is None:
            name = f"Adapted_{master.get(STYLE.name)}"
            layout = self._styles.add_automatic(STYLE.page_layout, name)
            master.set(STYLE.page_layout_name, name)
        return layout

    def _add_master(self) -> Element:
        return add(child(self._root, OFFICE.master_styles), STYLE.master_page, {STYLE.name: "Standard"})

    def _read(self, master: Element | None) -> Page:
        layout = self._layout(master)
        if layout is None or master is None:
            return Page(self._root.makeelement(STYLE.page_layout), _USUAL)
        stated = self._styles.merged((layout,), STYLE.page_layout_properties)
        width = max(points(stated.get(FO.page_width)) or _USUAL.width, SHORTEST_PAGE_SIDE)
        height = max(points(stated.get(FO.page_height)) or _USUAL.height, SHORTEST_PAGE_SIDE)
        left, right, top, bottom = (points(stated.get(FO[f"margin-{side}"])) for side in SIDES)
        is_fixed = any(SVG.height in found.attrib for found in layout.iter(STYLE.header_footer_properties))
        colour = fill_of(self._styles.properties(master, "drawing-page")) or fill_of(stated)
        gaps = (found.get(side) for found in layout.iter(STYLE.header_footer_properties) for side in _GAPS)
        format = PageFormat(width, height, left, right, top, bottom, min(top, bottom), is_fixed, colour)
        return Page(layout, format._replace(running_gap=max(map(points, gaps), default=0)))

    def _write_colour(self, master: Element, colour: str | None) -> None:
        properties = _properties(self._ensure_layout(master))
        properties.set(FO.background_color, f"#{colour}" if colour else "transparent")
        if DRAW.fill in properties.attrib:
            apply(properties, fill_edits(colour))
        self._styles.set(master, "drawing-page", fill_edits(colour) | {DRAW.background_size: "full"})


def name_master(block: Element, name: str | None, styles: Styles) -> None:
    """Make a paragraph or table start a page of this master or, with None, of none."""
    family = "table" if block.tag == TABLE.table else "paragraph"
    styles.derive(block, family, ("master", name), lambda style: apply(style, {STYLE.master_page_name: name}))


def read_columns(style: Element | None) -> Columns | None:
    """The columns of a page layout or a section's style, if it has several."""
    source = find(style, "*", STYLE.columns)
    if source is None or (count := int(number(source.get(FO.column_count)))) < 2:
        return None
    columns = Columns(source, min(count, MOST_PAGE_COLUMNS))
    columns.gap = points(source.get(FO.column_gap), default=columns.gap)
    return columns


def write_columns(columns: Columns) -> None:
    if columns.format != columns.was:
        drop(columns.source, STYLE.column)
        columns.source.attrib.update({FO.column_count: str(columns.format), FO.column_gap: pt(columns.gap)})


def _properties(layout: Element) -> Element:
    return child(layout, STYLE.page_layout_properties, (STYLE.page_layout_properties,))


def _write_size(layout: Element, page: PageFormat) -> None:
    edits: Edits = {FO[f"margin-{side}"]: pt(getattr(page, side)) for side in SIDES}
    edits |= {FO.page_width: pt(page.width), FO.page_height: pt(page.height), FO.margin: None}
    edits[STYLE.print_orientation] = "landscape" if page.width > page.height else "portrait"
    apply(_properties(layout), edits)
    for running in layout.iter(STYLE.header_footer_properties):
        if height := running.get(SVG.height):
            apply(running, {SVG.height: None, FO.min_height: height})
