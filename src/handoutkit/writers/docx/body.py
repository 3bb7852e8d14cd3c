"""The paragraphs, lists, tables and sections of a Word file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import repeat
from typing import assert_never

from handoutkit.colours import Colours
from handoutkit.document import (
    Border,
    Document,
    PageSetup,
    SetBlock,
    SetCell,
    SetList,
    SetParagraph,
    SetRow,
    SetTable,
)
from handoutkit.writers.docx.inlines import InlineWriter
from handoutkit.writers.docx.markup import border, properties, shading, twips, w
from handoutkit.writers.docx.numbering import Numbering
from handoutkit.writers.docx.styles import style_id
from handoutkit.writers.markup import NOTHING, Markup, when

_LINE_KINDS = {"solid": "single", "dashed": "dashed"}
_LONGEST_CAPTION = 250  # characters of a table's title
_LOOK_WITH_HEADER, _PLAIN_LOOK = "0620", "0600"  # tblLook bits: no banding, with or without a header row
_CELL_SETTINGS_REMEMBERED = 256


class BodyWriter:
    def __init__(self, document: Document, inlines: InlineWriter) -> None:
        self.document, self.inlines, self.numbering = document, inlines, Numbering()

    def sections(self, running: Markup) -> Iterator[Markup]:
        """The body. A Word section ends only where the page setup changes; elsewhere a page break will do.

        `running` holds the references to the header and footer.
        """
        sections = self.document.sections
        for index, section in enumerate(sections):
            following = sections[index + 1].page if index + 1 < len(sections) else None
            is_new_page = index > 0 and sections[index - 1].page == section.page
            ending = _section(section.page, running) if following != section.page else NOTHING
            blocks = list(section.blocks)
            if ending and (
                isinstance(blocks[-1], SetTable) or (following and isinstance(blocks[-1], SetList))
            ):
                blocks.append(SetParagraph(self.document.gap_style))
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
                        block, new_page=is_new_page and not index, ending=when(not following, ending)
                    )
                case SetList():
                    yield from self._list(block, 0)
                case SetTable():
                    is_before_gap = following == SetParagraph(self.document.gap_style)
                    yield self.table(replace(block, keep_with_next=True) if is_before_gap else block)
                    if isinstance(following, SetTable):  # Word would join the two
                        yield self.paragraph(SetParagraph(self.document.gap_style))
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
        settings = w(
            "pPr",
            w("pStyle", val=style_id(paragraph.style.name)),
            when(keep or paragraph.keep_with_next, Markup("<w:keepNext/>")),
            when(paragraph.keep_whole, Markup("<w:keepLines/>")),
            when(new_page, Markup("<w:pageBreakBefore/>")),
            numbering,
            when(paragraph.right_to_left, Markup("<w:bidi/>")),
            w("ind", left=twips(indent + paragraph.style.indent)) if indent else NOTHING,
            ending,
        )
        return w("p", settings, *map(self.inlines.write, paragraph.inlines))

    def table(self, table: SetTable) -> Markup:
        padding = (w(side, w=twips(table.padding), type="dxa") for side in ("left", "right"))
        has_header = table.rows[0].is_header
        settings = w(
            "tblPr",
            when(table.right_to_left, w("bidiVisual")),
            w("tblW", w=sum(map(twips, table.widths)), type="dxa"),
            when(table.centred, w("jc", val="center")),
            w("tblLayout", type="fixed"),
            w("tblCellMar", *padding),
            w("tblLook", val=_LOOK_WITH_HEADER if has_header else _PLAIN_LOOK),
            when(table.title, w("tblCaption", val=table.title[:_LONGEST_CAPTION])),
        )
        grid = w("tblGrid", *(w("gridCol", w=twips(width)) for width in table.widths))
        ties = [table.keep_whole or row.keep_with_next or row.is_header for row in table.rows[:-1]]
        rows = map(self._row, table.rows, repeat(table), [*ties, table.keep_with_next])
        return w("tbl", settings, grid, *rows)

    def _row(self, row: SetRow, table: SetTable, keep: bool) -> Markup:
        settings = properties(
            "trPr",
            when(not row.may_split, w("cantSplit")),
            when(row.least_height, w("trHeight", val=twips(row.least_height), hRule="atLeast")),
            when(row.is_header, w("tblHeader")),
        )
        return w(
            "tr",
            settings,
            *(self._cell(c, width, keep) for c, width in zip(row.cells, table.widths, strict=True)),
        )

    def _cell(self, cell: SetCell, width: float, keep: bool) -> Markup:
        colours, weight = self.document.colours, self.document.line_weight
        settings = _cell_settings(cell.border, cell.align, twips(width), weight, colours)
        return w("tc", settings, *(self.paragraph(paragraph, keep=keep) for paragraph in cell.paragraphs))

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


@lru_cache(maxsize=_CELL_SETTINGS_REMEMBERED)
def _cell_settings(lines: Border, align: str, width: int, weight: float, colours: Colours) -> Markup:
    sides = {side: _LINE_KINDS[edge] for side, edge in lines._asdict().items() if edge != "none"}
    return w(
        "tcPr",
        w("tcW", w=width, type="dxa"),
        properties("tcBorders", *(border(side, kind, weight, colours.ink) for side, kind in sides.items())),
        when(colours.is_dark, shading(colours.paper)),
        w("vAlign", val=align),
    )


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
