"""Paper, margins, columns, and turning the page."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.estimate.needs import Needs
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.estimate.tables import is_for_layout, is_grid
from handoutkit.office.formats import PageFormat
from handoutkit.office.model import Block, Paragraph
from handoutkit.paper import MM_PER_POINT, Paper
from handoutkit.rules.page_fit import LEAST_MARGIN, RULE

_NEW_PAPER = RULE.fixed("changed the paper to {paper}")
_NEW_MARGINS = RULE.fixed("set the margins to 20 mm")
_FEWER_COLUMNS = RULE.fixed("used fewer columns")
_TURNED = RULE.fixed("turned the page for what is too wide")

_LEAST_EDGE = 28  # points from the paper's edge to the header or footer
_SHORTEST_LINE = 15  # ems, in a column


def fit_paper(draft: Draft) -> Changes:
    for page in draft.document.pages:
        if draft.paper and (new := _on_paper(page.format, draft.paper)) != page.format:
            page.format = new
            yield _NEW_PAPER.throughout(paper=draft.paper.name)
        if (new := _with_margins(page.format, may_narrow=draft.growth > 1)) != page.format:
            page.format = new
            yield _NEW_MARGINS.throughout()
        edge = page.format.edge if page.format.edge > _LEAST_EDGE - ROUNDING else _LEAST_EDGE
        page.format = page.format._replace(edge=edge, fixed_header=False)


def use_fewer_columns(draft: Draft) -> Changes:
    for section in draft.document.sections:
        if not (columns := section.columns) or columns.format == 1:
            continue
        need, before = max(draft.needs.of_flow(section), _SHORTEST_LINE * draft.variant.size), columns.format
        while columns.format > 1 and draft.ruler.room(section) < need:
            columns.format -= 1
        if columns.format < before and section.first:
            yield from _FEWER_COLUMNS.at([section.first])


def turn_pages(draft: Draft) -> Changes:
    """A page with a board or cards stays as it is, since they have been fitted to it."""
    holding_pieces = {table.flow.page for table in draft.document.tables if draft.own.is_piece(table)}
    for section in draft.document.sections:
        format = section.page.format
        may_turn = format.is_upright and section.page not in holding_pieces
        if may_turn and (wide := [block for block in section if _needs_turning(block, format, draft.needs)]):
            section.page.format = format._replace(width=format.height, height=format.width)
            yield from _TURNED.at(wide)


def _on_paper(page: PageFormat, paper: Paper) -> PageFormat:
    sides = (paper.width / MM_PER_POINT, paper.height / MM_PER_POINT)
    width, height = sorted(sides, reverse=page.width > page.height)
    is_same = abs(width - page.width) + abs(height - page.height) <= 2 * ROUNDING
    return page if is_same else page._replace(width=width, height=height)


def _with_margins(page: PageFormat, may_narrow: bool) -> PageFormat:
    """Wide side margins give their room to larger type."""
    left, right = (_margin(side, may_narrow) for side in (page.left, page.right))
    return page._replace(left=left, right=right, top=_margin(page.top), bottom=_margin(page.bottom))


def _margin(present: float, may_narrow: bool = False) -> float:
    is_right = present > LEAST_MARGIN - ROUNDING and (present < LEAST_MARGIN + ROUNDING or not may_narrow)
    return present if is_right else LEAST_MARGIN


def _needs_turning(block: Block, page: PageFormat, needs: Needs) -> bool:
    """A table turns its page only if it then fits, or is a grid. Any other is stacked instead."""
    need = needs.of_block(block)
    if isinstance(block, Paragraph) or need <= page.text_width:
        return need > page.text_width
    if is_for_layout(block):
        return False
    return need <= page.text_width + page.height - page.width or is_grid(block)
