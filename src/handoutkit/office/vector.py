"""Whether a picture is a drawing that holds text. Such text prints at a size that no style governs."""

import re
import struct

from handoutkit.office.package import Package
from handoutkit.textfile import MEGABYTE

# The kinds of record that draw text, in Windows' two metafile formats.
_EMF_TEXT = {83, 84, 96, 97, 108}
_WMF_TEXT = {0x0521, 0x0A32}

# In bytes.
_MOST_READ = 4 * MEGABYTE  # of one picture
_EMF_SIGNATURE_FIELD = slice(40, 44)
_WMF_HEADERS, _PLACEABLE_WMF_HEADERS = 18, 40  # before the first record
_LONGEST_RECORD_START = 8  # its kind and its length
_SHORTEST_RECORD = 6  # so that a damaged length cannot keep the search in one place

_WMF_PLAIN, _WMF_PLACEABLE = b"\x01\x00\x09\x00", b"\xd7\xcd\xc6\x9a"
_RASTERS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp")


def holds_text(package: Package, name: str) -> bool:
    if name.lower().endswith(_RASTERS) or name not in package:
        return False
    data = package.read(name, _MOST_READ)
    if data[_EMF_SIGNATURE_FIELD] == b" EMF":
        return b"%PDF" in data or _has_record(data, 0, "<II", kind_at=0, unit=1, kinds=_EMF_TEXT)
    if data.startswith((_WMF_PLACEABLE, _WMF_PLAIN)):
        start = _PLACEABLE_WMF_HEADERS if data.startswith(_WMF_PLACEABLE) else _WMF_HEADERS
        return _has_record(data, start, "<IH", kind_at=1, unit=2, kinds=_WMF_TEXT)
    return data.startswith(b"VCLMTF") or bool(re.search(rb"<text\b|/Font\b", data))


def _has_record(data: bytes, offset: int, layout: str, kind_at: int, unit: int, kinds: set[int]) -> bool:
    """Whether a metafile has a record of one of these kinds.

    Each record starts with two fields: its kind, at index `kind_at`, and its length, in `unit` bytes.
    """
    while offset + _LONGEST_RECORD_START <= len(data):
        fields = struct.unpack_from(layout, data, offset)
        if fields[kind_at] in kinds:
            return True
        offset += max(fields[1 - kind_at] * unit, _SHORTEST_RECORD)
    return False
