"""Turning the documents that stand in for PDFs into PDFs, in one run of LibreOffice."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePath

from handoutkit.output import Report
from handoutkit.problems import Problem


def require_pdf_printer() -> None:
    """Fail before any work is done if LibreOffice is missing."""
    from handoutkit.office.libreoffice import require_libreoffice

    require_libreoffice()


def printed(documents: Mapping[str, bytes], report: Report) -> Iterator[tuple[str, bytes]]:
    """`documents` are DOCX or ODT data under the names of their PDFs. Failures go into the report."""
    if not documents:
        return
    from handoutkit.office.pdf import to_pdfs

    sources = {str(PurePath(name).with_suffix(_suffix_of(data))): data for name, data in documents.items()}
    for name, result in zip(documents, to_pdfs(sources).values(), strict=True):
        if isinstance(result, Problem):
            report.errors.append(replace(result, file=name))
        else:
            yield name, result


def _suffix_of(data: bytes) -> str:
    return ".odt" if b"opendocument" in data[:100] else ".docx"
