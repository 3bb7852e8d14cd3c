"""From a part's XML to blocks, runs and drawings."""

import re
from dataclasses import dataclass, field
from functools import partial

from handoutkit.office.docx import drawingml, vml
from handoutkit.office.docx.embedded import embedded_parts, smallest_size
from handoutkit.office.docx.names import MC, WP, A, M, R, V, W
from handoutkit.office.docx.numbering import sample_marker
from handoutkit.office.docx.paragraph_format import frame_corner, read_paragraph_format
from handoutkit.office.docx.parts import Part
from handoutkit.office.docx.styles import Context, Styles, style_name
from handoutkit.office.docx.tables import read_table
from handoutkit.office.docx.text_format import read_text_format
from handoutkit.office.formats import Stated, TextFormat
from handoutkit.office.model import OBJECT, Drawing, Flow, Paragraph, Run
from handoutkit.office.office_document import Unseen
from handoutkit.office.vector import holds_text
from handoutkit.office.xml import Element, find, within
from handoutkit.typography.scripts import family_of

BREAKS = {"page": "\f", "column": "\v"}
_CHARACTERS = {W.tab: "\t", W.cr: "\n"}
_FIXED_CHARACTERS = {W.noBreakHyphen: "\u2011", W.ptab: "\t", W.sym: OBJECT, W.ruby: OBJECT} | dict.fromkeys(
    (W.footnoteReference, W.endnoteReference, W.footnoteRef, W.endnoteRef, W.pgNum), "1"
)
_DRAWN = (W.drawing, W.pict, W.object, MC.AlternateContent)
_BLOCK_WRAPPERS = (W.sdt, W.sdtContent, W.customXml, W.ins, W.moveTo, MC.AlternateContent, MC.Choice)
_TRACKED = (W.ins, W["del"], W.moveFrom, W.moveTo)
_HARMLESS = (W.pPr, W.proofErr, W.bookmarkStart, W.bookmarkEnd)
_PAGE_FIELD = re.compile(r"\s*PAGE\b", re.IGNORECASE)
_UNREAD = (W.sdtPr, W.sdtEndPr, MC.Fallback, W.rPr)


@dataclass
class Origins:
    """What the writer needs to know about where things were read."""

    contexts: dict[Paragraph, Context] = field(default_factory=dict)
    stated: dict[Element, Stated] = field(default_factory=dict)  # by each run or paragraph itself
    embedded: dict[Drawing, list[Element]] = field(default_factory=dict)
    unseen: list[tuple[Unseen, Paragraph | None]] = field(default_factory=list)


