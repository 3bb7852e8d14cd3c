"""Checking one file of any kind. No copy is made, and no scan is read."""

from pathlib import Path
from tempfile import TemporaryDirectory

from handoutkit.batch import OnProgress
from handoutkit.handouts.orders import Made
from handoutkit.inputs.imports import page_progress, prepared, read_import
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.output import Report
from handoutkit.printing.queue import PrintJob
from handoutkit.problems import Finding, HandoutError, Problem, problems_of
from handoutkit.readers.formats import IMPORTERS
from handoutkit.rules import hidden_content
from handoutkit.rules.catalogue import check_document
from handoutkit.variant import Variant


def check_file(
    variant: Variant, printed: bool, path: Path, on_progress: OnProgress = lambda *_: None
) -> Made:
    """With `printed`, a document is left to be printed. A PDF or picture is its own printed page."""
    made = Made(report=Report(checked=[path]))
    try:
        worksheet = prepared(Worksheet.at(path))
        if worksheet.suffix in IMPORTERS:
            made.report.findings += _check_import(worksheet, variant, printed, on_progress)
        else:
            made.report.findings += check_document(worksheet.open(to_change=False), variant, str(path))
            if printed:
                made.to_print.append(PrintJob(f"{path.stem}.pdf", worksheet.data(), worksheet.suffix))
    except Exception as error:
        return Made(report=Report(errors=problems_of(error, path)))
    return made


def _check_import(
    worksheet: Worksheet, variant: Variant, printed: bool, on_progress: OnProgress
) -> list[Finding]:
    from handoutkit.readers.activity.pictures import load_picture
    from handoutkit.readers.pdf.reader import survey_pdf
    from handoutkit.rules import pdf_pages

    file = worksheet.file
    match worksheet.suffix:
        case ".pdf":
            survey = survey_pdf(worksheet.path, page_progress(worksheet, on_progress))
            return [*pdf_pages.check_pdf(survey, variant, file)]
        case ".pptx":
            imported = read_import(worksheet, on_progress).imported
            hidden = [
                f for f in (imported.findings if imported else ()) if f.rule == hidden_content.RULE.name
            ]
            if not printed:
                return [pdf_pages.unmeasured_slides(file), *hidden]
            with TemporaryDirectory() as folder:
                (pdf := Path(folder, "slides.pdf")).write_bytes(printed_slides(worksheet))
                return [*pdf_pages.check_pages(survey_pdf(pdf), variant, file), *hidden]
        case _:
            load_picture(worksheet.path)  # which refuses what is none
            return [pdf_pages.check_picture(file)]


def printed_slides(slides: Worksheet) -> bytes:
    from handoutkit.office.outside_links import without_outside_links
    from handoutkit.printing.pdf import to_pdfs

    (pdf,) = to_pdfs({"slides.pptx": without_outside_links(slides.data())}).values()
    if isinstance(pdf, Problem):
        raise HandoutError(pdf)
    return pdf
