"""Turning the page for a wide table, picture or piece of code, with its task. The rest stays upright."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from handoutkit.document import PageSetup, SetBlock, SetList, SetParagraph, SetTable
from handoutkit.layout import measure
from handoutkit.layout.cues import units_of
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import task_groups
from handoutkit.set_picture import SetPicture

_MOST_ON_A_PAGE = 25  # blocks, if it is turned


def stretches(
    blocks: Sequence[SetBlock], page: PageSetup, frame: Frame
) -> Iterator[tuple[PageSetup, list[SetBlock]]]:
    """The blocks in order, each run of them with the page that it goes on."""
    if not any(needs_turning(block, page, frame) for block in blocks):
        yield page, list(blocks)
        return
    parts = list(item_by_item(blocks))
    wide = [number for number, part in enumerate(parts) if needs_turning(part, page, frame)]
    turned = {
        near.start + number
        for near in (_surroundings(wide, len(parts)) if frame.is_import else [range(len(parts))])
        for number in _turned_parts(parts[near.start : near.stop], page, frame)
    }
    for is_turned, run in groupby(enumerate(parts), lambda numbered: numbered[0] in turned):
        yield frame.turned if is_turned else page, with_lists_joined(part for _, part in run)


def needs_turning(block: SetBlock, page: PageSetup, frame: Frame) -> bool:
    if isinstance(block, SetTable):
        return not block.centred and sum(block.widths) > page.body_width + measure.SPARE_WIDTH
    if isinstance(block, SetParagraph):
        if block.style.name == frame.styles.code.name:
            return page.body_width < measure.unwrapped_width(block) <= frame.turned.body_width
        if any(isinstance(inline, SetPicture) and inline.width > page.body_width for inline in block.inlines):
            return True
    # In an activity, such a word has turned its whole page already.
    has_wide_word = frame.is_import and any(measure.words_wider_than([block], page.body_width))
    return has_wide_word and not any(measure.words_wider_than([block], frame.turned.body_width))


def _surroundings(wide: Sequence[int], count: int) -> list[range]:
    """What could share a page with these parts of a long text. The rest need not be measured."""
    found: list[range] = []
    for number in wide:
        start = max(number - _MOST_ON_A_PAGE, 0)
        if found and start <= found[-1].stop:
            start = found.pop().start
        found.append(range(start, min(number + _MOST_ON_A_PAGE, count)))
    return found


def _turned_parts(parts: Sequence[SetBlock], page: PageSetup, frame: Frame) -> set[int]:
    """What is too wide, and whatever shares a page with it."""
    owned = [
        (n, u) for n, p in enumerate(parts) for u in units_of([p], frame.turned.body_width, frame.styles)
    ]
    owners, units = [number for number, _ in owned], [unit for _, unit in owned]
    room = room_on(frame.turned)
    if sum(unit.height for unit in units) <= room:
        return set(owners)
    # A turned page that begins within a page of the activity has a caption.
    room -= frame.turning_caption
    wide = {number for number, part in enumerate(parts) if needs_turning(part, page, frame)}
    groups = task_groups(units, room)
    if frame.is_import:
        is_wide = [not wide.isdisjoint(owners[group.start : group.stop]) for group in groups]
        groups = _with_scraps_joined(groups, is_wide, [unit.height for unit in units], room)
    owning = (set(owners[group.start : group.stop]) for group in groups)
    return wide.union(*(group for group in owning if group & wide))


def _with_scraps_joined(
    groups: Sequence[range], is_wide: Sequence[bool], heights: Sequence[float], room: float
) -> list[range]:
    """A few lines between turned pages share one of them, rather than have an upright page to themselves."""

    def height(group: range) -> float:
        return sum(heights[group.start : group.stop])

    runs: list[range] = []
    scraps: list[int] = []
    for is_turned, run in groupby(zip(groups, is_wide, strict=True), itemgetter(1)):
        own = [group for group, _ in run]
        scraps += [] if is_turned else [len(runs)]
        runs += own if is_turned else [range(own[0].start, own[-1].stop)]
    for index in scraps:
        scrap, others = runs[index], (other for other in (index + 1, index - 1) if 0 <= other < len(runs))
        for other in others:
            if height(scrap) + height(runs[other]) <= room:
                runs[other] = range(min(scrap.start, runs[other].start), max(scrap.stop, runs[other].stop))
                break
    return runs


def item_by_item(blocks: Iterable[SetBlock]) -> Iterator[SetBlock]:
    """A question is often the last item of a list, and must be able to leave the others."""
    for block in blocks:
        if isinstance(block, SetList):
            for index, item in enumerate(block.items):
                yield replace(
                    block, start=None if block.start is None else block.start + index, items=(item,)
                )
        else:
            yield block


def with_lists_joined(parts: Iterable[SetBlock]) -> list[SetBlock]:
    blocks: list[SetBlock] = []
    for part in parts:
        last = blocks[-1] if blocks else None
        if isinstance(last, SetList) and isinstance(part, SetList) and _goes_on(last, part):
            blocks[-1] = replace(last, items=(*last.items, *part.items))
        else:
            blocks.append(part)
    return blocks


def _goes_on(first: SetList, second: SetList) -> bool:
    following = None if first.start is None else first.start + len(first.items)
    return (second.start, second.numerals, second.bullet) == (following, first.numerals, first.bullet)
