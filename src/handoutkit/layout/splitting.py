"""Splitting cards into rows, and a board or those rows evenly among as few pages as can be."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypeVar

_Item = TypeVar("_Item")


class BoardPart(NamedTuple):
    columns: range
    rows: range


def in_rows(items: Sequence[_Item], across: int, filler: _Item) -> list[tuple[_Item, ...]]:
    """The last row is filled up."""
    padded = (*items, *[filler] * (-len(items) % across))
    return [padded[start : start + across] for start in range(0, len(padded), across)]


def split_board(columns: int, rows: int, across: int, down: int, down_on_first: int = 0) -> list[BoardPart]:
    """The parts in reading order, where a page holds `across` by `down` cells."""
    strips = split_evenly(columns, across)
    return [BoardPart(strip, band) for band in split_evenly(rows, down, down_on_first) for strip in strips]


def split_evenly(count: int, on_each: int, on_first: int = 0) -> list[range]:
    """Ten at four to a page are 4, 3 and 3. `on_first` is for a first page that holds fewer."""
    on_each = max(on_each, 1)
    on_first = on_first if on_first > 0 else on_each
    pages = 1 + ceil(max(count - on_first, 0) / on_each)
    bands = [range(min(on_first, ceil(count / pages)))]
    for pages_left in range(pages - 1, 0, -1):
        start = bands[-1].stop
        bands.append(range(start, start + ceil((count - start) / pages_left)))
    return bands
