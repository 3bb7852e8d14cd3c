"""Zip files whose bytes depend only on what is in them."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

_NOT_COMPRESSED = (
    "mimetype",
    ".png",
    ".jpeg",
    ".docx",
    ".odt",
    ".pdf",
)  # by ODF's rule, or compressed already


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


def write_sealed(file: IO[bytes], parts: Iterable[tuple[str, bytes]]) -> None:
    """The zip's comment is a digest of its contents, so a later run can tell whether anyone changed it."""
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
