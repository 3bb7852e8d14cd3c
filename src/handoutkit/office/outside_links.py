"""Cutting all that would make a word processor open another file or address. Links to click on stay.

Parts are known by their first bytes, as LibreOffice knows them, and documents within documents count too.
"""

import gzip
import posixpath
import re
import zipfile
import zlib
from base64 import b64decode, b64encode
from io import BytesIO
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree

from handoutkit.office.docx.names import R, W
from handoutkit.office.odt.names import DRAW, OFFICE, TABLE, TEXT
from handoutkit.office.package import MOST_XML_MEGABYTES, Package
from handoutkit.office.xml import Element, local_name
from handoutkit.problems import HandoutError
from handoutkit.textfile import MEGABYTE

_DEEPEST = 5  # files, one inside another; any deeper one is emptied
_XML = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<")
_SCHEME = re.compile(r"\s*[a-z][\w+.-]*:", re.IGNORECASE)
_ADDRESSES = etree.XPath("//@*[local-name()='href' or local-name()='src' or local-name()='image-data']")
_OPEN_DOCUMENT_ROOTS = (OFFICE.document_content, OFFICE.document_styles)
_CLICKED = {"a", "area-rectangle", "area-circle", "area-polygon"}
# Each says where to refresh contents from, which the document holds as they last were.
_SOURCES = (TEXT.section_source, OFFICE.dde_source, TABLE.table_source, TABLE.cell_range_source, DRAW.param)
_FETCHING_FIELD = re.compile(r"\s*(INCLUDE\w*|IMPORT|LINK|DDE\w*|DATABASE|RD)\b", re.IGNORECASE)


def leads_outside(address: str) -> bool:
    """Whether an address in an ODT file leads out of it. With ".." alone, a chart names its document."""
    path = posixpath.normpath(unquote(address).strip().replace("\\", "/"))
    return bool(_SCHEME.match(path)) or path.startswith(("/", "../"))


def without_outside_links(data: bytes, depth: int = 0) -> bytes:
    """A DOCX or ODT file, fit only for printing. One that has no such links keeps its bytes."""
    package, changed = Package(BytesIO(data), to_change=False), {}
    with zipfile.ZipFile(BytesIO(data)) as archive:
        names = list(dict.fromkeys(archive.namelist()))
    for name in names:
        part = package.read(name)
        if (cut := _cut(part, depth)) != part:
            changed[name] = cut
    if not changed:
        return data
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, changed[name] if name in changed else package.read(name))
    return file.getvalue()


def _cut(data: bytes, depth: int) -> bytes:
    """What cannot be looked into is emptied."""
    if depth > _DEEPEST:
        return b""
    try:
        if data.startswith(b"PK\3\4"):
            return without_outside_links(data, depth + 1)
        if data.startswith(b"\x1f\x8b"):
            unpacked = gzip.GzipFile(fileobj=BytesIO(data)).read(MOST_XML_MEGABYTES * MEGABYTE)
            return data if (cut := _cut(unpacked, depth + 1)) == unpacked else gzip.compress(cut)
        return _cut_xml(data, depth) if _XML.match(data) else data
    except (HandoutError, OSError, EOFError, ValueError, zlib.error, etree.XMLSyntaxError):
        return b""


def _cut_xml(data: bytes, depth: int) -> bytes:
    root = etree.fromstring(data, etree.XMLParser(resolve_entities="internal", huge_tree=True))
    before = etree.tostring(root, encoding="utf-8")
    if local_name(root) == "Relationships":
        _cut_relationships(root)
    else:
        _cut_addresses(root, depth)
        _cut_fields(root)
        etree.strip_elements(root, *_SOURCES, with_tail=False)
        for stored in root.iter(OFFICE.binary_data):
            stored.text = _cut_base64(stored.text or "", depth)
    after = etree.tostring(root, encoding="utf-8")
    # Only the root is written, which leaves out any address in a document type.
    is_same = after == before and not root.getroottree().docinfo.doctype
    return data if is_same else b'<?xml version="1.0" encoding="UTF-8"?>\n' + after


def _cut_base64(text: str, depth: int) -> str:
    try:
        stored = b64decode(text.encode() + b"==")  # spare padding does no harm, and some programs write none
    except ValueError:
        return ""
    return text if (cut := _cut(stored, depth + 1)) == stored else b64encode(cut).decode()


def _cut_relationships(root: Element) -> None:
    for link in list(root.iterchildren("*")):
        is_outside = link.get("TargetMode") == "External" or _SCHEME.match(link.get("Target", ""))
        if is_outside and not link.get("Type", "").endswith("/hyperlink"):
            root.remove(link)


def _cut_addresses(root: Element, depth: int) -> None:
    may_name_parts = root.tag in _OPEN_DOCUMENT_ROOTS  # in Word's parts and in SVG, a path is one on the disk
    for address in _ADDRESSES(root):
        is_inside = address.startswith("#") or (may_name_parts and not leads_outside(address))
        holder, name = address.getparent(), address.attrname
        if address.startswith("data:"):
            head, _, body = address.partition(",")
            stored = body if head.endswith(";base64") else b64encode(unquote_to_bytes(body)).decode()
            holder.set(name, f"{head.removesuffix(';base64')};base64,{_cut_base64(stored, depth)}")
        elif not is_inside and local_name(holder) not in _CLICKED:
            del holder.attrib[name]
    etree.strip_attributes(root, R.link)


def _cut_fields(root: Element) -> None:
    """Each keeps the result that is stored with it. An instruction may be spread over several runs."""
    etree.strip_tags(root, TEXT.dde_connection)
    etree.strip_elements(root, TEXT.dde_connection_decls, with_tail=False)
    for field in root.iter(W.fldSimple):
        if _FETCHING_FIELD.match(field.get(W.instr, "")):
            field.set(W.instr, "")
    open_fields: list[list[Element]] = [[]]
    for element in root.iter(W.fldChar, W.instrText):
        if element.tag == W.instrText:
            open_fields[-1].append(element)
        elif element.get(W.fldCharType) == "begin":
            open_fields.append([])
        elif element.get(W.fldCharType) == "end" and len(open_fields) > 1:
            pieces = open_fields.pop()
            if _FETCHING_FIELD.match("".join(piece.text or "" for piece in pieces)):
                for piece in pieces:
                    piece.text = ""
