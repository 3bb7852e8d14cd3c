"""The paragraphs, lists and tables of an ODT file."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import assert_never

from handoutkit.document import (
    PageNumber,
    SetBlock,
    SetEquation,
    SetInline,
    SetList,
    SetParagraph,
    SetRow,
    SetTable,
    SetText,
)
from handoutkit.maths import on_one_line
from handoutkit.set_picture import SetPicture
from handoutkit.writers.markup import Markup, element, escaped, joined, opening
from handoutkit.writers.odt.automatic import SAME_PAGE, AutomaticStyles, PageStart
from handoutkit.writers.odt.formulas import Formulas
from handoutkit.writers.odt.styles import mm, style_name

_SPACING = re.compile(r"(\n|(?<=[ \n]) +|^ +)")  # ODF would collapse these
_NUMBERED_PICTURE = "Picture#"


class BodyWriter:
    def __init__(
        self,
        styles: AutomaticStyles,
        store: Callable[[SetPicture], str],
        formulas: Formulas,
        numbers: Iterator[int],
    ) -> None:
        self.styles, self.store, self.formulas, self.numbers = styles, store, formulas, numbers
        self._written: dict[Hashable, Markup] = {}  # a long document has the same few again and again

    def blocks(self, blocks: Sequence[SetBlock], first: PageStart) -> Iterator[Markup]:
        for index, block in enumerate(blocks):
            start = SAME_PAGE if index else first
            match block:
                case SetParagraph():
                    yield self.paragraph(block, start)
                case SetList():
                    yield self._list(block, 0, start)
                case SetTable():
                    if index and isinstance(above := blocks[index - 1], SetTable):
                        yield self.paragraph(
                            SetParagraph(self.styles.document.gap_style), is_tied=above.keep_with_next
                        )
                    yield from self._table(block, start)
                case _:
                    assert_never(block)

    def paragraph(
        self, paragraph: SetParagraph, start: PageStart = SAME_PAGE, is_tied: bool = False
    ) -> Markup:
        style, is_tied = paragraph.style, is_tied or paragraph.keep_with_next
        tag = "text:h" if style.outline_level else "text:p"
        key = (style.name, is_tied, paragraph.keep_whole, paragraph.right_to_left, start)
        if key not in self._written:
            name = self.styles.paragraph(replace(paragraph, keep_with_next=is_tied), start)
            level = {"text:outline-level": style.outline_level} if style.outline_level else {}
            self._written[key] = opening(tag, {**level, "text:style-name": name})
        parts, follows_space = [self._written[key]], True
        for inline in paragraph.inlines:
            parts.append(self._inline(inline, follows_space))
            follows_space = isinstance(inline, SetText) and inline.text.endswith((" ", "\n"))
        return Markup(f"{''.join(parts)}</{tag}>")

    def _inline(self, inline: SetInline, follows_space: bool) -> Markup:
        match inline:
            case SetText(style=None, link=""):
                return _words(inline.text, follows_space)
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
            case SetEquation():
                return self._formula(inline)
            case PageNumber(is_total=True):
                return Markup("<text:page-count>1</text:page-count>")
            case PageNumber():
                return Markup('<text:page-number text:select-page="current">1</text:page-number>')
            case _:
                assert_never(inline)

    def _picture(self, picture: SetPicture) -> Markup:
        if picture not in self._written:
            frame = {
                "draw:name": _NUMBERED_PICTURE,
                "draw:style-name": self.styles.formula() if picture.drop else self.styles.picture(),
                "text:anchor-type": "as-char",
                "svg:x": "0mm",
                "svg:y": mm(picture.drop - picture.height) if picture.drop else "0mm",
                "svg:width": mm(picture.width),
                "svg:height": mm(picture.height),
            }
            image = element("draw:image", {"xlink:href": self.store(picture), "xlink:type": "simple"})
            description = element("svg:desc", {}, escaped(picture.alt))
            self._written[picture] = element("draw:frame", frame, image, description)
        return Markup(self._written[picture].replace(_NUMBERED_PICTURE, f"Picture{next(self.numbers)}", 1))

    def _formula(self, equation: SetEquation) -> Markup:
        """LibreOffice stretches a formula to fill its frame. A frame without a size takes the formula's."""
        folder = self.formulas.add(equation)
        frame = {
            "draw:name": folder,
            "draw:style-name": self.styles.formula(),
            "text:anchor-type": "as-char",
            "svg:y": mm(-equation.ascent),
            **dict.fromkeys(("svg:x", "svg:width", "svg:height"), "0mm"),
        }
        link = {
            "xlink:href": f"./{folder}/",
            "xlink:type": "simple",
            "xlink:show": "embed",
            "xlink:actuate": "onLoad",
        }
        description = element("svg:desc", {}, escaped(on_one_line(equation.row)))
        return element("draw:frame", frame, element("draw:object", link), description)

    def _table(self, table: SetTable, start: PageStart) -> Iterator[Markup]:
        facts = {
            "table:name": f"Table{next(self.numbers)}",
            "table:style-name": self.styles.table(table, start),
        }
        yield opening("table:table", facts)
        if table.widths not in self._written:
            columns = (_styled(self.styles.column(width)) for width in table.widths)
            self._written[table.widths] = joined(*(element("table:table-column", c) for c in columns))
        yield self._written[table.widths]
        tied = len(table.rows) - 1 if table.keep_whole and not table.is_piece else 0
        for index, row in enumerate(table.rows):
            yield self._row(row, table.padding, index < tied or row.keep_with_next or row.is_header)
        yield Markup("</table:table>")

    def _row(self, row: SetRow, padding: float, is_tied: bool) -> Markup:
        cells: list[str] = []
        for cell in row.cells:
            if (key := (cell.border, cell.align, cell.colours, padding)) not in self._written:
                self._written[key] = opening("table:table-cell", _styled(self.styles.cell(cell, padding)))
            cells.append(self._written[key])
            for paragraph in cell.paragraphs:
                cells.append(self.paragraph(paragraph, is_tied=is_tied))
            cells.append("</table:table-cell>")
        if (row_key := ("row", row.least_height, row.may_split)) not in self._written:
            self._written[row_key] = opening("table:table-row", _styled(self.styles.row(row)))
        markup = Markup(f"{self._written[row_key]}{''.join(cells)}</table:table-row>")
        return element("table:table-header-rows", {}, markup) if row.is_header else markup

    def _list(self, items: SetList, depth: int, start: PageStart) -> Markup:
        starts = chain([start], repeat(SAME_PAGE))

        def written(part: SetParagraph | SetList) -> Markup:
            if isinstance(part, SetList):
                return self._list(part, depth + 1, next(starts))
            return self.paragraph(part, next(starts))

        entries = (
            element(
                "text:list-item",
                {"text:start-value": items.start} if items.start is not None and not index else {},
                *map(written, item),
            )
            for index, item in enumerate(items.items)
        )
        return element("text:list", {"text:style-name": self.styles.item_list(items, depth)}, *entries)


def _styled(style: str) -> dict[str, str]:
    return {"table:style-name": style}


def _words(text: str, follows_space: bool) -> Markup:
    if not (text.startswith(" ") or "  " in text or "\n" in text):  # as most are, so it pays to ask
        return escaped(text)
    plain_space = " " if text.startswith(" ") and not follows_space else ""
    parts = _SPACING.split(text.removeprefix(plain_space))
    spelt_out = (_spacing(part) if index % 2 else escaped(part) for index, part in enumerate(parts))
    return joined(Markup(plain_space), *spelt_out)


def _spacing(spacing: str) -> Markup:
    return Markup("<text:line-break/>") if spacing == "\n" else element("text:s", {"text:c": len(spacing)})
