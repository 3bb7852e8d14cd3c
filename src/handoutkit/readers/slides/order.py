"""The order of reading, from where things are. The slide is cut again and again along its empty lanes."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from handoutkit.content.nodes import ItemList, Passage, plain_text
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.units import Unit

_SLACKS = (0.03, 0.15, 0.3)  # of a thing's size, by which it may reach into a lane; each is tried in turn
_NUMBERED = re.compile(r"\(?(\d{1,3}|[a-zA-Z])[.)](\s|\Z)")
_DEEPEST = 40  # cuts


def in_reading_order(units: Sequence[Unit], right_to_left: bool, depth: int = 0) -> list[Unit]:
    if len(units) < 2:
        return list(units)
    for slack in _SLACKS if depth < _DEEPEST else ():
        if len(parts := _parts(units, slack, right_to_left)) > 1:
            ordered = [unit for part in parts for unit in in_reading_order(part, right_to_left, depth + 1)]
            return ordered if depth else _by_their_numbers(ordered)
    return sorted(units, key=lambda unit: (unit.box.top, -unit.box.right if right_to_left else unit.box.left))


def _parts(units: Sequence[Unit], slack: float, right_to_left: bool) -> list[list[Unit]]:
    rows, columns = rows_of(units, slack), columns_of(units, slack)
    if len(columns) > 1 and not _go_across(rows, columns):
        return columns[:: -1 if right_to_left else 1]
    return rows if len(columns) > 1 else list(_with_columns_whole(rows, slack))


def rows_of(units: Sequence[Unit], slack: float = _SLACKS[0]) -> list[list[Unit]]:
    return _cut(units, slack, lambda box: (box.top, box.bottom))


def columns_of(units: Sequence[Unit], slack: float = _SLACKS[0]) -> list[list[Unit]]:
    return _cut(units, slack, lambda box: (box.left, box.right))


def _cut(
    units: Sequence[Unit], slack: float, edges: Callable[[Box], tuple[float, float]]
) -> list[list[Unit]]:
    def reach(unit: Unit) -> tuple[float, float]:
        start, end = edges(unit.box)
        return start + (end - start) * slack, end - (end - start) * slack

    parts: list[list[Unit]] = []
    farthest = -float("inf")
    for unit in sorted(units, key=reach):
        start, end = reach(unit)
        if start > farthest:
            parts.append([])
        parts[-1].append(unit)
        farthest = max(farthest, end)
    return parts


def _go_across(rows: Sequence[Sequence[Unit]], columns: Sequence[Sequence[Unit]]) -> bool:
    """Whether each thing belongs with the one beside it, more than with the one below."""
    if len(rows) < 2:
        return False
    if all(len(row) == 1 for row in rows):
        return True
    full = [row for row in rows if len(row) >= len(columns)]
    if len(full) < max(2, len(rows) - 1):
        return False
    are_cards = all(unit.kind == "group" or unit.is_framed for row in rows for unit in row)
    is_dependent = any(all(u.kind in ("picture", "blank") or u.is_marker for u in c) for c in columns)
    are_headed = not all(unit.is_one_line for row in full for unit in row) and all(
        u.is_one_line for u in full[0]
    )
    return is_dependent or (not are_headed and (are_cards or len(full) > 2))


def _with_columns_whole(rows: Sequence[list[Unit]], slack: float) -> Iterator[list[Unit]]:
    """Rows that share a lane stay together, so that columns under a wide line are read as columns."""
    held: list[Unit] = []
    for row in rows:
        lanes = len(columns_of(held, slack))
        if held and not (lanes > 1 and len(columns_of([*held, *row], slack)) == lanes):
            yield held
            held = []
        held = [*held, *row]
    yield held


def _by_their_numbers(units: list[Unit]) -> list[Unit]:
    """Questions that have numbers, or options that have letters, say their own order."""
    ordered: list[Unit] = []
    for counting, group in groupby(units, lambda unit: _number(unit)[0]):
        alike = list(group)
        is_one_set = counting and len(set(map(_number, alike))) == len(alike)
        ordered += sorted(alike, key=_number) if is_one_set else alike
    return ordered


def _number(unit: Unit) -> tuple[str, int]:
    """Its way of counting, if any, and its place in that."""
    match unit.blocks:
        case [ItemList(start=int(start), numerals=numerals), *_]:
            return numerals.counting, start
        case [Passage(inlines), *_] if found := _NUMBERED.match(plain_text(inlines)):
            return (
                ("1", int(found[1]))
                if found[1].isdigit()
                else ("A" if found[1].isupper() else "a", ord(found[1]))
            )
    return "", 0
