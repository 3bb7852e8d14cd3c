"""Opening a presentation, once it has been weighed."""

import zipfile
from io import BytesIO

from lxml import etree
from pptx.package import Package as DeckPackage
from pptx.presentation import Presentation as Deck

from handoutkit.office.docx.parts import main_part
from handoutkit.office.limits import TO_ADAPT
from handoutkit.office.package import Package, damaged
from handoutkit.office.xml import find
from handoutkit.readers.importing import require_few_pages
from handoutkit.readers.slides.markup import P, children


def open_deck(data: bytes) -> Deck:
    _weigh(data)
    try:
        # Unlike `pptx.Presentation`, this also opens a show or a template that has been named .pptx.
        deck: Deck = DeckPackage.open(BytesIO(data)).main_document_part.presentation
        return deck
    except (KeyError, ValueError, AttributeError, TypeError, RecursionError, etree.XMLSyntaxError) as error:
        raise damaged("its parts do not make a presentation") from error


def _weigh(data: bytes) -> None:
    """python-pptx unpacks and parses all that it finds, so each part must pass our own guards first."""
    package = Package(BytesIO(data), to_change=False, limit=TO_ADAPT)
    require_few_pages(len(children(find(package.xml(main_part(package)[0]), P.sldIdLst))), "slide")
    types = package.xml("[Content_Types].xml")
    of_xml = {
        entry.get("PartName", "").lstrip("/") or entry.get("Extension")
        for entry in types
        if entry.get("ContentType", "").endswith("xml")
        and not entry.get("ContentType", "").startswith("image")
    }
    with zipfile.ZipFile(BytesIO(data)) as archive:
        for name in archive.namelist():
            is_xml = name in of_xml or name.rpartition(".")[2] in of_xml
            if (is_xml and name.startswith("ppt/")) or name in of_xml:
                package.xml(name)
            else:
                package.read(name)
