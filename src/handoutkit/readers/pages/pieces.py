"""What stands on a page once its marks have their meanings, and before it is put into paragraphs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from handoutkit.content.nodes import Prose
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.pages.text.lines import Line


@dataclass(eq=False)
class Placed:
    """Something that is Content already, such as a table or a picture."""

    box: Box
    blocks: list[Prose]
    orders: list[int] = field(default_factory=list)
    is_picture: bool = False
    is_aside: bool = False  # text runs past it


@dataclass(eq=False)
class Ruled:
    """A level line by itself: one to write on, or one that only parts two things."""

    box: Box
    is_typed: bool = False
    orders: list[int] = field(default_factory=list)


@dataclass(eq=False)
class Frame:
    """A box, whose pieces are read together."""

    box: Box
    pieces: "list[Piece]"

    @property
    def orders(self) -> list[int]:
        return orders_of(self.pieces)


Piece = Line | Placed | Ruled | Frame


def orders_of(pieces: Iterable[Piece]) -> list[int]:
    return [order for piece in pieces for order in piece.orders]


def placed_over(pieces: Sequence[Piece], blocks: list[Prose]) -> Placed:
    """Blocks that take the place of these pieces."""
    return Placed(around(piece.box for piece in pieces), blocks, orders_of(pieces))


def unframed(pieces: Iterable[Piece]) -> Iterator[Line | Placed | Ruled]:
    for piece in pieces:
        if isinstance(piece, Frame):
            yield from unframed(piece.pieces)
        else:
            yield piece
