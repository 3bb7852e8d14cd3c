"""Putting right what LibreOffice writes against the schema, since Word may refuse it."""

from io import BytesIO

from handoutkit.office.docx.names import PROPERTIES_ORDER, RUN_ORDER, W
from handoutkit.office.docx.parts import Part, main_part
from handoutkit.office.package import Package
from handoutkit.office.xml import Element

_ORDERS = {W.rPr: RUN_ORDER, W.lvl: PROPERTIES_ORDER}


def mended(docx: bytes) -> bytes:
    package = Package(BytesIO(docx))
    main = Part(package, main_part(package)[0])
    for name in (
        main.name,
        *main.all_named("styles", "numbering", "header", "footer", "footnotes", "endnotes"),
    ):
        for element in list(package.xml(name).iter(*_ORDERS)):
            _put_in_order(element, _ORDERS[str(element.tag)])
    main.ensure("theme")
    return package.save()


def _put_in_order(parent: Element, order: tuple[str, ...]) -> None:
    """Of a property that is stated twice, the last counts."""
    once = {child.tag: child for child in parent}
    tags = sorted(once, key=lambda tag: order.index(tag) if tag in order else len(order))
    if tags != [child.tag for child in parent]:
        parent[:] = [once[tag] for tag in tags]
