"""Dominoes: two faces with a solid line between them, and a dashed one to cut round both."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from handoutkit.content import nodes
from handoutkit.document import DASHED, NO_BORDER, PageSetup, SetCell, SetRow, SetTable
from handoutkit.layout.cards import Deck, fit_deck, most_across
from handoutkit.layout.frame import Frame
from handoutkit.layout.splitting import in_rows

_Domino = tuple[nodes.Inlines, nodes.Inlines]
_SIDE_BY_SIDE = DASHED._replace(right="solid"), DASHED._replace(left="solid")
_ONE_ABOVE_THE_OTHER = DASHED._replace(bottom="solid"), DASHED._replace(top="solid")


@dataclass(frozen=True)
class DominoSet:
    """Where two faces are too wide to stand side by side, one stands above the other."""

    faces: Deck
    is_upright: bool
    kind: ClassVar[str] = "dominoes"

    @property
    def page(self) -> PageSetup:
        return self.faces.page

    @property
    def width(self) -> float:
        return self.faces.width * (1 if self.is_upright else 2)

    @property
    def height(self) -> float:
        return self.faces.height * (2 if self.is_upright else 1)

    def table(self, pieces: Sequence[_Domino], columns: int) -> SetTable:
        deck = self.faces
        borders = _ONE_ABOVE_THE_OTHER if self.is_upright else _SIDE_BY_SIDE
        halves = [list(map(deck.cell, piece, borders)) for piece in pieces]
        rows: list[Sequence[SetCell]] = []
        for band in in_rows(halves, columns, [deck.cell(None, NO_BORDER)] * 2):
            rows += (
                zip(*band, strict=True) if self.is_upright else [[half for piece in band for half in piece]]
            )
        return deck.table_of([SetRow(tuple(cells), deck.height) for cells in rows])


def fit_dominoes(sets: Sequence[nodes.Dominoes], frame: Frame) -> DominoSet:
    labels = [label for dominoes in sets for piece in dominoes.pieces for label in piece]
    across = min(most_across("dominoes", labels, frame), 2)
    return DominoSet(fit_deck("dominoes", labels, frame, across=across), is_upright=across == 1)
