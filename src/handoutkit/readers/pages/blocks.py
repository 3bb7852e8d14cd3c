"""Paragraphs as Content: headings, code, lists and plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from math import inf

from handoutkit.content.nodes import (
    DataTable,
    Emphasis,
    Gap,
    Heading,
    Inlines,
    ItemList,
    PageMark,
    Passage,
    Prose,
    Words,
)
from handoutkit.numerals import NUMBERS
from handoutkit.readers.pages.inlines import without_emphasis, without_start
from handoutkit.readers.pages.lines import Line
from handoutkit.readers.pages.markers import Marker
from handoutkit.readers.pages.paragraphs import Paragraph
from handoutkit.readers.pages.pieces import Placed

_LARGER = 1.12  # times the ordinary size, from which a line stands out
_LONGEST_HEADING, _LONGEST_BOLD_HEADING = 120, 60  # characters
_DEEPEST_HEADING = 3
_DEEPEST_CODE = 24  # spaces
_DEEPER = 0.7  # ems
_ANSWER_GAP = Gap(8)

_PROGRAM = re.compile(r"[=;{}()\[\]<>_#]|\d|^\W")


def blocks_of(
    items: Sequence[Paragraph | Placed | PageMark], size: float, spellings: frozenset[str]
) -> list[Prose]:
    paragraphs = [item for item in items if isinstance(item, Paragraph)]
    levels = _heading_levels(paragraphs, size)
    is_typewritten = sum(p.is_code and not _PROGRAM.search(p.text) for p in paragraphs) > len(paragraphs) / 2
    blocks: list[Prose] = []
    lacking = _lacking_gaps(items)
    lists = _Lists(blocks)
    code_left = inf  # a program keeps its indents across the notes that interrupt it
    for item in _with_headers_repeated(items):
        if (
            isinstance(item, Paragraph)
            and not item.is_code
            and (item.marker or item.lines[0].is_prose or item in levels)
        ):
            code_left = inf
        if not isinstance(item, Paragraph):
            lists.close()
            blocks += item.blocks if isinstance(item, Placed) else [item]
        elif item in levels:
            lists.close()
            plain = Emphasis.STRONG | Emphasis.STRESS | Emphasis.UNDERLINED | Emphasis.CODE
            blocks.append(Heading(levels[item], without_emphasis(item.inlines(spellings), plain)))
        elif not is_typewritten and _is_program(item):
            lists.close()
            code_left = min(code_left, *(line.box.left for line in item.lines))
            blocks.append(Passage((Words(_code(item, code_left)),), "code"))
        else:
            inlines = item.inlines(spellings)
            inlines = without_emphasis(inlines, Emphasis.CODE) if is_typewritten else inlines
            lists.add(item, (*inlines, Words(" "), _ANSWER_GAP) if item in lacking else inlines)
    lists.close()
    return blocks


def _lacking_gaps(items: Sequence[Paragraph | Placed | PageMark]) -> set[Paragraph]:
    """The rest of the line was left for the answer: after "=", or after each of several labels."""
    lacking = set()
    for is_label, group in groupby(items, lambda item: isinstance(item, Paragraph) and _is_label(item)):
        own = [item for item in group if isinstance(item, Paragraph)]
        if is_label and len(own) > 1:
            lacking.update(own)
        lacking.update(p for p in own if p.text.endswith(("=", "→")) and not p.lines[-1].is_mirrored)
    last_words = {
        before
        for before, after in pairwise(items)
        if isinstance(after, Placed)
        or (
            isinstance(after, Paragraph)
            and after.marker
            and isinstance(before, Paragraph)
            and not before.marker
            and before.text.endswith(":")
        )
    }
    return lacking - last_words


def _is_label(paragraph: Paragraph) -> bool:
    return paragraph.text.endswith(":") and len(paragraph.lines) == 1 and not paragraph.lines[0].is_prose


def _heading_levels(paragraphs: Sequence[Paragraph], size: float) -> dict[Paragraph, int]:
    """The larger, the higher. The first is the title, if it is the only one of the highest."""
    is_mostly_bold = sum(p.is_all(Emphasis.STRONG) for p in paragraphs) > len(paragraphs) / 2
    ranks = {
        p: (-round(p.lines[0].size), not p.is_all(Emphasis.STRONG))
        for p in paragraphs
        if _is_heading(p, size, is_mostly_bold)
    }
    order = sorted(set(ranks.values()))
    highest = [paragraph for paragraph, rank in ranks.items() if rank == order[0]]
    has_title = len(highest) == 1 and highest[0] is next(iter(ranks)) and highest[0] in paragraphs[:4]
    levels, open_ranks = {}, list[tuple[int, bool]]()
    for paragraph, rank in ranks.items():
        open_ranks = [*(other for other in open_ranks if other < rank), rank]
        levels[paragraph] = min(len(open_ranks) - has_title, _DEEPEST_HEADING)
    return levels


def _is_heading(paragraph: Paragraph, size: float, is_mostly_bold: bool) -> bool:
    first, text = paragraph.lines[0], paragraph.text
    if (
        len(text) > _LONGEST_HEADING
        or len(paragraph.lines) > 3
        or any(line.has_gap for line in paragraph.lines)
    ):
        return False
    if (tag := first.words[-1].tag) and tag.heading:
        return True
    if not re.search(r"[^\W\d_]{3}|[\u2e80-\u9fff]", text) or "=" in text or text.endswith((".", ",", ";")):
        return False
    if paragraph.marker and not (
        paragraph.marker.numerals and (first.size > size * _LARGER or paragraph.is_all(Emphasis.STRONG))
    ):
        return False
    if first.size >= size * _LARGER:
        return not text[0].islower() or not first.is_prose
    is_bold = (
        _is_centred(first) or paragraph.is_all(Emphasis.STRONG) and not is_mostly_bold
    ) and first.size > size * 0.95
    return (
        is_bold
        and len(text) <= _LONGEST_BOLD_HEADING
        and not text.endswith(("?", ":", "!"))
        and not paragraph.marker
    )


def _is_centred(line: Line) -> bool:
    assert line.column
    is_apart = (
        line.box.left - line.column.left > line.size * 4 and line.word_count > 1 and ":" not in line.text
    )
    return is_apart and abs(line.box.x - line.column.x) < line.size / 2 and line.text[0].isupper()


def _is_program(paragraph: Paragraph) -> bool:
    words = (word for line in paragraph.lines for word in line.words)
    if any(word.link or (word.inline and not isinstance(word.inline, Gap)) for word in words):
        return False
    has_own_lines = len(paragraph.breaks) == len(paragraph.lines) - 1
    return paragraph.is_code and has_own_lines and bool(paragraph.breaks or not paragraph.marker)


def _code(paragraph: Paragraph, left: float) -> str:
    first = next((word for word in paragraph.lines[0].words if not word.inline), paragraph.lines[0].words[0])
    letter = (first.right - first.left) / len(first.text) or 1

    steps = [below.baseline - above.baseline for above, below in pairwise(paragraph.lines)]
    empty = [0, *(round(step / max(min(steps), first.size)) > 1 for step in steps)]
    return "\n".join(
        "\n" * is_after_empty + " " * min(round((line.box.left - left) / letter), _DEEPEST_CODE) + line.typed
        for line, is_after_empty in zip(paragraph.lines, empty, strict=True)
    )


def _with_headers_repeated(
    items: Sequence[Paragraph | Placed | PageMark],
) -> Iterator[Paragraph | Placed | PageMark]:
    """A table that goes on over a page gets its header again."""
    done = list(items)
    for index in range(2, len(done)):
        match done[index - 2 : index + 1]:
            case [
                Placed(above, [*_, DataTable(header)]),
                PageMark(),
                Placed(below, [DataTable(own) as table]) as rest,
            ]:
                is_same = (
                    len(own) == len(header)
                    and abs(above.left - below.left) + abs(above.right - below.right) < 2
                )
                if is_same and not any(own):
                    done[index] = replace(rest, blocks=[replace(table, header=header)])
    yield from done


@dataclass
class _OpenList:
    first: Marker
    last: Marker
    left: float  # of its markers
    text_left: float
    items: list[list[Passage | ItemList]] = field(default_factory=list)


class _Lists:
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
    return left > outer.left + near or (is_option and left > outer.left - near)
