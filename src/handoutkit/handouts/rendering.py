"""The files for one activity in one look."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import tee

from handoutkit.advice import or_on_a3
from handoutkit.content.audience import part_for
from handoutkit.content.nodes import Content
from handoutkit.document import Sheet
from handoutkit.handouts.orders import Handout, Made, Order
from handoutkit.layout.handout import Layout, lay_out
from handoutkit.layout.sheets import lay_out_sheet
from handoutkit.paper import A4
from handoutkit.printing.queue import PrintJob
from handoutkit.problems import Problem, excerpt
from handoutkit.writers.formats import WRITERS, write_document


def render(content: Content, order: Order) -> Made:
    part = part_for(order.audience or "players", content)
    layout = lay_out(part, order.variant, order.paper or A4, order.language)
    stem = f"{content.name}-{order.variant.name}" + ("-teacher" if part.audience == "teacher" else "")
    made = Made()
    written = cache(partial(write_document, layout.document))  # the PDF is printed from the same ODT
    for format in filter(WRITERS.__contains__, order.formats):
        made.files.append(Handout(f"{stem}.{format}", written(format)))
    if "pdf" in order.formats:
        made.to_print.append(PrintJob(f"{stem}.pdf", written("odt"), ".odt"))
    if "png" in order.formats and part.audience == "players":
        made.files += _pngs(stem, layout)
    made.report.warnings += (replace(w, file=content.file) for w in dict.fromkeys(layout.frame.warnings))
    made.report.findings += layout.frame.findings(content.file)
    return made


def _pngs(stem: str, layout: Layout) -> Iterator[Handout]:
    from handoutkit.writers.png import write_pngs

    for_names, for_painting = tee(_sheets(stem, layout))
    pngs = write_pngs(sheet for _, sheet in for_painting)
    return (Handout(name, png) for (name, _), png in zip(for_names, pngs, strict=True))


def _sheets(stem: str, layout: Layout) -> Iterator[tuple[str, Sheet]]:
    from handoutkit.typography.glyphs import why_undrawable
    from handoutkit.writers.png import undrawable_text

    counts: Counter[str] = Counter()
    instead = "print that page from the DOCX or ODT file"
    for piece in layout.pieces:
        counts[piece.kind] += 1
        name = f"{stem}-{piece.kind}-{counts[piece.kind]}.png"
        if not (sheet := lay_out_sheet(piece, layout.frame)):
            message = f"{name} was not made, because a card is larger than the page"
            layout.frame.warnings.append(Problem(message, or_on_a3("put fewer words on it")))
            continue
        if missing := undrawable_text(sheet):
            words = excerpt(" ".join(missing))
            message = f'{name} leaves out "{words}", which this computer cannot draw in a picture'
            message += f" ({why_undrawable(' '.join(missing))})"
            layout.frame.warnings.append(Problem(message, instead))
        yield name, sheet
