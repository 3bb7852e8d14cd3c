"""What stays on a page with what. Word processors break the pages; these ties guide them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, islice, pairwise, takewhile
from typing import NamedTuple, TypeVar

from handoutkit.content.cues import Cue
from handoutkit.content.tasks import Bond, find_bonds, find_tasks, page_sized_groups
from handoutkit.document import PageSetup, ParagraphStyle, SetBlock, SetList, SetParagraph, SetTable
from handoutkit.layout.cues import KnownUnits, Unit, units_of
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.styles import Styles

# Shares of a page.
_MAY_SPILL = 0.9  # text this tall may need a second page in some program
_SHORTEST_ENDING, _LONGEST_ENDING = 0.25, 0.6
_LEAST_UNDER_WORDS = 0.5
_TALLEST_WHOLE_PARAGRAPH = 0.4  # of one that belongs to no task; a taller one would leave too big a gap

LONGEST_LEAD = 4  # blocks: a title, two headings and a question

_Block = TypeVar("_Block", bound=SetBlock)
_Text = TypeVar("_Text", bound=SetParagraph | SetList)


class _Tie(NamedTuple):
    to_next: bool
    whole: bool


def kept_with_next(paragraph: SetParagraph) -> SetParagraph:
    """For a label that is useless without what follows. Tasks need no such help."""
    return paragraph if is_kept_with_next(paragraph) else replace(paragraph, keep_with_next=True)


def is_kept_with_next(paragraph: SetParagraph) -> bool:
    return paragraph.keep_with_next or paragraph.style.keep_with_next


def as_one_task(blocks: Sequence[SetBlock]) -> list[SetBlock]:
    """For blocks that are known to fit one page, and that nothing after them belongs to."""
    return [*(_held(block, is_last=False) for block in blocks[:-1]), _held(blocks[-1], is_last=True)]


def _held(block: _Block, is_last: bool) -> _Block:
    """With its parts kept together, and then either kept with the next block or ending the task."""
    if isinstance(block, SetList):
        final = block.parts[-1] if is_last else None
        items = (tuple(_held(part, part is final) for part in item) for item in block.items)
        return replace(block, items=tuple(items))
    assert isinstance(block, SetParagraph | SetTable)
    return replace(block, keep_with_next=not is_last, keep_whole=True, ends_task=is_last)


def bonds_of(units: Sequence[Unit]) -> list[Bond]:
    cues = [unit.cue for unit in units]
    for index, unit in enumerate(units[:-1], 1):
        is_new_topic = unit.cue.kind == "mark" and cues[index].kind == "heading"
        if is_new_topic and index > 1 and not units[index - 2].holds_next:
            cues[index - 1] = unit.cue._replace(starts_page=True)
        if unit.ends_task and cues[index].kind != "line":
            cues[index] = cues[index]._replace(starts_page=True)
    return _bonds(tuple(cues))


@lru_cache(maxsize=1)  # the same blocks are asked about several times running
def _bonds(cues: tuple[Cue, ...]) -> list[Bond]:
    return find_bonds(cues)


def task_groups(units: Sequence[Unit], room: float) -> list[range]:
    """The units that share a page: each task if it fits the room, and otherwise its best pieces."""
    bonds = _with_opening_held(bonds_of(units), units, room)
    # A unit that holds the next counts as one with it, so that no seam can fall between them.
    starts = [index for index in range(len(units)) if not (index and units[index - 1].holds_next)]
    edges = [*starts, len(units)]
    own = [unit.height for unit in units]
    heights = [sum(own[start:stop]) for start, stop in pairwise(edges)]
    seams = [bonds[start] for start in starts]
    return [range(edges[g.start], edges[g.stop]) for g in page_sized_groups(seams, heights, room)]


def _with_opening_held(bonds: list[Bond], units: Sequence[Unit], room: float) -> list[Bond]:
    """A line or two above a task that is cut anyway, such as "Name:", must not have a page to themselves."""
    if not units or units[0].holds_next:
        return bonds
    above = 0.0
    for task in find_tasks(bonds):
        height = sum(units[index].height for index in task)
        if height > room:
            return [bonds[0], *[Bond.HEAD] * task.start, *bonds[task.start + 1 :]]
        above += height
        if above > room * _SHORTEST_ENDING or any(units[index].cue.kind != "text" for index in task):
            break
    return bonds


def room_under_question(before: Sequence[SetBlock], page: PageSetup, styles: Styles) -> float:
    """What is left of a page that begins with the last of these paragraphs and its headings."""
    units = list(units_of(before[-LONGEST_LEAD:], page.body_width, styles))[::-1]
    marks = list(takewhile(lambda unit: not unit.cue.is_shown, units))
    question, above = units[len(marks) : len(marks) + 1], units[len(marks) + 1 :]
    lead = [*question, *takewhile(lambda unit: unit.holds_next, above)]
    if question and question[0].ends_task:
        lead = []
    return room_on(page) - sum(unit.height for unit in (*marks, *lead))


def room_under_words(before: Sequence[SetBlock], page: PageSetup, styles: Styles) -> float:
    """The same for what could fill a page. It gives way to a question, but not to a table or a long text."""
    marks = [block for block in before[-1:] if _has_style(block, styles.page_mark)]
    above = before[-len(marks) - 1] if len(before) > len(marks) else None
    is_worded = above and not (isinstance(above, SetTable) or _has_style(above, styles.figure))
    rooms = [room_under_question(before, page, styles)] if is_worded else []
    if is_worded and len(before) <= LONGEST_LEAD:  # all that there is so far, such as a line for the name
        rooms.append(room_on(page) - sum(unit.height for unit in units_of(before, page.body_width, styles)))
    enough = (room for room in rooms if room >= room_on(page) * _LEAST_UNDER_WORDS)
    return min(enough, default=room_under_question(marks, page, styles))


def room_under(before: Sequence[SetBlock], frame: Frame, page: PageSetup) -> float:
    return (room_under_words if frame.is_import else room_under_question)(before, page, frame.styles)


def _has_style(block: SetBlock, style: ParagraphStyle) -> bool:
    return isinstance(block, SetParagraph) and block.style is style


def with_tasks_tied(blocks: Sequence[SetBlock], page: PageSetup, known: KnownUnits) -> tuple[SetBlock, ...]:
    """The blocks of one section, tied so that no task is parted and no page is nearly empty."""
    units, room = known.of(blocks, page.body_width), room_on(page)
    groups = task_groups(units, room)
    if sum(unit.height for unit in units) > room * _MAY_SPILL:
        groups = _with_full_ending(groups, units, room)
    ties = (tie for group in groups for tie in _ties(units[group.start : group.stop], room))
    return tuple(_tied_table(b, ties) if isinstance(b, SetTable) else _tied_text(b, ties) for b in blocks)


def _with_full_ending(groups: list[range], units: Sequence[Unit], room: float) -> list[range]:
    """The last groups become one, so that a line or two never have a page to themselves."""
    lengths = accumulate(sum(units[index].height for index in group) for group in reversed(groups))
    count = 1
    for length, longer in pairwise(lengths):
        if length >= room * _SHORTEST_ENDING or longer > room * _LONGEST_ENDING:
            break
        count += 1
    return [*groups[:-count], range(groups[-count].start, len(units))]


def _ties(group: Sequence[Unit], room: float) -> Iterator[_Tie]:
    first = group[0].cue
    is_plain_prose = len(group) == 1 and first.kind == "text" and not (first.label or first.asks)
    tallest = room * _TALLEST_WHOLE_PARAGRAPH if is_plain_prose else room
    fits = sum(unit.height for unit in group) <= tallest
    return (_Tie(index < len(group), fits) for index in range(1, len(group) + 1))


def _tied_text(block: _Text, ties: Iterator[_Tie]) -> _Text:
    if isinstance(block, SetList):
        return replace(block, items=tuple(tuple(_tied_text(p, ties) for p in item) for item in block.items))
    assert isinstance(block, SetParagraph)
    tie = next(ties)
    if block.style.keep_with_next or tie == (block.keep_with_next, block.keep_whole):
        return block
    return replace(block, keep_with_next=tie.to_next, keep_whole=tie.whole)


def _tied_table(table: SetTable, ties: Iterator[_Tie]) -> SetTable:
    if table.keep_whole or table.is_piece:
        return replace(table, keep_with_next=next(ties).to_next and not table.is_piece)
    *upper, last = islice(ties, len(table.rows))
    rows = (
        row if row.keep_with_next == tie.to_next else replace(row, keep_with_next=tie.to_next)
        for row, tie in zip(table.rows, upper, strict=False)
    )
    return replace(table, rows=(*rows, table.rows[-1]), keep_with_next=last.to_next)
