"""Printing DOCX and ODT documents to tagged PDF, through LibreOffice."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath

from handoutkit.printing.libreoffice import (
    DOWNLOAD,
    SECONDS_BETWEEN_POLLS,
    require_libreoffice,
    running,
    scratch_folder,
)
from handoutkit.problems import Problem

SECONDS_FOR_ONE_DOCUMENT = 120.0
_MOST_IN_ONE_RUN = 200  # documents; LibreOffice ignores arguments past about 250
_MOST_FRUITLESS_RUNS = 3  # in a row, that hang or crash before they make any PDF
_LONGEST_STEM = 60  # characters of a copy's name
_OPTIONS = {
    "UseTaggedPDF": True,
    "PDFUACompliance": True,
    "DisplayPDFDocumentTitle": True,
    "ExportBookmarks": True,
    "ExportBookmarksToPDFDestination": True,  # which tells where each paragraph landed
    "ExportFormFields": False,  # a form field's font would not be embedded
    "ExportNotes": False,
    "UseLosslessCompression": True,  # JPEG would blur the edges of shapes and diagrams
    "ReduceImageResolution": False,
}
_FILTER = "pdf:writer_pdf_Export:" + json.dumps(
    {name: {"type": "boolean", "value": str(value).lower()} for name, value in _OPTIONS.items()}
)
_BY_HAND = "open the document in LibreOffice or Word, and export it as a PDF there"


@dataclass(frozen=True)
class _Copy:
    """A document in the scratch folder."""

    name: str
    path: Path

    @property
    def pdf(self) -> Path:
        return self.path.parent / "pdf" / f"{self.path.stem}.pdf"

    def printed(self) -> bytes | None:
        data = self.pdf.read_bytes() if self.pdf.exists() else b""
        return data if data.rstrip().endswith(b"%%EOF") else None

    def failure(self, cause: str, advice: str = _BY_HAND) -> Problem:
        return Problem(f"no PDF was made, because {cause}", advice, self.name)


def to_pdfs(documents: Mapping[str, bytes], equation_size: int = 0) -> dict[str, bytes | Problem]:
    """Each document's whole PDF, or why there is none, under the document's own name and in order.

    Word's equations are printed at `equation_size` points, if that is given.
    """
    if not documents:
        return {}
    program = require_libreoffice()
    with scratch_folder(program) as (folder, stop_if_asked):
        run = partial(_run, program, equation_size, stop_if_asked)
        results = _print_all(run, _copy_into(folder, documents))
    return {name: results[name] for name in documents}


def _copy_into(folder: Path, documents: Mapping[str, bytes]) -> list[_Copy]:
    """Write the documents into a folder. Names change as little as possible, as a footer may print them."""
    copies: list[_Copy] = []
    taken: set[str] = set()
    for name, data in documents.items():
        stem, _, suffix = PurePath(name).name.rpartition(".")
        stem = re.sub(r"[^\w .+()-]", "_", stem)[:_LONGEST_STEM].strip(". ") or "document"
        while stem.casefold() in taken:
            stem = f"{stem}-{len(taken)}"
        taken.add(stem.casefold())
        copies.append(_Copy(name, folder / f"{stem}.{suffix}"))
        copies[-1].path.write_bytes(data)
    return copies


def _print_all(
    run: Callable[[Sequence[_Copy]], str | None], waiting: list[_Copy]
) -> dict[str, bytes | Problem]:
    """Print many documents in each run. If one makes LibreOffice hang or crash, start again after it."""
    results: dict[str, bytes | Problem] = {}
    fruitless_runs = 0
    while waiting and fruitless_runs < _MOST_FRUITLESS_RUNS:
        copies = waiting[:_MOST_IN_ONE_RUN]
        mishap = run(copies)
        pdfs = [copy.printed() for copy in copies]
        passed = max((number for number, pdf in enumerate(pdfs, 1) if pdf), default=0)
        fruitless_runs = fruitless_runs + 1 if mishap and not passed else 0
        tried = passed + 1 if mishap else len(copies)
        for index, (copy, pdf) in enumerate(zip(copies[:tried], pdfs, strict=False)):
            cause = mishap if mishap and index == passed else "LibreOffice could not open the document"
            results[copy.name] = _if_tagged(copy, pdf) if pdf else copy.failure(cause)
        waiting = [copy for copy in waiting if copy.name not in results]
    advice = f"check that it starts, or install it again from {DOWNLOAD}"
    return results | {copy.name: copy.failure("LibreOffice kept failing", advice) for copy in waiting}


def _run(
    program: Path, equation_size: int, stop_if_asked: Callable[[], None], copies: Sequence[_Copy]
) -> str | None:
    """Run LibreOffice once, and say why it ended early, if it did. It skips files that it cannot open."""
    files = [f"./{copy.path.name}" for copy in copies]
    arguments = ["--convert-to", _FILTER, "--outdir", "pdf", *files]
    with running(program, arguments, copies[0].path.parent, equation_size) as process:
        begun, since = 0, time.monotonic()
        while time.monotonic() - since < SECONDS_FOR_ONE_DOCUMENT:
            stop_if_asked()
            try:
                status = process.wait(timeout=SECONDS_BETWEEN_POLLS)
                return "LibreOffice stopped unexpectedly" if status else None
            except subprocess.TimeoutExpired:
                if (count := sum(copy.pdf.exists() for copy in copies)) > begun:
                    begun, since = count, time.monotonic()
    return f"LibreOffice took over the limit of {SECONDS_FOR_ONE_DOCUMENT:g} seconds for one document"


def _if_tagged(copy: _Copy, pdf: bytes) -> bytes | Problem:
    if b"/StructTreeRoot" in pdf:
        return pdf
    advice = f"get version 7.4 or later from {DOWNLOAD}"
    return copy.failure("this LibreOffice is too old to tag it for screen readers", advice)
