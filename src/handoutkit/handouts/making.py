"""Carrying out orders. `export`, `adapt`, `pack` and `preview` all make their files here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from handoutkit.batch import Batch
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.inputs.worksheets import Worksheet, is_activity
from handoutkit.output import Report
from handoutkit.printing.queue import PrintJob, PrintQueue
from handoutkit.problems import Finding, Problem, problems_of
from handoutkit.readers.formats import needs_import

if TYPE_CHECKING:
    from handoutkit.content.nodes import Content


class _Purpose(NamedTuple):
    """What a PDF is printed for. One serves both ends, unless the print room's must differ."""

    order: Order
    is_handed_out: bool
    is_bound: bool


def make_all(
    orders: Sequence[Order], batch: Batch | None, label: str
) -> Iterator[tuple[Order, list[Handout], Report]]:
    """Each order with its files and what there is to say, once it is done. All the PDFs come at the end."""
    return ((order, made.files, made.report) for order, made in carry_out(orders, batch or Batch(), label))


def carry_out(orders: Sequence[Order], batch: Batch, label: str) -> Iterator[tuple[Order, Made]]:
    """As `make_all`, with what is to be bound for the print room. An order may come several times."""
    queue: PrintQueue[_Purpose] = PrintQueue()
    findings: dict[Order, list[Finding]] = {}
    for order, made in zip(orders, batch.map(make, orders, label, _unmade), strict=True):
        yield order, made
        findings[order] = list(made.report.findings) if made.for_print_room else []
        for job in dict.fromkeys((*made.to_print, *made.for_print_room)):
            queue.add(_Purpose(order, job in made.to_print, job in made.for_print_room), job)
    printed, to_bind = [], []
    for (order, is_handed_out, is_bound), job, pdf in queue.print_all():
        if isinstance(pdf, Problem):
            problem = replace(pdf, file=order.material.file) if needs_import(order.material.file) else pdf
            yield order, Made(report=Report(errors=[problem]))
        else:
            printed += [(order, job, pdf)] * is_handed_out
            to_bind += [(order, job, pdf, findings[order])] * is_bound
    if printed:
        reports = batch.map(_look_at_pages, printed, "Looking at the pages", _unseen)
        for (order, job, pdf), report in zip(printed, reports, strict=True):
            findings[order] += report.findings
            yield order, Made([Handout(job.pdf_name, pdf)], report=report)
    if to_bind:
        readied = batch.map(_ready_to_bind, to_bind, "Finding what is cut out", _unbound)
        yield from zip((order for order, *_ in to_bind), readied, strict=True)


def _ready_to_bind(printed: tuple[Order, PrintJob, bytes, list[Finding]]) -> Made:
    from handoutkit.handouts.cut_outs import needs_one_side, pages_alone
    from handoutkit.office.opening import reopen
    from handoutkit.printing.binding import Printed

    order, job, pdf, known = printed
    try:
        document = reopen(job.document, to_change=False)
        alone, findings = pages_alone(document, pdf, order.material.file, needs_one_side(known))
    except Exception as error:
        return _unbound(printed, problems_of(error, Path(order.material.file))[0])
    return Made(report=Report(findings=findings), to_bind={job.pdf_name: Printed(pdf, alone)})


def _unbound(printed: tuple[Order, PrintJob, bytes, list[Finding]], problem: Problem) -> Made:
    message = f"{printed[1].pdf_name} is not in the print folder: {problem.message}"
    return Made.nothing(printed[0].material.file, replace(problem, message=message))


def _unmade(order: Order, problem: Problem) -> Made:
    return Made.nothing(order.material.file, problem)


def _unseen(printed: tuple[Order, PrintJob, bytes], problem: Problem) -> Report:
    """As with any failure to look at a PDF, it may still be sound."""
    message = f"the pages of {printed[1].pdf_name} were not looked at: {problem.message}"
    return Report(warnings=[Problem(message, problem.advice, printed[0].material.file)])


def _look_at_pages(printed: tuple[Order, PrintJob, bytes]) -> Report:
    """A worksheet's findings are listed with its others. An activity's are listed under each PDF."""
    from handoutkit.rules.printed_page.looking import Proof, look_at_pages

    order, job, pdf = printed
    proof = Proof(job.document, pdf, order.variant, job.pdf_name, is_adapted=True)
    if not is_activity(order.material):
        proof = proof._replace(file=order.material.file, pdf_name=job.pdf_name)
    return look_at_pages(proof)


def make(order: Order) -> Made:
    """Each flow is imported only when it is needed, since each takes a while to load."""
    for_paper, pageless = order.by_medium()
    made = _on_paper(for_paper) if for_paper else Made()
    if pageless:
        from handoutkit.handouts.pageless_copies import pageless_copies

        made.include(pageless_copies(pageless))
    return made


def _on_paper(order: Order) -> Made:
    if isinstance(order.material, Worksheet):
        from handoutkit.handouts.adapted_copy import adapted_copies

        made = adapted_copies(order.material, order)
    else:
        made = _activity(order.material, order)
    if order.is_likely_key:
        from handoutkit.handouts.likely_keys import stamp_as_likely_key

        stamp_as_likely_key(made)
    if order.names_to_hide:
        from handoutkit.handouts.no_names import take_names_out

        take_names_out(made, order, order.names_to_hide)
    if order.answers and (made.files or made.to_print):
        made.report.findings += order.answers.findings
    if order.bound_on:
        from handoutkit.handouts.print_room_copy import add_print_room_copies

        add_print_room_copies(made, order)
    return made


def _activity(content: "Content", order: Order) -> Made:
    from handoutkit.content.audience import part_for
    from handoutkit.content.nodes import Picture, Piece, inlines_in
    from handoutkit.handouts.imported_copy import imported_copy
    from handoutkit.handouts.picture_colours import has_colour
    from handoutkit.handouts.rendering import render

    made = imported_copy(content, content.imported, order) if content.imported else render(content, order)
    blocks = [block for page in part_for(order.audience or "players", content).pages for block in page.blocks]
    in_colour = any(isinstance(inline, Picture) and has_colour(inline.data) for inline in inlines_in(blocks))
    made.tell_printer(order, in_colour, any(isinstance(block, Piece) for block in blocks))
    return made
