"""What can be seen on one page. Lengths are in points, from the top left corner of the upright page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from handoutkit.colours import BLACK, WHITE
from handoutkit.content.nodes import Emphasis, Inline


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def x(self) -> float:
        """Of its centre."""
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def sides(self) -> "list[Box]":
        left, top, right, bottom = self
        level = [Box(left, y, right, y) for y in (top, bottom)]
        return [*level, *(Box(x, top, x, bottom) for x in (left, right))]

    def grown(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def within(self, other: "Box") -> "Box":
        """The part that lies in the other. It has no area if they do not meet."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(
            left, top, max(left, min(self.right, other.right)), max(top, min(self.bottom, other.bottom))
        )

    def meets(self, other: "Box") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )

    def holds(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and self.top <= other.top
            and other.right <= self.right
            and other.bottom <= self.bottom
        )

    def has_centre_of(self, other: "Box") -> bool:
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def shared_width(self, other: "Box") -> float:
        """Below zero, it is the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


OBJECT = "\ufffc"  # the text of a word that is a gap, a fraction or a picture
ASCENT, DESCENT = 0.75, 0.2  # of the type size: how far a word's box reaches from its baseline


class Tag(NamedTuple):
    """Where the author's program says that something belongs."""

    block: int  # the same for all of one paragraph, and counted in the order of reading
    heading: int = 0  # its level
    alt: str = ""
    is_loose: bool = False  # it is in no paragraph, so only its order is known


@dataclass(slots=True, eq=False)
class Word:
    """Letters with one look and no space between them, in the order in which they are read."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    emphasis: Emphasis = Emphasis.NONE
    colour: str = BLACK
    ground: str = WHITE
    highlight: str = ""
    link: str = ""
    is_spaced: bool = False  # a space was typed at its left, however narrow
    is_unsure: bool = False  # its text may not be what is seen, so it must be shown as a picture
    is_turned: bool = False  # it runs up, down or across the page, and may be several words
    order: int | None = None  # in which the file has its words, if it has any order
    tag: Tag | None = None
    inline: Inline | None = None  # a gap, a fraction or a small picture that stands in a line as a word does
    ink: Box | None = None  # where it is, if it is not set like a word

    @property
    def is_prose(self) -> bool:
        """Whether it is a word of a language, and no number, variable or unit."""
        letters = self.text.strip(".,;:?!()")
        return len(letters) > 2 and letters.isalpha()

    def neighbour(self, shown: Inline | str, left: float, right: float) -> "Word":
        """A new word in the same line."""
        text, inline = (shown, None) if isinstance(shown, str) else (OBJECT, shown)
        return Word(
            text, left, right, self.baseline, self.size, order=self.order, tag=self.tag, inline=inline
        )

    @property
    def box(self) -> Box:
        return self.ink or Box(
            self.left, self.baseline - self.size * ASCENT, self.right, self.baseline + self.size * DESCENT
        )


class Fill(NamedTuple):
    """A rectangle of one colour."""

    box: Box
    colour: str


class Drawing(NamedTuple):
    """A picture, or a shape that is neither a rule nor a fill."""

    box: Box
    is_image: bool = False
    is_hollow: bool = False  # an outline, with the ground showing inside it
    alt: str = ""
    is_dingbat: bool = False  # a sign from a font that has no letters
    likeness: int = 0  # the same for pictures with the same data
    is_of_cells: bool = False  # such as a fraction bar, whose parts may have to be counted


@dataclass(eq=False)
class Page:
    number: int
    width: float
    height: float
    cut: Callable[[Box], Image.Image]  # a part of the page as it looks, fine enough to print enlarged
    words: list[Word] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)  # level and upright lines; a drawn rectangle is four
    fills: list[Fill] = field(default_factory=list)
    drawings: list[Drawing] = field(default_factory=list)
    fields: list[Box] = field(default_factory=list)  # of a form, to be typed in or ticked
    is_scan: bool = False  # its measures are rough, so a word's size says little

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)
