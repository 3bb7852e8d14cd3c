"""Zip files whose bytes depend only on what is in them."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_NOT_COMPRESSED = ("mimetype", ".png", ".jpeg", ".docx", ".odt")  # by ODF's rule, or compressed already


def entry(name: str) -> ZipInfo:
    """An entry with a fixed date, and the same attributes on every system."""
    info = ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
    info.compress_type = ZIP_STORED if name.endswith(_NOT_COMPRESSED) else ZIP_DEFLATED
    info.create_system, info.external_attr = 3, 0o100644 << 16
    return info


def zipped(parts: Iterable[tuple[str, bytes]]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in parts:
            archive.writestr(entry(name), data)
    return file.getvalue()


def unzipped(file: BytesIO) -> Iterator[tuple[str, bytes]]:
    with ZipFile(file) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist())
