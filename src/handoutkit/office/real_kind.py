"""Reading slides and old files only if they are what their names say, and whole."""

import re
import struct
from io import BytesIO
from pathlib import Path

from handoutkit.office.docx.parts import main_part
from handoutkit.office.limits import SPLIT_IT
from handoutkit.office.package import MOST_MEGABYTES, SAVE_AGAIN, Package, damaged, encrypted
from handoutkit.problems import HandoutError, file_problem
from handoutkit.textfile import MEGABYTE

_COPY_AGAIN = "copy or download it again"
_SIGNATURES = {b"%PDF": ".pdf", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_STREAMS = {"WordDocument": ".doc", "PowerPoint Document": ".ppt", "Workbook": ".xls"}
_MEDIA_TYPES = {
    "presentationml": ".pptx",
    "ms-powerpoint": ".pptx",
    "wordprocessingml": ".docx",
    "spreadsheetml": ".xlsx",
    "opendocument.presentation": ".odp",
    "opendocument.text": ".odt",
    "opendocument.spreadsheet": ".ods",
}
_LONGEST_MEDIA_TYPE = 200  # bytes
_WORD_FLAGS_BYTE, _WORD_IS_ENCRYPTED = 11, 1  # [MS-DOC] FibBase.fEncrypted
_POWERPOINT_IS_ENCRYPTED = b"\xdf\xc4\xd1\xf3"  # [MS-PPT] CurrentUserAtom.headerToken


def read_as_named(path: Path) -> bytes:
    """Errors about its contents leave the caller to add the file's name."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * MEGABYTE:
            raise HandoutError.of(
                f"this is over the limit of {MOST_MEGABYTES} MB for an office file", SPLIT_IT
            )
        data = path.read_bytes()
    except OSError as error:
        raise HandoutError(file_problem(error, path, "read")) from error
    if not data:
        raise HandoutError.of("this file is empty", _COPY_AGAIN)
    named, real = path.suffix.lower(), _real_suffix(data)
    if not real:
        raise HandoutError.of(f"this is not a {named} file, whatever its name says", SAVE_AGAIN)
    if real != named:
        message = f"this is really a {real} file that has been renamed"
        raise HandoutError.of(message, f"rename it so that it ends in {real}")
    return data


def _real_suffix(data: bytes) -> str:
    if data.startswith(b"PK"):
        return _suffix_of_package(Package(BytesIO(data), to_change=False))
    if data.startswith(_COMPOUND_FILE):
        return _suffix_of_compound_file(data)
    if data.startswith(b"{\\rtf"):
        _require_closed_groups(data)
        return ".rtf"
    return next((suffix for signature, suffix in _SIGNATURES.items() if data.startswith(signature)), "")


def _suffix_of_package(package: Package) -> str:
    if "META-INF/manifest.xml" in package and b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise encrypted()
    if "mimetype" in package:
        media_type = package.read("mimetype", _LONGEST_MEDIA_TYPE).decode("ascii", "replace")
    else:
        media_type = main_part(package)[1] if "[Content_Types].xml" in package else ""
    return next((suffix for word, suffix in _MEDIA_TYPES.items() if word in media_type), "")


def _suffix_of_compound_file(data: bytes) -> str:
    from olefile import OleFileIO

    try:
        with OleFileIO(BytesIO(data)) as file:
            streams = {
                name: file.openstream(name).read()
                for name in (*_STREAMS, "Current User", "EncryptedPackage")
                if file.exists(name)
            }
            if any(len(stream) < file.get_size(name) for name, stream in streams.items()):
                raise _cut_off()
    except (OSError, ValueError, IndexError, OverflowError, RecursionError, struct.error) as error:
        raise damaged("its list of parts is broken or cut off") from error
    if not streams:
        raise damaged("the part that holds its text is missing")
    flags = streams.get("WordDocument", b"")[_WORD_FLAGS_BYTE : _WORD_FLAGS_BYTE + 1]
    if (
        "EncryptedPackage" in streams
        or int.from_bytes(flags) & _WORD_IS_ENCRYPTED
        or _POWERPOINT_IS_ENCRYPTED in streams.get("Current User", b"")
    ):
        raise encrypted()
    return next((suffix for name, suffix in _STREAMS.items() if name in streams), "")


def _require_closed_groups(rtf: bytes) -> None:
    """Raw data may hold any braces, so then only the file's end can tell."""
    markup = re.sub(rb"\\[\\{}]", b"", rtf)
    if markup.count(b"{") > markup.count(b"}") and not (b"\\bin" in rtf and rtf.rstrip().endswith(b"}")):
        raise _cut_off()


def _cut_off() -> HandoutError:
    return HandoutError.of("this file is cut off before its end", _COPY_AGAIN)
