"""Opening a PDF, or saying why it cannot be opened. Its scripts never run, and nothing is fetched."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from handoutkit.office.package import MOST_MEGABYTES
from handoutkit.problems import HandoutError, file_problem
from handoutkit.readers.importing import require_few_pages
from handoutkit.textfile import MEGABYTE

_AGAIN = "copy or download it again, or ask for another copy"
_SIGNATURE_WITHIN = 1024  # bytes


@contextmanager
def open_pdf(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    _require_a_pdf(path)
    try:
        with pypdfium2.PdfDocument(path) as document:
            require_few_pages(len(document))
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            advice = "open it with the password and print it to a new PDF, or ask for a copy without one"
            raise HandoutError.of("this PDF is locked with a password", advice) from error
        if error.err_code == raw.FPDF_ERR_SUCCESS:
            raise HandoutError.of("this PDF has no pages", _AGAIN) from error
        raise HandoutError.of("this PDF is damaged", _AGAIN) from error


def _require_a_pdf(path: Path) -> None:
    try:
        with path.open("rb") as file:
            start, size = file.read(_SIGNATURE_WITHIN), path.stat().st_size
    except OSError as error:
        raise HandoutError(file_problem(error, path, "read")) from error
    if not size:
        raise HandoutError.of("this file is empty", "copy or download it again")
    if size > MOST_MEGABYTES * MEGABYTE:
        message = f"this is over the limit of {MOST_MEGABYTES} MB for a PDF"
        raise HandoutError.of(message, "save the pages that are needed as a file of their own")
    if b"%PDF" not in start:
        raise HandoutError.of("this is not a PDF, whatever its name says", _AGAIN)