class Reader:
    def __init__(self, part: Part, styles: Styles, origins: Origins) -> None:
        self.part, self.styles, self.origins = part, styles, origins
        self._field_link: Element | None = None

    def fill(self, flow: Flow, context: Context) -> None:
        for element in block_elements(flow.source):
            self.read_block(element, flow, context)

    def read_block(self, element: Element, flow: Flow, context: Context) -> None:
        if element.tag == W.p:
            flow.append(self.paragraph(element, flow, context))
        else:
            flow.append(read_table(element, flow, self.styles, self.fill))

    def paragraph(self, source: Element, flow: Flow, context: Context) -> Paragraph:
        own, styles = find(source, W.pPr), self.styles
        direct = self.origins.stated[source] = read_paragraph_format(own, styles.theme)
        chain = styles.chain(direct.get("style"), "paragraph")
        format, level = styles.paragraph(chain, context, direct)
        mark = find(own, W.rPr)
        of_mark = read_text_format(mark, styles.theme)
        paragraph = Paragraph(source, format, styles.text(chain, context, of_mark, "western"))
        paragraph.flow, paragraph.style = flow, style_name(chain)
        self.origins.contexts[paragraph] = context
        if format.framed:
            paragraph.frame_corner = frame_corner(own)
        if level is not None and (sample := sample_marker(level)):
            look = styles.text(chain, context, of_mark | styles.text_layer((level,)), "western")
            paragraph.marker = Run(level, look._replace(underline=False), sample)
        if mark is not None and next(mark.iterchildren(*_TRACKED), None) is not None:
            paragraph.pinned = True
            self.origins.unseen.append(("tracked change", paragraph))
        self._read_inlines(source, paragraph, partial(styles.text, chain, context), None)
        return paragraph

    def _read_inlines(
        self, parent: Element, paragraph: Paragraph, resolve: partial[TextFormat], link: Element | None
    ) -> None:
        for element in parent:
            tag = element.tag
            if tag == W.r or tag == M.r:
                run = self._run(element, paragraph, resolve)
                run.link = self._field_link if link is None else link
                paragraph.runs.append(run)
            elif tag not in _HARMLESS and tag not in _UNREAD:
                paragraph.pinned = True
                paragraph.shows_page_number |= bool(_PAGE_FIELD.match(element.get(W.instr, "")))
                if tag in _TRACKED:
                    self.origins.unseen.append(("tracked change", paragraph))
                self._read_inlines(element, paragraph, resolve, element if tag == W.hyperlink else link)

    def _run(self, source: Element, paragraph: Paragraph, resolve: partial[TextFormat]) -> Run:
        text, editable, own = "", source.tag == W.r, None
        for element in source:
            tag = element.tag
            if tag == W.t:
                text += (element.text or "").replace("\n", " ")
            elif tag == W.rPr:
                own = element
            elif tag == W.br:
                text += BREAKS.get(element.get(W.type, ""), "\n")
            elif tag in _CHARACTERS:
                text += _CHARACTERS[tag]
            elif tag == W.lastRenderedPageBreak:
                paragraph.page_starts += (len(paragraph.text) + len(text),)
            else:
                editable = False
                text += self._read_special(element, paragraph)
        direct = self.origins.stated[source] = read_text_format(own, self.styles.theme)
        run = Run(source, resolve(direct, family_of(text)), text, editable)
        if "style" in direct:
            run.style = style_name(self.styles.chain(direct["style"]))
        if source.tag == M.r:
            run.is_equation = True
        if run.format.hidden and text.strip():
            self.origins.unseen.append(("hidden text", paragraph))
        return run

    def _read_special(self, element: Element, paragraph: Paragraph) -> str:
        tag = element.tag
        if tag in _DRAWN and (drawing := self._drawing(element, paragraph)):
            paragraph.drawings.append(drawing)
            return ""
        paragraph.pinned = True
        if tag in (M.t, W.delText):
            return element.text or ""
        paragraph.shows_page_number |= tag == W.pgNum or bool(_PAGE_FIELD.match(element.text or ""))
        if tag == W.commentReference:
            self.origins.unseen.append(("comment", paragraph))
        elif tag == W.instrText:
            self._field_link = element if "HYPERLINK" in (element.text or "") else self._field_link
        elif tag == W.fldChar and element.get(W.fldCharType) == "end":
            self._field_link = None
        return _FIXED_CHARACTERS.get(str(tag), OBJECT if tag in _DRAWN or len(element) else "")

    def _drawing(self, source: Element, paragraph: Paragraph) -> Drawing | None:
        frame, shape = frame_and_shape(source)
        if frame is not None:
            drawing = drawingml.read_drawing(source, frame, paragraph, self.styles.theme)
            if roots := embedded_parts(frame, self.part):
                self.origins.embedded[drawing] = roots
                drawing.own_size = smallest_size(roots[-1])
        elif shape is not None:
            drawing = vml.read_shape(source, shape, paragraph)
        else:
            return None
        for label in drawing.labels:
            self.fill(label.flow, Context(colour=drawingml.label_colour(label, self.styles.theme)))
        if drawing.kind == "picture":
            names = (
                self.part.target(i.get(R.embed) or i.get(R.id)) for i in source.iter(A.blip, V.imagedata)
            )
            drawing.holds_text = any(holds_text(self.part.package, name) for name in names)
        return drawing


def block_elements(parent: Element) -> list[Element]:
    """The paragraphs and tables of a container, with those in content controls."""
    return list(within(parent, (W.p, W.tbl), _BLOCK_WRAPPERS))


def frame_and_shape(source: Element) -> tuple[Element | None, Element | None]:
    """A drawing's DrawingML frame and its VML shape. It may have either, or both."""
    holders = [source]
    if source.tag == MC.AlternateContent:
        holders = [holder for branch in source for holder in branch]
    frames = (frame for holder in holders for frame in holder.iterchildren(WP.inline, WP.anchor))
    shapes = (shape for holder in holders for shape in holder.iterchildren(*vml.SHAPES))
    return next(frames, None), next(shapes, None)
