"""Word searches, crosswords and number squares keep square cells, and stay whole on one page."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.office.model import Table
from handoutkit.office.text import largest_size
from handoutkit.paper import MM_PER_POINT, find_paper
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import LEAST_MARGIN, RULE
from handoutkit.typography.fonts import LINE_HEIGHT

_SQUARED = RULE.fixed("gave a grid square cells")
_NEEDS_A3 = RULE.review(
    "a grid is too large for this paper in type of this size, but A3 would hold it",
    Remedy("use smaller type", by_a3=True),
)
_NO_PAPER = RULE.review(
    "a grid is too large in type of this size, even for A3", Remedy("use smaller type, or a smaller grid")
)

_PADDING = 1  # point, beside a cell's letters
_LINE = 2  # points that a row's line adds to its height
_TALLEST = 0.85  # of the page, which leaves room for the instruction


def fit_grid(grid: Table, room: float, draft: Draft) -> Changes:
    for paragraph in (paragraph for cell in grid.cells for paragraph in cell.flow.paragraphs):
        line = paragraph.format.line._replace(rule="multiple", amount=1)
        paragraph.format = paragraph.format._replace(line=line, before=0, after=0, left=0, right=0, first=0)
    across, down = len(grid.format.columns), len(grid.rows)
    page, least = draft.ruler.page_height(grid.flow.page), least_side(grid, draft)
    wanted = min(max(grid.was.columns or grid.format.columns) * draft.growth, page * _TALLEST / down)
    side = min(max(wanted, least), room / across)
    grid.format = grid.format._replace(
        padding=_PADDING, indent=min(max(grid.format.indent, 0), room - side * across)
    )
    set_side(grid, side)
    yield from _SQUARED.at([grid])
    if _least_width(grid, draft) * across > room or least * down > page:
        a3 = find_paper("a3")
        width, height = (length / MM_PER_POINT - 2 * LEAST_MARGIN for length in (a3.width, a3.height))
        fits_a3 = least * min(across, down) <= width and least * max(across, down) <= height
        yield from (_NEEDS_A3 if fits_a3 else _NO_PAPER).at([grid])


def least_side(grid: Table, draft: Draft) -> float:
    size = max(largest_size(paragraph) for cell in grid.cells for paragraph in cell.flow.paragraphs)
    height = size * LINE_HEIGHT + 2 * grid.vertical_padding + draft.variant.line_weight
    return max(height, _least_width(grid, draft))


def set_side(grid: Table, side: float) -> None:
    grid.format = grid.format._replace(columns=(side,) * len(grid.format.columns))
    for row in grid.rows:
        row.format = row.format._replace(height=side - _LINE, exact=False)


def _least_width(grid: Table, draft: Draft) -> float:
    words = (
        draft.ruler.widest_word(p) for cell in grid.cells if cell.span == 1 for p in cell.flow.paragraphs
    )
    return max(words, default=0) + 2 * _PADDING + draft.variant.line_weight
