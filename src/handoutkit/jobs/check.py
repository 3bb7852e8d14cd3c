"""DOCX and ODT files → what stands between them and a variant."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.inputs.finding import Source, find_files
from handoutkit.inputs.worksheets import WORKSHEETS
from handoutkit.office.opening import open_document
from handoutkit.output import Report
from handoutkit.problems import problems_of
from handoutkit.rules.catalogue import check_document
from handoutkit.variant import Variant, find_variants


def check(
    sources: Iterable[Source], *, variant: Variant | str = "standard", batch: Batch | None = None
) -> Report:
    """Hold files, or all those in folders, to a variant. The report has the findings; nothing is written."""
    (look,) = find_variants([variant])
    report = Report()
    paths = find_files(sources, WORKSHEETS, report)
    for result in (batch or Batch()).map(partial(_check, look), paths, "Checking"):
        report.checked += result.checked
        report.findings += result.findings
        report.errors += result.errors
    return report


def _check(variant: Variant, path: Path) -> Report:
    try:
        return Report(checked=[path], findings=check_document(open_document(path), variant, str(path)))
    except Exception as error:
        return Report(errors=problems_of(error, path))
