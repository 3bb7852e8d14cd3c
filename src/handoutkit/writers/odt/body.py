"""The paragraphs, lists and tables of an ODT file."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from handoutkit.document import (
    PageNumber,
    SetBlock,
    SetInline,
    SetList,
    SetParagraph,
    SetRow,
    SetTable,
    SetText,
)
from handoutkit.set_picture import SetPicture
from handoutkit.writers.markup import Markup, element, escaped, joined
from handoutkit.writers.odt.automatic import AutomaticStyles
from handoutkit.writers.odt.styles import mm, style_name

_SPACING = re.compile(r"(\n|(?<=[ \n]) +|^ +)")  # ODF would collapse these


class BodyWriter:
    def __init__(
        self, styles: AutomaticStyles, store: Callable[[SetPicture], str], numbers: Iterator[int]
    ) -> None:
        self.styles, self.store, self.numbers = styles, store, numbers

    def blocks(self, blocks: Sequence[SetBlock], new_page: bool, master_page: str) -> Iterator[Markup]:
        for index, block in enumerate(blocks):
            match block:
                case SetParagraph():
                    yield self.paragraph(block) if index else self.paragraph(block, new_page, master_page)
                case SetList():
                    yield self._list(block, 0)
                case SetTable():
                    if index and isinstance(blocks[index - 1], SetTable):
                        yield self.paragraph(SetParagraph(self.styles.document.gap_style))
                    yield self._table(block)
                case _:
                    assert_never(block)

    def paragraph(self, paragraph: SetParagraph, new_page: bool = False, master_page: str = "") -> Markup:
        style = {"text:style-name": self.styles.paragraph(paragraph, new_page, master_page)}
        inlines, follows_space = [], True
        for inline in paragraph.inlines:
            inlines.append(self._inline(inline, follows_space))
            follows_space = isinstance(inline, SetText) and inline.text.endswith((" ", "\n"))
        if level := paragraph.style.outline_level:
            return element("text:h", {**style, "text:outline-level": level}, *inlines)
        return element("text:p", style, *inlines)

    def _inline(self, inline: SetInline, follows_space: bool) -> Markup:
        match inline:
            case SetText():
                markup = _words(inline.text, follows_space)
                if inline.style:
                    markup = element("text:span", {"text:style-name": style_name(inline.style.name)}, markup)
                link = {"xlink:href": inline.link, "xlink:type": "simple"}
                if inline.style:  # or LibreOffice makes a link navy, which is lost on dark paper
                    link |= dict.fromkeys(
                        ("text:style-name", "text:visited-style-name"), style_name(inline.style.name)
                    )
                return element("text:a", link, markup) if inline.link else markup
            case SetPicture():
                return self._picture(inline)
            case PageNumber(is_total=True):
                return Markup("<text:page-count>1</text:page-count>")
            case PageNumber():
                return Markup('<text:page-number text:select-page="current">1</text:page-number>')
            case _:
                assert_never(inline)

    def _picture(self, picture: SetPicture) -> Markup:
        frame = {
            "draw:name": f"Picture{next(self.numbers)}",
            "draw:style-name": self.styles.picture(),
            "text:anchor-type": "as-char",
            "svg:x": "0mm",
            "svg:y": "0mm",
            "svg:width": mm(picture.width),
            "svg:height": mm(picture.height),
        }
        image = element("draw:image", {"xlink:href": self.store(picture), "xlink:type": "simple"})
        return element("draw:frame", frame, image, element("svg:desc", {}, escaped(picture.alt)))

    def _table(self, table: SetTable) -> Markup:
        facts = {"table:name": f"Table{next(self.numbers)}", "table:style-name": self.styles.table(table)}
        columns = (_styled("table:table-column", self.styles.column(width)) for width in table.widths)
        tied = len(table.rows) - 1 if table.keep_whole and not table.is_piece else 0
        rows = (
            self._row(row, table.padding, index < tied or row.keep_with_next or row.is_header)
            for index, row in enumerate(table.rows)
        )
        return element("table:table", facts, *columns, *rows)

    def _row(self, row: SetRow, padding: float, is_tied: bool) -> Markup:
        cells = []
        for cell in row.cells:
            paragraphs = (replace(p, keep_with_next=True) if is_tied else p for p in cell.paragraphs)
            cells.append(
                _styled("table:table-cell", self.styles.cell(cell, padding), *map(self.paragraph, paragraphs))
            )
        markup = _styled("table:table-row", self.styles.row(row), *cells)
        return element("table:table-header-rows", {}, markup) if row.is_header else markup

    def _list(self, items: SetList, depth: int) -> Markup:
        entries = (
            element(
                "text:list-item",
                {"text:start-value": items.start} if items.start is not None and not index else {},
                *(self._list(p, depth + 1) if isinstance(p, SetList) else self.paragraph(p) for p in item),
            )
            for index, item in enumerate(items.items)
        )
        return element("text:list", {"text:style-name": self.styles.item_list(items, depth)}, *entries)


def _styled(tag: str, style: str, *children: Markup) -> Markup:
    return element(tag, {"table:style-name": style}, *children)


def _words(text: str, follows_space: bool) -> Markup:
    plain_space = " " if text.startswith(" ") and not follows_space else ""
    parts = _SPACING.split(text.removeprefix(plain_space))
    spelt_out = (_spacing(part) if index % 2 else escaped(part) for index, part in enumerate(parts))
    return joined(Markup(plain_space), *spelt_out)


def _spacing(spacing: str) -> Markup:
    return Markup("<text:line-break/>") if spacing == "\n" else element("text:s", {"text:c": len(spacing)})
