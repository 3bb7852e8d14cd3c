"""Document → DOCX. python-docx only packs the parts, since its own template is slow and US Letter."""

from functools import cache
from io import BytesIO
from itertools import chain, count

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.opc.parts.coreprops import CorePropertiesPart
from docx.oxml.coreprops import CT_CoreProperties
from docx.oxml.parser import parse_xml
from docx.package import Package
from lxml import etree

from handoutkit.colours import WHITE
from handoutkit.document import Document
from handoutkit.resources import TEMPLATES
from handoutkit.set_picture import SetPicture
from handoutkit.writers.archive import unzipped, zipped
from handoutkit.writers.docx.body import BodyWriter
from handoutkit.writers.docx.custom_properties import write_custom_properties
from handoutkit.writers.docx.inlines import InlineWriter
from handoutkit.writers.docx.markup import root, root_opening, w
from handoutkit.writers.docx.styles import write_defaults, write_styles
from handoutkit.writers.markup import Markup, element, encoded, joined, when

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_LONGEST_TITLE = 255  # characters; python-docx refuses a longer property
_PARTS = {
    "header": ("header1", CONTENT_TYPE.WML_HEADER, RELATIONSHIP_TYPE.HEADER),
    "footer": ("footer1", CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
    "styles": ("styles", CONTENT_TYPE.WML_STYLES, RELATIONSHIP_TYPE.STYLES),
    "numbering": ("numbering", CONTENT_TYPE.WML_NUMBERING, RELATIONSHIP_TYPE.NUMBERING),
    "fonts": ("fontTable", CONTENT_TYPE.WML_FONT_TABLE, RELATIONSHIP_TYPE.FONT_TABLE),
    "settings": ("settings", CONTENT_TYPE.WML_SETTINGS, RELATIONSHIP_TYPE.SETTINGS),
    "theme": ("theme/theme1", CONTENT_TYPE.OFC_THEME, RELATIONSHIP_TYPE.THEME),
}


class _XmlPart(Part):
    """A part whose text is written after its links to other parts are known."""

    def __init__(self, name: str, content_type: str, pictures: dict[bytes, Part]) -> None:
        super().__init__(PackURI(f"/word/{name}.xml"), content_type)
        self.markup, self._pictures = Markup(""), pictures
        self._ids: dict[Part | str, str] = {}

    @property
    def blob(self) -> bytes:
        return (_DECLARATION + self.markup).encode()

    def picture(self, picture: SetPicture) -> str:
        if (data := picture.data_to_print) not in self._pictures:
            name = PackURI(f"/word/media/image{len(self._pictures) + 1}.{picture.kind}")
            self._pictures[data] = Part(name, f"image/{picture.kind}")
        return self.link(self._pictures[data], RELATIONSHIP_TYPE.IMAGE)

    def address(self, address: str) -> str:
        return self.link(address, RELATIONSHIP_TYPE.HYPERLINK)

    def link(self, target: Part | str, kind: str) -> str:
        """The id of the link to a target. python-docx's `relate_to` is too slow with thousands of cards."""
        if target not in self._ids:
            self._ids[target] = f"rId{len(self._ids) + 1}"
            self.load_rel(kind, target, self._ids[target], is_external=isinstance(target, str))
        return self._ids[target]


def write_docx(document: Document) -> bytes:
    pictures: dict[bytes, Part] = {}
    drawing_ids = count(1)
    main = _XmlPart("document", CONTENT_TYPE.WML_DOCUMENT_MAIN, pictures)

    def add_part(role: str) -> tuple[_XmlPart, str]:
        name, content_type, relationship = _PARTS[role]
        part = _XmlPart(name, content_type, pictures)
        return part, main.link(part, relationship)

    running = []
    for role, tag, paragraph in (("header", "hdr", document.header), ("footer", "ftr", document.footer)):
        if paragraph:
            part, link = add_part(role)
            part.markup = root(
                tag, BodyWriter(document, InlineWriter(part, drawing_ids)).paragraph(paragraph)
            )
            running.append(element(f"w:{role}Reference", {"w:type": "default", "r:id": link}))

    body = BodyWriter(document, InlineWriter(main, drawing_ids, document.colours.ink))
    background = when(document.colours.paper != WHITE, w("background", color=document.colours.paper))
    start = Markup(f"{_DECLARATION}{root_opening('document')}{background}<w:body>")
    text = encoded(chain([start], body.sections(joined(*running)), [Markup("</w:body></w:document>")]))
    styles = joined(write_defaults(document), *write_styles(document))
    contents = {
        "styles": Markup(_base("styles").replace("<w:style ", f"{styles}<w:style ", 1)),
        "numbering": root("numbering", *body.numbering.definitions()),
        "fonts": root("fonts", w("font", w("family", val="swiss"), name=document.body_style.font)),
        "settings": _base("settings"),
        "theme": _base("theme"),
    }
    for role, markup in contents.items():
        add_part(role)[0].markup = markup
    # python-docx compresses all that it is given, so the large parts are put in afterwards.
    large = {main: text} | {part: data for data, part in pictures.items()}
    by_name = {part.partname.membername: data for part, data in large.items()}
    return zipped((name, by_name.get(name, data)) for name, data in unzipped(_saved(main, document)))


def _saved(main: Part, document: Document) -> BytesIO:
    package = Package()
    facts = CorePropertiesPart(
        PackURI("/docProps/core.xml"), CONTENT_TYPE.OPC_CORE_PROPERTIES, CT_CoreProperties.new(), package
    )
    facts.core_properties.title = document.title[:_LONGEST_TITLE]
    facts.core_properties.language = document.language
    package.relate_to(main, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
    package.relate_to(facts, RELATIONSHIP_TYPE.CORE_PROPERTIES)
    custom = (_DECLARATION + write_custom_properties(document.properties)).encode()
    package.relate_to(
        Part(PackURI("/docProps/custom.xml"), CONTENT_TYPE.OFC_CUSTOM_PROPERTIES, custom),
        RELATIONSHIP_TYPE.CUSTOM_PROPERTIES,
    )
    file = BytesIO()
    package.save(file)
    return file


@cache
def _base(name: str) -> Markup:
    """A base part from the templates, without its comments."""
    base = parse_xml((TEMPLATES / "docx" / f"{name}.xml").read_bytes())
    etree.strip_tags(base, etree.Comment)
    return Markup(etree.tostring(base, encoding="unicode"))
