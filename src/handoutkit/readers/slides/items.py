"""What is on a slide, with all that it inherits worked out. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from handoutkit.colours import WHITE
from handoutkit.content.nodes import Emphasis, Prose
from handoutkit.numerals import Numerals
from handoutkit.office.xml import Element
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.slides.markup import Part
from handoutkit.readers.slides.outlines import Outline
from handoutkit.readers.slides.palette import Paint
from handoutkit.readers.slides.placement import Placement, Point, bounds

NOWHERE = Box(0, 0, 0, 0)
_THICKEST_LINE = 6  # points; a thinner rectangle is drawn to look like one
_THINNEST_STRIP, _THICKEST_STRIP = 3, 14  # points
_SHORTEST_STRIP = 3  # times its thickness
_SHORTEST_WIDE_SPACE = 3  # spaces
_TITLES = ("title", "ctrTitle")
_BOXES = ("rect", "round", "snip", "flowChartProcess", "flowChartAlternateProcess", "plaque", "foldedCorner")


class Look(NamedTuple):
    size: float
    paint: Paint | None  # None if it is not known, or is a picture
    emphasis: Emphasis = Emphasis.NONE
    font: str = ""
    link: str = ""
    highlight: str = ""
    is_struck: bool = False
    has_own_colour: bool = False
    is_outlined: bool = False


@dataclass(slots=True, eq=False)
class Piece:
    """A word or a part of one, the space between words, or an equation."""

    text: str
    look: Look
    maths: Element | None = None
    letters: "tuple[tuple[Element, Look], ...]" = ()  # the runs of an equation
    box: Box = NOWHERE  # an estimate, before its shape is turned

    @property
    def is_wide_space(self) -> bool:
        return self.text.isspace() and ("\t" in self.text or len(self.text) >= _SHORTEST_WIDE_SPACE)


class Marker(NamedTuple):
    """A list's bullet, or else its number."""

    bullet: str = ""
    number: int = 0
    numerals: Numerals | None = None

    @property
    def text(self) -> str:
        return self.numerals.label(self.number) if self.numerals else self.bullet


@dataclass(eq=False)
class Paragraph:
    pieces: list[Piece]
    size: float
    level: int = 0
    marker: Marker | None = None
    align: float = 0  # the share of a line's spare room that lies at its left
    indent: float = 0
    line_spacing: float = 1
    space_around: float = 0
    lines: int = 0  # that it takes on the slide
    appears: bool = False  # by animation

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def words(self) -> list[Piece]:
        return [piece for piece in self.pieces if not piece.text.isspace()]


class Stroke(NamedTuple):
    paint: Paint
    width: float
    is_dashed: bool = False
    starts_with: str = ""  # a kind of arrowhead
    ends_with: str = ""


class Bitmap(NamedTuple):
    """A picture, and the element that says how it is cropped and recoloured."""

    part: Part
    fill: Element


class Table(NamedTuple):
    cells: "list[tuple[range, range, Item]]"  # each with its rows and columns
    has_header: bool


@dataclass(eq=False)
class Item:
    """A shape, text box, line, picture, table, cell or chart."""

    place: Placement
    form: str = "rect"  # a preset's name, or "" for a shape drawn by hand
    outlines: list[Outline] = field(default_factory=list)
    fill: Paint | None = None
    stroke: Stroke | None = None
    bitmap: Bitmap | None = None
    paragraphs: list[Paragraph] = field(default_factory=list)
    text_place: Placement = Placement(NOWHERE)  # noqa: RUF009 (a tuple, so safe to share)
    table: Table | None = None
    blocks: tuple[Prose, ...] = ()  # what stands for something that is not drawn, such as a chart
    role: str = ""  # the type of its placeholder
    alt: str = ""
    names: tuple[str, ...] = ()  # its own id, then those of its groups
    origin: Literal["slide", "design", "background"] = "slide"
    appears: bool = False  # by animation
    ground: str = WHITE  # the mean colour behind it
    is_patch: bool = False  # it covers words, which have become a gap
    is_cover: bool = False  # it covers a whole text, and so is where the answer goes

    @cached_property
    def box(self) -> Box:
        points = [point for outline in self.outlines for line in outline.lines for point in line]
        return bounds(points) if points else self.place.around(self.place.frame)

    @cached_property
    def text(self) -> str:
        return "\n".join(paragraph.text for paragraph in self.paragraphs).strip()

    @property
    def words(self) -> list[Piece]:
        return [word for paragraph in self.paragraphs for word in paragraph.words]

    @property
    def type_size(self) -> float:
        return max((word.look.size for word in self.words), default=0)

    def around_words(self, words: list[Piece]) -> Box:
        return self.text_place.around(around(word.box for word in words))

    def word_boxes(self) -> Iterator[Box]:
        return (self.text_place.around(word.box) for word in self.words)

    @property
    def is_painted(self) -> bool:
        return bool(self.fill or self.stroke or self.bitmap)

    @cached_property
    def seen(self) -> Box:
        """Round what shows of it. A text box is often far larger than its text."""
        boxes = [self.around_words(words)] if (words := self.words) else []
        return around([*boxes, self.box] if self.is_painted or not boxes else boxes)

    @property
    def is_title(self) -> bool:
        return self.role in _TITLES

    @property
    def is_box(self) -> bool:
        return self.form.startswith(_BOXES) and not (self.bitmap or self.place.angle % 90 or self.is_line)

    @property
    def is_line(self) -> bool:
        is_thin = (
            min(self.box.width, self.box.height) <= _THICKEST_LINE < max(self.box.width, self.box.height) / 2
        )
        is_connector = self.form.startswith(("line", "straightConnector", "bentConnector", "curvedConnector"))
        return self.is_painted and not (self.bitmap or self.text) and (is_thin or is_connector)

    @property
    def is_rule(self) -> bool:
        return self.is_line and self.box.height <= _THICKEST_LINE < self.box.width and not self.is_arrow

    @property
    def is_strip(self) -> bool:
        """Whether it is a filled bar, too thick to write on and too thin to write in."""
        thickness, length = sorted((self.box.width, self.box.height))
        is_thin = _THINNEST_STRIP < thickness <= _THICKEST_STRIP and length > thickness * _SHORTEST_STRIP
        return bool(self.fill) and is_thin and not (self.text or self.is_arrow)

    @property
    def is_arrow(self) -> bool:
        has_head = self.stroke and (self.stroke.starts_with or self.stroke.ends_with)
        return bool(has_head) or ("arrow" in self.form.lower() and not self.text)

    @property
    def ends(self) -> tuple[Point, Point]:
        """Of a line. Those of a shape are the middles of its short sides."""
        if self.outlines and (line := self.outlines[0].lines[0])[0] != line[-1]:
            return line[0], line[-1]
        box = self.box
        if box.width >= box.height:
            return (box.left, box.y), (box.right, box.y)
        return (box.x, box.top), (box.x, box.bottom)

    def measure_again(self) -> None:
        """After words have been taken out."""
        for remembered in ("text", "seen"):
            vars(self).pop(remembered, None)

    def with_cells(self) -> Iterator["Item"]:
        yield self
        if self.table:
            yield from (cell for _, _, cell in self.table.cells)
