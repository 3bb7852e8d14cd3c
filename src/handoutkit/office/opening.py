"""Opening a file as what it really is, or saying what it is instead."""

from io import BytesIO
from pathlib import Path

from handoutkit.advice import Advice, Control
from handoutkit.office.docx.docx_document import DocxDocument
from handoutkit.office.limits import SPLIT_IT, TO_ADAPT, TO_CHECK
from handoutkit.office.odt.odt_document import OdtDocument
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.package import MOST_MEGABYTES, Package, damaged
from handoutkit.office.real_kind import (
    DOCUMENTS,
    ENOUGH_TO_TELL,
    not_a_document,
    real_suffix,
    renamed,
    suffix_of_package,
)
from handoutkit.problems import HandoutError, file_problem
from handoutkit.textfile import MEGABYTE

SUFFIXES = tuple(DOCUMENTS.values())

_SAVE_AS = "open it in Word or LibreOffice and save it as .docx or .odt"
_ZIP_RECORDS_MEGABYTES = 5  # allowed on top of the limit, for the zip's own records


def open_document(path: Path, to_change: bool = True, converted: bytes | None = None) -> OfficeDocument:
    """Open a DOCX or ODT file, or the one that a file was converted to.

    Errors about its contents leave the caller to add the file's name.
    """
    if converted:
        package = Package(BytesIO(converted), to_change, TO_ADAPT if to_change else TO_CHECK)
        return _adapter(package, suffix_of_package(package))
    if path.suffix.lower() == ".md":
        advice = Advice('use "', Control.EXPORT, '" for it')
        raise HandoutError.of("this is an activity file, not a document", advice)
    package = _read_package(path, to_change)
    if not (real := suffix_of_package(package)):
        raise HandoutError.of("this is a zip file, not a DOCX or ODT document", "choose a text document")
    if real != path.suffix.lower():
        raise renamed(real)
    if real not in SUFFIXES:
        raise not_a_document(real)
    return _adapter(package, real)


def reopen(data: bytes, to_change: bool) -> OfficeDocument:
    """Open the bytes of a document that has just been saved."""
    package = Package(BytesIO(data), to_change)
    return _adapter(package, suffix_of_package(package))


def reopened(document: OfficeDocument) -> OfficeDocument:
    """To go on changing, after changes that reach the model only when the file is read."""
    return reopen(document.save(), to_change=True)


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
                raise _not_a_package(file.read(ENOUGH_TO_TELL), path.suffix.lower())
            return Package(file, to_change, TO_ADAPT if to_change else TO_CHECK, path)
    except OSError as error:
        raise HandoutError(file_problem(error, path, "read")) from error


def _not_a_package(data: bytes, suffix: str) -> HandoutError:
    if not data:
        return HandoutError.of("this file is empty", "copy or download it again")
    if real := real_suffix(data):
        return renamed(real)
    if data.startswith(b"<"):
        return HandoutError.of("this is a web page or an XML file, not a DOCX or ODT document", _SAVE_AS)
    if suffix and suffix not in SUFFIXES:
        return HandoutError.of(f"{suffix} files cannot be read", f"if it is a worksheet, {_SAVE_AS}")
    return HandoutError.of("this is not a DOCX or ODT document, whatever its name says", _SAVE_AS)
