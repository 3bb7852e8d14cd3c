"""DOCX and ODT files → what stands between them and a variant."""

from collections.abc import Iterable
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.jobs.documents import find_documents, problems_of
from handoutkit.jobs.inputs import Source
from handoutkit.office.opening import open_document
from handoutkit.output import Report
from handoutkit.rules.catalogue import CHECKS, run
from handoutkit.rules.scope import Scope
from handoutkit.variant import Variant, find_variants


def check(
    sources: Iterable[Source], *, variant: Variant | str = "standard", batch: Batch | None = None
) -> Report:
    """Hold files, or all those in folders, to a variant. The report has the findings; nothing is written."""
    (look,) = find_variants([variant])
    report = Report()
    tasks = [(path, look) for path in find_documents(sources, report)]
    for result in (batch or Batch()).map(_check, tasks, "Checking"):
        report.checked += result.checked
        report.findings += result.findings
        report.errors += result.errors
    return report


def _check(task: tuple[Path, Variant]) -> Report:
    path, variant = task
    try:
        return Report(checked=[path], findings=run(CHECKS, Scope(open_document(path), variant), str(path)))
    except Exception as error:
        return Report(errors=list(problems_of(error, path)))
