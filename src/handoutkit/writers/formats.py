"""The formats that can be asked for, and the writer of each."""

from collections.abc import Iterable, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from handoutkit.names import choose

if TYPE_CHECKING:
    from handoutkit.document import Document

# Each is a function from a Document to bytes. They are named as text, so that only those in use are imported.
WRITERS = {
    "docx": "handoutkit.writers.docx.package:write_docx",
    "odt": "handoutkit.writers.odt.package:write_odt",
}
FORMATS = (*WRITERS, "png", "pdf")  # a PNG is a sheet of pieces, and a PDF is printed from a document


def write_document(document: "Document", format: str) -> bytes:
    data: bytes = resolve_name(WRITERS[format])(document)
    return data


def choose_formats(
    formats: Iterable[str], default: Sequence[str], known: Sequence[str] = FORMATS
) -> tuple[str, ...]:
    names = (name.strip(". ") for typed in formats for name in typed.split(","))
    return tuple(dict.fromkeys(choose(name, known, "format") for name in names)) or tuple(default)
