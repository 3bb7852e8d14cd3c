"""A ruled grid as a table, or as boxes that are read one by one where it only sets things out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import median

from handoutkit.colours import is_vivid, luminance
from handoutkit.content.nodes import DataTable, Emphasis, Gap, Inline, Inlines, Passage, Words, WritingLines
from handoutkit.readers.merged_cells import Cell, plain_tables
from handoutkit.readers.pages.figures import labels_it
from handoutkit.readers.pages.grids import Grid, GridCell
from handoutkit.readers.pages.inlines import merged
from handoutkit.readers.pages.lines import Line, lines_of
from handoutkit.readers.pages.markers import marker_of
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.pages.paragraphs import Paragraph, paragraphs_of
from handoutkit.readers.pages.pieces import Frame, Piece, Placed, Ruled, unframed
from handoutkit.readers.pages.room import lines_in
from handoutkit.readers.pages.setting import Marks, Setting, take

Arrange = Callable[[Marks, Box, Setting], list[Piece]]

# In ems.
_LARGEST_SQUARE = 3.6
_ROOM_TO_ANSWER = 2
_THINNEST_CELL = 0.65
_FARTHEST_HEADING, _FARTHEST_CLUE = 1.2, 8

_GAP_IN_A_CELL = Gap(8)
_MOST_SQUARES = 20  # across or down; a finer grid is graph paper
_DARK = 0.3  # luminance
_LONGEST_IN_A_ROW = 160  # characters; a single row with more is columns of text
_PADDING, _LARGEST_ARROWHEAD = 2, 9  # points


def is_a_drawing(grid: Grid, marks: Marks, setting: Setting) -> bool:
    """Whether it is a diagram, a crossword or graph paper, whose meaning is in its shape."""
    box, size = grid.box, setting.size
    near = [word for word in marks.words if box.grown(size * 8).meets(word.box)]
    words = [word for word in near if box.has_centre_of(word.box)]
    written = {(grid.row_at(word.box.y), grid.column_at(word.box.x)) for word in words}
    if _is_crossed(grid, marks):
        return True
    if len(written) > len(grid.cells) * 0.4 and (grid.is_closed or len(written) > 1):
        return False
    if not grid.is_closed and len(written) < 2:
        return True
    is_shaded = any(
        _means_something(fill.colour) and box.has_centre_of(fill.box) and fill.box.area < box.area * 0.9
        for fill in marks.fills
    )
    outside = lines_of((word for word in near if word not in words), setting.is_mirrored)
    labels = [line for line in outside if labels_it(line, box, size, others=outside) and line.word_count < 2]
    width, height = (median(getattr(cell.box, side) for cell in grid.cells) for side in ("width", "height"))
    if max(width, height) > size * _LARGEST_SQUARE:
        return not written and (is_shaded or any(not _has_a_word(line) for line in labels))
    has_drawings = any(box.has_centre_of(drawing.box) for drawing in marks.drawings)
    has_clue_numbers = bool(words) and median(word.size for word in words) < min(height * 0.45, size * 0.8)
    is_fine = max(len(grid.xs), len(grid.ys)) > _MOST_SQUARES + 1 and abs(width - height) < height / 3
    is_plain = grid.is_regular and grid.is_closed and not (has_drawings or has_clue_numbers or is_fine)
    is_labelled = len(labels) > 1 or with_lines_beside(grid, marks, setting) != box
    return len(grid.cells) > 1 and (is_shaded or is_labelled or not is_plain)


def with_lines_beside(grid: Grid, marks: Marks, setting: Setting) -> Box:
    """Its box, and with it the clues or lines to write on, if each row has one beside it."""
    box = grid.box
    beside = Box(box.right, box.top, box.right + setting.size * _FARTHEST_CLUE, box.bottom + _PADDING)
    lines = lines_of((word for word in marks.words if word.left > box.right), setting.is_mirrored)
    clues = [
        mark
        for mark in (*(line.box for line in lines if line.word_count < 2), *marks.rules)
        if mark.left > box.right and beside.meets(mark)
    ]
    return around([box, *clues]) if len(clues) == len(grid.ys) - 1 > 2 else box


def _has_a_word(line: Line) -> bool:
    return any(len(word.text) > 2 and word.text.isalpha() for word in line.words)


def _means_something(colour: str) -> bool:
    return is_vivid(colour) or luminance(colour) < _DARK * 2


def _is_crossed(grid: Grid, marks: Marks) -> bool:
    """A drawing lies across its rules, or points at it."""
    for drawing in marks.drawings:
        reach = -_PADDING * 2 if drawing.is_image or len(grid.cells) > 1 else _PADDING
        is_arrowhead = (
            not drawing.is_image
            and _PADDING < max(drawing.box.width, drawing.box.height) < _LARGEST_ARROWHEAD
        )
        leeway = -_PADDING / 4 if is_arrowhead else _PADDING * 2
        if drawing.box.meets(grid.box.grown(reach)) and not any(
            cell.box.grown(leeway).holds(drawing.box) for cell in grid.cells
        ):
            return True
    return False


def with_outer_headings(grid: Grid, marks: Marks, setting: Setting) -> Grid:
    """Headings may stand outside the rules: one before each row, or one above each column."""
    box, size = grid.box, setting.size
    rows, columns = len(grid.ys) - 1, len(grid.xs) - 1
    if min(rows, columns) < 2:
        return grid
    lines = lines_of((word for word in marks.words if not box.has_centre_of(word.box)), setting.is_mirrored)
    before = [line for line in lines if box.top < line.box.y < box.bottom and line.box.right < box.left]
    if len({grid.row_at(line.box.y) for line in before}) == len(before) >= max(rows - 1, 2) and not any(
        map(marker_of, before)
    ):
        left = min(line.box.left for line in before) - _PADDING
        shifted = [c._replace(columns=range(c.columns.start + 1, c.columns.stop + 1)) for c in grid.cells]
        added = [
            GridCell(range(r, r + 1), range(1), Box(left, grid.ys[r], box.left, grid.ys[r + 1]))
            for r in range(rows)
        ]
        grid = replace(grid, xs=[left, *grid.xs], cells=added + shifted)
    above = [
        line
        for line in lines
        if 0 < box.top - line.baseline < size * _FARTHEST_HEADING and line.box.shared_width(grid.box) > 0
    ]
    places = {(grid.column_at(line.box.left + 1), grid.column_at(line.box.right - 1)) for line in above}
    if len(places) == len(above) >= max(columns - 1, 2) and all(start == end for start, end in places):
        top = min(line.box.top for line in above)
        shifted = [c._replace(rows=range(c.rows.start + 1, c.rows.stop + 1)) for c in grid.cells]
        added = [
            GridCell(range(1), range(c, c + 1), Box(grid.xs[c], top, grid.xs[c + 1], box.top))
            for c in range(len(grid.xs) - 1)
        ]
        grid = replace(grid, ys=[top, *grid.ys], cells=added + shifted)
    return grid


def take_grid(grid: Grid, marks: Marks, setting: Setting, arrange: Arrange) -> Piece:
    inside = marks.take_within(grid.box)
    grounds = {cell: _ground(cell.box, inside) for cell in grid.cells}
    take(
        inside.fills,
        lambda fill: (
            fill.box.height > setting.size * 1.7
            and any(fill.box.has_centre_of(c.box) for c in grid.cells)
            or fill.colour in grounds.values()
        ),
    )
    read = {}
    for cell in grid.cells:
        own = inside.take_within(cell.box)
        if own.words or min(cell.box.width, cell.box.height) > setting.size * _THINNEST_CELL:
            own.fields.clear()
            read[cell] = arrange(own, cell.box.grown(-_PADDING), setting)
    marks.words += inside.words
    marks.drawings += inside.drawings
    rows = len({cell.rows.start for cell in read})
    read = {cell: pieces for cell, pieces in read.items() if pieces or rows < 2 or len(cell.rows) < rows}
    orders = [order for pieces in read.values() for piece in pieces for order in piece.orders]
    if _only_sets_out(read):
        frames = [
            framed(cell.box, pieces, setting)
            for cell, pieces in read.items()
            if pieces or len(read) == 1 or len({c.columns for c in read}) == 1
        ]
        if all(frame.orders for frame in frames):
            frames.sort(key=lambda frame: min(frame.orders))
        return Frame(grid.box, list(frames))
    swatches = _swatches({cell: grounds[cell] for cell, pieces in read.items() if not pieces}, grounds)
    cells = [
        Cell(
            cell.rows,
            cell.columns,
            (setting.picture(_swatch(cell.box)),) if cell in swatches else _inlines(pieces, cell.box),
        )
        for cell, pieces in read.items()
    ]
    return Placed(grid.box, list(plain_tables(cells, _has_header(read, grounds))), orders)


def framed(box: Box, pieces: list[Piece], setting: Setting) -> Frame:
    """The room that is left under its text is for writing in."""
    if not pieces:
        count = max(lines_in(box.height, setting.size), 1)
        return Frame(box, [Placed(box, [WritingLines(count, is_box=count > 1)])])
    held = around(piece.box for piece in pieces)
    if isinstance(first := pieces[0], Line):
        first.starts_paragraph = True
    if isinstance(pieces[-1], Line) and (
        count := lines_in(box.bottom - held.bottom - (held.top - box.top), setting.size)
    ):
        pieces = [*pieces, Placed(box._replace(top=held.bottom), [WritingLines(count, is_box=count > 4)])]
    return Frame(box, pieces)


def _only_sets_out(read: dict[GridCell, list[Piece]]) -> bool:
    if len({cell.columns.start for cell in read}) < 2:
        return True
    for pieces in read.values():
        flat = list(unframed(pieces))
        if any(
            isinstance(b, DataTable) and not _is_words_only(b)
            for p in flat
            if isinstance(p, Placed)
            for b in p.blocks
        ):
            return True
        lines = [piece for piece in flat if isinstance(piece, Line)]
        if sum(line.text.endswith(":") for line in lines) > 2:  # a form
            return True
        if sum(isinstance(piece, Ruled) for piece in flat) > 1 and any(line.is_prose for line in lines):
            return True
        if (
            len({cell.rows.start for cell in read}) <= 2
            and sum(len(line.text) for line in lines)
            > _LONGEST_IN_A_ROW * len({cell.rows.start for cell in read}) ** 2
        ):
            return True
    return False


def _is_words_only(table: DataTable) -> bool:
    """Two or three words that happen to stand in line within a cell."""
    return len(table.rows) * len(table.header) <= 6 and not any(table.header) and all(map(all, table.rows))


def _inlines(pieces: Sequence[Piece], box: Box) -> Inlines:
    done: list[Inline] = []
    for item in paragraphs_of(list(unframed(pieces))):
        if isinstance(item, Paragraph):
            done += (Words("\n"), *item.inlines())
            room = (box.right - item.box.right) / item.lines[-1].size
            if item.lines[-1] is pieces[-1] and item.text[1:].endswith("=") and room > _ROOM_TO_ANSWER:
                done += (Words(" "), _GAP_IN_A_CELL)
        elif isinstance(item, Ruled):
            done += (Words("\n"), _GAP_IN_A_CELL)
        elif isinstance(item, Placed):
            done += (inline for block in item.blocks for inline in (Words("\n"), *_flattened(block)))
    return merged(done[1:])


def _flattened(block: object) -> Iterator[Inline]:
    if isinstance(block, Passage):
        yield from (
            replace(i, emphasis=Emphasis.CODE) if block.kind == "code" and isinstance(i, Words) else i
            for i in block.inlines
        )
    elif isinstance(block, DataTable):
        parts = [
            i
            for row in block.rows
            for n, cell in enumerate(row)
            for i in (Words("\u2003" if n else "\n"), *cell)
        ]
        yield from parts[1:]
    else:
        yield _GAP_IN_A_CELL


def _ground(box: Box, marks: Marks) -> str:
    return next((f.colour for f in reversed(marks.fills) if f.box.within(box).area > box.area * 0.6), "")


def _swatches(empty: dict[GridCell, str], grounds: dict[GridCell, str]) -> set[GridCell]:
    """Empty cells whose colour is their content, and not that of their whole row or column."""
    by_row = Counter((cell.rows.start, colour) for cell, colour in grounds.items())
    by_column = Counter((cell.columns.start, colour) for cell, colour in grounds.items())
    rows, columns = (
        Counter(cell.rows.start for cell in grounds),
        Counter(cell.columns.start for cell in grounds),
    )
    return {
        cell
        for cell, colour in empty.items()
        if colour
        and by_row[cell.rows.start, colour] < rows[cell.rows.start]
        and (
            _means_something(colour)
            and by_column[cell.columns.start, colour] < columns[cell.columns.start] - 1
            or luminance(colour) < _DARK
        )
    }


def _swatch(cell: Box) -> Box:
    inner = cell.grown(-_PADDING)
    return inner._replace(right=inner.left + min(inner.width, 30), bottom=inner.top + min(inner.height, 20))


def _has_header(read: dict[GridCell, list[Piece]], grounds: dict[GridCell, str]) -> bool:
    top = min(cell.rows.start for cell in read)
    first = [cell for cell in read if cell.rows.start == top]
    others = [cell for cell in read if cell.rows.start != top]
    if not others or not all(read[cell] for cell in first[1:]):
        return False

    def lines(cells: Sequence[GridCell]) -> list[Line]:
        return [piece for cell in cells for piece in unframed(read[cell]) if isinstance(piece, Line)]

    head, body = lines(first), lines(others)
    is_bold = all(line.is_all(Emphasis.STRONG) for line in head) and not all(
        line.is_all(Emphasis.STRONG) for line in body
    )
    is_shaded = bool(grounds[first[-1]]) and grounds[first[-1]] not in {
        grounds[cell] for cell in others if cell.columns.start
    }
    is_worded = all(line.word_count for line in head) and not any(
        line.has_gap or marker_of(line) for line in head
    )
    is_over_data = (
        sum(not any(line.word_count for line in lines([cell])) for cell in others) >= len(others) / 3
    )
    return bool(head) and (is_bold or is_shaded or (is_worded and is_over_data))
