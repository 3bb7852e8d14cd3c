"""Whether a picture is a drawing that holds text. Such text prints at a size that no style governs."""

import re
import struct

from handoutkit.office.package import Package
from handoutkit.textfile import MEGABYTE

_EMF_TEXT = {83, 84, 96, 97, 108}
_WMF_TEXT = {0x0521, 0x0A32}
_WMF_PLACEABLE = b"\xd7\xcd\xc6\x9a"
_RASTERS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp")


def holds_text(package: Package, name: str) -> bool:
    if name.lower().endswith(_RASTERS) or name not in package:
        return False
    data = package.read(name, 4 * MEGABYTE)
    if data[40:44] == b" EMF":
        return b"%PDF" in data or _has_record(data, 0, "<II", 0, 1, _EMF_TEXT)
    if data.startswith((_WMF_PLACEABLE, b"\x01\x00\x09\x00")):
        return _has_record(data, 40 if data.startswith(_WMF_PLACEABLE) else 18, "<IH", 1, 2, _WMF_TEXT)
    return data.startswith(b"VCLMTF") or bool(re.search(rb"<text\b|/Font\b", data))


def _has_record(data: bytes, offset: int, layout: str, kind_at: int, unit: int, kinds: set[int]) -> bool:
    """A metafile is a chain of records, each starting with its kind and its length."""
    while offset + 8 <= len(data):
        fields = struct.unpack_from(layout, data, offset)
        if fields[kind_at] in kinds:
            return True
        offset += max(fields[1 - kind_at] * unit, 6)
    return False
