"""What could not be seen on the page, though the file does not call it hidden. It may be the answers."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property

from handoutkit.colours import WHITE
from handoutkit.estimate.covers import Covers
from handoutkit.estimate.grounds import fill_behind
from handoutkit.estimate.invisible import Blending, is_shut, is_speck
from handoutkit.estimate.page_map import PageMap
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.model import Drawing, Flow, Paragraph, Run
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import has_text, paragraphs_within


class Trace(IntEnum):
    """What a reader saw where something was concealed."""

    NOTHING = 0
    SPACE = 1
    MARK = 2  # a bar, a box or a line


class Concealment:
    def __init__(self, document: OfficeDocument, paragraphs: list[Paragraph], body_size: float) -> None:
        self._document, self._paragraphs = document, paragraphs
        self.page_map = PageMap(Ruler(document.tab_interval, as_read=True))
        self._blending = Blending(document, self.page_map, body_size)
        self.drawings = [
            d for d in document.drawings if self._is_off_page(d) or self._blending.is_invisible_line(d)
        ]
        self.covers = Covers(document, self.page_map, set(self.drawings))

    @cached_property
    def letters(self) -> dict[Paragraph, dict[int, Trace]]:
        """The offset of each concealed character."""
        found: dict[Paragraph, dict[int, Trace]] = defaultdict(dict)
        shut = {paragraph for flow in self._shut_flows() for paragraph in paragraphs_within(flow)}
        for paragraph in self._paragraphs:
            start = 0
            for run in paragraph.runs:
                trace = Trace.NOTHING if paragraph in shut else self._trace_of(run, paragraph)
                if trace is not None and run.text.strip():
                    found[paragraph] |= dict.fromkeys(range(start, start + len(run.text)), trace)
                start += len(run.text)
        for paragraph, covers in self.covers.words.items():
            found[paragraph] |= {
                i: Trace.SPACE if cover.is_blank else Trace.MARK for i, cover in covers.items()
            }
        # Nobody hands out an empty sheet. If all of it seems concealed, its ground was misread.
        body = (p for p in self._paragraphs if not p.flow.is_running and has_text(p))
        is_all = all(len(found.get(p, ())) >= len(p.text.strip()) for p in body)
        has_figures = any(
            not (d.old_position or d.paragraph.flow.is_running) for d in self._document.drawings
        )
        return {} if is_all and not has_figures else dict(found)

    def has_unseen_marker(self, paragraph: Paragraph) -> bool:
        return bool(paragraph.marker and self._trace_of(paragraph.marker, paragraph) is not None)

    def cut_off(self) -> Iterator[Paragraph]:
        """Those that lay wholly below the foot of a row or box that could not grow."""
        ruler = self.page_map.ruler
        rows = (row for table in self._document.tables for row in table.rows if row.was.exact)
        heights = {cell.flow: row.was.height for row in rows for cell in row.cells if not cell.spans_rows}
        boxes = (drawing for drawing in self._document.drawings if drawing.kind == "box")
        heights |= {label.flow: box.was.height for box in boxes for label in box.labels if not label.grows}
        for flow, height in heights.items():
            if flow.first is not flow.last and height and ruler.flow_height(flow) > height:
                spans = self.page_map.survey(flow).spans
                yield from (p for p in flow.paragraphs if spans[p][0] >= height and has_text(p))

    def _trace_of(self, run: Run, paragraph: Paragraph) -> Trace | None:
        if is_speck(run, paragraph):
            return Trace.NOTHING
        if not self._blending.is_invisible(run, paragraph):
            return None
        paper = paragraph.flow.page.was.colour or WHITE
        has_bar = (run.was.fill or paragraph.was.fill) not in (None, paper) and run.was.fill != fill_behind(
            paragraph
        )
        return Trace.MARK if has_bar or run.was.underline or run.was.boxed else Trace.SPACE

    def _shut_flows(self) -> Iterator[Flow]:
        for row in (row for table in self._document.tables for row in table.rows):
            if is_shut(row.was.height, row.was.exact):
                yield from (cell.flow for cell in row.cells if not cell.spans_rows)
        for drawing in self._document.drawings:
            yield from (shape.label.flow for shape in drawing.shapes if shape.label and shape.is_hidden)

    def _is_off_page(self, drawing: Drawing) -> bool:
        """Wholly, and wherever its paragraph may lie. One that text flows round is pulled back on."""
        position, flow = drawing.old_position, drawing.paragraph.flow
        if not position or position.wrap != "none" or self._document.keeps_drawings_on_page:
            return False
        page, (width, height) = flow.page.was, drawing.was
        left = position.x + (0 if position.across == "page" else page.left)
        is_from_edge = position.across == "page" or (position.across == "text" and flow.kind != "cell")
        is_in_columns = bool(flow.root.columns and flow.root.columns.was > 1) and position.across != "page"
        furthest = left if is_from_edge and not is_in_columns else left + page.text_width
        top = position.y + (page.top if position.down == "margin" else 0)
        lowest = top + (page.height if position.down == "paragraph" else 0)
        is_beside = position.x_align is None and (left >= page.width or furthest + width < 0)
        return is_beside or (position.y_align is None and (top >= page.height or lowest + height < 0))
