"""What is done to an ODP file before it is converted, as LibreOffice would show or lose these things."""

from io import BytesIO

from handoutkit.office.limits import TO_ADAPT
from handoutkit.office.odt.names import DRAW, DRAW_EXTENDED, OFFICE, SVG, TEXT, XLINK
from handoutkit.office.outside_links import leads_outside, without_outside_links
from handoutkit.office.package import Package
from handoutkit.office.xml import Element, add, detach, find
from handoutkit.readers.importing import require_few_pages
from handoutkit.readers.slides.remarks import STANDS_FOR_HIDDEN, STANDS_FOR_LINKED, STANDS_FOR_MEDIA

_NOT_SHOWN = ("none", "printer")


def prepared_slides(odp: bytes) -> bytes:
    package = Package(BytesIO(odp), limit=TO_ADAPT)
    slides = list(package.xml("content.xml").iter(DRAW.page))
    require_few_pages(len(slides), "slide")
    layers = package.xml("styles.xml").iter(DRAW.layer) if "styles.xml" in package else ()
    hidden_layers = {layer.get(DRAW.name) for layer in layers if layer.get(DRAW.display) in _NOT_SHOWN}
    for slide in slides:
        lost = {
            shape: name for shape in slide.iterdescendants(DRAW["*"]) if (name := _loss(shape, hidden_layers))
        }
        for shape in lost:
            detach(shape)
        for name in dict.fromkeys(lost.values()):
            slide.insert(
                0, frame := add(slide, DRAW.frame, {DRAW.name: name, SVG.width: "1cm", SVG.height: "1cm"})
            )
            add(add(frame, DRAW.text_box), TEXT.p).text = "-"  # an empty box would not be converted
    return without_outside_links(package.save())


def _loss(shape: Element, hidden_layers: set[str | None]) -> str:
    """The name of the shape that is to tell the reader of it, if it must be taken out."""
    display = shape.get(DRAW_EXTENDED.display) or shape.get(DRAW.display)
    if display in _NOT_SHOWN or shape.get(DRAW.layer, "") in hidden_layers:
        return STANDS_FOR_HIDDEN
    if find(shape, DRAW.plugin) is not None:
        return STANDS_FOR_MEDIA
    pictures = list(shape.iterchildren(DRAW.image))
    are_linked = (
        leads_outside(p.get(XLINK.href, "")) and find(p, OFFICE.binary_data) is None for p in pictures
    )
    return STANDS_FOR_LINKED if pictures and all(are_linked) else ""
