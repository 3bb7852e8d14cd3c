"""The names and units of a presentation's XML, and looking things up along a line of inheritance."""

from collections.abc import Iterable
from typing import Any

from handoutkit.office.docx.names import EMU, THOUSANDTHS_PER_PERCENT
from handoutkit.office.xml import PERCENT, Element, Namespace, find, number, points

P = Namespace("http://schemas.openxmlformats.org/presentationml/2006/main")
WHOLE = PERCENT * THOUSANDTHS_PER_PERCENT  # a share of 100%
DEGREE = 60_000

Part = Any
"""One of python-pptx's parts, whose types it does not state in full."""


def stated(elements: Iterable[Element | None], name: str) -> str | None:
    """The attribute, from the first element that has it."""
    return next((value for e in elements if e is not None and (value := e.get(name)) is not None), None)


def first(elements: Iterable[Element | None], *tags: str) -> Element | None:
    """The first child with any of these names, in the first element that has one."""
    for element in elements:
        if element is not None and len(element):
            for found in element.iterchildren(*tags):
                return found
    return None


def children(parent: Element | None, *tags: str) -> list[Element]:
    return [] if parent is None else list(parent.iterchildren(*tags or ("*",)))


def is_on(value: str | None) -> bool:
    return value in ("1", "true")


def length(value: str | None, default: float = 0) -> float:
    """In points."""
    return points(value, EMU, default)


def share(value: str | None, default: float = 0) -> float:
    return default if value is None else number(value) / (PERCENT if value.endswith("%") else WHOLE)


def own_properties(shape: Element) -> Element | None:
    """The element that holds its name, description and whether it is hidden."""
    return find(shape, "*", "{*}cNvPr")


def related(part: Part, identifier: str | None) -> Part | None:
    """None if it is missing, or outside the file."""
    link = part.rels.get(identifier)
    return None if link is None or link.is_external else link.target_part


def related_as(part: Part, kind: str) -> Part | None:
    return next(
        (related(part, name) for name, link in part.rels.items() if link.reltype.endswith(kind)), None
    )


def root_of(part: Part | None) -> Element | None:
    from pptx.oxml import parse_xml

    if part is None:
        return None
    root: Element = part._element if hasattr(part, "_element") else parse_xml(part.blob)
    return root
