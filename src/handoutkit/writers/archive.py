"""Zip files whose bytes depend only on what is in them."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

NO_DATE = (1980, 1, 1, 0, 0, 0)  # the earliest that a zip can state
_UNIX = 3  # a zip's code for the system that made it
_PLAIN_FILE = 0o100644 << 16  # the Unix mode rw-r--r--, in the bits where a zip keeps it

_FOLDER = 0o040755 << 16
# ODF forbids compressing "mimetype", and the others are compressed already.
_NOT_COMPRESSED = ("mimetype", ".png", ".jpeg", ".docx", ".odt", ".pdf")


def entry(name: str) -> ZipInfo:
    """An entry with a fixed date, and the same attributes on every system."""
    info = ZipInfo(name, date_time=NO_DATE)
    info.compress_type = ZIP_STORED if name.endswith(_NOT_COMPRESSED) or info.is_dir() else ZIP_DEFLATED
    info.create_system, info.external_attr = _UNIX, _FOLDER if info.is_dir() else _PLAIN_FILE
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


def write_sealed(file: IO[bytes], parts: Iterable[tuple[str, bytes]]) -> None:
    """Write a zip with a digest of its contents as its comment, so a later run can tell if it has changed."""
    with ZipFile(file, "w") as archive:
        for name, data in parts:
            archive.writestr(entry(name), data)
        archive.comment = _seal(archive)


def is_sealed(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return archive.comment == _seal(archive)
    except (OSError, BadZipFile, ValueError, NotImplementedError):
        return False


def _seal(archive: ZipFile) -> bytes:
    listing = "".join(f"{part.filename} {part.CRC} {part.file_size}\n" for part in archive.infolist())
    return b"handoutkit 1 " + sha256(listing.encode()).hexdigest().encode()
