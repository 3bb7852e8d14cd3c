"""A ruled grid as a table, or as frames that are read one by one where it only sets things out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median_low
from typing import NamedTuple

from handoutkit.colours import luminance, shade_name
from handoutkit.content.nodes import DataTable, Emphasis, Gap, Inline, Inlines, Passage, Prose, Words
from handoutkit.paper import MM_PER_POINT
from handoutkit.readers.importing import Remark
from handoutkit.readers.merged_cells import Cell, plain_tables
from handoutkit.readers.pages.flow.paragraphs import Paragraph, paragraphs_of
from handoutkit.readers.pages.flow.room import framed, lines_in
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.pages.pieces import Frame, Piece, Placed, Ruled, orders_of, unframed
from handoutkit.readers.pages.ruled.grid_kinds import is_shade
from handoutkit.readers.pages.ruled.grids import PADDING, Grid, GridCell
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.text.inlines import WIDE_SPACE, merged
from handoutkit.readers.pages.text.lines import Line
from handoutkit.readers.pages.text.markers import marker_of

Arrange = Callable[[Marks, Box, Setting], list[Piece]]

_SHADING_LOST = Remark(
    "contrast",
    "some boxes in a column were shaded, and that is not printed",
    "if the task needs the difference, add a word or sign for it",
)

# In ems.
_THINNEST_CELL = 0.65
_ROOM_TO_ANSWER = 2

_GROUND_SHARE = 0.6  # of a cell's area
_DARK, _PALE = 0.3, 0.6  # luminance
_SWATCH = 30, 20  # points across and down
_LOWEST_CARD, _SAME_SIZE = 55, 3  # points
_LONGEST_IN_A_CELL = {1: 160, 2: 640}  # characters, by the table's rows; with more, it is columns of text
_MOST_LABELS = 2  # that end with a colon in a cell; with more, it is a form
_MOST_CHANCE_CELLS = 6  # words that merely stand in line within a cell
_GAP_IN_A_CELL = Gap(8)


class _Read(NamedTuple):
    cell: GridCell
    pieces: list[Piece]
    ground: str

    @property
    def lines(self) -> list[Line]:
        return [piece for piece in unframed(self.pieces) if isinstance(piece, Line)]


def take_grid(grid: Grid, marks: Marks, setting: Setting, arrange: Arrange) -> Piece:
    inside = marks.take_within(grid.box)
    read = list(_read_cells(grid, inside, setting, arrange))
    marks.words += inside.words
    marks.drawings += inside.drawings
    rows = len({one.cell.rows.start for one in read})
    read = [one for one in read if one.pieces or rows < 2 or len(one.cell.rows) < rows]  # but an empty margin
    if _only_sets_out(read, rows):
        is_a_column = all(len(one.lines) == 1 for one in read)
        if is_a_column and len({shade_name(one.ground) for one in read[1:]}) > 1:
            setting.remark(_SHADING_LOST)
        return _frames(grid.box, read, setting.size)
    shaded = _shaded_cells(read, setting)
    cells = [
        Cell(cell.rows, cell.columns, shaded.get(cell) or _inlines(pieces, cell.box), ground)
        for cell, pieces, ground in read
    ]
    orders = orders_of(piece for one in read for piece in one.pieces)
    tables, count = plain_tables(cells, _has_header(read)), _lines_to_write(read, setting.size)
    card = _card_size(read)
    blocks = (
        replace(b, lines_to_write=count, card_size=card) if isinstance(b, DataTable) else b for b in tables
    )
    return Placed(grid.box, list(blocks), orders)


def _card_size(read: Sequence[_Read]) -> tuple[float, float]:
    """Cells that are all alike and tall, and have much room round their words, are cards to handle."""
    boxes = [one.cell.box for one in read]
    width, height = min(box.width for box in boxes), min(box.height for box in boxes)
    are_alike = all(box.width - width < _SAME_SIZE and box.height - height < _SAME_SIZE for box in boxes)
    are_roomy = all(one.lines and around(p.box for p in one.pieces).height < height / 2 for one in read)
    are_cards = are_alike and are_roomy and height >= _LOWEST_CARD
    return (width * MM_PER_POINT, height * MM_PER_POINT) if are_cards else (0, 0)


def _lines_to_write(read: Sequence[_Read], size: float) -> int:
    """In a usual empty cell. One that is only as tall as the text beside it was not made so for writing."""
    heights = (
        (one.cell.rows, around(piece.box for piece in one.pieces).height) for one in read if one.pieces
    )
    filled, spare = dict(sorted(heights, key=lambda pair: pair[1])), []
    for empty in (one for one in read if not one.pieces):
        height = empty.cell.box.height
        spare.append(height if filled.get(empty.cell.rows, 0) < height / 2 else 0)
    return max(lines_in(median_low(spare or [0]), size), 1)


def _read_cells(grid: Grid, inside: Marks, setting: Setting, arrange: Arrange) -> Iterator[_Read]:
    grounds = [_ground(cell.box, inside) for cell in grid.cells]
    take(inside.fills, lambda fill: fill.colour in grounds)
    inside.fields.clear()
    for cell, ground in zip(grid.cells, grounds, strict=True):
        own = inside.take_within(cell.box)
        if own.words or min(cell.box.width, cell.box.height) > setting.size * _THINNEST_CELL:
            yield _Read(cell, arrange(own, cell.box.grown(-PADDING), setting), ground)


def _ground(box: Box, marks: Marks) -> str:
    covers = (fill for fill in reversed(marks.fills) if fill.box.meets(box))
    return next((fill.colour for fill in covers if fill.box.within(box).area > box.area * _GROUND_SHARE), "")


def _only_sets_out(read: Sequence[_Read], rows: int) -> bool:
    return len({one.cell.columns.start for one in read}) < 2 or any(_holds_a_task(one, rows) for one in read)


def _holds_a_task(read: _Read, rows: int) -> bool:
    """Whether it has more in it than a table's cell can hold."""
    pieces, lines = list(unframed(read.pieces)), read.lines
    blocks = (block for piece in pieces if isinstance(piece, Placed) for block in piece.blocks)
    has_lines = sum(isinstance(piece, Ruled) for piece in pieces) > 1 and any(line.is_prose for line in lines)
    is_form = sum(line.text.endswith(":") for line in lines) > _MOST_LABELS
    is_long = rows in _LONGEST_IN_A_CELL and sum(len(line.text) for line in lines) > _LONGEST_IN_A_CELL[rows]
    return has_lines or is_form or is_long or any(map(_is_a_true_table, blocks))


