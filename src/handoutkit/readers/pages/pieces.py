"""What stands on a page once its marks have their meanings, and before it is put into paragraphs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from handoutkit.content.nodes import Prose
from handoutkit.readers.pages.lines import Line
from handoutkit.readers.pages.marks import Box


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
        return [order for piece in self.pieces for order in piece.orders]


Piece = Line | Placed | Ruled | Frame


def unframed(pieces: Iterable[Piece]) -> Iterator[Line | Placed | Ruled]:
    for piece in pieces:
        if isinstance(piece, Frame):
            yield from unframed(piece.pieces)
        else:
            yield piece
