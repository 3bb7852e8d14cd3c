"""Where things lay in a flow when the file was opened, estimated from the heights of its blocks."""

from bisect import bisect_right
from collections.abc import Iterator

from handoutkit.estimate.ruler import Ruler
from handoutkit.office.formats import Box, Position
from handoutkit.office.model import Block, Drawing, Flow, Paragraph, Table
from handoutkit.office.text import has_text

_NO_ROOM_BESIDE = 0.8  # of the width; text cannot flow round anything wider
_COVERING_ACROSS, _COVERING_DOWN = 0.3, 0.4  # of the smaller of two things, that must overlap


class Survey:
    """Coordinates start at the flow's top left corner, and run on from page to page."""

    def __init__(self, flow: Flow, ruler: Ruler) -> None:
        self.flow, self._ruler, self.room = flow, ruler, ruler.room(flow)
        self.blocks = list(flow)
        self.spans: dict[Block, tuple[float, float]] = {}
        self._page_tops = [0.0]
        y, page_height = 0.0, ruler.page_height(flow.page) if flow.kind == "body" else float("inf")
        for block in self.blocks:
            height = ruler.height(block, self.room)
            # A block is counted on the page that holds its middle.
            if y and (block.was.break_before or y + height / 2 > self._page_tops[-1] + page_height):
                if block.was.break_before:
                    y = max(y, self._page_tops[-1] + page_height)
                self._page_tops.append(y)
            self.spans[block] = y, y + height
            y += height + sum(d.was.height for d in self._drawings(block) if self.pushes_text(d))
            if isinstance(block, Paragraph) and "\f" in block.text:
                self._page_tops.append(y := max(y, self._page_tops[-1] + page_height))
        self._tops = [top for top, _ in self.spans.values()]

    def pushes_text(self, drawing: Drawing) -> bool:
        position = drawing.old_position
        is_wide = drawing.was.width > self.room * _NO_ROOM_BESIDE
        return position is not None and (position.wrap == "clear" or (position.wrap == "around" and is_wide))

    def box(self, drawing: Drawing) -> Box:
        paragraph, position = drawing.paragraph, drawing.old_position
        top = self.spans[paragraph][0]
        if position is None:
            before = paragraph.drawings[: paragraph.drawings.index(drawing)]
            left = self.extent(paragraph).left + sum(d.was.width for d in before if not d.old_position)
            words = sum(self._ruler.width(run.text, run.was) for run in paragraph.runs[: drawing.runs_before])
            if words and left + words + drawing.was.width > self.room:  # it starts a line of its own
                lines = len(self._ruler.lines(paragraph, self.room))
                top, words = top + lines * self._ruler.line_height(paragraph), 0
            return Box.at(left + words, top + paragraph.was.before, drawing.was)
        return Box.at(self._left(drawing, position), self._top(drawing, position, top), drawing.was)

    def extent(self, block: Block) -> Box:
        """What a block's text, or a table, covers."""
        top, bottom = self.spans[block]
        if isinstance(block, Table):
            return Box(block.was.indent, top, block.was.indent + sum(block.was.columns), bottom)
        format = block.was
        right = max(self._ruler.line_ends(block, self.room))
        right += sum(drawing.was.width for drawing in block.drawings if not drawing.old_position)
        shift = max(self.room - format.right - right, 0) * format.align_share
        return Box(format.left + shift, top + format.before, right + shift, bottom - format.after)

    def beside(self, box: Box) -> Iterator[Block]:
        """The blocks at the same height as a box."""
        first = max(bisect_right(self._tops, box.top) - 1, 0)
        for block in self.blocks[first : bisect_right(self._tops, box.bottom)]:
            if self.spans[block][1] > box.top:
                yield block

    def covered(self, box: Box) -> list[Block]:
        """The text and tables that a box lies over."""
        found = []
        for block in self.beside(box):
            if isinstance(block, Table) or has_text(block):
                extent = self.extent(block)
                across, down = box.overlap(extent)
                if (
                    across >= min(box.width, extent.width) * _COVERING_ACROSS
                    and down >= min(box.height, extent.height) * _COVERING_DOWN
                ):
                    found.append(block)
        return found

    def last_above(self, y: float) -> Block | None:
        index = bisect_right(self._tops, y)
        return self.blocks[index - 1] if index else None

    def _left(self, drawing: Drawing, position: Position) -> float:
        page = self.flow.page.was
        on_page = position.across == "page" and self.flow.kind != "cell"
        origin, room = (-page.left, page.width) if on_page else (0, self.room)
        return origin + (
            position.x if position.x_align is None else (room - drawing.was.width) * position.x_align
        )

    def _top(self, drawing: Drawing, position: Position, anchor: float) -> float:
        if position.down == "paragraph" or self.flow.kind != "body":
            return anchor + (position.y if position.y_align is None and position.down == "paragraph" else 0)
        page, tops = self.flow.page.was, self._page_tops
        number = min(position.page, len(tops)) if position.page > 0 else bisect_right(tops, anchor)
        origin, room = (-page.top, page.height) if position.down == "page" else (0, page.text_height)
        offset = position.y if position.y_align is None else (room - drawing.was.height) * position.y_align
        return tops[number - 1] + origin + offset

    @staticmethod
    def _drawings(block: Block) -> list[Drawing]:
        return block.drawings if isinstance(block, Paragraph) else []
