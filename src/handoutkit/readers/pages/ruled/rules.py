"""Straight lines: their dashes and pieces joined, and those that touch gathered into networks."""

from collections.abc import Iterable, Iterator, Sequence

from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box

# In points.
_TOUCHING = 2.0
_IN_LINE = 1.2
_BETWEEN_DASHES = 4.0
_SHORTEST = 3.5


def is_level(rule: Box) -> bool:
    return rule.width >= rule.height


def joined(rules: Sequence[Box]) -> list[Box]:
    """Each has no thickness. A dot may be part of a line either way, and by itself is none."""
    level = _in_line(rule for rule in rules if rule.height < _SHORTEST)
    upright = _in_line(_turned(rule) for rule in rules if rule.width < _SHORTEST)
    return [*level, *map(_turned, upright)]


def networks(rules: Sequence[Box]) -> list[list[Box]]:
    """The groups in which level and upright rules meet."""
    groups = clusters(rules, lambda rule: rule.grown(_TOUCHING / 2))
    return [group for group in groups if len(set(map(is_level, group))) == 2]


def _turned(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _in_line(rules: Iterable[Box]) -> Iterator[Box]:
    rows: list[list[Box]] = []
    for rule in sorted(rules, key=lambda rule: rule.y):
        if rows and rule.y - rows[-1][0].y <= _IN_LINE:
            rows[-1].append(rule)
        else:
            rows.append([rule])
    for row in rows:
        lines: list[Box] = []
        for rule in sorted(row):
            # Two long pieces with room between them are two lines, such as one for each missing letter.
            reach = _BETWEEN_DASHES if rule.width < 2 * _SHORTEST else _IN_LINE
            if lines and rule.left - lines[-1].right <= reach:
                lines[-1] = lines[-1]._replace(right=max(lines[-1].right, rule.right))
            else:
                lines.append(Box(rule.left, rule.y, rule.right, rule.y))
        yield from (line for line in lines if line.width >= _SHORTEST)
