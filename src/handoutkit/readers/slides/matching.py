"""Two columns that are to be joined by lines must stay side by side."""

from collections.abc import Sequence
from itertools import zip_longest

from handoutkit.content.cues import are_counted_apart
from handoutkit.content.nodes import DataTable, Inlines, ItemList, Passage, Words, inlines_in, plain_text
from handoutkit.readers.pages.marks import around
from handoutkit.readers.slides.order import columns_of, rows_of
from handoutkit.readers.slides.units import Unit
from handoutkit.words import asks_to_match

_FEWEST_PAIRS, _MOST_SPARE = 3, 2
_LONGEST_ENTRY = 80  # characters


def with_matching(units: Sequence[Unit], slide_text: str, right_to_left: bool) -> Sequence[Unit]:
    """The slide asks for it, or one column has numbers and the other as many letters."""
    paired = [unit for row in rows_of(units) if not _is_instruction(row) for unit in row]
    columns = [sorted(column, key=lambda unit: unit.box.y) for column in columns_of(paired)]
    if len(columns) != 2:
        return units
    sides = [[entry for unit in column for entry in _entries(unit)] for column in columns]
    fewer, more = sorted(map(len, sides))
    are_short = all(entry and len(plain_text(entry)) <= _LONGEST_ENTRY for side in sides for entry in side)
    is_counted = fewer == more and are_counted_apart(map(plain_text, side) for side in sides)
    is_meant = is_counted or asks_to_match(slide_text)
    if not (is_meant and are_short and fewer >= max(_FEWEST_PAIRS, more - _MOST_SPARE)):
        return units
    pairs = zip_longest(*sides[:: -1 if right_to_left else 1], fillvalue=())
    table = DataTable(((), (), ()), tuple((one, (), other) for one, other in pairs))
    others = [unit for unit in units if unit not in paired]
    return [*others, Unit(around(unit.box for unit in paired), (table,), "group")]


def _is_instruction(row: Sequence[Unit]) -> bool:
    text = row[0].text
    return len(row) == 1 and (text.endswith((".", "?", "!", ":")) or asks_to_match(text))


def _entries(unit: Unit) -> list[Inlines]:
    """An empty one stands for something that could not be in a cell."""
    match unit.blocks:
        case [ItemList(start=start, items=items, numerals=numerals)] if all(len(i) == 1 for i in items):
            return [
                (*[Words(f"{numerals.label(number)} ")] * (start is not None), *inlines_in(item))
                for number, item in enumerate(items, start or 1)
            ]
    if unit.kind == "picture" and len(unit.blocks) > 1:  # a diagram, with its labels
        return [()]
    return [block.inlines if isinstance(block, Passage) else () for block in unit.blocks]
