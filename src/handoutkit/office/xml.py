"""Small tools for the XML of both formats. Files are often sloppy, so reading a value never fails."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

from handoutkit.paper import MM_PER_INCH

Element: TypeAlias = etree._Element

PERCENT = 100  # in a whole
PIXEL = 0.75  # points

_POINTS_PER_UNIT = {
    "pt": 1,
    "cm": 72 / 2.54,
    "mm": 72 / MM_PER_INCH,
    "in": 72,
    "pc": 12,
    "pi": 12,
    "px": PIXEL,
}
_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*([a-z]{2})?")
_HEX = re.compile(r"#?([0-9A-Fa-f]{6})\b")
_FARTHEST = 10_000  # points; no real measure in a document comes near
_LARGEST_NUMBER = 1e12  # one this large is taken for damage
_VALUES_REMEMBERED = 4096


class Namespace:
    """Spells out names: `FO.font_size` is `{…}font-size`, and `W["del"]` is for Python's keywords."""

    def __init__(self, address: str) -> None:
        self.address, self._start = address, f"{{{address}}}"

    def __getitem__(self, name: str) -> str:
        return self._start + name

    def __getattr__(self, name: str) -> str:
        self.__dict__[name] = spelled = self[name.replace("_", "-")]
        return spelled


DC = Namespace("http://purl.org/dc/elements/1.1/")


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


@lru_cache(maxsize=_VALUES_REMEMBERED)
def number(text: str | None, default: float = 0) -> float:
    try:
        value = float(text.rstrip("%")) if text else default
    except ValueError:
        return default
    return value if math.isfinite(value) and abs(value) < _LARGEST_NUMBER else default


@lru_cache(maxsize=_VALUES_REMEMBERED)
def points(text: str | None, unit: float = 1, default: float = 0) -> float:
    """A length in points. `unit` is the size of the unit that a bare number counts."""
    match = _LENGTH.match(text or "")
    if not match:
        return default
    return max(-_FARTHEST, min(_FARTHEST, float(match[1]) * _POINTS_PER_UNIT.get(match[2], unit)))


@lru_cache(maxsize=_VALUES_REMEMBERED)
def hex_colour(text: str | None) -> str | None:
    match = _HEX.match(text or "")
    return match[1].upper() if match else None


def attribute(parent: Element | None, tag: str, name: str) -> str | None:
    """An attribute of a child, where either may be missing."""
    found = find(parent, tag)
    return None if found is None else found.get(name)


def find(parent: Element | None, *tags: str) -> Element | None:
    """The element at the end of a path of children. Several times as fast as lxml's own `find`."""
    for tag in tags:
        if parent is None:
            break
        parent = _first(parent, tag)
    return parent


def _first(parent: Element, tag: str) -> Element | None:
    """It is often the very first child. lxml would go on through all the others, for a second match."""
    for element in parent:
        return element if element.tag == tag else next(parent.iterchildren(tag), None)
    return None


def within(parent: Element, tags: Sequence[str], wrappers: Sequence[str]) -> Iterator[Element]:
    """The children of these names, with those that lie inside wrappers, however deep."""
    for element in parent:  # quicker than having lxml match many names
        if (tag := element.tag) in tags:
            yield element
        elif tag in wrappers:
            yield from within(element, tags, wrappers)


def child(parent: Element, tag: str, order: tuple[str, ...] = ()) -> Element:
    """The child of this name. A missing one is added where `order`, the schema's sequence, wants it."""
    found = _first(parent, tag)
    if found is None:
        found = etree.SubElement(parent, tag)
        if found.getprevious() is not None and (earlier := _earlier(tag, order)) is not None:
            last = next((old for old in parent.iterchildren(reversed=True) if old.tag in earlier), None)
            if last is None:
                parent.insert(0, found)
            else:
                last.addnext(found)
    return found


@lru_cache(maxsize=256)
def _earlier(tag: str, order: tuple[str, ...]) -> frozenset[str] | None:
    return frozenset(order[: order.index(tag)]) if tag in order else None


def add(parent: Element, tag: str, attributes: Mapping[str, str] | None = None) -> Element:
    return etree.SubElement(parent, tag, attributes)


def drop(parent: Element, *tags: str) -> None:
    for found in list(parent.iterchildren(*tags)):
        parent.remove(found)


def unset(element: Element, *names: str) -> None:
    for name in names:
        element.attrib.pop(name, "")


def lift_out(element: Element, parent: Element, to_the_end: bool) -> None:
    """Take it out of whatever it lies in within `parent`, and put it after or before that."""
    for holder in element.iterancestors():
        if holder.getparent() is parent:
            (holder.addnext if to_the_end else holder.addprevious)(element)
            return


def detach(element: Element) -> None:
    """Take an element out, and leave the text that follows it where it is."""
    parent, previous = element.getparent(), element.getprevious()
    if parent is None:
        return
    if element.tail and previous is not None:
        previous.tail = (previous.tail or "") + element.tail
    elif element.tail:
        parent.text = (parent.text or "") + element.tail
    element.tail = None
    parent.remove(element)
