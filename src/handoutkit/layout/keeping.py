"""What stays on a page with what. Word processors break the pages; these ties guide them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from typing import Any, TypeVar

from handoutkit.document import PageSetup, SetBlock, SetList, SetParagraph, SetTable
from handoutkit.layout import measure
from handoutkit.paper import MM_PER_POINT

# Shares of a page.
_MAY_SPILL = 0.85  # text this tall may need a second page in some program
_SHORTEST_ENDING, _LONGEST_ENDING = 0.28, 0.6

_UNBREAKABLE_LINES = 3  # a paragraph of so few cannot leave two lines on each page

Tieable = TypeVar("Tieable", bound=SetParagraph | SetTable)


@dataclass
class _Unit:
    """A paragraph or table, with about the height that it adds."""

    block: SetParagraph | SetTable
    height: float


def kept_with_next(block: Tieable) -> Tieable:
    return block if is_kept_with_next(block) else replace(block, keep_with_next=True)


def is_kept_with_next(block: SetParagraph | SetTable) -> bool:
    return block.keep_with_next or (isinstance(block, SetParagraph) and block.style.keep_with_next)


def with_sound_ties(blocks: Sequence[SetBlock], page: PageSetup) -> tuple[SetBlock, ...]:
    """The blocks of one section, tied so that no page is nearly empty and no heading is stranded."""
    units = list(_units(blocks, page.body_width, 0))
    if sum(unit.height for unit in units) < page.body_height * _MAY_SPILL:
        return tuple(blocks)
    _tie_ending(units, page.body_height)
    _cut_overlong_chains(units, page)
    changed = (unit.block for unit in units)
    return tuple(_rebuilt(block, changed) for block in blocks)


def _tie_ending(units: list[_Unit], room: float) -> None:
    """Tie the last blocks together, from a heading if one is near, so that no page is nearly empty."""
    heights = accumulate(unit.height for unit in reversed(units))
    lengths = list(takewhile(lambda length: length <= room * _LONGEST_ENDING, heights))
    enough = [count for count, length in enumerate(lengths, 1) if length >= room * _SHORTEST_ENDING]
    from_heading = [count for count in enough if _is_heading(units[-count].block)]
    count = next(iter(from_heading or enough), len(lengths))
    for unit in units[len(units) - count :]:
        unit.block = replace(unit.block if unit is units[-1] else kept_with_next(unit.block), keep_whole=True)


def _cut_overlong_chains(units: list[_Unit], page: PageSetup) -> None:
    """Undo a tie in each chain that is taller than a page. Else a program might cut it under a heading."""
    length = 0.0
    loose: tuple[_Unit, float] | None = None  # the latest tie that may be cut, and the chain's length there
    for unit in units:
        length += unit.height if is_kept_with_next(unit.block) else _unbreakable_start(unit, page)
        if length > page.body_height and loose:
            loose[0].block = replace(loose[0].block, keep_with_next=False)
            length, loose = length - loose[1], None
        if not is_kept_with_next(unit.block):
            length, loose = 0, None
        elif unit.block.keep_with_next and not _is_label_above_another(unit, loose):
            loose = unit, length


def _is_label_above_another(unit: _Unit, earlier: tuple[_Unit, float] | None) -> bool:
    """Whether this is one of a stack of labels. A stack is cut only if no earlier tie can be undone."""
    return bool(earlier) and isinstance(unit.block, SetParagraph) and unit.block.style.line_spacing == 1


def _unbreakable_start(unit: _Unit, page: PageSetup) -> float:
    block = unit.block
    if block.keep_whole:
        return unit.height
    if isinstance(block, SetTable):
        return sum(measure.row_height(row, block) for row in block.rows[: 1 + block.rows[0].is_header])
    return min(unit.height, _UNBREAKABLE_LINES * measure.height([SetParagraph(block.style)], page.body_width))


def _units(blocks: Iterable[SetBlock], width: float, indent: float) -> Iterator[_Unit]:
    for block in blocks:
        if isinstance(block, SetList):
            yield from _units(block.parts, width, block.indent)
        else:
            shared = block.style.space_after * MM_PER_POINT if isinstance(block, SetParagraph) else 0
            yield _Unit(block, measure.height([block], width - indent) - shared)


def _rebuilt(block: Any, changed: Iterator[SetParagraph | SetTable]) -> Any:
    if isinstance(block, SetList):
        return replace(block, items=tuple(tuple(_rebuilt(p, changed) for p in item) for item in block.items))
    return next(changed)


def _is_heading(block: SetParagraph | SetTable) -> bool:
    return isinstance(block, SetParagraph) and block.style.outline_level > 0
