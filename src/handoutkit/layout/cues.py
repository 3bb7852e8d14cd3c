"""Set blocks as the task finder sees them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from handoutkit.content.cues import Cue, CueKind
from handoutkit.document import (
    SetBlock,
    SetEquation,
    SetInline,
    SetList,
    SetParagraph,
    SetTable,
    SetText,
)
from handoutkit.layout import measure
from handoutkit.layout.styles import Styles
from handoutkit.maths import on_one_line
from handoutkit.paper import MM_PER_POINT

_LONGEST_FALSE_HEADING = 40  # characters


class Unit(NamedTuple):
    """A paragraph, a row, or a table that stays whole. Its height includes the space that it adds."""

    block: SetParagraph | SetTable
    cue: Cue
    height: float
    holds_next: bool = False  # no page may end with it, whatever that costs
    ends_task: bool = False


class KnownUnits:
    """Blocks are looked at twice: to report tasks that are parted, and to tie the rest."""

    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._known: dict[
            tuple[int, float], tuple[SetBlock, list[Unit]]
        ] = {}  # held, so that its id stays its own

    def of(self, blocks: Iterable[SetBlock], width: float) -> list[Unit]:
        units: list[Unit] = []
        for block in blocks:
            if (key := (id(block), width)) not in self._known:
                self._known[key] = block, list(units_of([block], width, self._styles))
            units += self._known[key][1]
        return units


def units_of(blocks: Iterable[SetBlock], width: float, styles: Styles) -> Iterator[Unit]:
    for block in blocks:
        match block:
            case SetParagraph():
                yield _paragraph(block, width, styles)
            case SetList():
                yield from _items(block, width, styles)
            case SetTable():
                yield from _rows(block, styles)


def _paragraph(paragraph: SetParagraph, width: float, styles: Styles, indent: float = 0) -> Unit:
    style = paragraph.style
    text = "".join(map(_text_of, paragraph.inlines))
    is_heading = style == styles.body and _poses_as_heading(paragraph, text)
    cue = Cue(
        "heading" if is_heading else _kind(paragraph, styles),
        text,
        "",
        (indent + (0 if style.hangs else style.indent)) / MM_PER_POINT,
    )
    # Neighbours share the space between them.
    height = (
        measure.paragraph_height(paragraph, width - indent)
        - min(style.space_before, style.space_after) * MM_PER_POINT
    )
    return Unit(paragraph, cue, height, style.keep_with_next or paragraph.keep_with_next, paragraph.ends_task)


def _poses_as_heading(paragraph: SetParagraph, text: str) -> bool:
    """A few words in bold on a line of their own, such as "Question 9"."""
    if len(text) > _LONGEST_FALSE_HEADING or text.endswith((".", "?", "!")):
        return False
    runs = (inline.style if isinstance(inline, SetText) else None for inline in paragraph.inlines)
    return bool(text) and all(style and style.name == "Strong" for style in runs)


def _text_of(inline: SetInline) -> str:
    if isinstance(inline, SetEquation):
        return on_one_line(inline.row)
    return inline.text if isinstance(inline, SetText) else ""


def _kind(paragraph: SetParagraph, styles: Styles) -> CueKind:
    name = paragraph.style.name
    if paragraph.style.outline_level or name == styles.title.name:
        return "heading"
    if name in (styles.caption.name, styles.table_key.name):  # they count as the start of what they explain
        return "table"
    if name == styles.page_mark.name:
        return "mark"
    if name in (styles.code.name, styles.code_start.name, styles.code_line.name, styles.stacked_label.name):
        return "code"
    return "picture" if name == styles.figure.name else "text"


def _items(items: SetList, width: float, styles: Styles) -> Iterator[Unit]:
    for number, item in enumerate(items.items):
        marker = "•" if items.start is None else items.numerals.label(items.start + number)
        for index, part in enumerate(item):
            if isinstance(part, SetList):
                yield from _items(part, width, styles)
            elif index:
                yield _paragraph(part, width, styles, items.indent)
            else:  # it counts as far in as its marker
                unit = _paragraph(part, width, styles, items.indent)
                # Options may also be bullets with a typed letter.
                is_option = items.start is None and unit.cue.label
                indent = (items.indent - items.hang) / MM_PER_POINT
                yield unit._replace(cue=unit.cue._replace(marker="" if is_option else marker, indent=indent))


def _rows(table: SetTable, styles: Styles) -> Iterator[Unit]:
    heights = [height + styles.line for height in measure.row_heights(table.rows, table)]
    first = Cue(
        "line"
        if table.rows[0].cells[0].paragraphs[0].style is styles.answer_line and len(table.widths) == 1
        else "table"
    )
    if table.keep_whole or table.is_piece:
        yield Unit(table, first, sum(heights), table.keep_with_next, table.ends_task)
        return
    later = first if first.kind == "line" else Cue("row")
    for index, (row, height) in enumerate(zip(table.rows, heights, strict=True), 1):
        is_last = index == len(heights)
        yield Unit(
            table,
            later if index > 1 else first,
            height,
            (row.is_header or row.keep_with_next) and not is_last,
            table.ends_task and is_last,
        )
