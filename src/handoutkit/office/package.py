"""The zip file that holds a document's parts. A part that nothing changed keeps its bytes."""

import hashlib
import io
import shutil
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lxml import etree

from handoutkit.office.limits import NO_LIMIT, SPLIT_IT, Limit, Workload
from handoutkit.office.xml import Element
from handoutkit.problems import HandoutError
from handoutkit.textfile import MEGABYTE
from handoutkit.writers.archive import NO_DATE

MOST_PARTS = 10_000
MOST_MEGABYTES = 500
MOST_XML_MEGABYTES = 100
SAVE_AGAIN = "open it in its own program and save it again, or ask for another copy"

_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
    OverflowError,
    struct.error,
)
_PICTURE_NAME_LENGTH = 16  # hex digits of the picture's digest
_COMPRESSION_LEVEL = 3  # of zlib's 9; a low one is quick
_QUICKEST_LEVEL = 1
_LARGE_FILE = 50 * MEGABYTE
_POOR_COMPRESSION = 0.9  # of a part's size; if it was no smaller in the old zip, compressing it is wasted
_SMALL_PART = 2000  # bytes at that share; anything smaller is quick to compress anyway
_ENCRYPTED_FLAG = 1

# A zip ends with a record that describes its directory. Lengths are in bytes.
_DIRECTORY_END = b"PK\x05\x06"  # the record's signature
_LONGEST_END = 66_000  # with the longest comment that a zip can have
_SHORTEST_END = 18  # after the signature
_DIRECTORY_LENGTH_FIELD = slice(8, 12)  # after the signature
_STATED_IN_ZIP64 = 0xFFFFFFFF  # in that field, it says that another record has the length
_LONGEST_DIRECTORY = 500 * MOST_PARTS  # a generous length for each part's entry


def damaged(detail: str) -> HandoutError:
    return HandoutError.of(f"this file is damaged ({detail})", SAVE_AGAIN)


def encrypted() -> HandoutError:
    advice = "open it, remove the password and save it again"
    return HandoutError.of("this file is encrypted with a password", advice)


class Package:
    """`limit` is for the XML that is parsed. A large file that has a `path` stays on the disk."""

    def __init__(
        self, file: BinaryIO, to_change: bool = True, limit: Limit = NO_LIMIT, path: Path | None = None
    ) -> None:
        self._to_change, self.workload = to_change, Workload(limit)
        _check_directory(file)  # a file past a limit is refused before it is read into memory
        is_large = file.seek(0, io.SEEK_END) > _LARGE_FILE
        file.seek(0)
        self._source = source = path if path and is_large else file.read()
        with _unpacking("list"):
            self._zip = zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source))
        self._entries = {entry.filename: entry for entry in self._zip.infolist()}
        self._roots: dict[str, Element] = {}
        self._digests: dict[str, bytes] = {}
        self._pictures: dict[str, bytes] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._entries or name in self._roots

    def read(self, name: str, most: int = MOST_MEGABYTES * MEGABYTE) -> bytes:
        if name not in self._entries:
            raise damaged(f"its part {name} is missing")
        with _unpacking(name), self._zip.open(name) as part:
            # Asking for a size bounds the memory, even if the zip lies about the part.
            return part.read(min(most, self._entries[name].file_size + 1))

    def xml(self, name: str) -> Element:
        """A part's root element. Changes to it are saved."""
        if name not in self._roots:
            if name in self._entries:
                _check_xml_size(self._entries[name])
            self.workload.add(data := self.read(name))
            self._roots[name] = root = _parse(data, name)
            del data  # before the digest needs as much memory again
            if self._to_change:
                self._digests[name] = hashlib.sha1(_serialise(root)).digest()
        return self._roots[name]

    def add(self, name: str, root: Element) -> Element:
        self._roots[name] = root
        return root

    def add_picture(self, folder: str, data: bytes) -> tuple[str, bool]:
        """The name of the part that holds this PNG, and whether that part is new."""
        name = f"{folder}/{hashlib.sha1(data).hexdigest()[:_PICTURE_NAME_LENGTH]}.png"
        is_new = name not in self and name not in self._pictures
        if is_new:
            self._pictures[name] = data
        return name, is_new

    def save(self) -> bytes:
        parts = ((name, _serialise(root)) for name, root in self._roots.items())
        changed = {name: xml for name, xml in parts if hashlib.sha1(xml).digest() != self._digests.get(name)}
        changed |= self._pictures
        if not changed:
            return self._source.read_bytes() if isinstance(self._source, Path) else self._source
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=_QUICKEST_LEVEL) as target:
            is_large = sum(entry.file_size for entry in self._entries.values()) > _LARGE_FILE
            for name in sorted({**self._entries, **changed}, key=lambda name: name != "mimetype"):
                entry = self._new_entry(name)
                if name in changed:
                    target.writestr(entry, changed[name], compresslevel=_COMPRESSION_LEVEL)
                    continue
                # Only a part that is opened by its name takes the zip's own level.
                is_hurried = is_large and entry.compress_type == zipfile.ZIP_DEFLATED
                with (
                    _unpacking(name),
                    self._zip.open(name) as old,
                    target.open(name if is_hurried else entry, "w") as new,
                ):
                    shutil.copyfileobj(old, new)
                target.getinfo(name).create_system = entry.create_system
        return buffer.getvalue()

    def saved_as(self, data: bytes) -> "Package":
        """The package that `save` has just given, to read only. What it wrote is not parsed again."""
        saved = Package(io.BytesIO(data), to_change=False)
        saved._roots = self._roots
        return saved

    def _new_entry(self, name: str) -> zipfile.ZipInfo:
        entry, old = zipfile.ZipInfo(name, NO_DATE), self._entries.get(name)
        entry.create_system = 0
        is_packed_already = old is not None and _hardly_compresses(old)
        if name != "mimetype" and not name.endswith("/") and (name in self._roots or not is_packed_already):
            entry.compress_type = zipfile.ZIP_DEFLATED
        return entry


