"""A document's contents, as checks and adapting steps see them.

Each thing has the `format` that is in effect and remembers what it `was` when it was read. An adapting step
changes a thing by giving it another format, and the difference is written when the document is saved.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from handoutkit.colours import WHITE
from handoutkit.office.formats import (
    DEFAULT_INSET,
    Box,
    CellFormat,
    LineNumbers,
    PageFormat,
    Paint,
    ParagraphFormat,
    Pen,
    Position,
    RowFormat,
    Size,
    TableFormat,
    TextFormat,
)
from handoutkit.office.xml import Element
from handoutkit.problems import HandoutError
from handoutkit.typography.scripts import Family

DEEPEST = 20  # tables or boxes, one inside another
MOST_COLUMNS = 1000  # in a table
MOST_PAGE_COLUMNS = 45  # of text on a page; Word allows no more
LONGEST_STYLE_CHAIN = 100  # styles, each based on the next
OBJECT = "\ufffc"  # stands in a run's text for something that prints but is not text
FILLER = " \t\n\f\v\xa0_.…"  # characters that take room and say nothing
_SHAPES_BELOW = 50  # in a group, among which a label's ground is sought
_text_of = attrgetter("text")

Format = TypeVar("Format")
FlowKind = Literal["body", "cell", "label", "header", "footer", "note", "comment"]
PageField = Literal["page", "pages"]
DrawingKind = Literal["picture", "box", "shape", "line", "group", "chart", "diagram", "formula"]


class Formatted(Generic[Format]):
    def __init__(self, source: Element, format: Format) -> None:
        self.source = source
        self.format = self.was = format


class Run(Formatted[TextFormat]):
    """Text in one format. Tabs, line breaks, page and column breaks are \\t, \\n, \\f and \\v.

    A run that is hidden or deleted is read without its text, so that nothing can copy or quote that.
    """

    link: Element | None = None
    style = ""  # the name of its character style
    is_equation = False
    is_alike_in_libreoffice = False  # which prints most of Word's equations small and black
    is_tick_box = False  # of an old form
    is_withheld = False  # it has words, which are hidden
    family: Family = "western"

    def __init__(self, source: Element, format: TextFormat, text: str = "", editable: bool = False) -> None:
        self.source = source
        self.format = self.was = format
        self.text = self.old_text = text
        self.editable = editable


class Paragraph(Formatted[ParagraphFormat]):
    """`mark` is the format of text that is typed next. A named style is a paragraph without text."""

    flow: Flow
    previous: Block | None = None
    next: Block | None = None
    marker: Run | None = None  # a list's bullet or number
    style = ""
    is_diagram = False  # its floating drawings are to be saved as one, where the format allows it
    pinned = False  # it holds something unseen, such as the end of a field, or lies in a hidden section
    page_starts: tuple[int, ...] = ()  # where in its text a page began, when a word processor last saved it
    shows_page_number = False
    frame_corner: tuple[float, float] | None = None  # the left and top of a frame that is placed on the page

    def __init__(self, source: Element, format: ParagraphFormat, mark: TextFormat) -> None:
        super().__init__(source, format)
        self.mark = Run(source, mark)
        self.runs: list[Run] = []
        self.drawings: list[Drawing] = []

    @property
    def is_style(self) -> bool:
        return not hasattr(self, "flow")

    @property
    def text(self) -> str:
        runs = self.runs
        return runs[0].text if len(runs) == 1 else "".join(map(_text_of, runs)) if runs else ""

    @property
    def all_runs(self) -> list[Run]:
        return [*self.runs, self.mark, self.marker] if self.marker else [*self.runs, self.mark]


class Cell(Formatted[CellFormat]):
    gap_pen: Pen | None = None  # its borders are to be saved as this pen's gap

    def __init__(self, source: Element, format: CellFormat, table: Table, column: int, span: int = 1) -> None:
        super().__init__(source, format)
        self.table, self.column, self.span = table, column, span
        self.spans_rows = False
        self.ruled = True  # it has a line along its foot
        self.is_covered = False  # it is merged into the cell above
        self.flow = Flow(source, "cell", table.flow, self)


class Row(Formatted[RowFormat]):
    is_tied: bool | None = None  # whether it is to be saved as kept with what follows; None leaves that
    began_page = False

    def __init__(self, source: Element, format: RowFormat) -> None:
        super().__init__(source, format)
        self.cells: list[Cell] = []


class Table(Formatted[TableFormat]):
    previous: Block | None = None
    next: Block | None = None
    ruled = True
    vertical_padding: float = 0  # points above and below a cell's contents

    def __init__(self, source: Element, format: TableFormat, flow: Flow) -> None:
        super().__init__(source, format)
        self.flow = flow
        self.rows: list[Row] = []

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row.cells]


Block: TypeAlias = Paragraph | Table


class Label(Formatted[str | None]):
    """The text in a box or shape. Its format is the fill, and `share` is its part of the drawing's size."""

    share = Size(1, 1)
    inset = DEFAULT_INSET
    grows = False  # the shape gets taller to fit its text
    tightened = False  # its insets are to be saved as TIGHT_INSET

    def __init__(self, source: Element, fill: str | None, content: Element, drawing: Drawing) -> None:
        super().__init__(source, fill)
        self.drawing = drawing
        self.flow = Flow(content, "label", drawing.paragraph.flow, self)


class Shape(NamedTuple):
    """One shape of a drawing. Its box is measured from the drawing's corner, as they were read."""

    box: Box
    paint: Paint
    label: Label | None = None
    is_hidden: bool = False
    is_picture: bool = False


