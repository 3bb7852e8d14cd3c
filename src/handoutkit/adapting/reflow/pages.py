"""Paper, margins and columns."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.office.formats import PageFormat
from handoutkit.office.model import Flow
from handoutkit.paper import MM_PER_POINT, Paper
from handoutkit.rules.page_fit import LEAST_MARGIN, RULE

_NEW_PAPER = RULE.fixed("changed the paper to {paper}")
_NEW_MARGINS = RULE.fixed("set the margins to 20 mm")
_FEWER_COLUMNS = RULE.fixed("used fewer columns")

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
    # A task can be tied only within a section, and a question often stands above the columns of its options.
    section, *others = draft.document.sections
    for following in others:
        if _go_on_alike(section, following):
            draft.document.join_sections(section, following)
        else:
            section = following


def _go_on_alike(section: Flow, following: Flow) -> bool:
    is_single = all(not flow.columns or flow.columns.format == 1 for flow in (section, following))
    is_same_page = (section.page.format, section.page.running) == (
        following.page.format,
        following.page.running,
    )
    return is_single and is_same_page and not following.starts_page


def _on_paper(page: PageFormat, paper: Paper) -> PageFormat:
    sides = (paper.width / MM_PER_POINT, paper.height / MM_PER_POINT)
    width, height = sorted(sides, reverse=page.width > page.height)
    is_same = abs(width - page.width) + abs(height - page.height) <= 2 * ROUNDING
    return page if is_same else page._replace(width=width, height=height)


def _with_margins(page: PageFormat, may_narrow: bool) -> PageFormat:
    """Wide margins give their room to larger type."""
    left, right, top, bottom = (
        _margin(side, may_narrow) for side in (page.left, page.right, page.top, page.bottom)
    )
    return page._replace(left=left, right=right, top=top, bottom=bottom)


def _margin(present: float, may_narrow: bool) -> float:
    is_right = present > LEAST_MARGIN - ROUNDING and (present < LEAST_MARGIN + ROUNDING or not may_narrow)
    return present if is_right else LEAST_MARGIN
