"""page-fit: nothing is clipped, broken or pushed off the page."""

from itertools import groupby

from handoutkit.estimate.diagrams import label_fits
from handoutkit.estimate.ruler import ROUNDING, Ruler
from handoutkit.office.model import Block, Cell, Paragraph, Row, Run, Table
from handoutkit.office.text import has_text, holds_text
from handoutkit.paper import MARGIN, MM_PER_POINT
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope
from handoutkit.typography.fonts import text_width

RULE = Rule("page-fit", Priority.TASK)
BROKEN_WORD = RULE.fail(
    "a word is wider than its line or cell, so it breaks", Remedy("give it more room", by_a3=True)
)
_WRAPPED_COLUMNS = RULE.review(
    "columns of monospaced text wrap", Remedy("see that they still line up", by_a3=True)
)
_WIDE_EQUATION = RULE.review(
    "an equation is wider than its line, and LibreOffice would cut it off",
    Remedy("print it from Word, or export the activity afresh in this look"),
)
_CLIPPED_ROW = RULE.fail(
    "a row of fixed height clips its text", Remedy('set the height to "at least"', by_adapting=True)
)
_CRAMPED_LABEL = RULE.review("a box or shape looks too small for its text", Remedy("make it larger"))
_OFF_THE_PAGE = RULE.fail("a table or picture runs off the page", Remedy(by_adapting=True))
_NARROW_MARGINS = RULE.review(
    "the margins are under 20 mm", Remedy("widen them", by_adapting=True), Priority.READING
)
_LITTLE_BODY = RULE.review(
    "the header and footer take most of each page", Remedy("shorten them", by_a3=True), Priority.READING
)

LEAST_MARGIN = MARGIN / MM_PER_POINT
_OVERHANG = 0.5  # points by which text may pass its room before it counts
_UNPRINTABLE_EDGE = 14  # points; office printers leave about 5 mm blank
_CLIPPING = 1.1  # times a row's height; the top of a line is empty, so a little excess clips nothing
_BETWEEN_SIGNS = 0.1  # ems, in an equation
_LEAST_BODY = 0.4  # of the paper's height


def check(scope: Scope) -> Faults:
    document, ruler, needs = scope.document, scope.ruler, scope.needs
    rooms = {p: ruler.room(p.flow) for p in scope.paragraphs if has_text(p)}
    yield from BROKEN_WORD.at(p for p, room in rooms.items() if _breaks_a_word(p, room, ruler))
    yield from _WRAPPED_COLUMNS.at(
        p for p, room in rooms.items() if needs.is_rigid(p) and max(ruler.line_ends(p)) > room + _OVERHANG
    )
    yield from _WIDE_EQUATION.at(p for p, room in rooms.items() if _has_wide_equation(p, room))
    yield from _CLIPPED_ROW.at(
        table
        for table in document.tables
        if any(_clips(row, ruler) for row in table.rows) and has_text(table)
    )
    labels = (x for d in document.drawings for x in d.labels if not x.grows and holds_text(x.flow))
    yield from _CRAMPED_LABEL.at(
        x.drawing.paragraph for x in labels if not label_fits(x, x.drawing.format, x.inset, needs)
    )
    yield from _OFF_THE_PAGE.at(
        block for flow in document.flows for block in flow if _leaves_the_paper(block)
    )
    for page in document.pages:
        if min(page.format.left, page.format.right) < LEAST_MARGIN - ROUNDING:
            yield _NARROW_MARGINS.throughout()
        if ruler.page_height(page) < page.format.height * _LEAST_BODY:
            yield _LITTLE_BODY.throughout()


def _clips(row: Row, ruler: Ruler) -> bool:
    return row.format.exact and ruler.content_height(row) > row.format.height * _CLIPPING


def _has_wide_equation(paragraph: Paragraph, room: float) -> bool:
    """Only an export's equations have their full size there."""
    runs = groupby(paragraph.runs, lambda run: run.is_alike_in_libreoffice)
    widths = (sum(map(_width_in_equation, equation)) for is_equation, equation in runs if is_equation)
    return max(widths, default=0) > room - paragraph.format.left + _OVERHANG


def _width_in_equation(run: Run) -> float:
    """What is stacked shares its width with another part."""
    size = run.format.printed_size
    width = text_width(run.text, size, run.format.bold) + size * _BETWEEN_SIGNS
    return width if run.format.share == 1 else width / 2


def _breaks_a_word(paragraph: Paragraph, room: float, ruler: Ruler) -> bool:
    format = paragraph.format
    is_turned = isinstance(cell := paragraph.flow.owner, Cell) and cell.format.turned
    is_too_wide = ruler.widest_word(paragraph) > room - format.left - format.right + _OVERHANG
    return is_too_wide and not is_turned and any(len(word.text) > 1 for word in ruler.words(paragraph))


def _leaves_the_paper(block: Block) -> bool:
    page = block.flow.page.format
    if isinstance(block, Table):
        width = max(block.format.indent, 0) + sum(block.format.columns)
    else:
        width = max((d.format.width for d in block.drawings if not d.position), default=0)
    return width > page.width - 2 * _UNPRINTABLE_EDGE
