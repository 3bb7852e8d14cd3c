"""One page to print, on which a learner shows which size and look they read best."""

from collections.abc import Iterable
from pathlib import Path

from handoutkit.batch import Batch
from handoutkit.handouts.programs import require_printer
from handoutkit.layout.size_sheet import lay_out_size_sheet
from handoutkit.names import in_unicode
from handoutkit.output import Report, output_folder
from handoutkit.paper import Paper, find_paper
from handoutkit.printing.queue import PrintJob, PrintQueue
from handoutkit.problems import Problem
from handoutkit.textfile import tidy
from handoutkit.words import read_language
from handoutkit.writers.formats import WRITERS, choose_formats, write_document

_NAME = "find-a-size"


def size_sheet(
    out: Path | str,
    *,
    formats: Iterable[str] = (),
    paper: Paper | str | None = None,
    language: str | None = None,
    sentence: str | None = None,
    batch: Batch | None = None,
) -> Report:
    """Write find-a-size.docx, or .odt or .pdf, into the folder `out`. A file that was edited is kept.

    The defaults are DOCX, A4 and English. `sentence` stands in every row, in place of our different ones.
    """
    kinds = choose_formats(formats, ["docx"], known=(*WRITERS, "pdf"))
    code, own = read_language(language) if language else "", tidy(in_unicode(sentence or ""))
    require_printer(kinds)
    document, warnings = lay_out_size_sheet(find_paper(paper or "a4"), code, " ".join(own.split()))
    report, queue = Report(warnings=warnings), PrintQueue[None]()
    with output_folder(Path(out), False, report) as folder:
        for kind in filter(WRITERS.__contains__, kinds):
            folder.write(f"{_NAME}.{kind}", write_document(document, kind))
        if "pdf" in kinds:
            (batch or Batch()).on_progress("Making the PDF", 0, 1)
            queue.add(None, PrintJob(f"{_NAME}.pdf", write_document(document, "odt"), ".odt"))
        for _, job, pdf in queue.print_all():
            if isinstance(pdf, Problem):
                report.errors.append(pdf)
            else:
                folder.write(job.pdf_name, pdf)
                report.warnings += _if_it_spills(pdf, folder.root / job.pdf_name)
    return report


def _if_it_spills(pdf: bytes, path: Path) -> list[Problem]:
    """Letters that Arial lacks come from a font whose measures we can only guess."""
    import pypdfium2

    if (pages := len(pypdfium2.PdfDocument(pdf))) == 1:
        return []
    return [
        Problem(f"it has run on to {pages} pages", "print them all, or use a shorter sentence", str(path))
    ]
