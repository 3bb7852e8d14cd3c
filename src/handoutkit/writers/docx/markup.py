"""WordprocessingML as text."""

from handoutkit.paper import MM_PER_POINT
from handoutkit.writers.docx.units import EIGHTHS_PER_POINT, HALF_POINTS_PER_POINT, TWIPS_PER_POINT
from handoutkit.writers.markup import NOTHING, Markup, element, joined, opening

_NAMESPACES = {
    "xmlns:w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "xmlns:r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "xmlns:m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "xmlns:wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "xmlns:a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "xmlns:pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
}


def w(tag: str, /, *children: Markup, **attributes: str | int) -> Markup:
    """An element whose name and attributes are in Word's own namespace."""
    return element(f"w:{tag}", {f"w:{name}": value for name, value in attributes.items()}, *children)


def m(tag: str, /, *children: Markup, **attributes: str | int) -> Markup:
    """The same, in the namespace of equations."""
    return element(f"m:{tag}", {f"m:{name}": value for name, value in attributes.items()}, *children)


def root(tag: str, *children: Markup) -> Markup:
    return element(f"w:{tag}", {**_NAMESPACES}, *children)


def root_opening(tag: str) -> Markup:
    return opening(f"w:{tag}", _NAMESPACES)


def properties(tag: str, *children: Markup) -> Markup:
    """A group such as pPr, left out when it would be empty."""
    return w(tag, *children) if any(children) else NOTHING


def twips(mm: float) -> int:
    return round(mm / MM_PER_POINT * TWIPS_PER_POINT)


def border(side: str, kind: str, weight: float, colour: str, gap: float = 0) -> Markup:
    return w(side, val=kind, sz=round(weight * EIGHTHS_PER_POINT), space=round(gap), color=colour)


def shading(colour: str) -> Markup:
    return w("shd", val="clear", color="auto", fill=colour)


def font(name: str) -> Markup:
    return w("rFonts", ascii=name, hAnsi=name, eastAsia=name, cs=name)


def size(points: float) -> Markup:
    halves = round(points * HALF_POINTS_PER_POINT)
    return joined(w("sz", val=halves), w("szCs", val=halves))
