"""The paragraphs, lists and tables of an ODT file."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import assert_never

from odf import draw, svg, table, text
from odf.element import Element
from odf.namespaces import DRAWNS

from handoutkit.document import Block, Inline, ItemList, PageNumber, Paragraph, Picture, Row, Table, Text
from handoutkit.writers.odt.automatic import AutomaticStyles
from handoutkit.writers.odt.styles import mm, style_name

_SPACING = re.compile(r"(\n|(?<=[ \n]) +|^ +)")  # ODF would collapse these


class BodyWriter:
    def __init__(
        self, styles: AutomaticStyles, store: Callable[[Picture], str], numbers: Iterator[int] | None = None
    ) -> None:
        self.styles, self.store, self.numbers = styles, store, numbers or count(1)

    def blocks(
        self, blocks: Sequence[Block], new_page: bool = False, master_page: str = ""
    ) -> Iterator[Element]:
        for index, block in enumerate(blocks):
            match block:
                case Paragraph():
                    yield self.paragraph(block) if index else self.paragraph(block, new_page, master_page)
                case ItemList():
                    yield self._list(block, 0)
                case Table():
                    if index and isinstance(blocks[index - 1], Table):
                        yield self.paragraph(Paragraph(self.styles.document.gap_style))
                    yield self.table(block)
                case _:
                    assert_never(block)

    def paragraph(self, paragraph: Paragraph, new_page: bool = False, master_page: str = "") -> Element:
        style = self.styles.paragraph(paragraph, new_page, master_page)
        level = paragraph.style.outline_level
        element = text.H(outlinelevel=level, stylename=style) if level else text.P(stylename=style)
        follows_space = True
        for inline in paragraph.inlines:
            self.add_inline(element, inline, follows_space)
            follows_space = isinstance(inline, Text) and inline.text.endswith((" ", "\n"))
        return element

    def add_inline(self, parent: Element, inline: Inline, follows_space: bool = False) -> None:
        match inline:
            case Text():
                if inline.link:
                    parent = _child(parent, text.A(href=inline.link, type="simple"))
                if inline.style:
                    parent = _child(parent, text.Span(stylename=style_name(inline.style.name)))
                _add_text(parent, inline.text, follows_space)
            case Picture():
                frame = draw.Frame(
                    name=f"Picture{next(self.numbers)}",
                    anchortype="as-char",
                    x="0mm",
                    y="0mm",
                    width=mm(inline.width),
                    height=mm(inline.height),
                )
                frame.setAttrNS(DRAWNS, "style-name", self.styles.picture())
                frame.addElement(draw.Image(href=self.store(inline), type="simple"))
                frame.addElement(svg.Desc(text=inline.alt))
                parent.addElement(frame)
            case PageNumber():
                parent.addElement(text.PageNumber(selectpage="current", text="1"))
            case _:
                assert_never(inline)

    def table(self, source: Table) -> Element:
        element = table.Table(name=f"Table{next(self.numbers)}", stylename=self.styles.table(source))
        for width in source.widths:
            element.addElement(table.TableColumn(stylename=self.styles.column(width)))
        for row in source.rows:
            parent = _child(element, table.TableHeaderRows()) if row.is_header else element
            parent.addElement(self._row(row, source.padding))
        return element

    def _row(self, row: Row, padding: float) -> Element:
        element = table.TableRow(stylename=self.styles.row(row))
        for cell in row.cells:
            holder = _child(element, table.TableCell(stylename=self.styles.cell(cell, padding)))
            for paragraph in cell.paragraphs:
                holder.addElement(self.paragraph(paragraph))
        return element

    def _list(self, items: ItemList, depth: int) -> Element:
        element = text.List(stylename=self.styles.list(items, depth))
        for index, item in enumerate(items.items):
            start = {"startvalue": items.start} if items.start is not None and not index else {}
            holder = _child(element, text.ListItem(**start))
            for part in item:
                holder.addElement(
                    self._list(part, depth + 1) if isinstance(part, ItemList) else self.paragraph(part)
                )
        return element


def _child(parent: Element, child: Element) -> Element:
    parent.addElement(child)
    return child


def _add_text(parent: Element, words: str, follows_space: bool) -> None:
    if words.startswith(" ") and not follows_space:
        parent.addText(" ")
        words = words[1:]
    for index, part in enumerate(_SPACING.split(words)):
        if index % 2:
            parent.addElement(text.LineBreak() if part == "\n" else text.S(c=len(part)))
        elif part:
            parent.addText(part)
