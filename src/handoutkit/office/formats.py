"""How things look, whichever format stores them. Lengths are in points, and colours are six hex digits."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from handoutkit.colours import WHITE, contrast, luminance, next_to
from handoutkit.typography.scripts import Family

Stated: TypeAlias = dict[str, Any]
"""The fields of a format that one style, or direct formatting, states."""

Align = Literal["start", "centre", "end", "justify"]
ROUND_SHARE = 0.7  # of a shape's width and height that its text may use, unless it is a box
LEAST_OPACITY = 20  # percent; a fill that is more see-through counts as no fill
HIDING_OPACITY = 90  # percent; nothing can be read through such a fill
_SOLID_SHAPES = re.compile(
    r"rect|process|ellipse|oval|circle$|cloud|star|seal|bang|heart|agon|smiley|terminator|plaque",
    re.IGNORECASE,
)
_RIGHT_ANGLE, _ASKEW = 90, 5  # degrees; a shape may be this much askew, and still count as upright
_LEAST_LINE_CONTRAST = 3  # WCAG's contrast ratio for graphics

# In points.
DEFAULT_TEXT_SIZE = 10  # Word's, where a file states none
DEFAULT_CHART_SIZE = 10  # of a chart's text, where it states none
DEFAULT_CELL_PADDING = 5.4  # Word's, at the left and right of a cell
TIGHT_INSET = 1  # on each side of a label that has been tightened
NEW_BORDER_WEIGHT = 1  # in a table that adapting adds
NARROWEST_COLUMN = 0.5  # a table's column that is stated to be narrower is read as this
SHORTEST_PAGE_SIDE = 72  # the same, for a page
_SHORTEST_TEXT_SIDE = 20  # the room left for text, however wide the margins are


class TextFormat(NamedTuple):
    size: float = DEFAULT_TEXT_SIZE
    font: str = "Times New Roman"
    bold: bool = False
    italic: bool = False
    underline: bool = False
    doubled: bool = False  # its underline is two lines
    boxed: bool = False
    capitals: bool = False
    effects: bool = False  # outlined, shadowed or embossed
    colour: str | None = None  # None lets the program choose
    fill: str | None = None
    share: float = 1  # of the size, at which it prints; less than 1 for a superscript or subscript
    spacing: float = 0  # added between letters
    stretch: float = 1  # times the usual width of the letters
    hidden: bool = False
    font_complex: str = ""  # for letters of that family of scripts, if it has any
    font_asian: str = ""
    turns_light: bool = False  # it prints white on its own dark fill, unless it has a colour
    is_painted: bool = False  # an outline, glow or gradient shows it, whatever its colour
    is_clear: bool = False  # its letters are see-through
    rise: int = 0  # 1 for a superscript, and -1 for a subscript
    struck: bool = False

    @property
    def printed_size(self) -> float:
        return self.size * self.share


UNKNOWN_FONT = "the default font"  # for other scripts. It is mostly one with serifs
_FOR_ANY_SCRIPT = frozenset(TextFormat._fields) - {"font_complex", "font_asian"}


class LineSpacing(NamedTuple):
    rule: Literal["multiple", "exact", "least"] = "multiple"
    amount: float = 1  # lines for "multiple", and otherwise points


class Tab(NamedTuple):
    position: float  # from the left edge of the text area
    align: Align = "start"
    leader: str = ""


class ParagraphFormat(NamedTuple):
    align: Align = "start"
    line: LineSpacing = LineSpacing()
    before: float = 0
    after: float = 0
    tight: bool = False  # it has no space next to a paragraph of its own style, as in a list
    left: float = 0
    right: float = 0
    first: float = 0
    tabs: tuple[Tab, ...] = ()
    fill: str | None = None
    bordered: bool = False
    keep_with_next: bool = False
    whole: bool = False  # its lines stay on one page
    no_lone_lines: bool = False  # a page break leaves at least two of them on each side
    break_before: bool = False
    break_after: bool = False
    column_break: bool = False
    hyphenate: bool = False
    framed: bool = False  # placed on the page like a text box
    outline: int = 0  # the heading level
    counts_lines: bool = True  # where lines are numbered, its own are
    first_line_number: int = 0  # if the count starts afresh here

    @property
    def align_share(self) -> float:
        """How much of a line's spare room lies before its text."""
        return {"centre": 0.5, "end": 1}.get(self.align, 0)


class LineNumbers(NamedTuple):
    """How a section's lines are numbered in the margin."""

    start: int = 1
    restart: Literal["page", "section", "never"] = "never"
    counts_empty_lines: bool = True


class TableFormat(NamedTuple):
    columns: tuple[float, ...]
    indent: float = 0
    floating: bool = False
    padding: float = DEFAULT_CELL_PADDING  # the most that a cell has on one side
    whole: bool = False  # it stays on one page
    break_before: bool = False


class RowFormat(NamedTuple):
    height: float = 0
    exact: bool = False
    whole: bool = False
    header: bool = False


class CellFormat(NamedTuple):
    fill: str | None = None
    no_wrap: bool = False
    turned: bool = False


