"""From a part's XML to blocks, runs and drawings."""

from collections.abc import Iterator

from lxml import etree

from handoutkit.office.formats import SCRIPT_SHARE
from handoutkit.office.model import OBJECT, Block, Drawing, Flow, FlowKind, Paragraph, Run
from handoutkit.office.odt.drawings import DRAWN, read_drawing
from handoutkit.office.odt.embedded import read_embedded
from handoutkit.office.odt.names import FO, OFFICE, STYLE, TABLE, TEXT
from handoutkit.office.odt.paragraphs import Paragraphs
from handoutkit.office.odt.stretches import WHITE_SPACE, Stretch
from handoutkit.office.odt.styles import Chain, display_name
from handoutkit.office.odt.tables import follows_page_break, read_table
from handoutkit.office.odt.text_format import resolve_text
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.xml import Element, add, find, within
from handoutkit.typography.scripts import family_of

_BLOCKS = (TEXT.p, TEXT.h, TABLE.table)
_INDEXES = (
    "table-of-content illustration-index table-index object-index user-index alphabetical-index bibliography"
)
_GROUPS = "list list-item list-header numbered-paragraph section index-body index-title"
_WRAPPERS = tuple(TEXT[name] for name in f"{_GROUPS} {_INDEXES}".split())
_CONTAINERS = (TEXT.span, TEXT.a, TEXT.meta, TEXT.meta_field, TEXT.ruby, TEXT.ruby_base)
_CHANGES = (TEXT.change, TEXT.change_start)
_HIDDEN = (TEXT.hidden_text, TEXT.hidden_paragraph)
_PLAIN_LINK = etree.Element(STYLE.style)  # how LibreOffice shows a link that names no style
add(_PLAIN_LINK, STYLE.text_properties, {FO.color: "#000080", STYLE.text_underline_style: "solid"})


class Reader:
    def __init__(self, document: OfficeDocument, paragraphs: Paragraphs) -> None:
        self.document, self.paragraphs, self.styles = document, paragraphs, paragraphs.styles
        self.asides: list[Flow] = []  # notes and comments

    def fill(self, flow: Flow) -> None:
        for element in block_elements(flow.source):
            flow.append(self.block(element, flow))

    def block(self, source: Element, flow: Flow) -> Block:
        if source.tag == TABLE.table:
            return read_table(source, flow, self.styles, self.fill)
        return self.paragraph(source, flow)

    def paragraph(self, source: Element, flow: Flow) -> Paragraph:
        chain = self.paragraphs.chain(source, flow.owner)
        paragraph = self.paragraphs.read(source, chain)
        paragraph.flow = flow
        paragraph.pinned = any(map(is_hidden_section, source.iterancestors(TEXT.section)))
        if follows_page_break(source):
            paragraph.page_starts = (0,)
        self._read_inlines(source, paragraph, chain, (), None)
        return paragraph

    def drawing(self, source: Element, paragraph: Paragraph) -> Drawing:
        drawing = read_drawing(source, paragraph, self.styles)
        read_embedded(drawing, self.document.package)
        for label in drawing.labels:
            self.fill(label.flow)
        paragraph.drawings.append(drawing)
        return drawing

    def _read_inlines(
        self, parent: Element, paragraph: Paragraph, chain: Chain, spans: Chain, link: Element | None
    ) -> None:
        stretch = Stretch(parent, spans)
        for element in parent:
            tag = element.tag
            if tag in WHITE_SPACE:
                if tag == TEXT.soft_page_break:
                    paragraph.page_starts += (len(paragraph.text) + len(stretch.text),)
                stretch.spaces.append(element)
                continue
            self._add_run(stretch, stretch.text, paragraph, chain, link)
            stretch = Stretch(parent, spans, lead=element)
            if tag in _CONTAINERS:
                own = self.styles.chain_of(element, "text") or ((_PLAIN_LINK,) if tag == TEXT.a else ())
                self._read_inlines(element, paragraph, chain, spans + own, element if tag == TEXT.a else link)
            elif tag in DRAWN:
                self.drawing(element, paragraph)
            elif isinstance(tag, str):
                text = self._read_special(element, paragraph)
                self._add_run(Stretch(parent, spans, whole=element), text, paragraph, chain, link)
        self._add_run(stretch, stretch.text, paragraph, chain, link)

    def _add_run(
        self, stretch: Stretch, text: str, paragraph: Paragraph, chain: Chain, link: Element | None
    ) -> None:
        if not text:
            return
        look = resolve_text(self.styles, chain + stretch.spans, family_of(text))
        if stretch.whole is not None and stretch.whole.tag == TEXT.note:
            look = look._replace(share=SCRIPT_SHARE)
        run = Run(stretch.parent, look, text, editable=stretch.whole is None)
        run.link = link
        named = (s for s in reversed(stretch.spans) if s.get(STYLE.name) and not self.styles.is_automatic(s))
        run.style = next(map(display_name, named), "")
        paragraph.runs.append(run)
        self.paragraphs.stretches[run] = stretch
        if look.hidden and text.strip():
            self.document.unseen.append(("hidden text", paragraph))

    def _read_special(self, element: Element, paragraph: Paragraph) -> str:
        """What a field, note or mark prints."""
        tag, paragraph.pinned = element.tag, True
        if tag == TEXT.note:
            self._read_aside(find(element, TEXT.note_body), "note", paragraph)
            return element.findtext(TEXT.note_citation) or "1"
        if tag == OFFICE.annotation:
            self.document.unseen.append(("comment", paragraph))
            self._read_aside(element, "comment", paragraph)
            return ""
        if tag in _CHANGES:
            self.document.unseen.append(("tracked change", paragraph))
        elif tag in _HIDDEN:
            self.document.unseen.append(("hidden text", paragraph))
        if tag in (TEXT.page_number, TEXT.page_count):
            paragraph.shows_page_number |= tag == TEXT.page_number
            return element.text or "1"
        return "" if tag == TEXT.number else "".join(element.itertext()) or OBJECT * (tag == TEXT.placeholder)

    def _read_aside(self, source: Element | None, kind: FlowKind, paragraph: Paragraph) -> None:
        if source is not None:
            self.asides.append(flow := Flow(source, kind, own_page=paragraph.flow.page))
            self.fill(flow)


def is_hidden_section(section: Element) -> bool:
    return section.get(TEXT.display, "true") != "true"


def block_elements(parent: Element) -> Iterator[Element]:
    """The paragraphs and tables of a container, with those in lists, sections and indexes."""
    return within(parent, _BLOCKS, _WRAPPERS)
