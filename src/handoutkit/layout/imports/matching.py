"""A table of two columns that are to be joined by lines, which need room between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.content import nodes
from handoutkit.content.cues import are_counted_apart
from handoutkit.layout.imports.paragraphs import paragraphs_of
from handoutkit.words import asks_to_match

_INSTRUCTION_WITHIN = 2  # blocks above the table
_DOT = re.compile(r"\A\s*[•●]\s*|\s*[•●]\s*\Z")


def with_matching(blocks: Sequence[nodes.Prose]) -> Iterator[nodes.Prose]:
    for index, block in enumerate(blocks):
        above = blocks[max(index - _INSTRUCTION_WITHIN, 0) : index]
        yield _as_matching(block, above) if isinstance(block, nodes.DataTable) else block


def _as_matching(table: nodes.DataTable, above: Sequence[nodes.Prose]) -> nodes.DataTable | nodes.Matching:
    sides = _sides(table)
    if len(sides) != 2:
        return table
    is_counted = are_counted_apart(map(nodes.plain_text, filter(None, side)) for side in sides)
    is_meant = is_counted or _has_dots(table) or (all(map(all, sides)) and asks_to_match(_text_of(above)))
    return nodes.Matching(*sides, is_as_typed=True) if is_meant else table


def _sides(table: nodes.DataTable) -> tuple[tuple[nodes.Inlines, ...], ...]:
    """Its columns, less the room and the dots between them. One with a header is left as it is."""
    if any(table.header) or len(table.rows) < 2:
        return ()
    columns = (tuple(map(_without_dots, column)) for column in zip(*table.rows, strict=True))
    return tuple(
        column for index, column in enumerate(columns) if any(column) or index in (0, len(table.header) - 1)
    )


def _has_dots(table: nodes.DataTable) -> bool:
    return all(any(_DOT.fullmatch(nodes.plain_text(cell)) for cell in row[1:-1]) for row in table.rows)


def _without_dots(cell: nodes.Inlines) -> nodes.Inlines:
    parts = (replace(i, text=_DOT.sub("", i.text)) if isinstance(i, nodes.Words) else i for i in cell)
    return tuple(part for part in parts if not isinstance(part, nodes.Words) or part.text)


def _text_of(blocks: Sequence[nodes.Prose]) -> str:
    worded = [block for block in blocks if not isinstance(block, nodes.DataTable)]
    return " ".join(spot.text for spot in paragraphs_of(worded))
