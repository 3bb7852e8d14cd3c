"""Blocks gathered into sections, each of which starts a page."""

from collections.abc import Iterable

from handoutkit.document import Block, PageSetup, Paragraph, Section
from handoutkit.layout.keeping import is_kept_with_next, with_sound_ties


class Flow:
    def __init__(self, page: PageSetup) -> None:
        self.page = page
        self.blocks: list[Block] = []
        self.is_full = False  # whether the next block must start a page
        self._sections: list[Section] = []

    def add(self, blocks: Iterable[Block]) -> None:
        self.blocks += blocks

    def start_page(self, page: PageSetup) -> None:
        if self.blocks:
            self._sections.append(Section(self.page, with_sound_ties(self.blocks, self.page)))
        self.page, self.blocks, self.is_full = page, [], False

    def take_lead(self) -> list[Paragraph]:
        """Remove what introduces the next block: the last headings, and one paragraph under them."""
        lead: list[Paragraph] = []
        while self.blocks and isinstance(last := self.blocks[-1], Paragraph):
            if lead and not is_kept_with_next(last):
                break
            lead.insert(0, last)
            self.blocks.pop()
        return lead

    def sections(self) -> tuple[Section, ...]:
        self.start_page(self.page)
        return tuple(self._sections)
