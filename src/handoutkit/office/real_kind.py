"""Telling what a file really is, and reading it only if that is what its name says, and it is whole."""

import re
import struct
from io import BytesIO
from pathlib import Path

from handoutkit.office.docx.parts import main_part
from handoutkit.office.limits import SPLIT_IT, TO_ADAPT
from handoutkit.office.package import MOST_MEGABYTES, SAVE_AGAIN, Package, damaged, encrypted
from handoutkit.problems import HandoutError, file_problem
from handoutkit.textfile import MEGABYTE

ENOUGH_TO_TELL = 64 * MEGABYTE  # of a file, read to find out what it is
_COPY_AGAIN = "copy or download it again"
_SIGNATURES = {b"%PDF": ".pdf", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_RICH_TEXT = b"{\\rtf"
_STREAMS = {"WordDocument": ".doc", "PowerPoint Document": ".ppt", "Workbook": ".xls"}
_WORD, _OPEN = "application/vnd.openxmlformats-officedocument.", "application/vnd.oasis.opendocument."
DOCUMENTS = {
    _WORD + "wordprocessingml.document.main+xml": ".docx",
    _WORD + "wordprocessingml.template.main+xml": ".dotx",
    "application/vnd.ms-word.document.macroEnabled.main+xml": ".docm",
    _OPEN + "text": ".odt",
    _OPEN + "text-template": ".ott",
}
_MEDIA_TYPES = {  # of other packages, by a part of each
    "presentationml": ".pptx",
    "ms-powerpoint": ".pptx",
    "spreadsheetml": ".xlsx",
    "opendocument.presentation": ".odp",
    "opendocument.spreadsheet": ".ods",
    "opendocument.graphics": ".odg",
}
_IN_WORDS = {".pdf": "a PDF", ".png": "a picture", ".jpg": "a picture", ".doc": "an old Word file"}
_UNUSABLE = {".xls": "a spreadsheet", ".xlsx": "a spreadsheet", ".ods": "a spreadsheet", ".odg": "a drawing"}
_LONGEST_MEDIA_TYPE = 200  # bytes
_WORD_FLAGS_BYTE, _WORD_IS_ENCRYPTED = 11, 1  # [MS-DOC] FibBase.fEncrypted
_WORD_LENGTH = slice(76, 80)  # [MS-DOC] FibRgLw97.ccpText
_MOST_LETTERS = 10_000_000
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
    named, real = path.suffix.lower(), real_suffix(data)
    if not real:
        raise HandoutError.of(f"this is not a {named} file, whatever its name says", SAVE_AGAIN)
    if real != named:
        raise renamed(real)
    return data


def refuse_if_renamed(path: Path) -> None:
    """For a PDF or a picture. Anything else that is wrong with it is left to its reader."""
    try:
        with path.open("rb") as file:
            is_office_file = file.peek().startswith((b"PK", _COMPOUND_FILE, _RICH_TEXT))
            real = real_suffix(file.read(ENOUGH_TO_TELL) if is_office_file else file.peek())
    except OSError as error:
        raise HandoutError(file_problem(error, path, "read")) from error
    # Pictures are often saved under each other's endings, and open all the same.
    if real and (is_office_file or (real == ".pdf") != (path.suffix.lower() == ".pdf")):
        raise renamed(real)


def not_a_document(real: str) -> HandoutError:
    message = f"this is {_UNUSABLE.get(real, 'another kind of file')} ({real}), not a document"
    return HandoutError.of(message, "open it in its own program, and save it as a PDF")


def renamed(real: str) -> HandoutError:
    if real in _UNUSABLE:
        return not_a_document(real)
    message = f"this is really {_IN_WORDS.get(real, f'a {real} file')} that has been renamed"
    return HandoutError.of(message, f"rename it so that it ends in {real}")


def real_suffix(data: bytes) -> str:
    if data.startswith(b"PK"):
        return suffix_of_package(Package(BytesIO(data), to_change=False))
    if data.startswith(_COMPOUND_FILE):
        return _suffix_of_compound_file(data)
    if data.startswith(_RICH_TEXT):
        _require_closed_groups(data)
        _require_little_text(len(re.findall(rb"\\(?:par|cell)\b", data)), TO_ADAPT.work, "paragraphs")
        return ".rtf"
    return next((suffix for signature, suffix in _SIGNATURES.items() if data.startswith(signature)), "")


def suffix_of_package(package: Package) -> str:
    if "META-INF/manifest.xml" in package and b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise encrypted()
    if "mimetype" in package:
        media_type = package.read("mimetype", _LONGEST_MEDIA_TYPE).decode("ascii", "replace").strip()
    elif "[Content_Types].xml" in package:
        media_type = main_part(package)[1]
    else:
        media_type = _OPEN + "text" if "content.xml" in package else ""
    others = (suffix for word, suffix in _MEDIA_TYPES.items() if word in media_type)
    return DOCUMENTS.get(media_type) or next(others, "")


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
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted() from error
        raise damaged("its list of parts is broken") from error
    if not streams:
        raise damaged("the part that holds its text is missing")
    flags = streams.get("WordDocument", b"")[_WORD_FLAGS_BYTE : _WORD_FLAGS_BYTE + 1]
    if (
        "EncryptedPackage" in streams
        or int.from_bytes(flags) & _WORD_IS_ENCRYPTED
        or _POWERPOINT_IS_ENCRYPTED in streams.get("Current User", b"")
    ):
        raise encrypted()
    _require_little_text(
        int.from_bytes(streams.get("WordDocument", b"")[_WORD_LENGTH], "little"), _MOST_LETTERS, "letters"
    )
    return next((suffix for name, suffix in _STREAMS.items() if name in streams), "")


def _require_closed_groups(rtf: bytes) -> None:
    """Raw data may hold any braces, so then only the file's end can tell."""
    markup = re.sub(rb"\\[\\{}]", b"", rtf)
    if markup.count(b"{") > markup.count(b"}") and not (b"\\bin" in rtf and rtf.rstrip().endswith(b"}")):
        raise _cut_off()


def _require_little_text(count: int, most: float, unit: str) -> None:
    if count > most:
        raise HandoutError.of(f"this is over the limit of {most:,} {unit} for an office file", SPLIT_IT)


def _cut_off() -> HandoutError:
    return HandoutError.of("this file is cut off before its end", _COPY_AGAIN)
