"""The paragraphs, lists, tables and sections of a Word file."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import assert_never

from handoutkit.colours import Colours
from handoutkit.document import (
    Border,
    Document,
    PageSetup,
    Section,
    SetBlock,
    SetList,
    SetParagraph,
    SetRow,
    SetTable,
)
from handoutkit.writers.docx.inlines import InlineWriter
from handoutkit.writers.docx.markup import border, properties, shading, twips, w
from handoutkit.writers.docx.numbering import Numbering
from handoutkit.writers.docx.styles import style_id
from handoutkit.writers.markup import NOTHING, Markup, joined, when

_LINE_KINDS = {"solid": "single", "dashed": "dashed"}
_LONGEST_CAPTION = 250  # characters of a table's title
_LOOK_WITH_HEADER, _PLAIN_LOOK = "0620", "0600"  # tblLook bits: no banding, with or without a header row
_SETTINGS_REMEMBERED = 256  # of each kind; a long document has the same few again and again


class BodyWriter:
    def __init__(self, document: Document, inlines: InlineWriter) -> None:
        self.document, self.inlines, self.numbering = document, inlines, Numbering()
        self._gap = SetParagraph(document.gap_style)
        self._cell_settings = lru_cache(maxsize=_SETTINGS_REMEMBERED)(
            partial(_cell_settings, weight=document.line_weight, colours=document.colours)
        )

    def sections(self, running: Markup) -> Iterator[Markup]:
        """The body. A Word section ends only where the page setup changes; elsewhere a page break will do.

        `running` holds the references to the header and footer.
        """
        sections = self.document.sections
        for index, section in enumerate(sections):
            following = sections[index + 1] if index + 1 < len(sections) else None
            is_new_page = index > 0 and _breaks_plainly(sections[index - 1], section)
            goes_on = following and _breaks_plainly(section, following)
            ending = NOTHING if goes_on else _section(section.page, running)
            blocks = list(section.blocks)
            if ending and (
                isinstance(blocks[-1], SetTable) or (following and isinstance(blocks[-1], SetList))
            ):
                blocks.append(self._gap)
            yield from self.blocks(blocks, is_new_page, when(following, ending))
        yield _section(sections[-1].page, running)

    def blocks(
        self, blocks: Sequence[SetBlock], is_new_page: bool = False, ending: Markup = NOTHING
    ) -> Iterator[Markup]:
        for index, block in enumerate(blocks):
            following = blocks[index + 1] if index + 1 < len(blocks) else None
            match block:
                case SetParagraph():
                    yield self.paragraph(
                        block, new_page=is_new_page and not index, ending=NOTHING if following else ending
                    )
                case SetList():
                    yield from self._list(block, 0)
                case SetTable():
                    yield from self._table(block, block.keep_with_next or following == self._gap)
                    if isinstance(following, SetTable):  # Word would join the two
                        yield self.paragraph(self._gap, keep=block.keep_with_next)
                case _:
                    assert_never(block)

    def paragraph(
        self,
        paragraph: SetParagraph,
        *,
        keep: bool = False,
        new_page: bool = False,
        numbering: Markup = NOTHING,
        indent: float = 0,
        ending: Markup = NOTHING,
    ) -> Markup:
        settings = _paragraph_settings(
            paragraph.style.name,
            keep or paragraph.keep_with_next,
            paragraph.keep_whole,
            new_page,
            numbering,
            paragraph.right_to_left,
            indent and indent + paragraph.style.indent,
            ending,
        )
        return Markup(f"<w:p>{settings}{''.join(map(self.inlines.write, paragraph.inlines))}</w:p>")

    def _table(self, table: SetTable, keep_with_next: bool) -> Iterator[Markup]:
        has_header = table.rows[0].is_header
        yield Markup("<w:tbl>")
        yield _table_settings(
            table.title, table.widths, table.padding, table.right_to_left, table.centred, has_header
        )
        ties = [table.keep_whole or row.keep_with_next or row.is_header for row in table.rows[:-1]]
        for row, keep in zip(table.rows, [*ties, keep_with_next], strict=True):
            yield self._row(row, table.widths, keep)
        yield Markup("</w:tbl>")

    def _row(self, row: SetRow, widths: Sequence[float], keep: bool) -> Markup:
        parts = ["<w:tr>", _row_settings(row.may_split, row.least_height, row.is_header)]
        for cell, width in zip(row.cells, widths, strict=True):
            parts += "<w:tc>", self._cell_settings(cell.border, cell.align, width, cell.colours)
            for paragraph in cell.paragraphs:
                parts.append(self.paragraph(paragraph, keep=keep))
            parts.append("</w:tc>")
        return Markup("".join(parts) + "</w:tr>")

    def _list(self, items: SetList, depth: int) -> Iterator[Markup]:
        numbering = self.numbering.add(items, depth)
        for item in items.items:
            for index, part in enumerate(item):
                if isinstance(part, SetList):
                    yield from self._list(part, depth + 1)
                elif index:
                    yield self.paragraph(part, indent=items.indent)
                else:
                    yield self.paragraph(part, numbering=numbering)


def _breaks_plainly(one: Section, following: Section) -> bool:
    """Whether a page break can part them. Only a paragraph carries one."""
    return one.page == following.page and isinstance(following.blocks[0], SetParagraph)


@lru_cache(maxsize=_SETTINGS_REMEMBERED)
def _paragraph_settings(
    style: str,
    keep_with_next: bool,
    keep_whole: bool,
    new_page: bool,
    numbering: Markup,
    right_to_left: bool,
    indent: float,
    ending: Markup,
) -> Markup:
    return w(
        "pPr",
        w("pStyle", val=style_id(style)),
        when(keep_with_next, w("keepNext")),
        when(keep_whole, w("keepLines")),
        when(new_page, w("pageBreakBefore")),
        numbering,
        when(right_to_left, w("bidi")),
        when(indent, w("ind", left=twips(indent))),
        ending,
    )


@lru_cache(maxsize=_SETTINGS_REMEMBERED)
def _table_settings(
    title: str,
    widths: tuple[float, ...],
    padding: float,
    right_to_left: bool,
    centred: bool,
    has_header: bool,
) -> Markup:
    settings = w(
        "tblPr",
        when(right_to_left, w("bidiVisual")),
        w("tblW", w=sum(map(twips, widths)), type="dxa"),
        when(centred, w("jc", val="center")),
        w("tblLayout", type="fixed"),
        w("tblCellMar", *(w(side, w=twips(padding), type="dxa") for side in ("left", "right"))),
        w("tblLook", val=_LOOK_WITH_HEADER if has_header else _PLAIN_LOOK),
        when(title, w("tblCaption", val=title[:_LONGEST_CAPTION])),
    )
    return joined(settings, w("tblGrid", *(w("gridCol", w=twips(width)) for width in widths)))


@lru_cache(maxsize=_SETTINGS_REMEMBERED)
def _row_settings(may_split: bool, least_height: float, is_header: bool) -> Markup:
    return properties(
        "trPr",
        when(not may_split, w("cantSplit")),
        when(least_height, w("trHeight", val=twips(least_height), hRule="atLeast")),
        when(is_header, w("tblHeader")),
    )


def _cell_settings(
    lines: Border, align: str, width: float, own: Colours | None, weight: float, colours: Colours
) -> Markup:
    sides = {side: _LINE_KINDS[edge] for side, edge in lines._asdict().items() if edge != "none"}
    return w(
        "tcPr",
        w("tcW", w=twips(width), type="dxa"),
        properties("tcBorders", *(border(side, kind, weight, colours.ink) for side, kind in sides.items())),
        when(own or colours.is_dark, shading((own or colours).paper)),
        w("vAlign", val=align),
    )


@lru_cache(maxsize=_SETTINGS_REMEMBERED)
def _section(page: PageSetup, running: Markup) -> Markup:
    margin, end_margin = twips(page.margin), twips(page.end_margin)
    return w(
        "sectPr",
        running,
        w(
            "pgSz",
            w=twips(page.width),
            h=twips(page.height),
            orient="landscape" if page.is_landscape else "portrait",
        ),
        w(
            "pgMar",
            top=twips(page.end_margin + page.header_height),
            right=margin,
            bottom=twips(page.end_margin + page.footer_height),
            left=margin,
            header=end_margin,
            footer=end_margin,
            gutter=0,
        ),
    )
