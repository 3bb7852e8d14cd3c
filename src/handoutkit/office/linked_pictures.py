"""Pictures that a document shows but does not hold, and that are missing wherever it is sent."""

import re
from collections.abc import Iterator

from handoutkit.office.docx.names import A, R, V, W
from handoutkit.office.docx.parts import Part, main_part
from handoutkit.office.model import Paragraph
from handoutkit.office.odt.names import DRAW, OFFICE, STYLE, TEXT, XLINK
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.outside_links import leads_outside
from handoutkit.office.package import Package
from handoutkit.office.xml import Element, find

_ODT_DECORATIONS = (STYLE.background_image, DRAW.fill_image, TEXT.list_level_style_image)
_WORD_DECORATIONS = (W.background, W.numPicBullet)
_WORD_ADDRESSES = (R.embed, R.link, R.id, R.href, "src", "{urn:schemas-microsoft-com:office:office}href")
_PICTURE_FIELD = re.compile(r"\bINCLUDEPICTURE\b", re.IGNORECASE)


def linked_pictures(document: OfficeDocument) -> list[Paragraph | None]:
    """The paragraph of each, or None for a background, fill or bullet that stands in none."""
    package = document.package
    found = list(_in_odt(package) if "content.xml" in package else _in_docx(package))
    if not found:
        return []
    places: dict[Element, Paragraph | None] = {
        paragraph.source: paragraph for paragraph in document.paragraphs
    }
    places |= {drawing.source: drawing.paragraph for drawing in document.drawings}
    holders = ([picture, *picture.iterancestors()] for picture in found)
    shown = (
        next((h for h in outwards if h in places or h.tag in _ODT_DECORATIONS + _WORD_DECORATIONS), None)
        for outwards in holders
    )
    return [places.get(holder) for holder in shown if holder is not None]


def _in_odt(package: Package) -> Iterator[Element]:
    def is_linked(picture: Element) -> bool:
        return leads_outside(picture.get(XLINK.href, "")) and find(picture, OFFICE.binary_data) is None

    for root in (package.xml(name) for name in ("content.xml", "styles.xml") if name in package):
        yield from filter(is_linked, root.iter(*_ODT_DECORATIONS))
        for picture in filter(is_linked, root.iter(DRAW.image)):
            # A frame may offer one picture in several forms, and any that is stored will do.
            others = [*picture.itersiblings(DRAW.image), *picture.itersiblings(DRAW.image, preceding=True)]
            if all(map(is_linked, others)):
                yield picture


def _in_docx(package: Package) -> Iterator[Element]:
    main = Part(package, main_part(package)[0])
    names = [main.target(link.get(R.id)) for link in main.root.iter(W.headerReference, W.footerReference)]
    names += map(main.named, ("footnotes", "endnotes", "numbering"))
    for part in (main, *(Part(package, name) for name in dict.fromkeys(names) if name)):
        for picture in part.root.iter(A.blip, V.imagedata, V.fill):
            addresses = list(filter(None, map(picture.get, _WORD_ADDRESSES)))
            if addresses and not any(map(part.target, addresses)):
                yield picture
        yield from _fields_without_pictures(part.root)


def _fields_without_pictures(root: Element) -> Iterator[Element]:
    """The paragraphs in which a field asks for a picture, and none is stored with it."""
    fields = root.iter(W.instrText, W.fldSimple)
    for paragraph in dict.fromkeys(next(field.iterancestors(W.p), None) for field in fields):
        if paragraph is not None and next(paragraph.iter(A.blip, V.imagedata), None) is None:
            pieces = (f.get(W.instr) or f.text or "" for f in paragraph.iter(W.instrText, W.fldSimple))
            if _PICTURE_FIELD.search("".join(pieces)):
                yield paragraph
