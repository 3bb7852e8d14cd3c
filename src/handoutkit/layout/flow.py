"""Blocks gathered into sections, each of which starts a page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from handoutkit.document import Block, ItemList, PageSetup, Paragraph, Section
from handoutkit.layout import measure
from handoutkit.layout.styles import Styles

_MAY_SPILL = 0.9  # of a page: text this tall may need a second page in some program
_SHORTEST_LAST_PAGE, _LONGEST_CHAIN = 0.2, 0.4

AnyBlock = TypeVar("AnyBlock", bound=Block)


class Flow:
    def __init__(self, styles: Styles, page: PageSetup) -> None:
        self.styles, self.page = styles, page
        self.blocks: list[Block] = []
        self.is_full = False  # whether the next block must start a page
        self._sections: list[Section] = []

    def add(self, blocks: Iterable[Block]) -> None:
        self.blocks += blocks

    def start_page(self, page: PageSetup) -> None:
        if self.blocks:
            self._sections.append(Section(self.page, tuple(_with_ending_kept(self.blocks, self.page))))
        self.page, self.blocks, self.is_full = page, [], False

    def take_lead(self) -> list[Paragraph]:
        """Remove what introduces the next block: the last headings, and one paragraph under them."""
        lead: list[Paragraph] = []
        while self.blocks and isinstance(last := self.blocks[-1], Paragraph):
            if lead and not last.style.keep_with_next:
                break
            lead.insert(0, last)
            self.blocks.pop()
        return lead

    def sections(self) -> tuple[Section, ...]:
        self.start_page(self.page)
        return tuple(self._sections)


def kept_with_next(block: AnyBlock) -> AnyBlock:
    if isinstance(block, ItemList):
        return replace(block, items=tuple(tuple(map(kept_with_next, item)) for item in block.items))
    if isinstance(block, Paragraph) and block.style.keep_with_next:
        return block
    return replace(block, keep_with_next=True)


def _with_ending_kept(blocks: list[Block], page: PageSetup) -> list[Block]:
    """Tie the last few blocks together, so that the last page never holds a line or two alone."""
    width, room = page.body_width, page.body_height
    if measure.height(blocks, width) < room * _MAY_SPILL:
        return blocks
    chain = _Chain(width, room)
    return chain.tie(blocks)


class _Chain:
    """Grows backwards from the end of a section until it is long enough to fill part of a page."""

    def __init__(self, width: float, room: float) -> None:
        self.width, self.room, self.length, self.is_done = width, room, 0.0, False

    def tie(self, blocks: Iterable[AnyBlock]) -> list[AnyBlock]:
        return [self._tied(block) for block in reversed(list(blocks))][::-1]

    def _tied(self, block: AnyBlock) -> AnyBlock:
        if self.is_done:
            return block
        if isinstance(block, ItemList):
            items = [tuple(self.tie(item)) for item in reversed(block.items)]
            return replace(block, items=tuple(reversed(items)))
        is_last = not self.length
        self.length += measure.height([block], self.width)
        self.is_done = self.length > self.room * _SHORTEST_LAST_PAGE
        return block if is_last or self.length > self.room * _LONGEST_CHAIN else kept_with_next(block)
