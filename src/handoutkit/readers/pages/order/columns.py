"""The order of reading: down the page, and column by column where there are columns."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from math import inf

from handoutkit.content.nodes import Emphasis, Passage, Picture
from handoutkit.readers.pages.clusters import gutters_between
from handoutkit.readers.pages.drawn.captions import LARGEST_IN_A_TABLE
from handoutkit.readers.pages.marks import OBJECT, Box, Word, around
from handoutkit.readers.pages.order.across import read_across
from handoutkit.readers.pages.order.aligned import as_matching, read_rows
from handoutkit.readers.pages.pieces import Frame, Piece, Placed, Ruled, orders_of, unframed
from handoutkit.readers.pages.text.inlines import gap_of
from handoutkit.readers.pages.text.lines import Line
from handoutkit.readers.pages.text.markers import marker_of

Band = list[Piece]  # pieces that no level cut can part
Gutter = tuple[float, float]

# In ems.
_NARROWEST_GUTTER = 0.7
_TALLEST_IN_COLUMNS = 1.6  # a gap right across; only where the file has no order of its own
_TALLEST_CELL = 4  # lines, in a table without rules
_LONGEST_CARD = 14  # words


def in_reading_order(pieces: Sequence[Piece], column: Box, size: float) -> list[Piece]:
    bands, done, ordered = _bands(pieces), 0, list[Piece]()
    index = 0
    while index < len(bands):
        if not (gaps := _gutters(bands[index], size)):
            index += 1
            continue
        stretch, gutter = max(
            (_stretch(bands, index, done, gap, size) for gap in gaps),
            key=lambda found: _weight(bands, *found),
        )
        ordered += (piece for band in bands[done : stretch.start] for piece in _down(band, column))
        ordered += _beside_gutter(bands[stretch.start : stretch.stop], gutter, column, size)
        index = done = stretch.stop
    return ordered + [piece for band in bands[done:] for piece in _down(band, column)]


def _core(piece: Piece) -> Box:
    """Lines that are set close overlap a little."""
    if isinstance(piece, Line):
        return piece.box._replace(top=piece.baseline - piece.size * 0.55, bottom=piece.baseline)
    return (
        piece.box.grown(0, 3)
        if isinstance(piece, Ruled)
        else piece.box.grown(0, -min(2, piece.box.height / 2))
    )


def _bands(pieces: Sequence[Piece]) -> list[Band]:
    bands: list[Band] = []
    bottom = -inf
    for box, piece in sorted(((_core(piece), piece) for piece in pieces), key=lambda pair: pair[0].top):
        if box.top >= bottom:
            bands.append([])
        bands[-1].append(piece)
        bottom = max(bottom, box.bottom)
    return bands


def _gutters(pieces: Sequence[Piece], size: float) -> list[Gutter]:
    return gutters_between((piece.box for piece in pieces), size * _NARROWEST_GUTTER)


def _narrowed(gutter: Gutter, band: Band, size: float) -> Gutter | None:
    free = [gutter]
    for box in (piece.box for piece in band):
        free = [
            part
            for a, b in free
            for part in ((a, min(b, box.left)), (max(a, box.right), b))
            if part[1] - part[0] >= size * _NARROWEST_GUTTER
        ]
    return free[-1] if free else None


def _stretch(
    bands: Sequence[Band], index: int, first: int, gutter: Gutter, size: float
) -> tuple[range, Gutter]:
    """The bands above and below this one that leave its gutter free."""
    start, stop = index, index + 1
    while stop < len(bands) and (narrower := _narrowed(gutter, bands[stop], size)):
        gutter, stop = narrower, stop + 1
    while start > first and (narrower := _narrowed(gutter, bands[start - 1], size)):
        gutter, start = narrower, start - 1
    return range(start, stop), gutter


def _weight(bands: Sequence[Band], stretch: range, gutter: Gutter) -> tuple[int, float]:
    start, end = gutter
    return sum(len(bands[index]) for index in stretch if _straddles(bands[index], gutter)), end - start


def _straddles(pieces: Sequence[Piece], gutter: Gutter) -> bool:
    return len({piece.box.x < gutter[0] for piece in pieces}) == 2


def _beside_gutter(bands: Sequence[Band], gutter: Gutter, column: Box, size: float) -> Iterator[Piece]:
    for is_split, group in groupby(_chunks(bands, gutter, size), lambda chunk: _straddles(chunk, gutter)):
        chunks = list(group)
        pieces = [piece for chunk in chunks for piece in chunk]
        if not is_split:
            yield from in_reading_order(pieces, column, size)
            continue
        gutters = _gutters(pieces, size) or [gutter]
        rows = [_parted(chunk, gutters) for chunk in chunks]
        if matching := as_matching(_parted(pieces, gutters)):
            yield matching
        elif (
            len(rows) > 1
            and all(_is_cell(cell, size) for row in rows for cell in row)
            and not all(isinstance(p, Placed) for p in pieces)
        ):
            yield from read_rows([[_lines(cell, column, size) for cell in row] for row in rows])
        else:
            for chunk in chunks:
                yield from _columns(chunk, gutter, column, size)


def _chunks(bands: Sequence[Band], gutter: Gutter, size: float) -> list[Band]:
    """Bands gathered so that all of one chunk is read before the next: a row, or a set of columns."""
    orders = list(map(orders_of, bands))
    if any(orders):
        latest = list(accumulate((max(own, default=-inf) for own in orders), max))
        earliest = list(accumulate((min(own, default=inf) for own in reversed(orders)), min))[::-1]
        cuts = [before <= after for before, after in zip(latest, earliest[1:], strict=False)]
    else:
        cuts = _cuts_by_look(bands, gutter, size)
    chunks = [list(bands[0])]
    for band, is_cut in zip(bands[1:], cuts, strict=True):
        chunks += [[]] if is_cut else []
        chunks[-1] += band
    return chunks


def _cuts_by_look(bands: Sequence[Band], gutter: Gutter, size: float) -> list[bool]:
    """Columns hold running text, or numbers that count downwards. Anything else is read in rows."""
    if at := _next_section(bands, gutter):
        return [*_cuts_by_look(bands[:at], gutter, size), True, *_cuts_by_look(bands[at:], gutter, size)]
    sides = _parted([piece for band in bands for piece in band], [gutter])
    lines = [[piece for piece in side if isinstance(piece, Line)] for side in sides]
    numbers = [
        [m.number for line in side if (m := marker_of(line)) and m.numerals and m.numerals.counting == "1"]
        for side in lines
    ]
    if all(numbers) and max(numbers[0]) < min(numbers[1]):
        return [False] * (len(bands) - 1)
    if not all(len(side) > 2 and 2 * sum(line.is_prose for line in side) >= len(side) for side in lines):
        return [True] * (len(bands) - 1)
    boxes = [around(piece.box for piece in band) for band in bands]
    return [
        below.top - above.bottom > size * _TALLEST_IN_COLUMNS
        and not (_straddles(bands[n], gutter) and _straddles(bands[n + 1], gutter))
        for n, (above, below) in enumerate(pairwise(boxes))
    ]


def _next_section(bands: Sequence[Band], gutter: Gutter) -> int:
    """Where a short heading has nothing beside it, and ends numbered tasks that stood side by side."""
    for at in range(1, len(bands) - 1):
        match bands[at]:
            case [Line() as line] if line.box.x < gutter[0] and _is_a_section(line):
                numbered = [p for p in bands[at - 1] if isinstance(p, Line) and marker_of(p)]
                if _straddles(numbered, gutter) and _straddles(bands[at + 1], gutter):
                    return at
    return 0


def _is_a_section(line: Line) -> bool:
    marker = marker_of(line)
    return line.word_count > 1 and (bool(marker and marker.is_capital) or line.is_all(Emphasis.STRONG))


def _parted(pieces: Sequence[Piece], gutters: Sequence[Gutter]) -> list[list[Piece]]:
    parts: list[list[Piece]] = [[] for _ in range(len(gutters) + 1)]
    for piece in pieces:
        parts[sum(piece.box.x > start for start, _ in gutters)].append(piece)
    return parts


def _is_cell(pieces: Sequence[Piece], size: float) -> bool:
    """A few lines, a few words in a frame, a line to write on, or one small picture."""
    match pieces:
        case [Placed(box, [Passage([Picture()])])]:
            return max(box.width, box.height) < size * LARGEST_IN_A_TABLE
        case [Ruled()]:
            return True
        case [Frame()]:
            held = list(unframed(pieces))
            lines = [piece for piece in held if isinstance(piece, Line)]
            return lines == held and sum(line.word_count for line in lines) <= _LONGEST_CARD
    return all(isinstance(piece, Line) for piece in pieces) and len(_bands(pieces)) <= _TALLEST_CELL


def _lines(cell: Sequence[Piece], column: Box, size: float) -> list[Line]:
    match cell:
        case [Placed(box, [Passage([inline])])]:
            word = Word(OBJECT, box.left, box.right, box.y, size, inline=inline, ink=box)
        case [Ruled(box)]:
            word = Word(OBJECT, box.left, box.right, box.y, size, inline=gap_of(box.width, size))
        case _:
            pieces = (piece for band in _bands(list(unframed(cell))) for piece in _down(band, column))
            return [piece for piece in pieces if isinstance(piece, Line)]
    return [Line([word], False, column)]


def _columns(chunk: Band, gutter: Gutter, column: Box, size: float) -> Iterator[Piece]:
    if _is_one_row(chunk):
        yield from _down(chunk, column)
        return
    sides = _parted(chunk, [gutter])
    are_pictures = [all(isinstance(piece, Placed) and piece.is_picture for piece in side) for side in sides]
    are_frames = [all(isinstance(piece, Frame) for piece in side) for side in sides]
    for number, side in enumerate(sides):
        box = around(piece.box for piece in side)
        is_flowing = sum(isinstance(piece, Line) and piece.is_prose for piece in side) > 2
        right = (
            column.right if number else gutter[1] - size if are_pictures[1] and not is_flowing else box.right
        )
        ordered = in_reading_order(
            side, Box(box.left, box.top, right, around(p.box for p in chunk).bottom), size
        )
        is_a_side_box = are_frames[number] and any(isinstance(piece, Line) for piece in sides[not number])
        for piece in unframed(ordered):
            if not isinstance(piece, Ruled) and (
                is_a_side_box or (are_pictures[number] and not all(are_pictures))
            ):
                piece.is_aside = True
        yield from ordered


def _is_one_row(pieces: Sequence[Piece]) -> bool:
    first = pieces[0]
    return isinstance(first, Line) and all(isinstance(p, Line) and p.is_level_with(first) for p in pieces)


def _down(band: Band, column: Box) -> Iterator[Piece]:
    """Pieces that no gutter parts. Lines on one baseline are read across."""
    rows: list[list[Line]] = []
    for line in sorted((piece for piece in band if isinstance(piece, Line)), key=lambda line: line.baseline):
        line.column = column
        if rows and line.is_level_with(rows[-1][0]):
            rows[-1].append(line)
        else:
            rows.append([line])
    others = [piece for piece in band if not isinstance(piece, Line)]
    for piece in others:
        if isinstance(piece, Placed) and piece.is_picture and len(rows) > 1:
            piece.is_aside = True
    groups: list[Sequence[Piece]] = [*map(read_across, rows), *([piece] for piece in others)]
    for group in sorted(groups, key=lambda group: (_core(group[0]).top, group[0].box.left)):
        yield from group
