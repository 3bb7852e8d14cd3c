"""What the steps for an export share."""

from collections.abc import Sequence
from math import ceil

from handoutkit.adapting.draft import Draft
from handoutkit.layout.piece_measures import NARROWEST_MARGIN
from handoutkit.office.formats import ParagraphFormat, TextFormat
from handoutkit.office.model import Block, Cell, Flow, Paragraph, Table
from handoutkit.office.text import holds_text
from handoutkit.paper import MM_PER_POINT
from handoutkit.typography.fonts import LINE_HEIGHT, text_width

CAPTION = 2.5  # ems that a caption takes above a piece
TOLERANCE = 1.5  # points; sizes this near are alike


def add_body_paragraph(draft: Draft, flow: Flow, after: Block | None) -> Paragraph:
    """In the body's present look, so that the steps that follow treat it like the rest."""
    paragraph = draft.document.add_paragraph(flow, after, TextFormat())
    paragraph.mark.format, paragraph.format = paragraph.mark.was, ParagraphFormat()
    return paragraph


def copy_of_cells(
    table: Table,
    rows: Sequence[Sequence[Cell | None]],
    after: Block,
    widths: list[float],
    heights: list[float],
    draft: Draft,
) -> Table:
    """A new table of these cells. They are copied as they were read, so their new formats are set again."""
    new = draft.document.rearrange(table, rows, after)
    overhang = max(sum(widths) - draft.ruler.room(table.flow), 0)  # it goes into both margins
    new.format = new.format._replace(
        columns=tuple(widths), indent=-overhang / 2, whole=sum(heights) < room_under_caption(table, draft)
    )
    for row, old_cells, height in zip(new.rows, rows, heights, strict=True):
        row.format = row.format._replace(height=height, exact=False)
        for cell, old in zip(row.cells, old_cells, strict=True):
            for paragraph, original in zip(
                cell.flow.paragraphs, old.flow.paragraphs if old else (), strict=False
            ):
                paragraph.format = paragraph.format._replace(keep_with_next=False)
                for run, model in zip(paragraph.all_runs, original.all_runs, strict=True):
                    run.format = model.format
    return new


def widest_piece(table: Table) -> float:
    """It may reach into both margins."""
    return table.flow.page.format.width - 2 * NARROWEST_MARGIN / MM_PER_POINT


def room_under_caption(table: Table, draft: Draft) -> float:
    """The header and footer have yet to grow with the type, so that is allowed for."""
    page, size = table.flow.page, draft.variant.size
    running = [p for flow in page.running if holds_text(flow) for p in flow.paragraphs]
    new, old = (count_lines(running, s, page.format.text_width, draft) * s for s in (size, draft.body_size))
    growth = (new - old) * LINE_HEIGHT
    return draft.ruler.page_height(page) - max(growth, 0) - CAPTION * size


def count_lines(paragraphs: Sequence[Paragraph], size: float, width: float, draft: Draft) -> int:
    """About how many they will take in type of this size."""
    return sum(max(ceil(text_width(p.text, size, draft.variant.bold) / width), 1) for p in paragraphs)


def paragraphs_in(table: Table) -> list[Paragraph]:
    return [paragraph for cell in table.cells for paragraph in cell.flow.paragraphs]
