"""Bingo cards, one under another, with a dashed line to cut across the page below each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.document import NO_BORDER, SOLID, PageSetup, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout import grids, measure
from handoutkit.layout.cards import Deck, fit_deck, most_across
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.splitting import split_board
from handoutkit.problems import Problem

# All in mm.
_SMALLEST_CELL, _WIDEST_FOR_EASE = 24, 45
_LOWEST_CELL = 18
_ABOVE_CUT = 7


class BingoPart(NamedTuple):
    """A whole card, unless no page can hold one."""

    names: tuple[str, ...]  # from the fullest to the shortest
    rows: tuple[tuple[nodes.Inlines, ...], ...]


@dataclass(frozen=True)
class BingoSet:
    cells: Deck
    parts: tuple[BingoPart, ...]
    kind: ClassVar[str] = "bingo"

    @property
    def page(self) -> PageSetup:
        return self.cells.page

    @property
    def width(self) -> float:
        return self.page.body_width

    @property
    def height(self) -> float:
        down = max(len(part.rows) for part in self.parts)
        return _round_a_card(self.cells.frame) + down * (self.cells.height + self.cells.frame.styles.line)

    def table(self, parts: Sequence[BingoPart], columns: int) -> SetTable:
        across = max(len(part.rows[0]) for part in parts)
        return self.cells.table_of([row for part in parts for row in self._rows(part, across)])

    def _rows(self, part: BingoPart, across: int) -> Iterator[SetRow]:
        deck, frame = self.cells, self.cells.frame
        blank = deck.cell(None, NO_BORDER)
        names = [frame.text.ours(name, frame.styles.grid_label) for name in part.names]
        name = next((n for n in names if measure.unwrapped_width(n) <= deck.inner_width), names[-1])
        yield SetRow((SetCell((name,), NO_BORDER, "bottom"), *[blank] * (across - 1)), _for_a_name(frame))
        for labels in part.rows:
            yield SetRow(
                (*(deck.cell(label, SOLID) for label in labels), *[blank] * (across - len(labels))),
                deck.height,
            )
        yield SetRow((SetCell((frame.gap,), NO_BORDER._replace(bottom="dashed")),) * across, _ABOVE_CUT)


def fit_cells(games: Sequence[nodes.BingoCards], frame: Frame) -> Deck:
    """The bingo games of one document share a style, and so a size."""
    labels = [label for bingo in games for card in bingo.cards for row in card for label in row]
    across = min(most_across("bingo", labels, frame), max(len(bingo.cards[0][0]) for bingo in games))
    deck = fit_deck("bingo", labels, frame, _SMALLEST_CELL, across)
    return replace(
        deck, width=max(deck.width, min(deck.page.body_width / across, _WIDEST_FOR_EASE * frame.text.growth))
    )


def bingo_set(bingo: nodes.BingoCards, deck: Deck) -> BingoSet:
    frame, columns, rows = deck.frame, len(bingo.cards[0][0]), len(bingo.cards[0])
    labels = {label for card in bingo.cards for row in card for label in row}
    caption = measure.height([SetParagraph(frame.styles.caption)], deck.page.body_width)
    room = room_on(deck.page) - caption - _round_a_card(frame) - frame.styles.line
    # Cells give up their spare height if two cards then share a page, or one is then whole.
    needed, for_one = deck.needed_height(labels), room / rows - frame.styles.line - measure.HAIR
    for_two = (room - _round_a_card(frame) - frame.styles.line) / 2 / rows - frame.styles.line - measure.HAIR
    lowest = for_two if for_two >= max(needed, _LOWEST_CELL) else max(needed, for_one)
    deck = replace(deck, height=min(deck.height, lowest))
    pieces = split_board(columns, rows, deck.across, int(room / (deck.height + frame.styles.line)))
    if len(pieces) > 1:
        message = f"at {frame.variant.size:g} pt each bingo card comes in {len(pieces)} parts"
        frame.warnings.append(
            Problem(message, or_on_a3("join them in the order of their numbers, or use smaller cards"))
        )
    parts = (
        BingoPart(
            _names(number, index if len(pieces) > 1 else 0, frame),
            tuple(tuple(card[row][column] for column in piece.columns) for row in piece.rows),
        )
        for number, card in enumerate(bingo.cards, 1)
        for index, piece in enumerate(pieces, 1)
    )
    return BingoSet(deck, tuple(parts))


def _names(card: int, part: int, frame: Frame) -> tuple[str, ...]:
    number = f"{card}.{part}" if part else str(card)
    return frame.words.say("pieces", "bingo_card", number=number), f"({number})"


def _for_a_name(frame: Frame) -> float:
    return grids.label_height(frame) + _ABOVE_CUT / 2


def _round_a_card(frame: Frame) -> float:
    return _for_a_name(frame) + _ABOVE_CUT + frame.styles.line
