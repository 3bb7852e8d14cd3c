"""An OpenDocument text file behind the common interface."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from lxml import etree

from handoutkit.document import Picture
from handoutkit.office.document import Document
from handoutkit.office.formats import Pen
from handoutkit.office.model import Block, Cell, Columns, Drawing, Flow, FlowKind, Page, Paragraph, Run, Table
from handoutkit.office.odt import lists
from handoutkit.office.odt.drawings import DRAWN, add_picture, group, write_drawing
from handoutkit.office.odt.embedded import write_embedded
from handoutkit.office.odt.lines import restyle_borders, show_on_dark_paper
from handoutkit.office.odt.names import DRAW, FO, MANIFEST, OFFICE, STYLE, TABLE, TEXT, apply
from handoutkit.office.odt.pages import Masters, read_columns, write_columns
from handoutkit.office.odt.paragraphs import Paragraphs
from handoutkit.office.odt.reader import Reader, block_elements
from handoutkit.office.odt.stretches import Stretch, write_text
from handoutkit.office.odt.styles import Styles, display_name
from handoutkit.office.odt.tables import copy_cells, new_table, read_table, write_table
from handoutkit.office.odt.text_format import resolve_text
from handoutkit.office.package import Package, damaged
from handoutkit.office.xml import DC, Element, add, child, detach, find, local_name, points
from handoutkit.shapes import shape_digits

_GONE = "gone"  # holds a moved drawing's place until saving, so that the text around it stays as it was read
_TABS_FROM_MARGIN = re.compile(rb'"TabsRelativeToIndent"[^>]*>false')
_NOT_CONTENT = (DRAW.enhanced_geometry, DRAW.glue_point, "{*}title", "{*}desc", OFFICE.event_listeners)


class OdtDocument(Document):
    def __init__(self, package: Package) -> None:
        super().__init__(package)
        self._content = package.xml("content.xml")
        body = find(self._content, OFFICE.body, OFFICE.text)
        if body is None:
            raise damaged("it has no body")
        self._body = body
        self._common = self._part("styles.xml", OFFICE.document_styles)
        from_indent = "settings.xml" not in package or not _TABS_FROM_MARGIN.search(
            package.read("settings.xml")
        )
        self._in_body, self._in_pages = (
            Reader(self, Paragraphs(Styles(part, self._common), from_indent))
            for part in (self._content, self._common)
        )
        self._masters = Masters(self._common, self._in_pages.styles)
        self._master_names: dict[Flow, tuple[str, Block]] = {}
        self._leading: list[Element] = []  # what goes to the start of its paragraph on saving
        taken = {
            table.get(TABLE.name)
            for part in (self._content, self._common)
            for table in part.iter(TABLE.table)
        }
        self._table_names = (name for number in count(1) if (name := f"Box{number}") not in taken)
        self.style_names = set(map(display_name, self._in_pages.styles.named.values()))
        self._read_sections()
        self._read_running()
        self.flows += self._in_body.asides
        self._read_facts()

    def restyle_lines(self, pen: Pen) -> bool:
        for drawing in self.drawings if pen.is_light else ():
            if not shape_digits(drawing.description):
                show_on_dark_paper(drawing, pen, self._reader(drawing.paragraph.flow).styles)
        changes = [restyle_borders(root, pen) for root in (self._content, self._common)]
        return any(changes)

    def put_picture(self, paragraph: Paragraph, old: Run | Drawing | None, picture: Picture) -> None:
        name, is_new = self.package.add_picture("Pictures", picture.data)
        if is_new:
            self._list_in_manifest(name, "image/png")
        holder = self._make_way(paragraph, old)
        add_picture(holder, name, picture, self._reader(paragraph.flow).styles)

    def put_text(self, paragraph: Paragraph, old: Drawing | None, text: str, style: str = "") -> None:
        span = self._make_way(paragraph, old)
        write_text(span, text)
        if style:
            span.set(TEXT.style_name, style)
            if ("text", style) not in self._in_pages.styles.named:
                named = add(
                    child(self._common, OFFICE.styles), STYLE.style, {STYLE.name: style, STYLE.family: "text"}
                )
                self._in_pages.styles.named["text", style] = named

    def save(self) -> bytes:
        for style in self.styles:
            self._in_pages.paragraphs.write_style(style)
        self._in_body.styles.forget()
        for block in self.blocks:
            self._write_block(block)
        for element in self._leading:
            _move_to_start(element)
        for section in self.sections:
            self._write_section(section)
        self._masters.write()
        for root, reader in ((self._content, self._in_body), (self._common, self._in_pages)):
            etree.strip_tags(root, _GONE)
            reader.styles.drop_unused()
        if len(self._common):
            self._include("styles.xml", self._common)
        if self.title != self._old_title:
            child(child(self._meta, OFFICE.meta), DC.title).text = self.title
            self._include("meta.xml", self._meta)
        return self.package.save()

    def _part(self, name: str, tag: str) -> Element:
        """A part that a file may lack. The stand-in is saved only if it is included."""
        if name in self.package:
            return self.package.xml(name)
        version = self._content.get(OFFICE.version, "1.2")
        return etree.Element(tag, {OFFICE.version: version}, self._content.nsmap)

    def _include(self, name: str, root: Element) -> None:
        if name not in self.package:
            self.package.add(name, root)
            self._list_in_manifest(name, "text/xml")

    def _list_in_manifest(self, name: str, media_type: str) -> None:
        if "META-INF/manifest.xml" in self.package:
            entry = {MANIFEST.full_path: name, MANIFEST.media_type: media_type}
            add(self.package.xml("META-INF/manifest.xml"), MANIFEST.file_entry, entry)

    def _make_way(self, paragraph: Paragraph, old: Run | Drawing | None) -> Element:
        """An empty span where something stood, or else at the end."""
        if old is None:
            return add(paragraph.source, TEXT.span)
        if isinstance(old, Drawing):
            old.source.addprevious(span := old.source.makeelement(TEXT.span))
            self.remove_drawing(old)
            return span
        span = self._reader(paragraph.flow).paragraphs.stretches[old].own_span()
        write_text(span, "")
        paragraph.runs.remove(old)
        return span

    def _copy_cells(self, table: Table, rows: Sequence[Sequence[Cell | None]], after: Block) -> Table:
        source = self._insert(copy_cells(table, rows, next(self._table_names)), table.flow, after)
        return read_table(source, table.flow, self._in_body.styles, self._in_body.fill)

    def _reader(self, flow: Flow) -> Reader:
        return self._in_pages if flow.root.kind in ("header", "footer") else self._in_body

    def _read_styles(self) -> Iterator[Paragraph]:
        paragraphs, styles = self._in_pages.paragraphs, self._in_pages.styles
        named = [(name, style) for (family, name), style in styles.named.items() if family == "paragraph"]
        for name, source in sorted(named, key=lambda entry: len(styles.chain("paragraph", entry[0]))):
            chain = styles.chain("paragraph", name)
            level = source.get(STYLE.default_outline_level, "")
            format = paragraphs.format(chain)._replace(
                outline=int(level) if level in tuple("123456789") else 0
            )
            style = Paragraph(source, format, resolve_text(styles, chain))
            style.style = display_name(source)
            yield style

    def _read_sections(self) -> None:
        """A new section starts with each master page, and where the columns change."""
        reader, page, own_columns = self._in_body, None, None
        shared: dict[Element, Columns | None] = {}
        for element in block_elements(self._body):
            master, columns = self._master_name(element), self._columns_around(element, shared)
            if master or page is None or columns is not own_columns:
                page, own_columns = self._masters.page(master) if master or not page else page, columns
                of_page = shared.setdefault(page.source, read_columns(page.source))
                self.flows.append(Flow(self._body, "body", own_page=page, columns=columns or of_page))
                self.flows[-1].starts_page = bool(master) or len(self.flows) == 1
            self.flows[-1].append(block := reader.block(element, self.flows[-1]))
            if master:
                self._master_names[self.flows[-1]] = master, block
        if not self.flows:
            self.flows.append(Flow(self._body, "body", own_page=self._masters.page("")))
        if on_pages := list(self._body.iterchildren(*DRAWN)):
            first = self.flows[0]
            host = next(iter(first.paragraphs), None) or self._add_host(first)
            for source in on_pages:
                reader.drawing(source, host)

    def _add_host(self, flow: Flow) -> Paragraph:
        flow.append(paragraph := self._new_paragraph(flow, flow.last))
        return paragraph

    def _master_name(self, block: Element) -> str:
        chain = self._in_body.styles.chain_of(block, "table" if block.tag == TABLE.table else "paragraph")
        return chain[-1].get(STYLE.master_page_name, "") if chain else ""

    def _columns_around(self, block: Element, shared: dict[Element, Columns | None]) -> Columns | None:
        for section in block.iterancestors(TEXT.section):
            for style in self._in_body.styles.chain_of(section, "section")[-1:]:
                if columns := shared.setdefault(style, read_columns(style)):
                    return columns
        return None

    def _read_running(self) -> None:
        for master, page in self._masters.used.items():
            for source in master.iterchildren("*"):
                kind = local_name(source).partition("-")[0]
                if kind in ("header", "footer") and source.get(STYLE.display) != "false":
                    self._read_flow(source, "header" if kind == "header" else "footer", page)

    def _read_flow(self, source: Element, kind: FlowKind, page: Page) -> None:
        self.flows.append(flow := Flow(source, kind, own_page=page))
        page.running.append(flow)
        self._in_pages.fill(flow)

    def _read_facts(self) -> None:
        self._meta = self._part("meta.xml", OFFICE.document_meta)
        self.title = self._old_title = (self._meta.findtext(f"{OFFICE.meta}/{DC.title}") or "").strip()
        stated = (
            found.get(FO.language)
            for root in (self._common, self._content)
            for found in root.iter(STYLE.text_properties)
        )
        of_file = self._meta.findtext(f"{OFFICE.meta}/{DC.language}") or ""
        self.language = next((name for name in stated if name and name not in ("zxx", "none")), of_file)
        styles = self._in_body.styles
        self.symbol_fonts = {
            styles.font_family(name)
            for name, face in styles.fonts.items()
            if face.get(STYLE.font_charset) == "x-symbol"
        }
        defaults = styles.merged(styles.chain("paragraph", None), STYLE.paragraph_properties)
        self.tab_interval = max(points(defaults.get(STYLE.tab_stop_distance)) or self.tab_interval, 1)
        if any(section.get(TEXT.display, "true") != "true" for section in self._body.iter(TEXT.section)):
            self.unseen.append(("hidden text", None))

    def _write_block(self, block: Block) -> None:
        reader = self._reader(block.flow)
        if isinstance(block, Table):
            write_table(block, reader.styles)
            return
        reader.paragraphs.write(block)
        for drawing in block.drawings:
            write_drawing(drawing, reader.styles)
            write_embedded(drawing, self.package)
        if block.is_diagram:
            group(block, reader.styles)

    def _write_section(self, flow: Flow) -> None:
        if flow.columns:
            write_columns(flow.columns)
        name, old_first = self._master_names.get(flow, ("", None))
        if (
            old_first and flow.first and flow.first is not old_first
        ):  # a master page starts at the first block
            self._name_master(old_first, None)
            self._name_master(flow.first, name)

    def _name_master(self, block: Block, name: str | None) -> None:
        family = "table" if isinstance(block, Table) else "paragraph"
        self._in_body.styles.derive(
            block.source, family, ("master", name), lambda style: apply(style, {STYLE.master_page_name: name})
        )

    def _new_paragraph(self, flow: Flow, after: Block | None) -> Paragraph:
        source, reader = self._insert(self._body.makeelement(TEXT.p), flow, after), self._reader(flow)
        if ("paragraph", "Standard") in reader.styles.named and flow.kind != "label":
            source.set(TEXT.style_name, "Standard")
        return reader.paragraph(source, flow)

    def _new_run(self, paragraph: Paragraph) -> Run:
        self._leading.append(span := add(paragraph.source, TEXT.span))
        run = Run(span, paragraph.mark.was, editable=True)
        self._reader(paragraph.flow).paragraphs.stretches[run] = Stretch(span, ())
        return run

    def _new_table(
        self, flow: Flow, after: Block | None, columns: Sequence[float], rows: int, ruled: bool
    ) -> Table:
        source = self._insert(
            self._body.makeelement(TABLE.table, {TABLE.name: next(self._table_names)}), flow, after
        )
        return new_table(source, flow, columns, rows, ruled, self._reader(flow).styles)

    def _move_contents(self, source: Flow, flow: Flow, after: Block | None) -> None:
        place = self._insert(self._body.makeelement(TEXT.p), flow, after)
        staying = set(source.source.iterchildren(*_NOT_CONTENT))
        for element in [element for element in source.source if element not in staying]:
            place.addprevious(element)
        detach(place)

    def _remove(self, block: Block) -> None:
        lists.remove_from_list(block.source)

    def _move_drawing(self, drawing: Drawing, paragraph: Paragraph, at_start: bool) -> None:
        self._remove_drawing(drawing)
        paragraph.source.append(drawing.source)
        if at_start:
            self._leading.append(drawing.source)

    def _remove_drawing(self, drawing: Drawing) -> None:
        source = drawing.source
        if (parent := source.getparent()) is None:
            return
        gone = parent.makeelement(_GONE)
        gone.tail, source.tail = source.tail, None
        parent.replace(source, gone)
        for stretch in map(
            self._reader(drawing.paragraph.flow).paragraphs.stretches.get, drawing.paragraph.runs
        ):
            if stretch and stretch.lead is source:
                stretch.lead = gone

    def _insert(self, element: Element, flow: Flow, after: Block | None) -> Element:
        if after:
            lists.end_list_after(after.source).addnext(element)
        elif flow.first:
            lists.outermost(flow.first.source).addprevious(element)
        elif (geometry := find(flow.source, DRAW.enhanced_geometry)) is not None:
            geometry.addprevious(element)
        else:
            flow.source.append(element)
        return element


def _move_to_start(element: Element) -> None:
    if (paragraph := element.getparent()) is not None:
        detach(element)
        element.tail, paragraph.text = paragraph.text, None
        paragraph.insert(0, element)