class Drawing(Formatted[Size]):
    """A picture, shape or embedded object. Without a position, it stands in the line like a letter."""

    description = ""
    decorative = False
    paint = Paint()  # a group has none of its own
    layer: float = 0  # a higher one is in front
    is_hidden = False  # by the file's own word. Such a drawing is in no paragraph's list
    is_link = False
    hangs_on_line = False  # its place is measured down from its anchor's line, and not from the paragraph
    runs_before = 0  # in its paragraph, before its anchor
    see_through = False  # the fill is to be removed
    holds_text = False  # in a form that cannot be edited, as in a vector picture
    own_size: float | None = None  # of the smallest text in a chart, formula or SmartArt diagram
    wanted_size: float | None = None  # points, to which that text is to be enlarged
    ink: str | None = None  # that the formula of an export states
    wanted_ink: str | None = None
    wants_bold = False

    def __init__(
        self, source: Element, kind: DrawingKind, size: Size, position: Position | None, paragraph: Paragraph
    ) -> None:
        super().__init__(source, Size(max(size.width, 0), max(size.height, 0)))
        self.kind, self.paragraph = kind, paragraph
        self.position = self.old_position = position
        self.shapes: list[Shape] = []  # from the back to the front
        self.labels: list[Label] = []
        self.pictures: list[str] = []  # the parts of the package that it shows

    @property
    def outlined(self) -> bool:
        return self.paint.line not in (None, WHITE)

    @property
    def filled(self) -> bool:
        return self.paint.fill is not None

    def add(self, shape: Shape) -> None:
        """A label with no fill of its own stands on that of the shape under it."""
        if shape.label and not shape.paint.fill:
            lower = (s for s in reversed(self.shapes[-_SHAPES_BELOW:]) if s.paint.fill or s.is_picture)
            under = next((s for s in lower if shape.box.share_under(s.box) > 1 / 2), None)
            shape.label.format = shape.label.was = under.paint.fill if under and under.paint.hides else None
        self.shapes.append(shape)
        self.labels += [shape.label] if shape.label else []


@dataclass(eq=False)
class Face:
    """The header and footer of one kind of page, such as the first. `name` is the format's own for it."""

    name: str
    header: Flow | None = None
    footer: Flow | None = None

    @property
    def flows(self) -> list[Flow]:
        return [flow for flow in (self.header, self.footer) if flow]


class Page(Formatted[PageFormat]):
    def __init__(self, source: Element, format: PageFormat) -> None:
        super().__init__(source, format)
        self.faces: list[Face] = []

    @property
    def running(self) -> list[Flow]:
        """The headers and footers that are printed."""
        return list(dict.fromkeys(flow for face in self.faces for flow in face.flows))


class Columns(Formatted[int]):
    gap: float = 18  # points, where an ODT file states none


@dataclass(eq=False)
class Flow:
    """Blocks that follow one another: a section, a cell, a footer. A linked list, to edit fast."""

    source: Element
    kind: FlowKind
    parent: Flow | None = None
    owner: Cell | Label | None = None
    own_page: Page | None = None
    columns: Columns | None = None
    starts_page: bool = True
    line_numbers: LineNumbers | None = None
    first_page_number: int = 0  # if the count of pages starts afresh here
    first: Block | None = field(default=None, repr=False)
    last: Block | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.parent and sum(1 for _ in self.outwards()) > DEEPEST + 1:
            message = f"its tables or boxes are nested past the limit of {DEEPEST} deep"
            raise HandoutError.of(message, "take the inner ones out")

    def __iter__(self) -> Iterator[Block]:
        block = self.first
        while block:
            yield block
            block = block.next

    def outwards(self) -> Iterator[Flow]:
        """This flow, and those that it lies in."""
        flow: Flow | None = self
        while flow:
            yield flow
            flow = flow.parent

    @property
    def root(self) -> Flow:
        flow = self
        while flow.parent:
            flow = flow.parent
        return flow

    @property
    def is_running(self) -> bool:
        """Whether it is, or lies in, a header or footer."""
        return self.root.kind in ("header", "footer")

    @property
    def page(self) -> Page:
        page = self.root.own_page
        assert page, "a reader gives every outermost flow its page"
        return page

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [block for block in self if isinstance(block, Paragraph)]

    def append(self, block: Block) -> None:
        self.link(block, self.last)

    def link(self, block: Block, after: Block | None) -> None:
        block.flow, block.previous, block.next = self, after, after.next if after else self.first
        self._join(after, block)
        self._join(block, block.next)
        for inner in inner_flows(block):
            inner.parent = self

    def unlink(self, block: Block) -> None:
        self._join(block.previous, block.next)

    def _join(self, one: Block | None, other: Block | None) -> None:
        if one:
            one.next = other
        else:
            self.first = other
        if other:
            other.previous = one
        else:
            self.last = one


def hand_ties_to_paragraphs(table: Table) -> None:
    """Both formats keep a row with the next by its paragraphs."""
    for row in table.rows:
        for paragraph in (p for cell in row.cells for p in cell.flow.paragraphs if row.is_tied is not None):
            paragraph.format = paragraph.format._replace(keep_with_next=bool(row.is_tied))


def inner_flows(block: Block) -> list[Flow]:
    if isinstance(block, Table):
        return [cell.flow for cell in block.cells]
    return [label.flow for drawing in block.drawings for label in drawing.labels]


def walk(flow: Flow) -> Iterator[Block]:
    """Every block in a flow and within it, in reading order."""
    for block in flow:
        yield block
        if isinstance(block, Table) or block.drawings:
            for inner in inner_flows(block):
                yield from walk(inner)
