"""The files for one worksheet in one look."""

from handoutkit.adapting.pipeline import adapt_document
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.inputs.worksheets import Worksheet, audience_of
from handoutkit.office.opening import open_document, reopen
from handoutkit.output import Report
from handoutkit.printing.queue import PrintJob
from handoutkit.problems import Finding, problems_of
from handoutkit.rules.catalogue import check_document


def adapted_copy(worksheet: Worksheet, order: Order) -> Made:
    """It keeps its own format, and is given as a PDF too or instead if that is asked for."""
    try:
        if not (adapted := _adapted(worksheet, order)):
            return Made()
        data, findings = adapted
        # What is left is looked for in the saved file, so that a step that didn't take is reported too.
        findings += check_document(
            reopen(data, to_change=False), order.variant, str(worksheet.path), is_adapted=True
        )
    except Exception as error:
        return Made(report=Report(errors=problems_of(error, worksheet.path)))
    stem, suffix = f"{worksheet.name}-{order.variant.name}", worksheet.path.suffix.lower()
    made = Made(report=Report(findings=findings))
    if set(order.formats) - {"png"} != {"pdf"}:
        made.files.append(Handout(stem + suffix, data))
    if "pdf" in order.formats:
        made.to_print.append(PrintJob(f"{stem}.pdf", data, suffix))
    return made


def _adapted(worksheet: Worksheet, order: Order) -> tuple[bytes, list[Finding]] | None:
    """None if it is meant for another audience."""
    document = open_document(worksheet.path)
    if order.audience not in (None, audience_of(document)):
        return None
    return adapt_document(document, order.variant, order.paper, str(worksheet.path))
