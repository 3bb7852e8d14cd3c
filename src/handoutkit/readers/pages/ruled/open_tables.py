"""Tables that are ruled only between their rows. With upright rules added, they are read like any other."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from handoutkit.readers.pages.clusters import gutters_between
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.pages.ruled.grids import PADDING
from handoutkit.readers.pages.ruled.rules import is_level, networks
from handoutkit.readers.pages.setting import Marks, Setting
from handoutkit.readers.pages.text.lines import Line, lines_of
from handoutkit.readers.pages.text.markers import marker_of

# In ems.
_NARROWEST_TABLE, _TALLEST_ROW, _NARROWEST_GUTTER = 10, 5, 1
_HEADER_ABOVE = 2

_FEWEST_WRITTEN = 3  # rows, with the header


def add_missing_walls(marks: Marks, setting: Setting) -> None:
    for rules in _stacks(marks.rules, setting.size):
        box = around(rules)
        reach = box._replace(top=box.top - setting.size * _HEADER_ABOVE)
        lines = lines_of((w for w in marks.words if reach.has_centre_of(w.box)), setting.is_mirrored)
        floors = [reach.top, *(rule.y for rule in rules)]
        rows = [[line for line in lines if top < line.box.y <= bottom] for top, bottom in pairwise(floors)]
        if _is_header(rows[0]):
            box = box._replace(top=min(line.box.top for line in rows[0]) - PADDING)
        else:
            del rows[0]
        if not _is_header(rows[0]) or sum(map(bool, rows)) < _FEWEST_WRITTEN or any(map(_is_several, rows)):
            continue
        gutters = gutters_between(
            (line.box for row in rows for line in row), setting.size * _NARROWEST_GUTTER
        )
        if len(gutters) >= len(rows[0]) - 1:
            walls = (Box(end - PADDING, box.top, end - PADDING, box.bottom) for _, end in gutters)
            marks.rules += (*box.sides, *walls)


def _stacks(rules: Sequence[Box], size: float) -> Iterator[list[Box]]:
    """Level rules of one length, one under the other, that no upright one meets."""

    def ends(rule: Box) -> tuple[int, int]:
        return round(rule.left / PADDING), round(rule.right / PADDING)

    joined = {rule for network in networks(rules) for rule in network}
    long = (r for r in rules if is_level(r) and r.width > size * _NARROWEST_TABLE and r not in joined)
    for _, group in groupby(sorted(long, key=lambda rule: (ends(rule), rule.y)), ends):
        alike = list(group)
        seams = (n for n in range(1, len(alike)) if alike[n].y - alike[n - 1].y > size * _TALLEST_ROW)
        stacks = (alike[start:stop] for start, stop in pairwise([0, *seams, len(alike)]))
        yield from (stack for stack in stacks if len(stack) >= _FEWEST_WRITTEN)


def _is_header(row: Sequence[Line]) -> bool:
    return len(row) > 1 and all(
        line.is_level_with(row[0]) and not (line.is_prose or line.text.endswith(":") or marker_of(line))
        for line in row
    )


def _is_several(row: Sequence[Line]) -> bool:
    """Then the rules only part a header or a total from the rows, which are told by their places."""
    starts = [line for line in row if line.box.left < min(other.box.right for other in row)]
    return len(starts) > 1 and all(sum(map(line.is_level_with, row)) > 1 for line in starts)