class Size(NamedTuple):
    width: float
    height: float

    def times(self, factor: float) -> Size:
        return Size(self.width * factor, self.height * factor)

    def share_of(self, whole: Size, usable: float = 1) -> Size:
        return Size(self.width / max(whole.width, 1), self.height / max(whole.height, 1)).times(usable)


DEFAULT_INSET = Size(7.2, 3.6)  # points beside and above a label's text, where a Word file states none


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def at(left: float, top: float, size: Size) -> Box:
        return Box(left, top, left + size.width, top + size.height)

    @staticmethod
    def around(boxes: Sequence[Box]) -> Box:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def moved(self, across: float, down: float) -> Box:
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def turned(self, degrees: float) -> Box:
        """What it covers once it is turned about its middle."""
        cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
        size = Size(self.width * cos + self.height * sin, self.width * sin + self.height * cos)
        return Box.at(
            (self.left + self.right - size.width) / 2, (self.top + self.bottom - size.height) / 2, size
        )

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def share_under(self, other: Box) -> float:
        """How much of its area another box takes."""
        across, down = (max(side, 0) for side in self.overlap(other))
        return across * down / max(self.width * self.height, 1)

    def overlap(self, other: Box) -> Size:
        """How far two boxes overlap each way. A gap between them is negative."""
        return Size(
            min(self.right, other.right) - max(self.left, other.left),
            min(self.bottom, other.bottom) - max(self.top, other.top),
        )


class Paint(NamedTuple):
    """How a shape is filled and outlined."""

    fill: str | None = None
    line: str | None = None
    is_plain: bool = True  # its fill is not a gradient, pattern or picture, and is not partly see-through
    hides: bool = False  # what lies under it, over nearly all of its bounds
    weight: float = 0  # of its line


def fills_its_bounds(geometry: str, degrees: float) -> bool:
    """Going by its name in any format, and its angle. An arrow or a ring leaves most of its bounds bare."""
    return bool(_SOLID_SHAPES.search(geometry)) and abs(math.remainder(degrees, _RIGHT_ANGLE)) <= _ASKEW


class Pen(NamedTuple):
    """How borders and outlines should be drawn."""

    weight: float
    ink: str
    paper: str

    @property
    def is_light(self) -> bool:
        return luminance(self.ink) > luminance(self.paper)

    def is_faint(self, colour: str) -> bool:
        return contrast(colour, self.paper) < _LEAST_LINE_CONTRAST

    def is_gap(self, colour: str) -> bool:
        """Whether a border is white or our own gap, and so was drawn to part shaded cells or hide a line."""
        return colour == WHITE != self.ink or (self.is_light and colour == self.gap)

    @property
    def gap(self) -> str:
        """The colour of lines round light cells on dark paper. No author's line has quite this one."""
        return next_to(self.paper)


class Position(NamedTuple):
    """Where a floating thing is. With an alignment (0, 0.5 or 1), the offset on that axis is unused."""

    x: float = 0
    y: float = 0
    across: Literal["text", "page", "letter"] = "text"
    down: Literal["paragraph", "margin", "page"] = "paragraph"
    x_align: float | None = None
    y_align: float | None = None
    wrap: Literal["none", "around", "clear"] = "none"
    behind: bool = False
    page: int = 0  # if it is tied to a page number


class PageFormat(NamedTuple):
    """The defaults are A4, with margins of 2 cm."""

    width: float = 595.3
    height: float = 841.9
    left: float = 56.7
    right: float = 56.7
    top: float = 56.7
    bottom: float = 56.7
    edge: float = 56.7  # from the paper's edge to the header or footer, whichever is nearer
    fixed_header: bool = False  # the header or footer cannot grow
    colour: str | None = None
    # Word sets a header and footer off from the paper's edge. ODF has them within the margins, off the body.
    running_edges: tuple[float, float] | None = None
    running_gap: float = 0

    @property
    def turned(self) -> PageFormat:
        return self._replace(width=self.height, height=self.width)

    @property
    def is_upright(self) -> bool:
        return self.width < self.height

    @property
    def text_width(self) -> float:
        return max(self.width - self.left - self.right, _SHORTEST_TEXT_SIDE)

    @property
    def text_height(self) -> float:
        return max(self.height - self.top - self.bottom, _SHORTEST_TEXT_SIDE)


def text_format(stated: Stated, family: Family) -> TextFormat:
    """The format in effect. Text that mixes scripts counts as small as its smallest part."""
    usual = TextFormat(**{name: value for name, value in stated.items() if name in _FOR_ANY_SCRIPT})
    if family == "western":
        return usual
    return usual._replace(
        font_complex=stated.get("font_complex", UNKNOWN_FONT) if family == "complex" else "",
        font_asian=stated.get("font_asian", UNKNOWN_FONT) if family == "asian" else "",
        size=min(usual.size, stated.get(f"size_{family}", usual.size)),
        bold=stated.get(f"bold_{family}", usual.bold),
        italic=stated.get(f"italic_{family}", usual.italic),
    )


def differences(wanted: NamedTuple, present: NamedTuple) -> Stated:
    if wanted == present:
        return {}
    return {name: new for name, new, old in zip(wanted._fields, wanted, present, strict=True) if new != old}
