"""A handout as the print room gets it: for paper that is coloured already, and with no key at its back."""

from pathlib import Path

from handoutkit.colours import AIMED_CONTRAST, BLACK, LEAST_CONTRAST, WHITE, contrast, shifted
from handoutkit.estimate.grounds import fill_behind
from handoutkit.handouts.keys_in_print import part_keys_off
from handoutkit.handouts.orders import Made, Order
from handoutkit.office.model import Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import reopen
from handoutkit.office.text import holds_text, is_readable
from handoutkit.output import Report
from handoutkit.paper import A4, MM_PER_POINT, PAPER_ROUNDING, WHITE_PAPER, Paper, paper_for, tint_of
from handoutkit.problems import Finding, problems_of
from handoutkit.rules.contrast import RULE

_LEAST_MARGIN = 28  # points, which any printer can reach
_TINT_PRINTED = (
    "this copy has been given a page colour of its own, which is printed in the print folder",
    "to save ink, take it off, and name a colour of paper in the class list",
)
_TINT_DROPPED = (
    "this copy has been given a page colour of its own, but in the print folder it has none, "
    "and goes on the coloured paper that its slip names",
    "if that is the wrong colour, change the class list",
)


def add_print_room_copies(made: Made, order: Order) -> None:
    """One that needs no change is the learner's own, and so is printed once."""
    for job in made.to_print:
        try:
            document = reopen(job.document, to_change=True)
            keeps_tint = _keeps_a_helpers_tint(document, order, job.pdf_name, made.report)
            changes = [
                not keeps_tint and _without_page_colour(document, order),
                _on_its_paper(document, order.paper or A4),
            ]
            if order.answers and order.answers.parts:
                made.report.findings += part_keys_off(order.answers.parts, document, order.material.file)
                changes.append(True)
            made.for_print_room.append(job._replace(document=document.save()) if any(changes) else job)
        except Exception as error:
            made.report.errors += problems_of(error, Path(order.material.file))


def _keeps_a_helpers_tint(document: OfficeDocument, order: Order, pdf_name: str, report: Report) -> bool:
    """The slip knows only the row's paper, so on white paper nothing would stand in for that colour."""
    grounds = {page.format.colour for page in document.pages}
    if not order.repaired_in or grounds <= {None, WHITE, order.repaired_in.colours.paper}:
        return False
    is_kept = order.bound_on == WHITE_PAPER
    words = _TINT_PRINTED if is_kept else _TINT_DROPPED
    report.findings.append(Finding(order.material.file, RULE.name, "review", "the whole document", *words))
    report.in_colour += [pdf_name] * is_kept
    return is_kept


def _without_page_colour(document: OfficeDocument, order: Order) -> bool:
    """Light text needs its ground. Shading that only repeats the page's colour goes with it."""
    grounds = {page.format.colour for page in document.pages} - {None, WHITE}
    if any(ground and contrast(ground, WHITE) > contrast(ground, BLACK) for ground in grounds):
        return False
    for page in document.pages if grounds else ():
        page.format = page.format._replace(colour=None)
    for table in document.tables:
        _clear_cells(table, grounds)
    for label in (label for drawing in document.drawings for label in drawing.labels):
        if label.format in grounds and holds_text(label.flow):
            label.format = WHITE  # it may be there to cover something
    for paragraph in document.paragraphs:
        if paragraph.format.fill in grounds:
            paragraph.format = paragraph.format._replace(fill=WHITE)
        for run in paragraph.all_runs:
            if run.format.fill in grounds:
                run.format = run.format._replace(fill=None)
            if run.format.colour in grounds and (run.format.fill or fill_behind(paragraph)) in (None, WHITE):
                run.format = run.format._replace(colour=WHITE)  # what could not be seen must stay so
    is_the_rows_choice = order.bound_on != paper_for(order.variant.colours)
    return (is_the_rows_choice and _darken_for(order.bound_on, document)) or bool(grounds)


def _clear_cells(table: Table, grounds: set[str | None]) -> None:
    """An empty cell may be a swatch, or a shaded part of a whole, unless all the cells are alike."""
    is_all_alike = all(cell.format.fill in grounds for cell in table.cells)
    for row in table.rows:
        is_a_band = all(c.format.fill in grounds for c in row.cells) and any(
            holds_text(c.flow) for c in row.cells
        )
        for cell in row.cells:
            if cell.format.fill in grounds and (is_all_alike or is_a_band or holds_text(cell.flow)):
                cell.format = cell.format._replace(fill=WHITE)


def _darken_for(paper_colour: str, document: OfficeDocument) -> bool:
    """Coloured words that had their contrast on the look's own ground may lack it on the row's paper."""
    tint = tint_of(paper_colour)
    faint = [
        run
        for paragraph in document.paragraphs
        for run in paragraph.runs
        if is_readable(run)
        and (run.format.fill or fill_behind(paragraph)) in (None, WHITE)
        and contrast(colour := run.format.colour or BLACK, tint) < LEAST_CONTRAST
        and contrast(colour, BLACK) < contrast(colour, WHITE)  # lighter words were concealed
    ]
    for run in faint:
        run.format = run.format._replace(colour=shifted(run.format.colour or BLACK, tint, AIMED_CONTRAST))
    return bool(faint)


def _on_its_paper(document: OfficeDocument, paper: Paper) -> bool:
    """A repaired copy may be on Letter where A4 is used. The margins take up the difference."""
    has_changed = False
    for page in document.pages:
        old = page.format
        sides = (side / MM_PER_POINT for side in (paper.width, paper.height))
        width, height = sorted(sides, reverse=old.width > old.height)
        across, down = (width - old.width) / 2, (height - old.height) / 2
        if max(abs(across), abs(down)) > PAPER_ROUNDING:
            wanted = (old.left + across, old.right + across, old.top + down, old.bottom + down)
            left, right, top, bottom = (max(margin, _LEAST_MARGIN) for margin in wanted)
            page.format = old._replace(
                width=width, height=height, left=left, right=right, top=top, bottom=bottom
            )
            has_changed = True
    return has_changed
