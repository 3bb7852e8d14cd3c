"""The sizes of all the pieces of an activity, chosen together so that each fits what it goes on."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, floor

from handoutkit.content import nodes
from handoutkit.layout import grids, measure
from handoutkit.layout.bingo import fit_cells
from handoutkit.layout.cards import USUAL_SIDE, Deck, Kind, fit_deck
from handoutkit.layout.dominoes import DominoSet, fit_dominoes
from handoutkit.layout.frame import Frame
from handoutkit.layout.grids import GridLook
from handoutkit.layout.piece_measures import CLEARANCE
from handoutkit.paper import MARGIN, MM_PER_POINT

_SMALLEST_COUNTER, _TALLEST_FOR_EASE = 16.0, 120  # mm; the second is for a cell of a mat
_KEY_CELL, _GRID_CELL = 2.4, 2.2  # ems; a grid's cell is also large enough for a usual counter
# What a grid leaves free in standard print, in mm.
_USUAL_NUMBERS = 10  # beside it, for the numbers of its rows
_USUAL_SURROUNDINGS = 75  # above and below, for a heading, a sentence or two, its letters and the footer

_Shape = tuple[str, int, int]


class PieceSizes:
    """For one document."""

    def __init__(self, pages: Sequence[nodes.TitledPage], frame: Frame) -> None:
        blocks = [block for page in pages for block in page.blocks]
        cut_outs = [block for block in blocks if isinstance(block, nodes.CutOuts)]
        self.frame, self._blocks = frame, blocks
        self.decks: dict[Kind, Deck] = {}
        if cards := _labels("cards", cut_outs):
            self.decks["cards"] = fit_deck("cards", cards, frame)
        self._cards, counters = len(cards), _labels("counters", cut_outs)
        least = grids.least_side(frame)
        if counters:
            smallest = fit_deck("counters", counters, frame, _SMALLEST_COUNTER)
            least = max(least, smallest.width + CLEARANCE, smallest.height + CLEARANCE)
        self._cells = {
            _shape(grid): self._cell(grid, grids.least_side(frame) if grid.kind == "key" else least)
            for grid in blocks
            if isinstance(grid, nodes.Grid) and not _is_mat(grid)
        }
        if counters:
            sides = [min(cell) for (kind, _, _), cell in self._cells.items() if kind != "key"]
            side = min(sides, default=USUAL_SIDE + CLEARANCE) - CLEARANCE
            self.decks["counters"] = fit_deck("counters", counters, frame, side)
        self._cell_style = grids.cell_style(min(map(min, self._cells.values()), default=0), frame)

    @cached_property
    def dominoes(self) -> DominoSet:
        return fit_dominoes(
            [block for block in self._blocks if isinstance(block, nodes.Dominoes)], self.frame
        )

    @cached_property
    def bingo_cells(self) -> Deck:
        return fit_cells([block for block in self._blocks if isinstance(block, nodes.BingoCards)], self.frame)

    def grid_look(self, grid: nodes.Grid) -> GridLook:
        cell = self._cell_of_mat(grid) if _is_mat(grid) else self._cells[_shape(grid)]
        return GridLook(self.frame, self._cell_style, *cell)

    def _cell_of_mat(self, mat: nodes.Grid) -> tuple[float, float]:
        """A cell may get several cards, so the mat fills its page. One at least fits under a label."""
        frame, (_, columns, rows) = self.frame, _shape(mat)
        decks = self.decks.values()
        card_width = max((deck.width for deck in decks), default=USUAL_SIDE) + CLEARANCE
        height = max((deck.height for deck in decks), default=USUAL_SIDE) + CLEARANCE
        width = max(card_width, (frame.paper.width - 2 * MARGIN - _USUAL_NUMBERS) / columns)
        cells = [cell for row in mat.rows for cell in row]
        labels = [grids.board_label(cell, frame, width) for cell in cells if cell]
        width = max(width, max(map(measure.widest_word, labels)) + grids.AIR_BESIDE_LABEL)
        tallest = max(measure.height([label], width - grids.AIR_BESIDE_LABEL) for label in labels)
        # Where some cells are empty, the labels head them.
        in_each = ceil(self._cards / max(cells.count(()), len(labels)))
        for_all = tallest + height * ceil(in_each / int(width / card_width + measure.HAIR))
        height = height + tallest if all(cells) else max(height, tallest)
        fullest = (frame.paper.height - 2 * MARGIN - _USUAL_SURROUNDINGS) / rows
        return width, max(height, min(fullest, max(for_all, _TALLEST_FOR_EASE)))

    def _cell(self, grid: nodes.Grid, least: float) -> tuple[float, float]:
        """The type sets only lower limits, so no cell gets smaller as it grows."""
        if grid.kind == "board" and (cards := self.decks.get("cards")):
            return max(cards.width + CLEARANCE, least), max(cards.height + CLEARANCE, least)
        _, columns, rows = _shape(grid)
        paper, em = self.frame.paper, self.frame.variant.size * MM_PER_POINT
        wanted = _KEY_CELL * em if grid.kind == "key" else max(USUAL_SIDE + CLEARANCE, _GRID_CELL * em)
        across = _largest_side(paper.width - 2 * MARGIN - _USUAL_NUMBERS, columns)
        down = _largest_side(paper.height - 2 * MARGIN - _USUAL_SURROUNDINGS, rows)
        side = max(floor(min(wanted, across, down) * 10) / 10, least)  # in whole tenths of a mm
        return side, side


def _largest_side(room: float, cells: int) -> float:
    """Cells fill the fewest pages that can hold them."""
    pages = ceil(cells / floor(room / grids.SMALLEST_CELL))
    return room / ceil(cells / pages)


def _labels(kind: Kind, cut_outs: Sequence[nodes.CutOuts]) -> list[nodes.Inlines]:
    return [label for block in cut_outs if block.kind == kind for label in block.labels]


def _is_mat(grid: nodes.Grid) -> bool:
    """Whether it is a board with labels."""
    return grid.kind == "board" and any(map(any, grid.rows))


def _shape(grid: nodes.Grid) -> _Shape:
    return grid.kind, len(grid.rows[0]), len(grid.rows)