def _is_a_true_table(block: Prose) -> bool:
    if not isinstance(block, DataTable):
        return False
    return (
        len(block.rows) * len(block.header) > _MOST_CHANCE_CELLS
        or any(block.header)
        or not all(map(all, block.rows))
    )


def _frames(box: Box, read: Sequence[_Read], size: float) -> Frame:
    """An empty one is for writing in only where they are stacked."""
    are_stacked = len({one.cell.columns for one in read}) == 1
    frames = [framed(one.cell.box, one.pieces, size) for one in read if one.pieces or are_stacked]
    if all(frame.orders for frame in frames):
        frames.sort(key=lambda frame: min(frame.orders))
    return Frame(box, [*frames])


def _inlines(pieces: Sequence[Piece], box: Box) -> Inlines:
    done: list[Inline] = []
    for item in paragraphs_of(list(unframed(pieces))):
        if isinstance(item, Paragraph):
            done += (Words("\n"), *item.inlines())
            has_room = box.right - item.box.right > item.size * _ROOM_TO_ANSWER
            if item.lines[-1] is pieces[-1] and item.awaits_result and item.text != "=" and has_room:
                done += (Words(" "), _GAP_IN_A_CELL)
        elif isinstance(item, Placed):
            done += (inline for block in item.blocks for inline in (Words("\n"), *_flattened(block)))
        else:
            done += (Words("\n"), _GAP_IN_A_CELL)
    return merged(done[1:])


def _flattened(block: Prose) -> Iterable[Inline]:
    match block:
        case Passage([Words() as code], "code"):
            return [replace(code, emphasis=Emphasis.CODE)]
        case Passage(inlines):
            return inlines
        case DataTable(_, rows):
            return [
                i
                for row in rows
                for n, cell in enumerate(row)
                for i in (Words(WIDE_SPACE if n else "\n"), *cell)
            ][1:]
    return [_GAP_IN_A_CELL]


def _shaded_cells(read: Sequence[_Read], setting: Setting) -> dict[GridCell, Inlines]:
    """One pale colour, in a table that is mostly filled in, only shows where to write."""
    swatches = _swatches(read)
    colours = {one.ground for one in read if one.cell in swatches}
    is_pale = len(colours) == 1 and luminance(min(colours)) > _PALE
    if is_pale and 2 * sum(bool(one.pieces) for one in read) > len(read):
        return dict.fromkeys(swatches, (_GAP_IN_A_CELL,))
    return {cell: (setting.picture(_swatch(cell.box)),) for cell in swatches}


def _swatches(read: Sequence[_Read]) -> set[GridCell]:
    """Empty cells whose colour is their content, and not that of their whole row or column."""
    in_row = Counter((one.cell.rows.start, ground) for one in read for ground in (one.ground, None))
    in_column = Counter((one.cell.columns.start, ground) for one in read for ground in (one.ground, None))

    def is_swatch(row: int, column: int, colour: str) -> bool:
        is_own = is_shade(colour) and in_column[column, colour] < in_column[column, None] - 1
        return in_row[row, colour] < in_row[row, None] and (is_own or luminance(colour) < _DARK)

    return {
        cell
        for cell, pieces, ground in read
        if ground and not pieces and is_swatch(cell.rows.start, cell.columns.start, ground)
    }


def _swatch(cell: Box) -> Box:
    inner, (across, down) = cell.grown(-PADDING), _SWATCH
    return inner.within(Box(inner.left, inner.top, inner.left + across, inner.top + down))


def _has_header(read: Sequence[_Read]) -> bool:
    """The first row is bold or shaded, or has words above numbers and empty cells."""
    top = min(one.cell.rows.start for one in read)
    first = [one for one in read if one.cell.rows.start == top]
    others = [one for one in read if one.cell.rows.start != top]
    head, body = ([line for one in cells for line in one.lines] for cells in (first, others))
    if not (head and others and all(one.pieces for one in first[1:])):
        return False
    is_bold, is_all_bold = (all(line.is_all(Emphasis.STRONG) for line in lines) for lines in (head, body))
    is_shaded = first[-1].ground not in {"", *(one.ground for one in others if one.cell.columns.start)}
    is_worded = all(line.word_count and not (line.has_gap or marker_of(line)) for line in head)
    unworded = sum(not any(line.word_count for line in one.lines) for one in others)
    return (is_bold and not is_all_bold) or is_shaded or (is_worded and 3 * unworded >= len(others))
