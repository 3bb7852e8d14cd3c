"""A table as data, or as the text and places to write that it only sets out."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import median_low

from handoutkit.colours import WHITE, is_vivid, shade_name
from handoutkit.content import nodes
from handoutkit.estimate.invisible import is_shut
from handoutkit.estimate.tables import (
    cells_by_place,
    is_for_layout,
    is_grid,
    is_word_bank,
    merged_away,
    title_of,
)
from handoutkit.office.model import Cell, Flow, Row, Table
from handoutkit.readers import merged_cells
from handoutkit.readers.inlines import gap, without_own_look
from handoutkit.readers.office import remarks
from handoutkit.readers.office.cells import has_dark_ground, in_one_cell, is_written
from handoutkit.readers.office.column_sums import holds_column_sum, sums_in_cells
from handoutkit.readers.office.entries import Entry, Room, Text
from handoutkit.readers.office.lists import with_mark
from handoutkit.readers.office.own_parts import as_bank
from handoutkit.readers.office.room import LINE_TO_WRITE_ON, lines_within
from handoutkit.readers.office.source import Source
from handoutkit.readers.office.stacked_fractions import stacked_fractions
from handoutkit.readers.office.table_parts import Places, parts_of, starts_with_header

_LONGEST_DATA = 200  # characters in a cell of a table without a header
_MOST_LINES_OF_DATA = 3  # the same, in paragraphs
_FEWEST_SAMPLES = 3  # colours
_QUESTION = re.compile(r"[(Q]?(?:(?P<number>\d{1,3})|(?P<letter>[a-z]))[.)]\s")
_IN_A_HEADER = 12  # letters in a gap

_Texts = dict[Cell, nodes.Inlines]
_Held = dict[Cell, list[Entry]]


def table_entries(table: Table, source: Source, read: Callable[[Flow], list[Entry]]) -> Iterator[Entry]:
    shut = {cell for row in table.rows if is_shut(row.format.height, row.format.exact) for cell in row.cells}
    unseen = {cell for cell in shut if not cell.spans_rows} | merged_away(table)
    held = {cell: [] if cell in unseen else read(cell.flow) for cell in table.cells}
    if not held:
        return
    is_bank = is_word_bank(table) and not is_grid(table)
    is_headed = not is_bank and _is_headed(cells_by_place(table)[bool(title_of(table)) :], source)
    texts = {cell: in_one_cell(entries) for cell, entries in held.items()}
    if maths := _as_maths(table, texts):
        yield from maths
    elif not is_headed and (questions := _in_order_of_numbers(table, held)):
        rows = {cell: row for row in table.rows for cell in row.cells}
        yield from (entry for cell in questions for entry in _of_cell(cell, rows[cell], held[cell], source))
        return
    elif _only_sets_out(table, held, is_headed):
        yield from _as_flow(table, held, source, is_headed and not title_of(table))
        return
    elif is_bank:
        yield from [Text(texts.pop(title))] if (title := title_of(table)) and texts[title] else []
        yield as_bank(list(texts.values()))
    else:
        lines = _lines_to_write(table, texts, source)
        texts |= _shaded(table, texts, source, is_headed)
        used = {cell for cell, entries in held.items() if texts[cell] or any(map(is_written, entries))}
        for places in parts_of(table, used):
            yield from _as_data(places, texts, used, lines, source)
    yield from (entry for entries in held.values() for entry in entries if isinstance(entry, nodes.PageMark))


def _is_headed(places: Places, source: Source) -> bool:
    """We mark every header of our own."""
    if not source.own.has_our_styles:
        return starts_with_header(places)
    return any(cell and cell.table.rows[0].format.header for row in places[:1] for cell in row)


def _as_maths(table: Table, texts: _Texts) -> Sequence[Entry]:
    places = cells_by_place(table)
    typed = [[nodes.plain_text(texts[cell]) if cell else "" for cell in row] for row in places]
    is_only_text = all(isinstance(i, nodes.Words | nodes.Gap) for text in texts.values() for i in text)
    return stacked_fractions(places, texts) or (sums_in_cells(typed) if is_only_text else [])


def _in_order_of_numbers(table: Table, held: _Held) -> list[Cell]:
    """Its cells, if each is a question and they count on, whether across or down."""
    firsts = {cell: next(filter(is_written, entries), None) for cell, entries in held.items()}
    cells = [cell for cell, first in firsts.items() if first]
    ranks = {cell: rank for cell in cells if (rank := _rank(firsts[cell])) is not None}
    has_cells_to_fill = table.ruled and len(cells) < len(held) - (firsts[table.cells[-1]] is None)
    if has_cells_to_fill or not 1 < len(ranks) == len(cells):
        return []
    cells.sort(key=ranks.__getitem__)
    counts_on = all(ranks[one] + 1 == ranks[other] for one, other in pairwise(cells))
    return cells + [cell for cell in held if cell not in ranks and not cell.ruled] if counts_on else []


def _rank(entry: Entry | None) -> int | None:
    """Lettered cells that ask nothing may be two sides to match."""
    if not isinstance(entry, Text) or not (found := _QUESTION.match(nodes.plain_text(with_mark(entry)))):
        return None
    if found["number"]:
        return int(found["number"])
    return ord(found["letter"]) if entry.cue.asks or "_" in entry.cue.text or "=" in entry.cue.text else None


def _only_sets_out(table: Table, held: _Held, is_headed: bool) -> bool:
    entries = [entry for entries in held.values() for entry in entries]
    if all(len(row.cells) == 1 for row in table.rows) or any(isinstance(e, nodes.DataTable) for e in entries):
        return True
    if is_headed:
        return False
    if any(isinstance(entry, nodes.Heading) for entry in entries) or any(
        map(holds_column_sum, held.values())
    ):
        return True
    if is_for_layout(table) and not is_grid(table):
        return True
    written = [list(filter(is_written, entries)) for entries in held.values()]
    longest = max(sum(len(e.cue.text) for e in found if isinstance(e, Text)) for found in written)
    return longest > _LONGEST_DATA or max(map(len, written)) > _MOST_LINES_OF_DATA


def _as_flow(table: Table, held: _Held, source: Source, is_headed: bool) -> Iterator[Entry]:
    """Row by row. Where the columns have headings, each cell comes after its own."""
    heads = {cell.column: held[cell] for cell in table.rows[0].cells} if is_headed else {}
    for row in table.rows[is_headed:]:
        for cell in (cell for cell in row.cells if not cell.is_covered or any(map(is_written, held[cell]))):
            yield from heads.get(cell.column, [])
            yield from _of_cell(cell, row, held[cell], source)


def _of_cell(cell: Cell, row: Row, entries: list[Entry], source: Source) -> Iterator[Entry]:
    table, used = cell.table, source.ruler.flow_height(cell.flow)
    height = max(row.format.height, used)
    if any(map(is_written, entries)):
        yield from entries
        yield Room((height - used) / source.size if table.ruled else 0, ends_cell=True)
    elif table.ruled and cell.ruled and _has_room(cell, height, source):
        lines = lines_within(height / source.size)
        yield nodes.WritingLines(lines, is_box=lines > 1 or len(table.rows) == len(row.cells) == 1)
    else:
        yield from (entry for entry in entries if isinstance(entry, nodes.PageMark))


def _has_room(cell: Cell, height: float, source: Source) -> bool:
    is_wide = source.ruler.room(cell.flow) >= source.size * LINE_TO_WRITE_ON
    return is_wide and height >= source.size * 0.8 and not has_dark_ground(cell)


def _shaded(table: Table, texts: _Texts, source: Source, is_headed: bool) -> _Texts:
    """A crossword's black squares, a bar's filled parts and samples of colour are no places to write."""
    empty = [cell for row in table.rows[is_headed:] for cell in row.cells if not texts[cell]]
    are_samples = len({cell.format.fill for cell in empty} - {None, WHITE}) >= _FEWEST_SAMPLES
    fills = {
        c: fill
        for c in empty
        if (fill := c.format.fill) and (has_dark_ground(c) or (are_samples and fill != WHITE))
    }
    if fills:
        source.tell(remarks.SHADING, table)
    return {cell: (nodes.Words("■", colour=fill * is_vivid(fill)),) for cell, fill in fills.items()}


def _lines_to_write(table: Table, texts: _Texts, source: Source) -> int:
    heights = [
        max(row.format.height, source.ruler.flow_height(cell.flow))
        for row in table.rows
        for cell in row.cells
        if not texts[cell]
    ]
    return lines_within(median_low(heights or [0]) / source.size)


def _as_data(places: Places, texts: _Texts, used: set[Cell], lines: int, source: Source) -> Iterator[Entry]:
    while len(places) > 1 and len(set(places[0])) == 1 < len(places[0]) and (title := places[0][0]):
        yield from [Text(texts[title])] if texts[title] else []
        places = places[1:]
    first = [cell for cell in places[0] if cell]
    if is_headed := _is_headed(places, source) and any(texts[cell] for cell in first):
        # Unlike any other empty cell, an empty corner is no place to write.
        texts = texts | {cell: (gap(_IN_A_HEADER),) for cell in first if cell in used and not texts[cell]}
    for block in merged_cells.plain_tables(list(_merged(places, texts)), is_headed):
        if isinstance(block, nodes.Passage):
            yield Text(block.inlines)
        else:
            header = tuple(map(without_own_look, block.header))
            yield nodes.DataTable(header, block.rows, lines, shades=block.shades)


def _merged(places: Places, texts: _Texts) -> Iterator[merged_cells.Cell]:
    spots: dict[Cell, list[tuple[int, int]]] = {}
    for y, row in enumerate(places):
        for x, cell in enumerate(row):
            if cell:
                spots.setdefault(cell, []).append((y, x))
            else:
                yield merged_cells.Cell(range(y, y + 1), range(x, x + 1), ())
    for cell, found in spots.items():
        (top, left), (bottom, right) = found[0], found[-1]
        shade = fill if (fill := cell.format.fill) and shade_name(fill) else ""
        yield merged_cells.Cell(range(top, bottom + 1), range(left, right + 1), texts[cell], shade)
