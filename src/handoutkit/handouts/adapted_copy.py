"""The files for one worksheet in one look."""

from handoutkit.adapting.pipeline import Adapted, adapt_document
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.inputs.worksheets import Worksheet, audience_of
from handoutkit.marks import TEACHER_SUFFIX
from handoutkit.office.opening import open_document
from handoutkit.output import Report
from handoutkit.printing.queue import PrintJob
from handoutkit.problems import Problem, problems_of
from handoutkit.rules.catalogue import check_document
from handoutkit.rules.scope import Scope


def adapted_copy(worksheet: Worksheet, order: Order) -> Made:
    """It keeps its own format, and is given as a PDF too or instead if that is asked for."""
    made, only_pdf = Made(), set(order.formats) - {"png"} == {"pdf"}
    try:
        if not (adapted := _adapted(worksheet, order, made.report)):
            return made
        data, saved, done = adapted
        # What is left is looked for in the saved file, so that a step that didn't take is reported too.
        made.report.findings += done + check_document(
            saved, order.variant, str(worksheet.path), is_adapted=True, as_pdf=only_pdf
        )
        stem, suffix = f"{worksheet.name}-{order.variant.name}", worksheet.path.suffix.lower()
        if not only_pdf:
            made.files.append(Handout(stem + suffix, data))
        if "pdf" in order.formats:
            made.to_print.append(PrintJob(f"{stem}.pdf", data, suffix))
        if order.audience:  # only a pack names one, and only a pack is worth the time that pictures take
            from handoutkit.handouts.worksheet_colours import needs_colour

            scope = Scope(saved, order.variant)
            made.tell_printer(order, needs_colour(scope), any(map(scope.own.is_piece, saved.tables)))
    except Exception as error:
        return Made(report=Report(errors=problems_of(error, worksheet.path)))
    return made


def _adapted(worksheet: Worksheet, order: Order, report: Report) -> Adapted | None:
    """None if it is meant for another audience."""
    document, file = open_document(worksheet.path), str(worksheet.path)
    if order.audience not in (None, audience_of(document)):
        return None
    # The stamp cannot be seen, so someone who has typed a worksheet over such a file must be told.
    if order.audience == "teacher" and not document.title.endswith(TEACHER_SUFFIX):
        message = "this was made as a teacher's file or a cover note, so only the teacher gets it"
        report.warnings.append(Problem(message, "if it is for learners, copy it into a new document", file))
    return adapt_document(document, order.variant, order.paper, file, order.language)
