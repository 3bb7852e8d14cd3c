"""The number at the foot of a note. LibreOffice sets it in a character style, whatever the text states."""

from collections.abc import Callable

from handoutkit.office.docx import text_format as docx
from handoutkit.office.docx.names import W, properties, value
from handoutkit.office.docx.parts import Part, main_part
from handoutkit.office.docx.theme import Theme
from handoutkit.office.odt import text_format as odt
from handoutkit.office.odt.names import TEXT
from handoutkit.office.odt.odt_document import OdtDocument
from handoutkit.office.odt.styles import Styles
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.package import Package
from handoutkit.office.xml import find
from handoutkit.typography.fonts import SCRIPT_SHARE

SizeFor = Callable[[float], float]
"""The size that text needs if it prints at this share of its size."""

_DOCX_STYLES = ("footnote reference", "endnote reference")
_ODT_STYLES = ("Footnote_20_Symbol", "Endnote_20_Symbol")  # where a file names no other


def enlarge_note_numbers(document: OfficeDocument, size_for: SizeFor) -> bool:
    """Tells if any style changed. One that neither sizes nor raises the number can stay as it is."""
    enlarge = _in_odt if isinstance(document, OdtDocument) else _in_docx
    return enlarge(document.package, size_for)


def _in_docx(package: Package, size_for: SizeFor) -> bool:
    root, changed = Part(package, main_part(package)[0]).related("styles"), False
    for style in () if root is None else root.iterchildren(W.style):
        if (value(style, W.name) or "").casefold() in _DOCX_STYLES:
            stated = docx.read_text_format(find(style, W.rPr), Theme(None))
            if size := _wanted(stated.get("size"), stated.get("share", 1), size_for):
                docx.write_text_format(properties(style, W.rPr), {"size": size})
                changed = True
    return changed


def _in_odt(package: Package, size_for: SizeFor) -> bool:
    if "styles.xml" not in package:
        return False
    root, changed = package.xml("styles.xml"), False
    styles, settings = Styles(root, root), list(root.iter(TEXT.notes_configuration))
    at_foot = [*(found.get(TEXT.citation_style_name) for found in settings), *_ODT_STYLES]
    in_text = [found.get(TEXT.citation_body_style_name) for found in settings]
    for name in dict.fromkeys((*at_foot, *in_text)):
        if (style := styles.get("text", name)) is None:
            continue
        stated = odt.stated_text(styles, styles.chain("text", name))
        if name in in_text and name not in at_foot and "size" not in stated:
            continue  # it takes the size of the text around it
        share = stated.get("share", SCRIPT_SHARE if name in in_text else 1)
        if size := _wanted(stated.get("size"), share, size_for):
            odt.write_text_format(style, {"size": size}, styles)
            changed = True
    return changed


def _wanted(size: float | None, share: float, size_for: SizeFor) -> float | None:
    is_small = share < 1 if size is None else size < size_for(share)
    return size_for(share) if is_small else None
