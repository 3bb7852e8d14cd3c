"""What a handout says, before any look or paper is chosen. Every reader gives these nodes.

The unions are closed: a layout matches on them, and mypy names each place that a new node must reach.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Flag, auto
from itertools import chain
from typing import Literal

from handoutkit.maths import Row, on_one_line
from handoutkit.numerals import BULLET, NUMBERS, Numerals
from handoutkit.problems import Finding, Problem


class Emphasis(Flag):
    """How the author set words apart. Kinds combine, and the layout chooses how each looks."""

    NONE = 0
    STRONG = auto()
    STRESS = auto()  # italics, to the author
    CODE = auto()
    RAISED = auto()
    LOWERED = auto()
    UNDERLINED = auto()


@dataclass(frozen=True, slots=True)
class Words:
    """Plain words. A newline in them is a line break."""

    text: str
    emphasis: Emphasis = Emphasis.NONE
    link: str = ""
    ours: bool = False  # handoutkit's own wording, whose language may differ from the activity's
    colour: str = ""  # of the ink in someone's original, if it has a hue
    highlight: str = ""  # the same, of a marker pen behind these words alone

    def saying(self, text: str) -> "Words":
        """With the same look. Mostly the text is the same too, and copying is slow."""
        return self if text == self.text else replace(self, text=text)


@dataclass(frozen=True)
class Symbol:
    """What stood in braces and changes under shapes: digits such as "0011", or a word such as "zeros"."""

    text: str
    emphasis: Emphasis = Emphasis.NONE

    @property
    def is_digits(self) -> bool:
        return self.text.isdigit()


@dataclass(frozen=True)
class Shape:
    """The circle (0) or the square (1), in every variant."""

    digit: str


@dataclass(frozen=True)
class Picture:
    """PNG or JPEG data, with its natural size in mm. One that only a word processor can draw has no data."""

    data: bytes
    width: float
    height: float
    alt: str
    type_size: float = 0  # points; if it is from someone's original, it grows as text of this size does
    is_counted: bool = False  # it is made of cells, which strips would show twice


@dataclass(frozen=True)
class Gap:
    """A place to write in a line of text."""

    letters: int  # its width

    @property
    def text(self) -> str:
        return "_" * self.letters


@dataclass(frozen=True)
class Equation:
    row: Row

    @property
    def text(self) -> str:
        return on_one_line(self.row)


Inline = Words | Symbol | Shape | Picture | Gap | Equation
Inlines = tuple[Inline, ...]


@dataclass(frozen=True, slots=True)
class Passage:
    inlines: Inlines
    kind: Literal["text", "quote", "code"] = "text"


@dataclass(frozen=True)
class Heading:
    """Level 0 is the document's title, and level 1 a page's."""

    level: int
    inlines: Inlines


@dataclass(frozen=True)
class ItemList:
    """Counted from `start`, or bulleted. A box stands before each number, or in the bullet's place."""

    start: int | None
    items: "tuple[tuple[Passage | ItemList, ...], ...]"
    numerals: Numerals = NUMBERS
    box: Literal["", "empty", "ticked"] = ""

    def marker(self, index: int) -> str:
        return BULLET if self.start is None else self.numerals.label(self.start + index)


@dataclass(frozen=True)
class DataTable:
    """An empty cell is a place to write."""

    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    lines_to_write: int = 1  # how tall a row is that has an empty cell
    shades: tuple[tuple[str, ...], ...] = ()  # in someone's original: each row's fills, if it has any
    card_size: tuple[float, float] = (0, 0)  # mm across and down, if its cells there were cards


@dataclass(frozen=True)
class WritingLines:
    count: int
    is_box: bool = False  # one empty frame that is as tall, to draw or work in


@dataclass(frozen=True)
class PageMark:
    """A later page or slide of the original began here."""

    number: int
    kind: Literal["page", "slide"] = "page"


@dataclass(frozen=True)
class LineOfCards:
    """Four labels, one under another. Unless it is judged, the players are asked whether it wins."""

    labels: tuple[str, ...]
    is_judged: bool = False
    shared: tuple[int, ...] = ()  # the positions, from 1, that make a judged line win


@dataclass(frozen=True)
class Cloze:
    """A text with gaps, and the bank of words that must be in sight wherever it goes on."""

    bank: tuple[Inlines, ...]
    text: "tuple[Prose, ...]"


