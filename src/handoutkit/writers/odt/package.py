"""Document → ODT. odfpy makes the package, styles and pages; the text is markup, which is far quicker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import count

from lxml import etree
from odf import dc, meta, style
from odf.element import Element
from odf.namespaces import (
    DRAWNS,
    FONS,
    MANIFESTNS,
    METANS,
    OFFICENS,
    OOONS,
    STYLENS,
    SVGNS,
    TABLENS,
    TEXTNS,
    XLINKNS,
)
from odf.opendocument import OpenDocument, OpenDocumentText

from handoutkit.colours import WHITE
from handoutkit.document import Document, PageSetup, SetParagraph, SetTable
from handoutkit.set_picture import SetPicture
from handoutkit.typography.fonts import MONOSPACE
from handoutkit.writers.archive import unzipped, zipped
from handoutkit.writers.markup import Markup, element, encoded, joined
from handoutkit.writers.odt.automatic import AutomaticStyles, PageStart
from handoutkit.writers.odt.body import BodyWriter
from handoutkit.writers.odt.formulas import Formulas
from handoutkit.writers.odt.settings import write_settings
from handoutkit.writers.odt.styles import mm, styled, write_styles

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_MANIFEST = "META-INF/manifest.xml"
_PREFIXES = {
    "draw": DRAWNS, "fo": FONS, "office": OFFICENS, "style": STYLENS,
    "svg": SVGNS, "table": TABLENS, "text": TEXTNS, "xlink": XLINKNS,
}  # fmt: skip


def write_odt(document: Document) -> bytes:
    odt = _empty_document(document)
    pictures: dict[bytes, str] = {}

    def store(picture: SetPicture) -> str:
        if (data := picture.data_to_print) not in pictures:
            name = f"Pictures/picture{len(pictures) + 1}.{picture.kind}"
            pictures[data] = odt.addPicture(name, f"image/{picture.kind}", data)
        return pictures[data]

    numbers, formulas = count(1), Formulas(document.colours.ink)
    body, running = (
        BodyWriter(AutomaticStyles(document, p), store, formulas, numbers) for p in ("", "Running")
    )
    masters = odt.masterstyles.childNodes
    text = encoded(_sections(document, body))
    pages = {
        name: [running.paragraph(paragraph) for _ in masters]
        for name, paragraph in (("header", document.header), ("footer", document.footer))
        if paragraph
    }
    fillings = {
        "content.xml": {"automatic-styles": [joined(*body.styles.definitions)]},
        "styles.xml": pages | {"automatic-styles": [joined(*running.styles.definitions)]},
    }
    file = BytesIO()
    odt.write(file)
    parts = {name: _finished(name, data, fillings.get(name, {})) for name, data in unzipped(file)}
    # The text is put in as it is, since a long one would take many times its size as a tree.
    parts["content.xml"] = _put_before(b"</office:text>", text, parts["content.xml"])
    parts[_MANIFEST] = _put_before(
        b"</manifest:manifest>", formulas.manifest_entries().encode(), parts[_MANIFEST]
    )
    parts |= {name: data and _DECLARATION + data for name, data in formulas.parts()}
    return zipped(parts.items())


def _put_before(closing_tag: bytes, markup: bytes, part: bytes) -> bytes:
    before, end, after = part.rpartition(closing_tag)
    return b"".join((before, markup, end, after))


def _empty_document(document: Document) -> OpenDocument:
    odt = OpenDocumentText()
    odt.meta.addElement(dc.Title(text=document.title))
    odt.meta.addElement(dc.Language(text=document.language))
    for name, text in document.properties:
        odt.meta.addElement(meta.UserDefined(name=name, text=text))
    fonts = dict.fromkeys((each.font for each in (document.body_style, *document.spare_styles)), "swiss")
    for font, family in ({MONOSPACE: "modern"} | fonts).items():
        odt.fontfacedecls.addElement(
            style.FontFace(name=font, fontfamily=f"'{font}'", fontfamilygeneric=family)
        )
    for named_style in write_styles(document):
        odt.styles.addElement(named_style)
    odt.settings.addElement(write_settings())
    pages = dict.fromkeys(section.page for section in document.sections)
    # Validators that use libxml2 refuse layouts and grounds that take turns.
    for kind in zip(*(_page_styles(page, document) for page in pages), strict=True):
        for automatic_style in kind:
            odt.automaticstyles.addElement(automatic_style)
    for page in pages:
        odt.masterstyles.addElement(_master_page(page, document))
    return odt


def _sections(document: Document, body: BodyWriter) -> Iterator[Markup]:
    previous = None
    for section in document.sections:
        blocks = section.blocks
        if section is document.sections[-1] and isinstance(last := blocks[-1], SetTable):
            # LibreOffice would add a paragraph of its own here, large enough to need a page.
            blocks = (*blocks[:-1], replace(last, keep_with_next=True), SetParagraph(document.gap_style))
        master_page = _page_name(section.page) if section.page != previous else ""
        yield from body.blocks(blocks, PageStart(previous is not None, master_page))
        previous = section.page


def _page_name(page: PageSetup) -> str:
    name = "Landscape" if page.is_landscape else "Standard"
    return name if page.end_margin == page.margin else f"{name}{page.end_margin:g}mm"


def _page_styles(page: PageSetup, document: Document) -> Iterator[Element]:
    paper = f"#{document.colours.paper}"
    is_coloured = document.colours.paper != WHITE
    layout = style.PageLayout(name=f"{_page_name(page)}Layout")
    layout.addElement(
        style.PageLayoutProperties(
            pagewidth=mm(page.width),
            pageheight=mm(page.height),
            printorientation="landscape" if page.is_landscape else "portrait",
            **dict.fromkeys(("margintop", "marginbottom"), mm(page.end_margin)),
            **dict.fromkeys(("marginleft", "marginright"), mm(page.margin)),
            **({"backgroundcolor": paper} if is_coloured else {}),
        )
    )
    for holder, height, side in (
        (style.HeaderStyle(), page.header_height, "marginbottom"),
        (style.FooterStyle(), page.footer_height, "margintop"),
    ):
        if height:
            holder.addElement(style.HeaderFooterProperties(minheight="0mm", **{side: mm(page.running_gap)}))
        layout.addElement(holder)
    yield layout
    if is_coloured:
        ground = style.DrawingPageProperties(fill="solid", fillcolor=paper, backgroundsize="full")
        yield styled(f"{_page_name(page)}Ground", "drawing-page", ground)


def _master_page(page: PageSetup, document: Document) -> Element:
    master = style.MasterPage(name=_page_name(page), pagelayoutname=f"{_page_name(page)}Layout")
    if document.colours.paper != WHITE:
        master.setAttrNS(DRAWNS, "style-name", f"{_page_name(page)}Ground")
    if document.header:
        master.addElement(style.Header())
    master.addElement(style.Footer())
    return master


def _finished(name: str, data: bytes, fillings: Mapping[str, Sequence[Markup]]) -> bytes:
    """A part with its text put in. `fillings` lists, by element name, the markup for each such element."""
    if not name.endswith(".xml"):
        return data
    parser = etree.XMLParser(huge_tree=True)
    root = etree.fromstring(data, parser)
    prefixes = {f"xmlns:{prefix}": address for prefix, address in _PREFIXES.items()}
    for tag, markups in fillings.items():
        for holder, markup in zip(list(root.iter(f"{{*}}{tag}")), markups, strict=True):
            holder.extend(etree.fromstring(element("all", prefixes, markup), parser))
    # Tidy up after odfpy, which names itself, omits the version, and declares earlier files' namespaces.
    etree.strip_elements(root, f"{{{METANS}}}generator")
    if name == _MANIFEST:
        root.set(f"{{{MANIFESTNS}}}version", "1.2")
    declared = {"ooo": OOONS} if name == "settings.xml" else _PREFIXES if fillings else {}
    etree.cleanup_namespaces(root, top_nsmap=declared, keep_ns_prefixes=list(declared))
    return _DECLARATION + etree.tostring(root, method="c14n")
