"""DOCX and ODT files → what stands between them and a variant."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.handouts.making import require_printer
from handoutkit.inputs.finding import Source, find_files
from handoutkit.inputs.worksheets import WORKSHEETS
from handoutkit.office.opening import open_document
from handoutkit.output import Report
from handoutkit.printing.queue import PrintJob, PrintQueue
from handoutkit.problems import Problem, problems_of
from handoutkit.rules.catalogue import check_document
from handoutkit.variant import Variant, find_variants


def check(
    sources: Iterable[Source],
    *,
    variant: Variant | str = "standard",
    printed: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Hold files, or all those in folders, to a variant. The report has the findings; nothing is written.

    With `printed`, LibreOffice prints each file, and its pages are looked at too.
    """
    (look,) = find_variants([variant])
    require_printer(["pdf"] if printed else [])
    report, batch = Report(), batch or Batch()
    paths = [found.path for found in find_files(sources, WORKSHEETS._replace(takes_output=True), report)]
    for result in batch.map(partial(_check, look), paths, "Checking"):
        report.checked += result.checked
        report.findings += result.findings
        report.errors += result.errors
    if printed:
        _check_pages(report, look, batch)
    return report


def _check(variant: Variant, path: Path) -> Report:
    try:
        return Report(
            checked=[path], findings=check_document(open_document(path, to_change=False), variant, str(path))
        )
    except Exception as error:
        return Report(errors=problems_of(error, path))


def _check_pages(report: Report, variant: Variant, batch: Batch) -> None:
    from handoutkit.rules.printed_page.looking import Proof, look_at_pages

    queue: PrintQueue[Path] = PrintQueue()
    for path in report.checked:
        queue.add(path, PrintJob(f"{path.stem}.pdf", path.read_bytes(), path.suffix.lower()))
    proofs = []
    for path, job, pdf in queue.print_all():
        if isinstance(pdf, Problem):
            report.errors.append(replace(pdf, file=str(path)))
        else:
            proofs.append(Proof(job.document, pdf, variant, str(path), is_adapted=False))
    for result in batch.map(look_at_pages, proofs, "Looking at the pages"):
        report.include(result)
