"""Reading PDFs, slides, scans and old files. It is slow, so it is done once for all the looks."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from handoutkit.batch import Batch, OnProgress
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.office.real_kind import refuse_if_renamed
from handoutkit.output import Report
from handoutkit.problems import Problem, problems_of
from handoutkit.readers.formats import CONVERTED, IMPORTERS, PICTURES, needs_import

if TYPE_CHECKING:
    from handoutkit.content.nodes import Content
    from handoutkit.inputs.materials import Material
    from handoutkit.readers.importing import Progress


def import_all(
    worksheets: Sequence[Worksheet], formats: Collection[str], report: Report, batch: Batch
) -> dict[str, "Material"]:
    """Each by its file, ready for any look. The report says why any is missing."""
    ready: dict[str, Material] = {worksheet.file: worksheet for worksheet in worksheets}
    slow = [worksheet for worksheet in worksheets if needs_import(worksheet.file)]
    results = batch.map_slow(partial(_try_import, formats), slow, "Reading", _unread)
    for worksheet, result in zip(slow, results, strict=True):
        if isinstance(result, list):
            report.errors += result
            del ready[worksheet.file]
            continue
        ready[worksheet.file] = result
        if not isinstance(result, Worksheet) and result.imported:
            report.findings += result.imported.findings
            report.warnings += result.warnings
    return ready


def _try_import(
    formats: Collection[str], worksheet: Worksheet, on_progress: OnProgress
) -> "Material | list[Problem]":
    """An old Word file stays a worksheet, to be changed in place. The others become Content."""
    try:
        worksheet = prepared(worksheet, formats)
        return read_import(worksheet, on_progress) if worksheet.suffix in IMPORTERS else worksheet
    except Exception as error:
        return problems_of(error, worksheet.path)


def _unread(worksheet: Worksheet, problem: Problem) -> "Material | list[Problem]":
    return [replace(problem, file=worksheet.file)]


def prepared(worksheet: Worksheet, formats: Collection[str] = ()) -> Worksheet:
    """It is what its name says, and if that is an old kind, it has what LibreOffice makes of it."""
    if worksheet.suffix in (".pdf", *PICTURES):
        refuse_if_renamed(worksheet.path)
    if not (usual := CONVERTED.get(worksheet.suffix)):
        return worksheet
    from handoutkit.printing.converting import converted

    suffixes = [usual, *[".odt"] * (usual == ".docx" and "odt" in formats)]
    return replace(worksheet, converted={suffix: converted(worksheet.path, suffix) for suffix in suffixes})


def read_import(worksheet: Worksheet, on_progress: OnProgress) -> "Content":
    read = resolve_name(IMPORTERS[worksheet.suffix])
    options = {"data": worksheet.data()} if worksheet.converted else {}
    content: Content = read(worksheet.path, page_progress(worksheet, on_progress), **options)
    return replace(content, name=worksheet.name)


def page_progress(worksheet: Worksheet, on_progress: OnProgress) -> "Progress":
    return partial(on_progress, f"Reading the pages of {worksheet.path.name}")
