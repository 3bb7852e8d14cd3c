"""Saying where something is, in words that a person can search for."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from handoutkit.office.model import OBJECT, Block, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_heading, shown_text, text_of
from handoutkit.rules.faults import OnPage

_MOST_NAMED = 3  # places in one finding
_FIRST_WORDS = 40  # characters that are quoted
_LOOKED_AT = 200  # characters; enough for those, even with many spaces among them
_WITHIN = {"label": "a text box", "note": "a note", "comment": "a comment"}


class Places:
    def __init__(self, document: OfficeDocument) -> None:
        self._blocks = document.blocks

    def describe(self, blocks: Sequence[Block]) -> str:
        if not blocks:
            return "the whole document"
        named = list(dict.fromkeys(map(self._place, blocks[:_MOST_NAMED])))
        more = len(blocks) - _MOST_NAMED
        return "; ".join(named) + (f"; and {more} more" if more > 0 else "")

    def describe_pages(self, pages: Sequence[OnPage], pdf_name: str) -> str:
        """Every page is given, and the first few with the place on them."""
        named: dict[int, str] = {}
        for number, place in sorted(pages, key=lambda page: page.number):
            words = f"page {number}" + (f" of {pdf_name}" if pdf_name and not named else "")
            if place and len(named) < _MOST_NAMED:
                words += f", at {quoted(place) if isinstance(place, str) else self._place(place)}"
            named.setdefault(number, words)
        return "; ".join(named.values())

    def _before(self, block: Block) -> tuple[str, str]:
        """The nearest heading, and the nearest words. They are looked up only for the few that are named."""
        if block.flow.root.kind != "body" or block not in self._indices:
            return "", ""
        index = self._indices[block]
        headings = self._headings[: bisect_left(self._headings, index)]
        return self._last_words(headings), self._last_words(range(index))

    def _last_words(self, indices: Sequence[int]) -> str:
        blocks = (self._blocks[index] for index in reversed(indices))
        texts = (shown_text(block) for block in blocks if isinstance(block, Paragraph) and block.runs)
        return next(filter(str.strip, texts), "")

    @cached_property
    def _indices(self) -> dict[Block, int]:
        return {block: index for index, block in enumerate(self._blocks)}

    @cached_property
    def _headings(self) -> list[int]:
        return [
            i for i, block in enumerate(self._blocks) if isinstance(block, Paragraph) and is_heading(block)
        ]

    def _place(self, block: Block) -> str:
        heading, words = self._before(block)
        if isinstance(block, Table):
            first = next(filter(None, (text_of(cell.flow) for cell in block.cells)), "")
            place = f"the table that starts {quoted(first)}" if first else _after("the table", words)
        elif (text := shown_text(block)).replace(OBJECT, "").strip():
            place = quoted(text)
        else:
            place = _after("the picture or shape" if block.drawings else "the space", words)
        for kind in dict.fromkeys(flow.kind for flow in block.flow.outwards()):
            if kind not in ("body", "cell"):
                place += f" in {_WITHIN.get(kind, f'the {kind}')}"
        is_named = (
            not heading or quoted(heading) in place or (isinstance(block, Paragraph) and is_heading(block))
        )
        return place if is_named else f"{place} under {quoted(heading)}"


def _after(thing: str, words: str) -> str:
    return f"{thing} after {quoted(words)}" if words else f"{thing} at the start"


def quoted(text: str) -> str:
    words = " ".join(text[:_LOOKED_AT].replace(OBJECT, " ").split())
    if len(words) > _FIRST_WORDS:
        words = (words[:_FIRST_WORDS].rpartition(" ")[0] or words[:_FIRST_WORDS]) + "..."
    return f'"{words}"'