def _hardly_compresses(entry: zipfile.ZipInfo) -> bool:
    """Whether a part is large and took nearly its full size in the zip, as a photo does."""
    nearly_full_size = _POOR_COMPRESSION * entry.file_size
    return nearly_full_size > _SMALL_PART and entry.compress_size > nearly_full_size


def _check_directory(file: BinaryIO) -> None:
    too_many = HandoutError.of(f"this is over the limit of {MOST_PARTS:,} parts for an office file", SPLIT_IT)
    file.seek(max(file.seek(0, io.SEEK_END) - _LONGEST_END, 0))
    _, found, end = file.read().rpartition(_DIRECTORY_END)
    if not found or len(end) < _SHORTEST_END:
        raise HandoutError.of("this file is cut off before its end", "copy or download it again")
    # The directory's length is checked first, since listing a huge number of parts would take long.
    if _LONGEST_DIRECTORY < int.from_bytes(end[_DIRECTORY_LENGTH_FIELD], "little") < _STATED_IN_ZIP64:
        raise too_many
    with _unpacking("list"), zipfile.ZipFile(file) as archive:
        entries = archive.infolist()
    if len(entries) > MOST_PARTS:
        raise too_many
    if sum(entry.file_size for entry in entries) > MOST_MEGABYTES * MEGABYTE:
        message = f"this is over the limit of {MOST_MEGABYTES} MB, unpacked, for an office file"
        raise HandoutError.of(message, SPLIT_IT)
    for entry in entries:
        if entry.flag_bits & _ENCRYPTED_FLAG:
            raise encrypted()
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or not entry.filename:
            raise damaged("it is packed in a way that office programs do not use")
        if entry.filename.endswith((".xml", ".rels")):
            _check_xml_size(entry)


def _check_xml_size(entry: zipfile.ZipInfo) -> None:
    if entry.file_size > MOST_XML_MEGABYTES * MEGABYTE:
        message = f"its part {entry.filename} is over the limit of {MOST_XML_MEGABYTES} MB for one XML part"
        raise HandoutError.of(message, SPLIT_IT)


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except _ZIP_ERRORS as error:
        raise damaged(f"its part {name} cannot be unpacked") from error


def _parse(data: bytes, name: str) -> Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise damaged(f"its part {name} is not well-formed XML") from error
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise damaged(f"its part {name} declares XML entities, which no office program writes")
    return root


def _serialise(root: Element) -> bytes:
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, standalone=True)
