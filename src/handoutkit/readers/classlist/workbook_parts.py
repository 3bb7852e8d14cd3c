"""The XML inside a workbook, read a little at a time, so that no part can take long or fill the memory."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from zipfile import ZipFile

from lxml import etree

from handoutkit.textfile import MEGABYTE

Element = etree._Element

_CHUNK = 32 * 1024  # bytes
_TAG_COST = 16  # bytes that a tag counts as at least, since time goes by tags
_LARGEST_ELEMENT = 20 * MEGABYTE  # such as a row, which is held whole
# A sheet that is formatted to its last row has millions of these. They are dropped before they are parsed.
_EMPTY_CELL = re.compile(rb'<c r="[^>]*+(?<=/)>')
_EMPTY_ROW = re.compile(rb'<row r="[^>]*+(?:(?<=/)>|></row>)')
_DROPPED_PER_BYTE = 8  # bytes of them that count as one


class TooLargeError(Exception):
    """An allowance is used up."""


@dataclass
class Allowance:
    """How many more bytes may be read."""

    left: float

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooLargeError


def elements(package: ZipFile, part: str, allowance: Allowance, *names: str) -> Iterator[Element]:
    """Those with these names, in any namespace. Each is emptied when the next is asked for."""
    tags = [f"{{*}}{name}" for name in names]
    parser = etree.XMLPullParser(tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True)
    held = Allowance(_LARGEST_ELEMENT)
    with package.open(part) as file:
        while stored := file.read(_CHUNK):
            chunk = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", stored))
            cost = max(len(chunk), chunk.count(b"<") * _TAG_COST, len(stored) // _DROPPED_PER_BYTE)
            allowance.spend(cost)
            held.spend(cost)
            parser.feed(chunk)
            for _, element in parser.read_events():
                held.left = _LARGEST_ELEMENT
                yield element
                element.clear()
                if (parent := element.getparent()) is not None and element.getprevious() is not None:
                    del parent[0]
    parser.close()


def links(package: ZipFile, part: str, allowance: Allowance) -> dict[str, tuple[str, str]]:
    """The kind and name of each part that this one refers to, by id. The package's own name is empty."""
    folder, name = posixpath.split(part)
    if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) not in package.NameToInfo:
        return {}
    return {
        link.get("Id", ""): (
            posixpath.basename(link.get("Type", "")),
            posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
        )
        for link in elements(package, listing, allowance, "Relationship")
    }


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def is_set(element: Element, attribute: str) -> bool:
    return element.get(attribute) in ("1", "true")


def text_of(element: Element) -> str:
    """Plain or formatted text, without the guide to its sound that Japanese names have."""
    if len(element) == 1 and not len(element[0]):
        return element[0].text or ""
    guides = set(element.iterfind("{*}rPh/{*}t"))
    return "".join(text.text or "" for text in element.iter("{*}t") if text not in guides)
