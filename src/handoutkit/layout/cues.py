"""Set blocks as the task finder sees them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from handoutkit.content.cues import Cue, CueKind
from handoutkit.document import RULED, SetBlock, SetList, SetParagraph, SetTable, SetText
from handoutkit.layout import measure
from handoutkit.layout.styles import Styles
from handoutkit.paper import MM_PER_POINT


class Unit(NamedTuple):
    """A paragraph, a row, or a table that stays whole. Its height includes the space that it adds."""

    block: SetParagraph | SetTable
    cue: Cue
    height: float
    holds_next: bool = False  # no page may end with it, whatever that costs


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
                yield from _rows(block, styles.line_weight * MM_PER_POINT)


def _paragraph(paragraph: SetParagraph, width: float, styles: Styles, indent: float = 0) -> Unit:
    style = paragraph.style
    text = "".join([inline.text for inline in paragraph.inlines if isinstance(inline, SetText)])
    cue = Cue(
        _kind(paragraph, styles), text, "", (indent + (0 if style.hangs else style.indent)) / MM_PER_POINT
    )
    # Neighbours share the space between them.
    height = (
        measure.paragraph_height(paragraph, width - indent)
        - min(style.space_before, style.space_after) * MM_PER_POINT
    )
    return Unit(paragraph, cue, height, style.keep_with_next or paragraph.keep_with_next)


def _kind(paragraph: SetParagraph, styles: Styles) -> CueKind:
    name = paragraph.style.name
    if paragraph.style.outline_level or name == styles.title.name:
        return "heading"
    if name in (styles.caption.name, styles.table_key.name):  # they count as the start of what they explain
        return "table"
    if name in (styles.code.name, styles.stacked_label.name):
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


def _rows(table: SetTable, line: float) -> Iterator[Unit]:
    heights = [height + line for height in measure.row_heights(table.rows, table)]
    is_ruled = table.rows[0].cells[0].border == RULED
    if table.keep_whole or table.is_piece:
        yield Unit(table, Cue("line" if is_ruled else "table"), sum(heights), table.keep_with_next)
        return
    first, later = (Cue("line"), Cue("line")) if is_ruled else (Cue("table"), Cue("row"))
    for index, (row, height) in enumerate(zip(table.rows, heights, strict=True)):
        yield Unit(table, later if index else first, height, row.is_header and len(heights) > 1)
