"""Adding, moving and removing things in an OpenDocument file."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import count

from lxml import etree

from handoutkit.office.model import Block, Cell, Drawing, Flow, PageField, Paragraph, Run, Table
from handoutkit.office.odt import lists
from handoutkit.office.odt.drawings import add_picture, shape_of
from handoutkit.office.odt.names import DRAW, MANIFEST, OFFICE, STYLE, TABLE, TEXT, XLINK
from handoutkit.office.odt.pages import name_master
from handoutkit.office.odt.reader import Reader
from handoutkit.office.odt.stretches import Stretch, write_text
from handoutkit.office.odt.tables import copy_cells, new_table, read_table
from handoutkit.office.odt.text_format import resolve_text
from handoutkit.office.package import Package
from handoutkit.office.xml import Element, add, detach, find, lift_out, unset
from handoutkit.set_picture import SetPicture

_GONE = "gone"  # holds a moved drawing's place until saving, so that the text around it stays as it was read
_NOT_CONTENT = (DRAW.enhanced_geometry, DRAW.glue_point, "{*}title", "{*}desc", OFFICE.event_listeners)
_FIELDS = {"page": (TEXT.page_number, {TEXT.select_page: "current"}), "pages": (TEXT.page_count, {})}
_ONLY_ONCE = (
    *(
        TEXT[f"{mark}{end}"]
        for mark in ("bookmark", "reference-mark", "change")
        for end in ("", "-start", "-end")
    ),
    TEXT.note,
    TEXT.soft_page_break,
    OFFICE.annotation,
    OFFICE.annotation_end,
)


class OdtEditor:
    def __init__(
        self, package: Package, roots: tuple[Element, Element], in_body: Reader, in_pages: Reader
    ) -> None:
        self._package, self._in_body, self._in_pages = package, in_body, in_pages
        self._content, self._common = roots
        self._leading: list[Element] = []  # what goes to the start of its paragraph on saving
        taken = {table.get(TABLE.name) for root in roots for table in root.iter(TABLE.table)}
        self._table_names = (name for number in count(1) if (name := f"Box{number}") not in taken)

    def finish(self) -> None:
        """Make the moves that had to wait. Call this once the paragraphs have been written."""
        for element in self._leading:
            _move_to_start(element)
        for root in (self._content, self._common):
            etree.strip_tags(root, _GONE)

    def new_paragraph(self, flow: Flow, after: Block | None) -> Paragraph:
        source, reader = self._insert(self._content.makeelement(TEXT.p), flow, after), self.reader(flow)
        if ("paragraph", "Standard") in reader.styles.named and flow.kind != "label":
            source.set(TEXT.style_name, "Standard")
        return reader.paragraph(source, flow)

    def new_run(self, paragraph: Paragraph) -> Run:
        self._leading.append(span := add(paragraph.source, TEXT.span))
        run = Run(span, paragraph.mark.was, editable=True)
        self.reader(paragraph.flow).paragraphs.stretches[run] = Stretch(span, ())
        return run

    def runs_after(self, paragraph: Paragraph, run: Run, count: int) -> list[Run]:
        """The run and the new ones each get a span within one."""
        stretches = self.reader(paragraph.flow).paragraphs.stretches
        holder = stretches[run].own_span()
        if (whole := stretches[run].whole) is not None:
            self._follow(paragraph, whole, holder)
        inner = holder.makeelement(TEXT.span)
        inner.text, holder.text = holder.text, None
        inner.extend(holder)
        holder.append(inner)
        runs = [Run(add(holder, TEXT.span), run.was, editable=True) for _ in range(count)]
        spans = stretches[run].spans
        stretches.update({new: Stretch(new.source, spans) for new in runs})
        stretches[run] = Stretch(inner, spans, spaces=list(inner))
        return runs

    def hide(self, drawing: Drawing) -> None:
        """It becomes a letter of hidden text, which is the one way that holds for frames and shapes alike."""
        styles, shape, holder = (
            self.reader(drawing.paragraph.flow).styles,
            shape_of(drawing.source),
            drawing.source.getparent(),
        )
        is_in_hidden_text = (
            holder is not None and resolve_text(styles, styles.chain_of(holder, "text")).hidden
        )
        if is_in_hidden_text and shape.get(TEXT.anchor_type) == "as-char":
            return
        self.remove_drawing(drawing)
        span = add(drawing.paragraph.source, TEXT.span)
        styles.set(span, "text", {TEXT.display: "none"})
        span.append(drawing.source)
        shape.set(TEXT.anchor_type, "as-char")
        unset(shape, TEXT.anchor_page_number)

    def hand_link_to_text(self, box: Drawing) -> bool:
        link = box.source
        address = {name: text for name, text in link.items() if name in (XLINK.type, XLINK.href)}
        for paragraph in link.iter(TEXT.p, TEXT.h):
            if next(paragraph.iter(TEXT.a), None) is None:  # links cannot be nested
                words = paragraph.makeelement(TEXT.a, address)
                words.text, paragraph.text = paragraph.text, None
                words.extend(paragraph)
                paragraph.append(words)
        link.addprevious(shape_of(link))
        detach(link)
        return True

    def new_field(self, paragraph: Paragraph, field: PageField) -> Run:
        """It has no span of its own, since validators built on libxml2 refuse a page count in one."""
        self._leading.append(element := add(paragraph.source, *_FIELDS[field]))
        element.text = "1"
        run = Run(paragraph.source, paragraph.mark.was, element.text)
        self.reader(paragraph.flow).paragraphs.stretches[run] = Stretch(paragraph.source, (), whole=element)
        return run

    def copy_paragraph(self, paragraph: Paragraph, flow: Flow, after: Block | None) -> Paragraph:
        source, reader = deepcopy(paragraph.source), self.reader(flow)
        source.tail = None
        etree.strip_elements(source, *_ONLY_ONCE, with_tail=False)
        etree.strip_attributes(source, "{*}id", DRAW.name)
        if any(STYLE.master_page_name in s.attrib for s in reader.styles.chain_of(source, "paragraph")[-1:]):
            name_master(source, None, reader.styles)
        return reader.paragraph(self._insert(source, flow, after), flow)

    def move(self, block: Block, flow: Flow, after: Block | None) -> None:
        self._insert(block.source, flow, after)

    def crop(self, picture: Drawing, start: float, stop: float) -> bool:
        from handoutkit.office.odt.cropping import crop  # it reads pictures, which little else needs

        return crop(picture, start, stop, self._package, self.reader(picture.paragraph.flow).styles)

    def new_table(
        self, flow: Flow, after: Block | None, columns: Sequence[float], rows: int, ruled: bool
    ) -> Table:
        source = self._insert(
            self._content.makeelement(TABLE.table, {TABLE.name: next(self._table_names)}), flow, after
        )
        return new_table(source, flow, columns, rows, ruled, self.reader(flow).styles)

    def copy_cells(self, table: Table, rows: Sequence[Sequence[Cell | None]], after: Block) -> Table:
        source = self._insert(copy_cells(table, rows, next(self._table_names)), table.flow, after)
        return read_table(source, table.flow, self._in_body.styles, self._in_body.fill)

    def move_contents(self, source: Flow, flow: Flow, after: Block | None) -> None:
        place = self._insert(self._content.makeelement(TEXT.p), flow, after)
        if source.is_running and not flow.is_running:
            lift_out(place, flow.source, to_the_end=after is not None)
        old, new = self.reader(source), self.reader(flow)
        staying = set(source.source.iterchildren(*_NOT_CONTENT))
        for element in [element for element in source.source if element not in staying]:
            place.addprevious(element)
            if old is not new:
                new.styles.adopt(element, old.styles)
        detach(place)
        if old is not new:
            new.paragraphs.stretches |= old.paragraphs.stretches

    def remove(self, block: Block) -> None:
        lists.remove_from_list(block.source)

    def move_drawing(self, drawing: Drawing, paragraph: Paragraph, at_start: bool) -> None:
        self.remove_drawing(drawing)
        paragraph.source.append(drawing.source)
        if at_start:
            self._leading.append(drawing.source)

    def remove_drawing(self, drawing: Drawing) -> None:
        source = drawing.source
        if (parent := source.getparent()) is None:
            return
        gone = parent.makeelement(_GONE)
        gone.tail, source.tail = source.tail, None
        parent.replace(source, gone)
        self._follow(drawing.paragraph, source, gone)

    def put_picture(self, paragraph: Paragraph, old: Run | Drawing | None, picture: SetPicture) -> None:
        name, is_new = self._package.add_picture("Pictures", picture.data)
        if is_new:
            list_in_manifest(self._package, name, "image/png")
        holder = self._make_way(paragraph, old)
        add_picture(holder, name, picture, self.reader(paragraph.flow).styles)

    def put_text(self, paragraph: Paragraph, old: Drawing | None, text: str, style: str = "") -> None:
        span = self._make_way(paragraph, old)
        write_text(span, text)
        if style:
            span.set(TEXT.style_name, style)
            self._in_pages.styles.add_named("text", style)

    def reader(self, flow: Flow) -> Reader:
        return self._in_pages if flow.is_running else self._in_body

    def _follow(self, paragraph: Paragraph, old: Element, new: Element) -> None:
        """The text that came after one element now comes after another."""
        for stretch in map(self.reader(paragraph.flow).paragraphs.stretches.get, paragraph.runs):
            if stretch and stretch.lead is old:
                stretch.lead = new

    def _make_way(self, paragraph: Paragraph, old: Run | Drawing | None) -> Element:
        """Put an empty span in place of `old`, or else at the end of the paragraph."""
        if old is None:
            return add(paragraph.source, TEXT.span)
        if isinstance(old, Drawing):
            old.source.addprevious(span := old.source.makeelement(TEXT.span))
            self.remove_drawing(old)
            paragraph.drawings.remove(old)
            return span
        span = self.reader(paragraph.flow).paragraphs.stretches[old].own_span()
        write_text(span, "")
        paragraph.runs.remove(old)
        return span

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


def list_in_manifest(package: Package, name: str, media_type: str) -> None:
    if "META-INF/manifest.xml" in package:
        entry = {MANIFEST.full_path: name, MANIFEST.media_type: media_type}
        add(package.xml("META-INF/manifest.xml"), MANIFEST.file_entry, entry)


def _move_to_start(element: Element) -> None:
    if (paragraph := element.getparent()) is not None and paragraph.tag == TEXT.span:
        _move_to_start(paragraph)  # it was wrapped, to be given a format
    elif paragraph is not None:
        detach(element)
        element.tail, paragraph.text = paragraph.text, None
        paragraph.insert(0, element)
