"""The blocks of one page: paragraphs, lists, tables and fences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, assert_never

from markdown_it.rules_block.table import escapedSplit

from handoutkit.content.nodes import (
    ContentBlock,
    DataTable,
    Heading,
    Inlines,
    ItemList,
    Passage,
    Words,
    WritingLines,
)
from handoutkit.numerals import NUMBERS
from handoutkit.problems import excerpt
from handoutkit.readers.activity import typed_blocks
from handoutkit.readers.activity.comments import is_note_in_code
from handoutkit.readers.activity.fence_lines import fence_name
from handoutkit.readers.activity.fences.catalogue import FENCES, report_near_miss
from handoutkit.readers.activity.fences.typed import Line, TypedFence
from handoutkit.readers.activity.inlines import read_inlines, without_answer_marks
from handoutkit.readers.activity.limits import DEEPEST_NESTING
from handoutkit.readers.activity.line_breaks import joined
from handoutkit.readers.activity.line_starts import LINE_TO_WRITE_ON
from handoutkit.readers.activity.list_markers import Marker
from handoutkit.readers.activity.markdown import parse_blocks
from handoutkit.readers.activity.page_headings import PageLines
from handoutkit.readers.activity.page_state import TooDeepError
from handoutkit.readers.activity.source import ActivityFile
from handoutkit.readers.activity.sums import may_have_lost_sign, starts_with_number
from handoutkit.words import pattern

_TABLE_RULE = re.compile(r"\|?(?: *+:?-++:? *+\|)++(?: *+:?-++:?)?")
_TABLE_ROW = re.compile(r"\|(?: |.*\|\Z)(?<![|]{2})")  # not |x| = 3, or a tally
_BOX = re.compile(r"\[(?: ?|([xX]))\](?:\s++|\Z)(?![-+−×÷=<>*/x] )")  # but not "[ ] + 4 = 9"
_MARKUP_LANGUAGES = ("html", "xml", "svg", "markdown", "md")
_RAGGED_WITH_MATHS = r"add or remove a |, and write \| for one that is part of the maths"
_TAB_WIDTH = 4  # spaces, in code

_Item = tuple[Passage | ItemList, ...]


class BlockReader:
    def __init__(self, part: PageLines, source: ActivityFile) -> None:
        self.part, self.source = part, source
        self.open_levels = [1]
        text = " ".join((part.title, *part.lines))
        self.expects_gaps = "_" in text and bool(pattern("typing", "<missing_letters>").search(text.lower()))

    def read(self) -> tuple[ContentBlock, ...]:
        try:
            return tuple(self._blocks(parse_blocks(self.part.lines))) if self.part.lines else ()
        except TooDeepError as error:
            message = f"lists and quotes are nested past the limit of {DEEPEST_NESTING} deep"
            self.source.error(self._line(error.line), message, "indent them less")
            return ()

    def _blocks(self, blocks: Sequence[typed_blocks.Block]) -> Iterator[ContentBlock]:
        for block in blocks:
            match block:
                case typed_blocks.Text():
                    if inlines := self._paragraph(block):
                        yield Passage(inlines)
                case typed_blocks.Title():
                    yield from self._heading(block)
                case typed_blocks.Items():
                    yield from self._list(block)
                case typed_blocks.Quote():
                    yield from self._quote(block)
                case typed_blocks.Table():
                    yield self._table(block)
                case typed_blocks.Fence():
                    yield from self._fence(block)
                case typed_blocks.Code():
                    yield from _code(block.text)
                case typed_blocks.Rule(typed):
                    if typed[0] == "_" or len(typed) >= LINE_TO_WRITE_ON:
                        yield WritingLines(1)
                case _:
                    assert_never(block)

    def _line(self, index: int) -> int:
        return self.part.line + 1 + index

    def _inlines(self, text: str, line: int) -> Inlines:
        return read_inlines(text, self.source, line, self.expects_gaps)

    def _paragraph(self, block: typed_blocks.Text) -> Inlines:
        line = self._line(block.line)
        text = joined(block.lines, line, self.source.ended_lines)
        if "|" in text:
            self._check_broken_table(block.lines, line)
        return read_inlines(text, self.source, line, self.expects_gaps)

    def _check_broken_table(self, lines: Sequence[str], first: int) -> None:
        if rule := next((n for n, text in enumerate(lines, first) if _TABLE_RULE.fullmatch(text)), None):
            message = "this line of dashes doesn't match the table's header"
            self.source.error(rule, message, "give each column one |---|")
        elif _TABLE_ROW.match(lines[0]) and any(map(_TABLE_ROW.match, lines[1:])):
            message = "this table has no line of dashes under its header"
            self.source.error(first, message, "add a second line like |---|---|")

    def _heading(self, block: typed_blocks.Title) -> Iterator[ContentBlock]:
        if inlines := self._inlines(block.text, self._line(block.line)):
            # Levels are counted, not copied, so that none is skipped for a screen reader.
            level = max(block.level, 2)
            self.open_levels = [*(other for other in self.open_levels if other < level), level]
            yield Heading(len(self.open_levels), inlines)

    def _quote(self, quote: typed_blocks.Quote) -> Iterator[ContentBlock]:
        match quote.blocks:
            case [typed_blocks.Text(lines=[text])] if _may_compare(text):
                message = f'the > before "{excerpt(text)}" makes it a quotation, and is not printed'
                self.source.warn(self._line(quote.line), message, r'for "greater than", write \>')
        for block in self._blocks(quote.blocks):
            yield (
                replace(block, kind="quote") if isinstance(block, Passage) and block.kind == "text" else block
            )

    def _list(self, typed: typed_blocks.Items) -> Iterator[ContentBlock]:
        """A list starts afresh where its numbers jump, and after what it cannot hold, such as a grid."""
        markers = _as_counted(typed.markers)
        self._check_signs(typed)
        items: list[_Item] = []
        boxes, contents = zip(*map(_unboxed, typed.contents, markers), strict=True)
        for index, (marker, box, content) in enumerate(zip(markers, boxes, contents, strict=True), 1):
            blocks = list(self._blocks(content))
            held = [*_as_far_as_a_list_holds(blocks)]
            items.append((*held,) if held and isinstance(held[0], Passage) else (Passage(()), *held))
            goes_on = index < len(markers) and marker.is_before(markers[index]) and box == boxes[index]
            if len(held) < len(blocks) or not goes_on:
                start = marker.number - len(items) + 1 if marker.numerals else None
                yield ItemList(start, tuple(items), marker.numerals or NUMBERS, box)
                yield from blocks[len(held) :]
                items = []

    def _check_signs(self, typed: typed_blocks.Items) -> None:
        sign = typed.markers[0].typed
        if sign not in ("-", "+"):
            return
        texts = [first for first, *_ in filter(None, typed.contents) if isinstance(first, typed_blocks.Text)]
        if texts and all(may_have_lost_sign(text.lines[0]) for text in texts):
            words = excerpt(texts[0].lines[0])
            message = f'each "{sign}" in this list, as before "{words}", is printed as a bullet'
            advice = 'for a sign, leave out the space after it; for bullets, use "*"'
            self.source.warn(self._line(texts[0].line), message, advice)

    def _table(self, table: typed_blocks.Table) -> DataTable:
        line, rows = self._line(table.line), []
        header = tuple(self._inlines(cell, line) for cell in _cells(table.header))
        for number, row in enumerate(table.rows, line + 2):
            rows.append(tuple(self._inlines(cell, number) for cell in _cells(row)))
            if len(rows[-1]) != len(header):
                message = f"this row has {len(rows[-1])} cells, and the table's header has {len(header)}"
                self.source.error(
                    number,
                    message,
                    _RAGGED_WITH_MATHS
                    if "$" in row
                    else "add or remove a |, or leave an empty line after the table",
                )
        return DataTable(header, tuple(rows))

    def _fence(self, fence: typed_blocks.Fence) -> Iterator[ContentBlock]:
        start, content = self._line(fence.line), fence.text.split("\n")[:-1]
        opens_another = any(text.startswith(fence.marker) and fence_name(text) in FENCES for text in content)
        if not fence.is_closed or opens_another:
            self.source.error(start, "this fence is never closed", f"end it with a line of {fence.marker}")
            return
        name = fence_name(fence.info)
        typed = TypedFence(start, content, self.source, partial(self._read_within, start))
        if name not in FENCES:
            if name:
                self._check_unknown_fence(name, start)
            elif len(typed.lines) > 1 and (below := fence_name(typed.lines[0].text)) in FENCES:
                message = "the players will see this as it was typed, since the fence has no name"
                self.source.warn(start, message, f'put "{below}" on the line of the backticks')
            self._check_comments(name, typed.lines, fence.text)
            yield from _code(fence.text)
        elif not typed.lines:
            self.source.error(start, f"this {name} fence is empty", "fill it in, or remove it")
        elif block := FENCES[name](typed):
            yield block

    def _read_within(self, start: int, lines: Sequence[str]) -> tuple[ContentBlock, ...]:
        return BlockReader(replace(self.part, line=start, lines=list(lines)), self.source).read()

    def _check_comments(self, name: str, lines: Sequence[Line], code: str) -> None:
        if self.part.audience == "players" and name not in _MARKUP_LANGUAGES and is_note_in_code(code):
            line = next(number for number, text in lines if is_note_in_code(text))
            self.source.warn(
                line, "the players will see this comment, since it is code", "move it out of the fence"
            )

    def _check_unknown_fence(self, name: str, line: int) -> None:
        if report_near_miss(name, line, self.source):
            return
        if name.startswith(("answer", "teacher", "solution")) and self.part.audience == "players":
            advice = 'put it under "# Teacher page: …"'
            self.source.error(line, f'a fence called "{name}" would not hide it from the players', advice)


def _as_counted(markers: list[Marker]) -> list[Marker]:
    """As typed, except that a list typed 1, 1, 1 counts up."""
    first = markers[0]
    if first.numerals and first.number <= 1 and all(marker.typed == first.typed for marker in markers):
        return [
            Marker(first.typed, number, first.numerals)
            for number in range(first.number, first.number + len(markers))
        ]
    return markers


def _unboxed(
    item: list[typed_blocks.Block], marker: Marker
) -> tuple[Literal["", "empty", "ticked"], list[typed_blocks.Block]]:
    """The box to tick that an item starts with, and the rest of it. After a number, [x] may be algebra."""
    match item:
        case [typed_blocks.Text(line, (first, *others)), *rest] if box := _BOX.match(first):
            if not (box[1] and marker.numerals):
                text = typed_blocks.Text(line, (first[box.end() :], *others))
                return "ticked" if box[1] else "empty", [text, *rest]
    return "", item


def _as_far_as_a_list_holds(blocks: Sequence[ContentBlock]) -> Iterator[Passage | ItemList]:
    for block in blocks:
        if not isinstance(block, Passage | ItemList):
            return
        yield block


def _cells(row: str) -> list[str]:
    cells = escapedSplit(row) if "\\" in row else row.split("|")
    return [cell.strip() for cell in cells[cells[0] == "" : len(cells) - (cells[-1] == "")]]


def _may_compare(quoted: str) -> bool:
    """Whether the line would also make sense with "greater than" at its start."""
    return (starts_with_number(quoted) and "=" not in quoted) or bool(
        pattern("typing", r"<after_a_sign>(?!\w)").match(quoted)
    )


def _code(text: str) -> Iterator[Passage]:
    if text.strip():
        yield Passage((Words(without_answer_marks(text).strip("\n").expandtabs(_TAB_WIDTH)),), "code")
