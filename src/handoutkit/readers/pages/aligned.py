"""Text that is set out across the page without rules: options, sums in rows, matching, and plain tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from handoutkit.content.cues import MARKS
from handoutkit.content.nodes import DataTable, Emphasis, Inlines, Matching, Words
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.inlines import gap_of, merged, without_start
from handoutkit.readers.pages.lines import Line, one_line
from handoutkit.readers.pages.markers import Marker, is_only_a_marker, marker_of
from handoutkit.readers.pages.marks import OBJECT, Box, Word, around
from handoutkit.readers.pages.pieces import Piece, Placed

# In ems.
_FARTHEST_MARKER = 5.0
_ROOM_TO_WRITE = 2.5
_BETWEEN_ROWS = 4.0
_STRETCHED_SPACE = 2.0  # the widest that justifying makes


_BARE_NUMBER = re.compile(r"[1-9]\d{0,2}")
_WANTS_AN_ANSWER = (":", "=", "→")

Cell = Sequence[Line]


def with_labels_joined(lines: list[Line]) -> list[Line]:
    """A number in the margin, and the marks at the other, belong to the line that they are level with."""
    lines = sorted(lines, key=lambda line: line.box.left)
    _number_lines(lines)
    for label in [line for line in lines if len(line.words) <= 4]:
        is_bare = bool(_BARE_NUMBER.fullmatch(label.text) or re.fullmatch("[a-hA-H]", label.text))
        is_marks = bool(MARKS.fullmatch(label.text))
        if label not in lines or not (is_bare or is_marks or is_only_a_marker(label)):
            continue
        level = [line for line in lines if line is not label and line.is_level_with(label)]
        before, after = (
            [line for line in level if (line.box.x > label.box.x) == side] for side in (False, True)
        )
        if after and after[0].box.left - label.box.right < label.size * _FARTHEST_MARKER:
            other = after[0]
            if (
                is_only_a_marker(other)
                and not marker_of(label)
                or (is_bare and (before or len(after) > 2 or other.word_count < 2))
            ):
                continue
            if label.text == "o":
                label.words[0].text = "◦"
            label.has_bare_number = is_bare
        elif before and not after and (is_marks or label.text == "☐"):
            other = before[-1]
        else:
            continue
        lines[lines.index(other)] = one_line([label, other])
        lines.remove(label)
    return lines


def _number_lines(lines: list[Line]) -> None:
    """The lines of a text to read have numbers in the margin. Each goes before its line, as "[5]"."""
    numbers = [line for line in lines if _BARE_NUMBER.fullmatch(line.text)]
    for margin in clusters(numbers, lambda number: number.box._replace(top=0, bottom=0)):
        margin.sort(key=lambda number: number.baseline)
        pairs = [
            (number, line)
            for number in margin
            for line in lines
            if line.word_count and line.is_level_with(number)
        ]
        if len(pairs) == len(margin) > 1 and _count_lines(pairs):
            _put_numbers_in(pairs, lines)


def _count_lines(pairs: Sequence[tuple[Line, Line]]) -> bool:
    """Whether they count the lines of running text, and not questions."""
    steps = [(int(b.text) - int(a.text), b.baseline - a.baseline) for (a, _), (b, _) in pairwise(pairs)]
    if any(count <= 0 or height < count * pairs[0][1].size for count, height in steps):
        return False
    runs_on = sum(line.is_prose and line.text[0].islower() for _, line in pairs)
    is_prose = 2 * sum(line.word_count > 2 for _, line in pairs) > len(pairs)
    return is_prose and (
        all(count > 2 for count, _ in steps) or (len(pairs) > 3 and 3 * runs_on > len(pairs))
    )


def _put_numbers_in(pairs: Sequence[tuple[Line, Line]], lines: list[Line]) -> None:
    for number, line in pairs:
        first = line.words[0]
        label = Word(
            f"[{number.text}]",
            first.left,
            first.left,
            line.baseline,
            line.size,
            order=first.order,
            tag=first.tag,
        )
        first.is_spaced = True
        lines[lines.index(line)] = Line([label, *line.words], line.is_mirrored)
        lines.remove(number)


def read_row(row: Sequence[Line]) -> list[Line]:
    """Lines on one baseline are one line, but for options and fields, each of which gets its own."""
    parts = [part for line in sorted(row, key=lambda line: line.box.left) for part in _options_in(line)]
    groups = [[parts[0]]]
    for before, line in pairwise(parts):
        room = line.box.left - before.box.right
        is_apart = room > line.size * _STRETCHED_SPACE
        is_field = (
            is_apart and line.text.endswith(_WANTS_AN_ANSWER) and before.text.endswith(_WANTS_AN_ANSWER)
        )
        if (
            before.text.endswith(_WANTS_AN_ANSWER)
            and room > line.size * _ROOM_TO_WRITE
            and (is_field or ":" in line.text)
        ):
            groups[-1].append(_gap_after(before, room))
        is_next_field = (
            is_apart
            and (before.has_gap or groups[-1][-1] is not before)
            and (line.has_gap or ":" in line.text)
            and line.word_count + line.text.count("=")
        )
        is_option = marker_of(line) and not is_only_a_marker(line) and not MARKS.fullmatch(line.text)
        if is_next_field or is_option or (is_apart and before.is_prose and line.is_prose):
            groups.append([])
        groups[-1].append(line)
    last = parts[-1]
    if len(parts) > 1 and last.text.endswith(_WANTS_AN_ANSWER) and parts[-2].text.endswith(_WANTS_AN_ANSWER):
        groups[-1].append(_gap_after(last, min(last.box.left - parts[-2].box.right, last.size * 10)))
    lines = [group[0] if len(group) == 1 else one_line(group) for group in groups]
    for line in lines:
        line.starts_paragraph |= len(lines) > 1
    return lines


def _options_in(line: Line) -> Iterator[Line]:
    """Options that are typed with only a space or two between them."""
    start, marker = 0, marker_of(line) if len(line.words) > 3 else None
    for index in range(2, len(line.words) - 1) if marker and (marker.numerals or marker.is_box) else ():
        word, before = line.words[index], line.words[index - 1]
        if (
            marker
            and len(word.text) <= 4
            and word.left - before.right > line.size * (0.2 if marker.is_box else 0.4)
        ):
            following = marker_of(Line(line.words[index : index + 2], line.is_mirrored), marker)
            if following and following.follows(marker):
                yield Line(line.words[start:index], line.is_mirrored, line.column)
                start, marker = index, following
    yield Line(line.words[start:], line.is_mirrored, line.column) if start else line


def _gap_after(line: Line, room: float) -> Line:
    left = line.box.right + line.size / 3
    gap = Word(OBJECT, left, left + room / 2, line.baseline, line.size, inline=gap_of(room, line.size))
    return Line([gap], line.is_mirrored)


def read_rows(rows: Sequence[Sequence[Cell]], column: Box) -> Iterator[Piece]:
    """Cells that are tasks by themselves follow each other. Any others are a table."""
    cells = [cell for row in rows for cell in row if cell]
    markers = [marker_of(cell[0]) for cell in cells]
    is_stretched = len(rows) < 3 and all(
        after[0].box.left - before[0].box.right < before[0].size * _STRETCHED_SPACE
        and before[0].word_count + after[0].word_count > 4
        for row in rows
        for before, after in pairwise(filter(None, row))
    )
    are_tasks = [
        bool(m) or cell[-1].text.endswith(_WANTS_AN_ANSWER) or (cell[-1].has_gap and len(cell[0].words) > 1)
        for m, cell in zip(markers, cells, strict=True)
    ]
    is_code = all(line.is_all(Emphasis.CODE) for cell in cells for line in cell)
    if is_code and not any(markers) and all(len(cell) == 1 for cell in cells):
        yield from (one_line([cell[0] for cell in row if cell]) for row in rows)
    elif sum(are_tasks) >= len(cells) * 0.75:
        for cell in _by_number(cells, markers):
            cell[0].starts_paragraph = True
            yield from cell
    elif is_stretched or (
        all(row[0] and marker_of(row[0][0]) for row in rows) and all(len(cell) == 1 for cell in cells)
    ):
        for row in rows:
            yield from read_row([cell[0] for cell in row if cell])
            yield from (line for cell in row for line in cell[1:])
    elif apart := next((n for n in range(1, len(rows)) if _are_apart(rows[n - 1], rows[n])), 0):
        yield from read_rows(rows[:apart], column)
        yield from read_rows(rows[apart:], column)
    elif len(rows) == 1:
        for cell in cells:
            cell[0].starts_paragraph = True
            yield from cell
    else:
        texts = [tuple(map(_inlines, row)) for row in rows]
        is_bold = [all(line.is_all(Emphasis.STRONG) for cell in row for line in cell) for row in rows]
        are_worded = [[any(line.word_count for line in cell) for cell in row] for row in rows]
        is_over_numbers = all(are_worded[0]) and any(
            not any(column[1:]) for column in zip(*are_worded, strict=True)
        )
        has_header = (is_bold[0] and not is_bold[1]) or (
            is_over_numbers and not any(line.has_gap for cell in cells for line in cell)
        )
        table = DataTable(texts[0] if has_header else ((),) * len(texts[0]), tuple(texts[has_header:]))
        lines = [line for cell in cells for line in cell]
        yield Placed(
            around(line.box for line in lines), [table], [order for line in lines for order in line.orders]
        )


def _are_apart(upper: Sequence[Cell], lower: Sequence[Cell]) -> bool:
    above, below = ([line for cell in row for line in cell] for row in (upper, lower))
    return (
        min(line.box.top for line in below) - max(line.box.bottom for line in above)
        > above[0].size * _BETWEEN_ROWS
    )


def _by_number(cells: Sequence[Cell], markers: Sequence[Marker | None]) -> Sequence[Cell]:
    """Tasks may be typed across the page, and yet be numbered downwards."""
    numbered = {
        marker.number: cell for marker, cell in zip(markers, cells, strict=True) if marker and marker.numerals
    }
    is_one_list = len(numbered) == len(cells) and len({marker and marker.kind for marker in markers}) == 1
    return [numbered[number] for number in sorted(numbered)] if is_one_list else cells


def _inlines(cell: Cell) -> Inlines:
    parts = [
        part for line in cell for part in (Words(" " if line.text[0].islower() else "\n"), *line.inlines)
    ]
    return merged(parts[1:])


def as_matching(columns: Sequence[Sequence[Piece]]) -> Placed | None:
    """Two columns, the left one numbered from 1 and the right one lettered from A."""
    if len(columns) != 2 or not all(isinstance(piece, Line) for column in columns for piece in column):
        return None
    sides = [
        sorted((p for p in column if isinstance(p, Line)), key=lambda line: line.baseline)
        for column in columns
    ]
    left, right = _items(sides[0], "1"), _items(sides[1], "aA")
    if len(left) < 2 or len(right) < 2:
        return None
    lines = [*sides[0], *sides[1]]
    return Placed(
        around(line.box for line in lines),
        [Matching(left, right)],
        [o for line in lines for o in line.orders],
    )


def _items(lines: Sequence[Line], countings: str) -> tuple[Inlines, ...]:
    """Nothing, unless they are counted from the start in one of these ways."""
    items: list[tuple[Marker, list[Line]]] = []
    for line in lines:
        marker = marker_of(line, items[-1][0] if items else None)
        if (
            marker
            and marker.numerals
            and marker.numerals.counting in countings
            and marker.number == len(items) + 1
        ):
            items.append((marker, [line]))
        elif marker or not items or line.baseline - items[-1][1][-1].baseline > line.size * 1.6:
            return ()
        else:
            items[-1][1].append(line)
    return tuple(without_start(_inlines(own), marker.length) for marker, own in items)
