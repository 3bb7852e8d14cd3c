"""Blocks gathered into sections, each of which starts a page."""

from collections.abc import Iterable
from dataclasses import replace

from handoutkit.document import PageSetup, Section, SetBlock, SetList, SetParagraph, SetText
from handoutkit.layout.cues import KnownUnits
from handoutkit.layout.keeping import is_kept_with_next, with_tasks_tied


class SectionBuilder:
    def __init__(self, page: PageSetup, units: KnownUnits) -> None:
        self.page, self._units = page, units
        self.blocks: list[SetBlock] = []
        self.is_full = False  # whether the next block must start a page
        self._sections: list[Section] = []

    def add(self, blocks: Iterable[SetBlock]) -> None:
        self.blocks += blocks

    def start_page(self, page: PageSetup) -> None:
        if self.blocks:
            self._sections.append(Section(self.page, with_tasks_tied(self.blocks, self.page, self._units)))
        self.page, self.blocks, self.is_full = page, [], False

    def take_lead(self) -> list[SetParagraph]:
        """Remove what introduces the next block: the last headings, and one paragraph under them."""
        lead: list[SetParagraph] = []
        match self.blocks[-1:]:
            case [SetList(int(start), items=[[SetParagraph() as only]], numerals=numerals)]:
                # A numbered question, which would otherwise be left on a page of its own.
                self.blocks[-1] = replace(only, inlines=(SetText(f"{numerals.label(start)} "), *only.inlines))
        while self.blocks and isinstance(last := self.blocks[-1], SetParagraph):
            if lead and not is_kept_with_next(last):
                break
            lead.insert(0, last)
            self.blocks.pop()
        return lead

    def sections(self) -> tuple[Section, ...]:
        self.start_page(self.page)
        return tuple(self._sections)
