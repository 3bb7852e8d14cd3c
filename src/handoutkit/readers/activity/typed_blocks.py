"""The blocks that a page is made of, with their text still as typed."""

from typing import NamedTuple

from handoutkit.readers.activity.list_markers import Marker


# In each block, `line` is the index of its first line.
class Text(NamedTuple):
    line: int
    lines: tuple[str, ...]


class Title(NamedTuple):
    line: int
    level: int
    text: str


class Code(NamedTuple):
    line: int
    text: str


class Fence(NamedTuple):
    line: int
    marker: str
    info: str
    text: str
    is_closed: bool


class Rule(NamedTuple):
    typed: str


class Table(NamedTuple):
    """The line of dashes is left out."""

    line: int
    header: str
    rows: list[str]


class Quote(NamedTuple):
    line: int
    blocks: "list[Block]"


class Items(NamedTuple):
    markers: list[Marker]
    contents: "list[list[Block]]"


Block = Text | Title | Code | Fence | Rule | Table | Quote | Items
