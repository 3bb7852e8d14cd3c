"""The places in a DOCX or ODT file where a person's name may be stored without being printed."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import PurePosixPath
from urllib.parse import unquote
from zipfile import ZipFile

from handoutkit.marks import STAMP_PROPERTIES
from handoutkit.office.docx.names import W
from handoutkit.office.odt.names import TEXT
from handoutkit.office.package import Package
from handoutkit.office.xml import Element, local_name
from handoutkit.problems import HandoutError

# A text, and whether it is known to name a person → that text without names.
Hide = Callable[[str, bool], str]

# All are local names, which serve for both formats.
_PEOPLE = {"creator", "initial-creator", "lastModifiedBy", "printed-by", "Manager", "author", "userId"}
_INITIALS = {"initials", "creator-initials", "sender-initials"}
_LABELS_OF_PROPERTIES = {"name", "title", "href", "val"}
_DRAWINGS = {"docPr", "cNvPr"}  # Word names a picture after its file
_SETTINGS = {"docVar", "mailMerge", "config-item"}
_DESCRIPTIONS = {"descr", "title", "alt", "tooltip", "href", "instr", "string-value"}
# A GUID or Base64, in which letters spell a short name by chance.
_CODE = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-|^\s*[a-z0-9+/=\r\n]{60,}$", re.IGNORECASE)


def without_names(data: bytes, hide: Hide) -> bytes:
    """The document with no name in its properties, its settings, or the authors of comments and changes."""
    package = Package(BytesIO(data))
    for name, root in _xml_parts(package, data):
        path = PurePosixPath(name)
        is_properties = path.parts[0] in ("docProps", "customXml") or path.name in ("meta.xml", "core.xml")
        for element in root.iter("*") if path.suffix != ".rels" else ():
            if is_properties or _is_a_setting(element, path):
                _hide_in_property(element, hide)
            else:
                _hide_author(element, hide)
        # The template and a mail merge's list lie in someone's home folder.
        for link in root.iterchildren("*") if path.name == "settings.xml.rels" else ():
            _hide_in_attributes(link, {"Target"}, hide)
    return package.save()


def unprinted_texts(data: bytes) -> Iterator[str]:
    """What lies outside the paragraphs: descriptions, addresses, deleted words, and the text of charts."""
    for name, root in _xml_parts(Package(BytesIO(data), to_change=False), data):
        for element in root.iter("*"):
            if (text := _own_words(element)) and not (_CODE.search(text) or _is_the_stamp(element)):
                yield text
            yield from (unquote(text) for key, text in element.items() if _local(key) in _DESCRIPTIONS)
            if name.endswith(".rels") and element.get("TargetMode") == "External":
                yield unquote(element.get("Target", ""))


def _own_words(element: Element) -> str | None:
    """A run or a span may hold only a piece of a word, so it is read with its paragraph."""
    if element.tag in (TEXT.p, TEXT.h):
        return "".join(element.itertext())
    return None if element.tag in (W.t, TEXT.span) else element.text


def _xml_parts(package: Package, data: bytes) -> Iterator[tuple[str, Element]]:
    """A part that cannot be parsed is one that no word processor shows."""
    with ZipFile(BytesIO(data)) as archive:
        names = [name for name in archive.namelist() if name.endswith((".xml", ".rels", ".rdf"))]
    for name in names:
        try:
            yield name, package.xml(name)
        except HandoutError:
            continue


def _is_a_setting(element: Element, part: PurePosixPath) -> bool:
    holders = (element, *element.iterancestors()) if part.name == "settings.xml" else ()
    return any(local_name(holder) in _SETTINGS for holder in holders)


def _is_the_stamp(element: Element) -> bool:
    holders = (element, *element.iterancestors())
    return any(text in STAMP_PROPERTIES for holder in holders[:2] for text in holder.values())


def _hide_in_property(element: Element, hide: Hide) -> None:
    if _is_the_stamp(element):
        return
    if element.text and not _CODE.search(element.text):
        element.text = hide(element.text, local_name(element) in _PEOPLE)
    if local_name(element) != "config-item":  # whose name is LibreOffice's own
        _hide_in_attributes(element, _LABELS_OF_PROPERTIES, hide)


def _hide_author(element: Element, hide: Hide) -> None:
    """Initials go with the name that they stand for."""
    tag = local_name(element)
    if tag in _DRAWINGS:
        _hide_in_attributes(element, {"name"}, hide)
    elif tag in _PEOPLE and element.text and (hidden := hide(element.text, True)) != element.text:
        element.text = hidden
        for initials in (other for other in element.itersiblings("*") if local_name(other) in _INITIALS):
            initials.text = ""
    elif _hide_in_attributes(element, _PEOPLE, hide):
        _hide_in_attributes(element, _INITIALS, lambda _text, _is_a_person: "")


def _hide_in_attributes(element: Element, names: set[str], hide: Hide) -> bool:
    """Tells whether any held a name. In an address, a space or an accent is written as a code."""
    changed = False
    for key, stored in element.items():
        if (name := _local(key)) in names:
            text = unquote(stored) if name in ("href", "Target") else stored
            if (hidden := hide(text, name in _PEOPLE)) != text and not _CODE.search(text):
                element.set(key, hidden.replace(" ", "%20") if name in ("href", "Target") else hidden)
                changed = True
    return changed


def _local(attribute: str) -> str:
    return attribute.rpartition("}")[2]
