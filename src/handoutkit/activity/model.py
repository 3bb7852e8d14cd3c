"""An activity as its author meant it, before any look or paper is chosen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from handoutkit.problems import Problem


@dataclass(frozen=True, slots=True)
class Words:
    """Plain words. A newline in them is a line break."""

    text: str
    strong: bool = False
    code: bool = False
    link: str = ""
    ours: bool = False  # handoutkit's own wording, which is English whatever the activity's language


@dataclass(frozen=True)
class Symbol:
    """What stood in braces and changes under shapes: digits such as "0011", or a word such as "zeros"."""

    text: str
    strong: bool = False

    @property
    def is_digits(self) -> bool:
        return self.text.isdigit()


@dataclass(frozen=True)
class Shape:
    """The circle (0) or the square (1), in every variant."""

    digit: str


@dataclass(frozen=True)
class Picture:
    """PNG or JPEG data, with its natural size in mm."""

    data: bytes
    width: float
    height: float
    alt: str


Inline = Words | Symbol | Shape | Picture
Inlines = tuple[Inline, ...]


@dataclass(frozen=True)
class Paragraph:
    inlines: Inlines
    kind: Literal["text", "quote", "code"] = "text"


@dataclass(frozen=True)
class Heading:
    """Level 0 is the document's title, and level 1 a page's."""

    level: int
    inlines: Inlines


@dataclass(frozen=True)
class ItemList:
    """Numbered from `start`, or bulleted."""

    start: int | None
    items: "tuple[tuple[Paragraph | ItemList, ...], ...]"


@dataclass(frozen=True)
class Table:
    """An empty cell is a place to write."""

    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]


@dataclass(frozen=True)
class WritingLines:
    count: int


@dataclass(frozen=True)
class LineOfCards:
    """Four labels, of which the players are either told or asked whether they win."""

    labels: tuple[str, ...]
    is_question: bool


@dataclass(frozen=True)
class CutOuts:
    kind: Literal["cards", "counters"]
    labels: tuple[Inlines, ...]


@dataclass(frozen=True)
class Grid:
    """Numbered rows and lettered columns: a board takes cards, a grid is written in, a key is read."""

    kind: Literal["board", "grid", "key"]
    rows: tuple[tuple[Inlines, ...], ...]


@dataclass(frozen=True)
class Puzzle:
    """Rows of "0", "1" and ".", with one solution."""

    clues: tuple[str, ...]
    key: tuple[str, ...]
    is_unique: bool


Prose = Paragraph | Heading | ItemList | Table | WritingLines | LineOfCards
Block = Prose | CutOuts | Grid | Puzzle


@dataclass(frozen=True)
class Page:
    title: Inlines
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Activity:
    name: str
    title: str
    language: str  # empty if the file doesn't say
    facts: tuple[tuple[str, str], ...]
    player_pages: tuple[Page, ...]
    teacher_pages: tuple[Page, ...]
    file: str = ""
    warnings: tuple[Problem, ...] = ()


def inlines_in(blocks: Iterable[Block]) -> Iterator[Inline]:
    for block in blocks:
        match block:
            case Paragraph() | Heading():
                yield from block.inlines
            case ItemList():
                yield from inlines_in(part for item in block.items for part in item)
            case Table():
                yield from (inline for row in (block.header, *block.rows) for cell in row for inline in cell)
            case Grid():
                yield from (inline for row in block.rows for cell in row for inline in cell)
            case CutOuts():
                yield from (inline for label in dict.fromkeys(block.labels) for inline in label)
            case LineOfCards():
                yield from map(Symbol, block.labels)
            case Puzzle():
                yield from (Symbol("0"), Symbol("1"))


def plain_text(inlines: Iterable[Inline]) -> str:
    return "".join(inline.text for inline in inlines if isinstance(inline, Words | Symbol))