@dataclass(frozen=True)
class Matching:
    """Two columns, to be joined. The left one is numbered, and the right one lettered."""

    left: tuple[Inlines, ...]
    right: tuple[Inlines, ...]
    is_as_typed: bool = False  # it has its own numbers and letters, or none


Operation = Literal["+", "−", "×", "÷"]


@dataclass(frozen=True)
class Sum:
    numbers: tuple[str, ...]
    operation: Operation
    sign: str  # as the operation is printed


@dataclass(frozen=True)
class ColumnSums:
    """Numbered from `start`."""

    start: int
    sums: tuple[Sum, ...]
    decimal_mark: str


@dataclass(frozen=True)
class WordSearch:
    """Each row of letters is in the order of reading, and the words go across or down."""

    rows: tuple[tuple[str, ...], ...]
    words: tuple[Inlines, ...]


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
class Dominoes:
    pieces: tuple[tuple[Inlines, Inlines], ...]


@dataclass(frozen=True)
class BingoCards:
    cards: tuple[tuple[tuple[Inlines, ...], ...], ...]  # each in rows


Exercise = Cloze | Matching | ColumnSums | WordSearch
Prose = Passage | Heading | ItemList | DataTable | WritingLines | PageMark | LineOfCards | Exercise
Piece = CutOuts | Grid | Dominoes | BingoCards


@dataclass(frozen=True)
class Keyed:
    """A question with its key. `audience.py` takes the two apart, so no layout or writer meets this node."""

    question: Prose | Piece
    key: tuple[Prose | Piece, ...]
    how_to_mark: Passage | None = None  # said once, above all the keys that share it
    name: str = ""  # of its kind. A key that has one is found by the question above it, or else by this


ContentBlock = Prose | Piece | Keyed


@dataclass(frozen=True)
class TitledPage:
    title: Inlines
    blocks: tuple[ContentBlock, ...]


@dataclass(frozen=True)
class Imported:
    """What is known of someone's PDF, slides or scan, besides what it says."""

    findings: tuple[Finding, ...] = ()
    page_size: tuple[float, float] | None = None  # of its paper, in mm
    scans: tuple[tuple[int, Picture], ...] = ()  # each scanned page with its number, to read a draft against


@dataclass(frozen=True)
class Content:
    """All that one file says, to players and teacher, and what its reader has to say about it."""

    name: str
    title: str
    language: str  # empty if the file doesn't say
    facts: tuple[tuple[str, str], ...]
    player_pages: tuple[TitledPage, ...]
    teacher_pages: tuple[TitledPage, ...]
    file: str = ""
    warnings: tuple[Problem, ...] = ()
    imported: Imported | None = None  # it then has one untitled page, which holds its own title if it has one


def inlines_in(blocks: Iterable[ContentBlock]) -> Iterator[Inline]:
    for block in blocks:
        match block:
            case Passage() | Heading():
                yield from block.inlines
            case ItemList():
                yield from inlines_in(part for item in block.items for part in item)
            case DataTable():
                yield from (inline for row in (block.header, *block.rows) for cell in row for inline in cell)
            case Grid(kind="grid"):  # even with no clues, it is to be filled with both symbols
                yield from (Symbol("0"), Symbol("1"))
            case Grid():
                yield from (inline for row in block.rows for cell in row for inline in cell)
            case CutOuts():
                yield from (inline for label in dict.fromkeys(block.labels) for inline in label)
            case LineOfCards():
                yield from map(Symbol, block.labels)
            case Cloze():
                yield from chain(*block.bank, inlines_in(block.text))
            case Matching():
                yield from chain(*block.left, *block.right)
            case WordSearch():
                yield from chain(*block.words)
            case Dominoes():
                yield from chain.from_iterable(chain(*block.pieces))
            case BingoCards():
                yield from chain(*dict.fromkeys(cell for card in block.cards for row in card for cell in row))
            case Keyed():
                yield from inlines_in([block.question, *block.key])


def plain_text(inlines: Iterable[Inline]) -> str:
    return "".join(inline.text for inline in inlines if not isinstance(inline, Shape | Picture))


def lines_of(inlines: Iterable[Inline]) -> list[Inlines]:
    lines: list[list[Inline]] = [[]]
    for inline in inlines:
        if not isinstance(inline, Words):
            lines[-1].append(inline)
            continue
        first, *others = ([inline.saying(text)] if text else [] for text in inline.text.split("\n"))
        lines[-1] += first
        lines += map(list, others)
    return list(map(tuple, lines))
