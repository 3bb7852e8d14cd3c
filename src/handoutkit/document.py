"""The few nodes that writers know. Lengths are in mm; type sizes, spacing and line weights in points."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from handoutkit.colours import Colours
from handoutkit.maths import Row
from handoutkit.numerals import BULLET, NUMBERS, Numerals
from handoutkit.set_picture import SetPicture

SIDE_RULE_GAP = 8  # points between a paragraph and the line beside it

# Braille on a sheet, in mm. Each pitch is from one centre to the next.
DOT_WIDTH, DOT_PITCH, CELL_PITCH, LINE_PITCH = 1.44, 2.34, 6.2, 10.0


@dataclass(frozen=True)
class ParagraphStyle:
    """Holds the values in effect. Writers state only what differs from the body, so the rest follows it."""

    name: str
    font: str
    size: float
    bold: bool
    line_spacing: float
    letter_spacing: float
    space_before: float
    space_after: float
    centred: bool = False
    flush_right: bool = False
    keep_with_next: bool = False
    outline_level: int = 0
    indent: float = 0
    hangs: bool = False  # its first line has no indent
    side_rule: float = 0
    bar: float = 0  # the weight of a line under the paragraph
    bar_gap: float = 0
    colours: Colours | None = None  # if not the document's. Its ground is shading, and fills a cell too


@dataclass(frozen=True)
class Languages:
    """Word processors keep one language for each family of scripts."""

    western: str
    asian: str
    complex: str


@dataclass(frozen=True)
class TextStyle:
    name: str
    bold: bool = False
    underline: bool = False
    doubled: bool = False  # its underline is two lines
    boxed: bool = False  # ODF has no box for words, so there they get a line above and below
    font: str = ""
    languages: Languages | None = None
    is_gap: bool = False  # it has no letter spacing, so that its underscores make one line
    level: Literal["", "super", "sub"] = ""
    size: float = 0  # for raised and lowered text, which then prints as large as the rest


@dataclass(frozen=True, slots=True)
class SetText:
    """Words. A newline in them is a line break."""

    text: str
    style: TextStyle | None = None
    link: str = ""
    right_to_left: bool = False


@dataclass(frozen=True)
class SetEquation:
    """Its measures are estimates, since a word processor sets it afresh."""

    row: Row
    size: float
    bold: bool
    font: str
    width: float
    ascent: float
    descent: float


@dataclass(frozen=True)
class PageNumber:
    is_total: bool = False  # the number of pages, and not that of this page


SetInline = SetText | SetPicture | SetEquation | PageNumber


@dataclass(frozen=True, slots=True)
class SetParagraph:
    style: ParagraphStyle
    inlines: tuple[SetInline, ...] = ()
    keep_with_next: bool = False
    keep_whole: bool = False
    right_to_left: bool = False
    ends_task: bool = False  # what follows it is known to be another


@dataclass(frozen=True)
class SetList:
    """Counted from `start`, or bulleted. Its text begins at `indent`, and its markers `hang` before that."""

    start: int | None
    indent: float
    hang: float
    items: "tuple[tuple[SetParagraph | SetList, ...], ...]"
    numerals: Numerals = NUMBERS
    bullet: str = BULLET

    @property
    def parts(self) -> "list[SetParagraph | SetList]":
        return [part for item in self.items for part in item]


Edge = Literal["none", "solid", "dashed"]


class Border(NamedTuple):
    top: Edge
    left: Edge
    bottom: Edge
    right: Edge


NO_BORDER = Border("none", "none", "none", "none")
SOLID = Border("solid", "solid", "solid", "solid")
DASHED = Border("dashed", "dashed", "dashed", "dashed")
RULED = NO_BORDER._replace(bottom="solid")


@dataclass(frozen=True, slots=True)
class SetCell:
    paragraphs: tuple[SetParagraph, ...]
    border: Border = SOLID
    align: Literal["top", "center", "bottom"] = "center"

    @property
    def colours(self) -> Colours | None:
        return self.paragraphs[0].style.colours if self.paragraphs else None


@dataclass(frozen=True)
class SetRow:
    cells: tuple[SetCell, ...]
    least_height: float = 0
    is_header: bool = False
    may_split: bool = False
    keep_with_next: bool = False


@dataclass(frozen=True)
class SetTable:
    title: str
    widths: tuple[float, ...]
    rows: tuple[SetRow, ...]
    padding: float
    keep_whole: bool = True
    keep_with_next: bool = False
    is_piece: bool = False  # a board, a grid or cards, which were measured to fit their page
    centred: bool = False  # if it is wider than the text, it reaches equally into both margins
    right_to_left: bool = False
    ends_task: bool = False


SetBlock = SetParagraph | SetList | SetTable


def paragraphs_in(blocks: Iterable[SetBlock]) -> Iterator[SetParagraph]:
    for block in blocks:
        match block:
            case SetParagraph():
                yield block
            case SetList():
                yield from paragraphs_in(block.parts)
            case SetTable():
                yield from (p for row in block.rows for cell in row.cells for p in cell.paragraphs)


@dataclass(frozen=True)
class PageSetup:
    """The header and footer lie inside the margin, and take their heights from the body."""

    width: float
    height: float
    margin: float  # at the sides
    end_margin: float  # at the top and the foot
    header_height: float
    footer_height: float
    running_gap: float  # the part of each height that lies between it and the body

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def body_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def body_height(self) -> float:
        return self.height - 2 * self.end_margin - self.header_height - self.footer_height


@dataclass(frozen=True)
class Section:
    """Starts a new page."""

    page: PageSetup
    blocks: tuple[SetBlock, ...]


@dataclass(frozen=True)
class Document:
    title: str
    properties: tuple[tuple[str, str], ...]  # custom ones, by name
    language: str
    languages: Languages
    colours: Colours
    line_weight: float
    body_style: ParagraphStyle
    spare_styles: tuple[ParagraphStyle, ...]  # offered to whoever edits the file, even if unused
    gap_style: ParagraphStyle  # for the paragraph that a format may need after a table
    header: SetParagraph | None
    footer: SetParagraph
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class TextMark:
    """Words that take about `width`. In another font they grow away from their anchor."""

    x: float
    width: float
    anchor: Literal["left", "middle", "right"]
    baseline: float
    text: str
    size: float
    bold: bool
    underline: bool
    letter_spacing: float


@dataclass(frozen=True)
class PictureMark:
    x: float
    y: float
    picture: SetPicture


@dataclass(frozen=True)
class LineMark:
    """A level or upright line."""

    x0: float
    y0: float
    x1: float
    y1: float
    weight: float
    dashed: bool = False


@dataclass(frozen=True)
class StrokeMark:
    """A line through these points, as in the sign of a root."""

    points: tuple[tuple[float, float], ...]
    weight: float


@dataclass(frozen=True)
class FillMark:
    """A solid shape with these corners."""

    points: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class RingMark:
    """An open circle, in the square that has this top left corner."""

    x: float
    y: float
    diameter: float
    weight: float


@dataclass(frozen=True)
class BrailleMark:
    """Lines of Unicode's six-dot cells, placed by the top left of the first cell's dot 1."""

    x: float
    y: float
    lines: tuple[str, ...]


Mark = TextMark | PictureMark | LineMark | StrokeMark | FillMark | RingMark | BrailleMark


@dataclass(frozen=True)
class Sheet:
    """One page on which everything has its place, ready to paint."""

    title: str
    width: float
    height: float
    colours: Colours
    marks: tuple[Mark, ...]
    is_tactile: bool = False  # it has no shades, since grey swells unevenly
