"""Everything on a page but its pieces."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from handoutkit.content import nodes
from handoutkit.document import PageSetup, ParagraphStyle, SetBlock, SetList, SetParagraph
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.line_stack import line_of_cards
from handoutkit.layout.tables import data_table, writing_lines
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.fonts import text_width

_TALLEST_PICTURE = 0.6  # of the page, which leaves room for its heading
_AFTER_MARKER = 0.6  # ems between a bullet or number and its text
_DEEPEST_INDENT = 0.35  # of the page's width


def set_prose(blocks: Iterable[nodes.Prose], frame: Frame, page: PageSetup) -> Iterator[SetBlock]:
    for block in blocks:
        match block:
            case nodes.Heading(level, inlines):
                yield _within_page(inlines, frame.styles.heading(level), frame, page, 0)
            case nodes.Passage():
                yield _paragraph(block, frame.styles.body, frame, page, 0)
            case nodes.ItemList():
                yield _list(block, frame, page, 0)
            case nodes.DataTable():
                yield from data_table(block, frame, page)
            case nodes.WritingLines(count):
                yield writing_lines(count, frame, page)
            case nodes.LineOfCards():
                yield from line_of_cards(block, frame, page)
            case _:
                assert_never(block)


def _paragraph(
    block: nodes.Passage, usual: ParagraphStyle, frame: Frame, page: PageSetup, indent: float
) -> SetParagraph:
    styles = frame.styles
    is_figure = (
        not indent and any(isinstance(i, nodes.Picture) for i in block.inlines) and len(block.inlines) == 1
    )
    style = {"quote": styles.quote, "code": styles.code}.get(
        block.kind, styles.figure if is_figure else usual
    )
    return _within_page(block.inlines, style, frame, page, indent)


def _within_page(
    inlines: nodes.Inlines, style: ParagraphStyle, frame: Frame, page: PageSetup, indent: float
) -> SetParagraph:
    width = measure.widest_picture(page.body_width - indent - style.indent)
    return frame.text.paragraph(
        inlines, style, width, page.body_height * _TALLEST_PICTURE / style.line_spacing
    )


def _list(block: nodes.ItemList, frame: Frame, page: PageSetup, outer_indent: float) -> SetList:
    styles, variant = frame.styles, frame.variant
    widest_marker = "•" if block.start is None else f"{block.start + len(block.items) - 1}."
    marker = text_width(widest_marker, variant.size, variant.bold, variant.font, variant.letter_spacing)
    hang = round((marker + variant.size * _AFTER_MARKER) * MM_PER_POINT, 1)
    indent = max(hang, min(outer_indent + hang, page.body_width * _DEEPEST_INDENT))
    first = styles.list_bullet if block.start is None else styles.list_number
    items = tuple(
        tuple(
            _list(part, frame, page, indent)
            if isinstance(part, nodes.ItemList)
            else _paragraph(part, styles.list_continue if index else first, frame, page, indent)
            for index, part in enumerate(item)
        )
        for item in block.items
    )
    return SetList(block.start, indent, hang, items)
