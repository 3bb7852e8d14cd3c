"""Paragraphs with markers, gathered into lists within lists."""

from dataclasses import dataclass, field

from handoutkit.content.nodes import Inlines, ItemList, Passage, Prose
from handoutkit.numerals import NUMBERS
from handoutkit.readers.pages.flow.paragraphs import Paragraph
from handoutkit.readers.pages.text.inlines import without_start
from handoutkit.readers.pages.text.markers import Marker

_DEEPER = 0.7  # ems


@dataclass
class _OpenList:
    first: Marker
    last: Marker
    left: float  # of its markers
    text_left: float
    items: list[list[Passage | ItemList]] = field(default_factory=list)


class Lists:
    """The lists that are open, from the outermost in. An item keeps the number that it had."""

    def __init__(self, blocks: list[Prose]) -> None:
        self._blocks, self._open = blocks, list[_OpenList]()

    def add(self, paragraph: Paragraph, inlines: Inlines) -> None:
        first, marker = paragraph.lines[0], paragraph.marker
        left, near = first.box.left, first.size * _DEEPER
        if not (marker and (text := without_start(inlines, marker.length))):
            while self._open and abs(left - self._open[-1].text_left) > near / 2:
                self._close_one()
            (self._open[-1].items[-1] if self._open else self._blocks).append(Passage(inlines))
            return
        goes_on = next((one for one in reversed(self._open) if _is_next(marker, left, one, near)), None)
        while (
            self._open
            and self._open[-1] is not goes_on
            and (goes_on or not _is_within(marker, left, self._open[-1], near))
        ):
            self._close_one()
        if not goes_on:
            self._open.append(_OpenList(marker, marker, left, paragraph.text_left))
        self._open[-1].last = marker
        self._open[-1].items.append([Passage(text)])

    def close(self) -> None:
        while self._open:
            self._close_one()

    def _close_one(self) -> None:
        done = self._open.pop()
        marker, items = done.first, tuple(map(tuple, done.items))
        start = marker.number if marker.numerals else None
        whole = ItemList(start, items, marker.numerals or NUMBERS, "empty" if marker.is_box else "")
        (self._open[-1].items[-1] if self._open else self._blocks).append(whole)


def _is_next(marker: Marker, left: float, within: _OpenList, near: float) -> bool:
    return marker.follows(within.last) and (
        bool(marker.numerals) or marker.is_box or abs(left - within.left) < near
    )


def _is_within(marker: Marker, left: float, outer: _OpenList, near: float) -> bool:
    if marker.kind == outer.last.kind:
        return left > outer.left + near and (not marker.numerals or marker.number == 1)
    is_option = outer.last.numerals is not None and outer.last.numerals.counting == "1"
    is_section = marker.is_capital and marker.number > 1
    return left > outer.left + near or (is_option and not is_section and left > outer.left - near)
