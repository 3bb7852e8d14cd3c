"""Paper, margins, columns, and turning the page."""

from handoutkit.office.formats import PageFormat
from handoutkit.office.model import Block, Flow, Page, Paragraph
from handoutkit.paper import MARGIN, MM_PER_POINT
from handoutkit.rules.faults import Fault, Faults, fixed
from handoutkit.rules.room.needs import Needs
from handoutkit.rules.room.stacking import is_for_layout, is_grid
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text

LEAST_MARGIN = MARGIN / MM_PER_POINT
_LEAST_EDGE = 28  # from the paper's edge to the header or footer
_RUNNING_GAP = 10
_SHORTEST_LINE = 15  # ems, in a column


def fit_paper(scope: Scope) -> Faults:
    for page in scope.document.pages:
        yield from _fit_paper_and_margins(page, scope)
        scope.needs_room |= page.format != page.was


def part_from_body(running: Flow) -> None:
    """A header or footer that has outgrown its margin would touch the text."""
    if running.kind == "header" and isinstance(last := running.last, Paragraph) and has_text(last):
        last.format = last.format._replace(after=max(last.format.after, _RUNNING_GAP))
    if running.kind == "footer" and isinstance(first := running.first, Paragraph) and has_text(first):
        first.format = first.format._replace(before=max(first.format.before, _RUNNING_GAP))


def fit_sections(scope: Scope, needs: Needs) -> Faults:
    for section in scope.document.sections:
        yield from _fit_columns(section, scope, needs)
    holding_pieces = {table.flow.page for table in scope.document.tables if scope.is_piece(table)}
    for section in scope.document.sections:
        format = section.page.format
        may_turn = format.width < format.height and section.page not in holding_pieces
        if may_turn and (wide := [block for block in section if _needs_turning(block, format, needs)]):
            section.page.format = format._replace(width=format.height, height=format.width)
            yield from fixed(wide, "turned the page for what is too wide")


def _needs_turning(block: Block, page: PageFormat, needs: Needs) -> bool:
    need = needs.of_block(block)
    if isinstance(block, Paragraph) or need <= page.text_width:
        return need > page.text_width
    if is_for_layout(block):
        return False
    return need <= page.text_width + page.height - page.width or is_grid(block)


def _fit_paper_and_margins(page: Page, scope: Scope) -> Faults:
    old = new = page.format
    if paper := scope.paper:
        sides = sorted(
            (paper.width / MM_PER_POINT, paper.height / MM_PER_POINT), reverse=old.width > old.height
        )
        if abs(sides[0] - old.width) + abs(sides[1] - old.height) > 2:
            new = new._replace(width=sides[0], height=sides[1])
            yield Fault("fixed", f"changed the paper to {paper.name}")
    left, right = (_margin(side, scope.growth > 1) for side in (old.left, old.right))
    top, bottom = _margin(old.top, False), _margin(old.bottom, False)
    if (left, right, top, bottom) != (old.left, old.right, old.top, old.bottom):
        new = new._replace(left=left, right=right, top=top, bottom=bottom)
        yield Fault("fixed", "set the margins to 20 mm")
    page.format = new._replace(
        edge=new.edge if new.edge > _LEAST_EDGE - 1 else _LEAST_EDGE, fixed_header=False
    )


def _margin(present: float, may_narrow: bool) -> float:
    is_right = present > LEAST_MARGIN - 1 and (present < LEAST_MARGIN + 1 or not may_narrow)
    return present if is_right else LEAST_MARGIN


def _fit_columns(section: Flow, scope: Scope, needs: Needs) -> Faults:
    if not (columns := section.columns) or columns.format == 1:
        return
    need, before = max(needs.of_flow(section), _SHORTEST_LINE * scope.variant.size), columns.format
    while columns.format > 1 and needs.ruler.room(section) < need:
        columns.format -= 1
    if columns.format < before and section.first:
        yield from fixed([section.first], "used fewer columns")
