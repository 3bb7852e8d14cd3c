"""Opening a file as what it really is, or saying what it is instead."""

from io import BytesIO
from pathlib import Path

from handoutkit.advice import Advice, Control
from handoutkit.office.docx.docx_document import DocxDocument
from handoutkit.office.docx.parts import main_part
from handoutkit.office.limits import SPLIT_IT, TO_ADAPT, TO_CHECK
from handoutkit.office.odt.odt_document import OdtDocument
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.package import MOST_MEGABYTES, Package, damaged, encrypted
from handoutkit.problems import HandoutError, file_problem
from handoutkit.textfile import MEGABYTE

_WORD, _OPEN = "application/vnd.openxmlformats-officedocument.", "application/vnd.oasis.opendocument."
_SUFFIXES = {
    _WORD + "wordprocessingml.document.main+xml": ".docx",
    _WORD + "wordprocessingml.template.main+xml": ".dotx",
    "application/vnd.ms-word.document.macroEnabled.main+xml": ".docm",
    _OPEN + "text": ".odt",
    _OPEN + "text-template": ".ott",
}
SUFFIXES = tuple(_SUFFIXES.values())

_SAVE_AS = "open it in Word or LibreOffice and save it as .docx or .odt"
_USE_ORIGINAL = "use the Word or LibreOffice document that it was made from"
_ENOUGH_TO_TELL = 64 * MEGABYTE  # of a file that is no zip, read to find out what it is
_ZIP_RECORDS_MEGABYTES = 5  # allowed on top of the limit, for the zip's own records
_LONGEST_MEDIA_TYPE = 200  # bytes
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = {
    _COMPOUND_FILE: ("an old Word file (.doc) or another old Office file", _SAVE_AS),
    b"%PDF": ("a PDF", _USE_ORIGINAL),
    b"{\\rtf": ("a rich text file (.rtf)", _SAVE_AS),
    b"\x89PNG": ("a picture", _USE_ORIGINAL),
    b"\xff\xd8\xff": ("a picture", _USE_ORIGINAL),
    b"<": ("a web page or an XML file", _SAVE_AS),
}
_OTHER_DOCUMENTS = {"spreadsheet": "a spreadsheet", "presentation": "a presentation", "graphics": "a drawing"}


def open_document(path: Path, to_change: bool = True, converted: bytes | None = None) -> OfficeDocument:
    """Open a DOCX or ODT file, or the DOCX that a file was converted to.

    Errors about its contents leave the caller to add the file's name.
    """
    if converted:
        return DocxDocument(Package(BytesIO(converted), to_change, TO_ADAPT if to_change else TO_CHECK))
    if path.suffix.lower() == ".md":
        advice = Advice('use "', Control.EXPORT, '" for it')
        raise HandoutError.of("this is an activity file, not a document", advice)
    package = _read_package(path, to_change)
    real_suffix = _real_suffix(package)
    if real_suffix != path.suffix.lower():
        message = f"this is really a {real_suffix} file that has been renamed"
        raise HandoutError.of(message, f"rename it so that it ends in {real_suffix}")
    return _adapter(package, real_suffix)


def reopen(data: bytes, to_change: bool) -> OfficeDocument:
    """Open the bytes of a document that has just been saved."""
    package = Package(BytesIO(data), to_change)
    return _adapter(package, _real_suffix(package))


def read_back(document: OfficeDocument, data: bytes) -> OfficeDocument:
    """A fresh reading of what a document has just been saved as. Neither may be changed afterwards."""
    return type(document)(document.package.saved_as(data))


def _adapter(package: Package, suffix: str) -> OfficeDocument:
    try:
        return OdtDocument(package) if suffix in (".odt", ".ott") else DocxDocument(package)
    except RecursionError as error:
        raise damaged("its contents are nested too deeply") from error


def _read_package(path: Path, to_change: bool) -> Package:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > (MOST_MEGABYTES + _ZIP_RECORDS_MEGABYTES) * MEGABYTE:
                message = f"this is over the limit of {MOST_MEGABYTES} MB for an office file"
                raise HandoutError.of(message, SPLIT_IT)
            if not file.peek(2).startswith(b"PK"):
                raise _not_a_package(file.read(_ENOUGH_TO_TELL))
            return Package(file, to_change, TO_ADAPT if to_change else TO_CHECK, path)
    except OSError as error:
        raise HandoutError(file_problem(error, path, "read")) from error


def _not_a_package(data: bytes) -> HandoutError:
    if not data:
        return HandoutError.of("this file is empty", "copy or download it again")
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        return encrypted()
    for signature, (kind, advice) in _SIGNATURES.items():
        if data.startswith(signature):
            return HandoutError.of(f"this is {kind}, not a DOCX or ODT document", advice)
    return HandoutError.of("this is not a DOCX or ODT document, whatever its name says", _SAVE_AS)


def _real_suffix(package: Package) -> str:
    if "META-INF/manifest.xml" in package and b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise encrypted()
    if "mimetype" in package:
        media_type = package.read("mimetype", _LONGEST_MEDIA_TYPE).decode("ascii", "replace").strip()
    elif "[Content_Types].xml" in package:
        media_type = main_part(package)[1]
    else:
        media_type = _OPEN + "text" if "content.xml" in package else ""
    if media_type in _SUFFIXES:
        return _SUFFIXES[media_type]
    kind = next((kind for word, kind in _OTHER_DOCUMENTS.items() if word in media_type), "a zip file")
    raise HandoutError.of(f"this is {kind}, not a DOCX or ODT document", "choose a text document")
