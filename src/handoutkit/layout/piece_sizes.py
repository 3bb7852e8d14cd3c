"""The sizes of all the pieces of an activity, chosen together so that each fits what it goes on."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, inf

from handoutkit.content import nodes
from handoutkit.document import SetBlock
from handoutkit.layout import grids, measure
from handoutkit.layout.cards import USUAL_SIDE, Deck, Kind, fit_deck
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.grids import GridLook
from handoutkit.layout.piece_measures import CLEARANCE
from handoutkit.layout.prose import set_prose
from handoutkit.paper import MM_PER_POINT

_SMALLEST_COUNTER = 16.0  # mm
_KEY_CELL, _GRID_CELL = 2.4, 2.2  # ems; a grid's cell is also large enough for a usual counter
_LONGEST_LEAD = 3  # blocks above a grid that may share its page
_MOST_SHRINKING = 0.75  # how far a grid's cells give way so that it can share a page with its heading

_Shape = tuple[str, int, int]


class PieceSizes:
    """For one document. `opening` is what stands above the first page's heading."""

    def __init__(
        self,
        pages: Sequence[nodes.TitledPage],
        cut_outs: Sequence[nodes.CutOuts],
        frame: Frame,
        opening: Sequence[SetBlock] = (),
    ) -> None:
        self.frame = frame
        self.decks: dict[Kind, Deck] = {}
        if cards := _labels("cards", cut_outs):
            self.decks["cards"] = fit_deck("cards", cards, frame)
        counters = _labels("counters", cut_outs)
        least = grids.least_side(frame)
        if counters:
            smallest = fit_deck("counters", counters, frame, _SMALLEST_COUNTER)
            least = max(least, smallest.width + CLEARANCE, smallest.height + CLEARANCE)
        self._cells: dict[_Shape, tuple[float, float]] = {}
        for grid, lead in _grids_with_leads(pages, frame, opening):
            cell = self._cell(grid, lead, grids.least_side(frame) if grid.kind == "key" else least)
            self._cells[_shape(grid)] = min(cell, self._cells.get(_shape(grid), cell))
        if counters:
            sides = [min(cell) for (kind, _, _), cell in self._cells.items() if kind != "key"]
            side = min(sides, default=USUAL_SIDE + CLEARANCE) - CLEARANCE
            self.decks["counters"] = fit_deck("counters", counters, frame, side)
        self._cell_style = grids.cell_style(min(map(min, self._cells.values()), default=0), frame)

    def grid_look(self, grid: nodes.Grid) -> GridLook:
        return GridLook(self.frame, self._cell_style, *self._cells[_shape(grid)])

    def _cell(self, grid: nodes.Grid, lead: float, least: float) -> tuple[float, float]:
        frame, page = self.frame, self.frame.upright
        if grid.kind == "board" and (cards := self.decks.get("cards")):
            return max(cards.width + CLEARANCE, least), max(cards.height + CLEARANCE, least)
        _, columns, rows = _shape(grid)
        em = frame.variant.size * MM_PER_POINT
        wanted = _KEY_CELL * em if grid.kind == "key" else max(USUAL_SIDE + CLEARANCE, _GRID_CELL * em)
        line = frame.variant.line_weight * MM_PER_POINT
        across = _largest_side(page.body_width - grids.label_width(rows, frame), columns, least)

        def down(above: float) -> float:
            return (room_on(page) - above - grids.label_height(frame)) / rows - line

        caption = measure.height([frame.text.ours("Grid", frame.styles.caption)], page.body_width)
        under_caption = room_on(page) - caption - grids.label_height(frame)
        side = min(wanted, across, _largest_side(under_caption, rows, least + line) - line)
        if down(lead) >= max(side * _MOST_SHRINKING, least):
            side = min(side, down(lead))
        side = max(floor(side * 10) / 10, least)  # in whole tenths of a mm
        return side, side


def _largest_side(room: float, cells: int, least: float) -> float:
    """Cells fill the fewest pages that can hold them at their least size."""
    pages = ceil(cells / max(1, floor(room / least)))
    return room / ceil(cells / pages)


def _labels(kind: Kind, cut_outs: Sequence[nodes.CutOuts]) -> list[nodes.Inlines]:
    return [label for block in cut_outs if block.kind == kind for label in block.labels]


def _shape(grid: nodes.Grid) -> _Shape:
    return grid.kind, len(grid.rows[0]), len(grid.rows)


def _grids_with_leads(
    pages: Sequence[nodes.TitledPage], frame: Frame, opening: Sequence[SetBlock]
) -> Iterator[tuple[nodes.Grid, float]]:
    """Each grid, and the height of what is above it if that is only a heading and a few words."""
    for number, page in enumerate(pages):
        for index, block in enumerate(page.blocks):
            if isinstance(block, nodes.Grid):
                above = [
                    b
                    for b in page.blocks[: min(index, _LONGEST_LEAD)]
                    if isinstance(b, nodes.Passage | nodes.Heading)
                ]
                lead = [
                    *(() if number else opening),
                    *set_prose([nodes.Heading(1, page.title), *above], frame, frame.upright),
                ]
                yield block, measure.height(lead, frame.upright.body_width) if len(above) == index else inf
