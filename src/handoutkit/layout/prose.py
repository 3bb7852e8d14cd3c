"""Everything on a page but its pieces."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from handoutkit.activity import model
from handoutkit.document import Block, ItemList, PageSetup, Paragraph, ParagraphStyle
from handoutkit.fonts import text_width
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.line_stack import line_of_cards
from handoutkit.layout.tables import data_table, writing_lines
from handoutkit.paper import MM_PER_POINT

_TALLEST_PICTURE = 0.6  # of the page, which leaves room for its heading
_DEEPEST_INDENT = 0.35  # of the page's width


def set_prose(blocks: Iterable[model.Prose], frame: Frame, page: PageSetup) -> Iterator[Block]:
    for block in blocks:
        match block:
            case model.Heading(level, inlines):
                yield _within_page(inlines, frame.styles.heading(level), frame, page, 0)
            case model.Paragraph():
                yield _paragraph(block, frame.styles.body, frame, page, 0)
            case model.ItemList():
                yield _list(block, frame, page, 0)
            case model.Table():
                yield from data_table(block, frame, page)
            case model.WritingLines(count):
                yield writing_lines(count, frame, page)
            case model.LineOfCards():
                yield from line_of_cards(block, frame, page)
            case _:
                assert_never(block)


def _paragraph(
    block: model.Paragraph, usual: ParagraphStyle, frame: Frame, page: PageSetup, indent: float
) -> Paragraph:
    styles = frame.styles
    is_figure = (
        not indent and any(isinstance(i, model.Picture) for i in block.inlines) and len(block.inlines) == 1
    )
    style = {"quote": styles.quote, "code": styles.code}.get(
        block.kind, styles.figure if is_figure else usual
    )
    return _within_page(block.inlines, style, frame, page, indent)


def _within_page(
    inlines: model.Inlines, style: ParagraphStyle, frame: Frame, page: PageSetup, indent: float
) -> Paragraph:
    width = page.body_width - indent - style.indent - 2 * measure.SPARE_WIDTH
    return frame.text.paragraph(
        inlines, style, width, page.body_height * _TALLEST_PICTURE / style.line_spacing
    )


def _list(block: model.ItemList, frame: Frame, page: PageSetup, outer_indent: float) -> ItemList:
    styles, variant = frame.styles, frame.variant
    widest_marker = "•" if block.start is None else f"{block.start + len(block.items) - 1}."
    marker = text_width(widest_marker, variant.size, variant.bold, variant.font, variant.letter_spacing)
    hang = round((marker + variant.size * 0.6) * MM_PER_POINT, 1)
    indent = max(hang, min(outer_indent + hang, page.body_width * _DEEPEST_INDENT))
    first = styles.list_bullet if block.start is None else styles.list_number
    items = tuple(
        tuple(
            _list(part, frame, page, indent)
            if isinstance(part, model.ItemList)
            else _paragraph(part, styles.list_continue if index else first, frame, page, indent)
            for index, part in enumerate(item)
        )
        for item in block.items
    )
    return ItemList(block.start, indent, hang, items)
