"""The files for one worksheet in one look."""

from collections import Counter
from collections.abc import Iterator

from handoutkit.adapting.pipeline import adapt_document
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.marks import Stamp
from handoutkit.office.text import is_heading
from handoutkit.output import Report
from handoutkit.printing.queue import PrintJob
from handoutkit.problems import Finding, problems_of
from handoutkit.rules import type_size
from handoutkit.rules.catalogue import check_document
from handoutkit.rules.scope import Scope
from handoutkit.variant import variant_descriptions


def adapted_copies(worksheet: Worksheet, order: Order) -> Made:
    """One, unless an old kind of file is wanted in both formats. Only the first is printed."""
    made, *others = (_adapted_copy(form, order) for form in worksheet.in_formats(order.formats))
    for other in others:
        made.files += other.files
        made.report.include(other.report)
    made.report.warnings += order.if_meant_to_be_felt() if made.files or made.to_print else []
    return made


def _adapted_copy(worksheet: Worksheet, order: Order) -> Made:
    """It keeps its own format, and is given as a PDF too or instead if that is asked for.

    A repaired copy is checked, but not changed, and is always given itself.
    """
    made, only_pdf = Made(), set(order.formats) - {"png"} == {"pdf"}
    try:
        document = worksheet.open()
        stamp = document.stamp
        if order.repaired_in:
            data, saved, done, only_pdf = worksheet.data(), document, list[Finding](), False
        else:
            data, saved, done = adapt_document(
                document, order.variant, order.paper, worksheet.file, order.language
            )
        # What is left is looked for in the saved file, so that a step that didn't take is reported too.
        made.report.findings += done + check_document(
            saved, order.repaired_in or order.variant, worksheet.file, is_adapted=True, as_pdf=only_pdf
        )
        stem, suffix = f"{worksheet.name}-{order.variant.name}", worksheet.suffix
        if not only_pdf:
            made.files.append(Handout(stem + suffix, data))
        if "pdf" in order.formats:
            made.to_print.append(PrintJob(f"{stem}.pdf", data, suffix))
        is_remade = _was_in_another_look(worksheet, stamp, order) and order.audience != "teacher"
        if is_remade or order.audience:
            scope = Scope(saved, order.variant)
            size = _reading_size(scope)
            made.report.findings += _still_larger(worksheet, size, order.variant.size) if is_remade else ()
        if order.audience:  # only a pack names one, and only a pack is worth the time that pictures take
            from handoutkit.handouts.worksheet_colours import needs_colour

            made.tell_printer(order, needs_colour(scope), any(map(scope.own.is_piece, saved.tables)), size)
    except Exception as error:
        return Made(report=Report(errors=problems_of(error, worksheet.path)))
    return made


def _was_in_another_look(worksheet: Worksheet, stamp: Stamp | None, order: Order) -> bool:
    """The first release put no stamp on a copy, but named it for its look."""
    if order.repaired_in:
        return False
    if stamp:
        return stamp.look != order.variant.name
    return any(f"-{name}" in worksheet.path.stem for name in variant_descriptions())


def _reading_size(scope: Scope) -> float:
    """The size of most of the text. On a short sheet, the headings or cards would outweigh it."""
    letters: Counter[float] = Counter()
    for paragraph, run in scope.printed:
        if not (is_heading(paragraph) or scope.own.in_piece(paragraph)):
            letters[run.format.size] += len(run.text)
    return max(sorted(letters), key=letters.__getitem__, default=scope.variant.size)


def _still_larger(worksheet: Worksheet, size: float, wanted: float) -> Iterator[Finding]:
    """No text shrinks. Type that is too large slows a reader, and shows less of the task at once."""
    if size > wanted:
        message = f"it was made for another look, so its text stays at {size:g} pt, not {wanted:g} pt"
        advice = "use the original that it was made from"
        yield Finding(worksheet.file, type_size.RULE.name, "review", "the whole document", message, advice)
