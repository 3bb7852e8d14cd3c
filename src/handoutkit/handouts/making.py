"""Carrying out orders. `export`, `adapt`, `pack` and `preview` all make their files here."""

from collections.abc import Iterable, Iterator, Sequence

from handoutkit.batch import Batch
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.inputs.worksheets import Worksheet
from handoutkit.output import Report
from handoutkit.printing.queue import PrintQueue
from handoutkit.problems import Problem


def require_printer(formats: Iterable[str]) -> None:
    """Fail before any work is done, if a PDF is wanted and LibreOffice is missing."""
    if "pdf" in formats:
        from handoutkit.printing.libreoffice import require_libreoffice

        require_libreoffice()


def make_all(
    orders: Sequence[Order], batch: Batch | None, label: str
) -> Iterator[tuple[Order, list[Handout], Report]]:
    """Each order with its files and what there is to say, once it is done. All the PDFs come at the end."""
    queue: PrintQueue[Order] = PrintQueue()
    for order, made in zip(orders, (batch or Batch()).map(make, orders, label), strict=True):
        yield order, made.files, made.report
        for job in made.to_print:
            queue.add(order, job)
    for order, name, pdf in queue.print_all():
        if isinstance(pdf, Problem):
            yield order, [], Report(errors=[pdf])
        else:
            yield order, [Handout(name, pdf)], Report()


def make(order: Order) -> Made:
    """Each flow is imported only when it is needed, since either takes a while to load."""
    if isinstance(order.material, Worksheet):
        from handoutkit.handouts.adapted_copy import adapted_copy

        return adapted_copy(order.material, order)
    from handoutkit.handouts.rendering import render

    return render(order.material, order)
