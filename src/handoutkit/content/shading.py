"""Shading that tells some cells of a table from others, unlike that of headers and bands."""

from collections.abc import Sequence
from itertools import zip_longest

from handoutkit.colours import shade_name

Shades = Sequence[Sequence[str]]
"""The fill of each cell, row by row. It is empty for a cell that has none."""


def telling_shades(rows: Shades) -> set[str]:
    """The names of the colours that fill only a part of a row, and only a part of that column."""
    names = [[shade_name(fill) for fill in row] for row in rows]
    if len(names) == 1:
        return set(names[0]) - {""} if len(set(names[0])) > 1 else set()
    across = [_band(row, at) for at, row in enumerate(names)]
    down = [_band(column, at) for at, column in enumerate(zip_longest(*names))]
    return {
        name
        for y, row in enumerate(names)
        for x, name in enumerate(row)
        if name and name not in across[y] and name not in down[x]
    }


def has_shaded_header(rows: Shades) -> bool:
    """The top row is shaded, but perhaps for its corner, and the rest of the table is not all so."""
    top, *others = ([shade_name(fill) for fill in row] for row in rows)
    return bool(others) and all(top[1:] or top) and not all(map(all, others))


def _band(line: Sequence[str | None], at: int) -> set[str | None]:
    """The colours that it has as a whole. Its head may differ, and the first line may have many."""
    cells = [name for name in line if name is not None]
    body = cells[1:] if len(cells) > 2 else cells
    return set(body) if len(set(body)) == 1 or (at == 0 and all(body)) else set()
