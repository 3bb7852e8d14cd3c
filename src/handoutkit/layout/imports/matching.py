"""A table of two columns that are to be joined by lines, which need room between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.content import nodes
from handoutkit.content.cues import label_of
from handoutkit.layout.imports.paragraphs import paragraphs_of
from handoutkit.words import pattern

_INSTRUCTION_WITHIN = 2  # blocks above the table
_DOT = re.compile(r"\A\s*[•●]\s*|\s*[•●]\s*\Z")


def with_matching(blocks: Sequence[nodes.Prose]) -> Iterator[nodes.Prose]:
    for index, block in enumerate(blocks):
        sides = _sides(block) if isinstance(block, nodes.DataTable) else ()
        above = blocks[max(index - _INSTRUCTION_WITHIN, 0) : index]
        if len(sides) == 2 and (
            _are_counted_apart(*sides) or _has_dots(block) or (all(map(all, sides)) and _asks_to_match(above))
        ):
            yield nodes.Matching(*sides, is_as_typed=True)
        else:
            yield block


def _sides(table: nodes.DataTable) -> tuple[tuple[nodes.Inlines, ...], ...]:
    """Its columns, less the room and the dots between them. One with a header is left as it is."""
    if any(table.header) or len(table.rows) < 2:
        return ()
    columns = (tuple(map(_without_dots, column)) for column in zip(*table.rows, strict=True))
    return tuple(
        column for index, column in enumerate(columns) if any(column) or index in (0, len(table.header) - 1)
    )


def _has_dots(table: nodes.Prose) -> bool:
    return isinstance(table, nodes.DataTable) and all(
        any(_DOT.fullmatch(nodes.plain_text(cell)) for cell in row[1:-1]) for row in table.rows
    )


def _without_dots(cell: nodes.Inlines) -> nodes.Inlines:
    parts = (replace(i, text=_DOT.sub("", i.text)) if isinstance(i, nodes.Words) else i for i in cell)
    return tuple(part for part in parts if not isinstance(part, nodes.Words) or part.text)


def _are_counted_apart(left: Sequence[nodes.Inlines], right: Sequence[nodes.Inlines]) -> bool:
    labels = [{label_of(nodes.plain_text(cell)) for cell in side if cell} for side in (left, right)]
    return labels in ([{"number"}, {"letter"}], [{"letter"}, {"number"}])


def _asks_to_match(blocks: Sequence[nodes.Prose]) -> bool:
    worded = (block for block in blocks if not isinstance(block, nodes.DataTable))
    text = " ".join(spot.text for spot in paragraphs_of(list(worded)))
    return bool(pattern("matching", r"\b<asks>").search(text.lower()))
