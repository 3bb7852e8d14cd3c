"""Sharing a table's width among its columns. Any one unit of length will do."""

from collections.abc import Sequence
from typing import NamedTuple


class Column(NamedTuple):
    least: float  # in any less, a word breaks
    at_ease: float  # enough that its text wraps little
    preferred: float  # with width to spare, columns take these proportions


def size_columns(columns: Sequence[Column], total: float) -> tuple[float, ...]:
    """Widths that add up to `total`. Whole words come first, then ease, then the preferred proportions."""
    return _in_proportion(total, [column.preferred for column in columns], _eased(columns, total))


def _eased(columns: Sequence[Column], total: float) -> list[float]:
    """Columns that lack least are served first, so that a label such as "Column A" stays on one line."""
    widths = [column.least for column in columns]
    lacking = [max(column.at_ease - column.least, 0) for column in columns]
    spare = max(total - sum(widths), 0)
    for served, index in enumerate(sorted(range(len(columns)), key=lacking.__getitem__)):
        given = min(lacking[index], spare / (len(columns) - served))
        widths[index], spare = widths[index] + given, spare - given
    return widths


def _in_proportion(total: float, shares: Sequence[float], floors: Sequence[float]) -> tuple[float, ...]:
    """Widths in proportion to `shares`, but none below its floor, unless even the floors don't fit."""
    if sum(floors) >= total:
        return tuple(floor * total / sum(floors) for floor in floors)
    width_left, shares_left, scale = total, sum(shares), 0.0
    for floor, share in sorted(zip(floors, shares, strict=True), key=lambda pair: -pair[0] / pair[1]):
        scale = width_left / shares_left
        if share * scale >= floor:
            break
        width_left, shares_left = width_left - floor, shares_left - share
    return tuple(max(floor, share * scale) for floor, share in zip(floors, shares, strict=True))
