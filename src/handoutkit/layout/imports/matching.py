"""A table of two columns that are to be joined by lines, which need room between them."""

from collections.abc import Iterator, Sequence

from handoutkit.content import nodes
from handoutkit.content.cues import label_of
from handoutkit.words import pattern

_INSTRUCTION_WITHIN = 2  # blocks above the table


def with_matching(blocks: Sequence[nodes.Prose]) -> Iterator[nodes.Prose]:
    for index, block in enumerate(blocks):
        sides = _sides(block) if isinstance(block, nodes.DataTable) else ()
        above = blocks[max(index - _INSTRUCTION_WITHIN, 0) : index]
        if len(sides) == 2 and (
            _are_counted_apart(*sides) or (all(map(all, sides)) and _asks_to_match(above))
        ):
            yield nodes.Matching(*sides, is_as_typed=True)
        else:
            yield block


def _sides(table: nodes.DataTable) -> tuple[tuple[nodes.Inlines, ...], ...]:
    """Its columns, less an empty one between them. One with a header is left as it is."""
    if any(table.header) or len(table.rows) < 2:
        return ()
    columns = tuple(zip(*table.rows, strict=True))
    return columns[::2] if len(columns) == 3 and not any(columns[1]) else columns


def _are_counted_apart(left: Sequence[nodes.Inlines], right: Sequence[nodes.Inlines]) -> bool:
    labels = [{label_of(nodes.plain_text(cell)) for cell in side if cell} for side in (left, right)]
    return labels in ([{"number"}, {"letter"}], [{"letter"}, {"number"}])


def _asks_to_match(blocks: Sequence[nodes.Prose]) -> bool:
    worded = (block for block in blocks if not isinstance(block, nodes.DataTable))
    text = nodes.plain_text(nodes.inlines_in(worded))
    return bool(pattern("matching", r"\b<asks>").search(text.lower()))
