"""Where letters and shapes lay when the file was opened, within tables and boxes too."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from math import inf

from handoutkit.estimate.ruler import Ruler
from handoutkit.estimate.survey import Survey
from handoutkit.office.formats import Box
from handoutkit.office.model import Cell, Drawing, Flow, Label, Paragraph, Shape, Table
from handoutkit.office.text import largest_size
from handoutkit.typography.fonts import LINE_HEIGHT
from handoutkit.typography.lines import Line
from handoutkit.typography.scripts import runs_right_to_left

Point = tuple[float, float]

_BESIDE_A_PICTURE = 9  # points that Word keeps free
_BAND = 100  # points
_MOST_IN_A_BAND = 100  # drawings that are looked at; more make a picture, and cover nothing
_PARAGRAPHS_REMEMBERED = 64


class PageMap:
    """Coordinates start at the corner of the outermost flow. Nothing is measured until it is asked for."""

    def __init__(self, ruler: Ruler) -> None:
        self.ruler = ruler
        self.survey = cache(lambda flow: Survey(flow, ruler))
        self._corner, self._row_edges = cache(self._find_corner), cache(self._find_row_edges)
        self.box, self._pushing = cache(self._find_box), cache(self._find_pushing)
        self.letters = lru_cache(maxsize=_PARAGRAPHS_REMEMBERED)(self._find_letters)
        self._cell_tops: dict[Cell, float] = {}

    def _find_box(self, drawing: Drawing) -> Box:
        paragraph, position = drawing.paragraph, drawing.old_position
        box = self.survey(paragraph.flow).box(drawing).moved(*self._corner(paragraph.flow))
        if (
            not position
            or position.wrap != "none"
            or not (position.across == "letter" or drawing.hangs_on_line)
        ):
            return box
        offset, whole = (
            sum(len(run.text) for run in paragraph.runs[: drawing.runs_before]),
            self.paragraph_box(paragraph),
        )
        points = self.letters(paragraph)
        if not (first := next(filter(None, points), None)):
            return box
        x, y = next(filter(None, (*points[offset:], *reversed(points))))
        return box.moved(
            (x - whole.left) * (position.across == "letter"), (y - first[1]) * drawing.hangs_on_line
        )

    def shape_box(self, drawing: Drawing, shape: Shape) -> Box:
        return shape.box.moved(*self.box(drawing)[:2])

    def paragraph_box(self, paragraph: Paragraph) -> Box:
        """All the room that it has, from side to side."""
        survey = self.survey(paragraph.flow)
        top, bottom = survey.spans[paragraph]
        return Box(0, top, survey.room, bottom).moved(*self._corner(paragraph.flow))

    def paragraphs_beside(self, box: Box, flow: Flow) -> Iterator[Paragraph]:
        """Those of a flow and its tables that lie at the same height as a box."""
        x, y = self._corner(flow)
        for block in self.survey(flow).beside(box.moved(-x, -y)):
            if isinstance(block, Paragraph):
                yield block
                continue
            edges = self._row_edges(block)
            for row in block.rows[max(bisect_right(edges, box.top) - 1, 0) : bisect_right(edges, box.bottom)]:
                for cell in row.cells:
                    yield from self.paragraphs_beside(box, cell.flow)

    def _find_letters(self, paragraph: Paragraph, spare: float = 0) -> list[Point | None]:
        """The middle of each character of its text, if its lines had `spare` points more room.

        A space at a line's end has none. Nor has what comes after a picture starts or stops shortening lines.
        """
        (whole, sure_to), format, ruler = self._room_of_lines(paragraph), paragraph.was, self.ruler
        lines, height = ruler.lines(paragraph, whole.width + spare), ruler.line_height(paragraph)
        natural = min(largest_size(paragraph, as_read=True) * LINE_HEIGHT, height)
        middle = natural / 2 if format.line.rule == "multiple" else height - natural / 2
        widths = [ruler.width(character, run.was) for run in paragraph.runs for character in run.text]
        points: list[Point | None] = [None] * len(widths)
        is_mirrored = runs_right_to_left(paragraph.text)
        for number, line in enumerate(lines):
            y = whole.top + format.before + number * height + middle
            if y > sure_to:
                break
            middles = self._along(line, paragraph, widths, whole.width, is_last=line is lines[-1])
            points[line.start : line.stop] = [
                (whole.right - x if is_mirrored else whole.left + x, y) for x in middles
            ]
        return points

    def _room_of_lines(self, paragraph: Paragraph) -> tuple[Box, float]:
        """What a picture beside it leaves for its first lines, and how far down that holds."""
        whole, sure_to = self.paragraph_box(paragraph), inf
        first_line = whole.top + paragraph.was.before + self.ruler.line_height(paragraph)
        for box in map(self.box, self._pushing(paragraph.flow).touching(whole, paragraph.flow.root)):
            sure_to = min(sure_to, box.top if box.top > first_line else box.bottom)
            if box.top <= first_line and box.left - whole.left < whole.right - box.right:
                whole = whole._replace(left=box.right + _BESIDE_A_PICTURE)
            elif box.top <= first_line:
                whole = whole._replace(right=box.left - _BESIDE_A_PICTURE)
        return whole, sure_to

    def _find_pushing(self, flow: Flow) -> "Placed":
        drawings = (
            d
            for p in flow.paragraphs
            for d in p.drawings
            if d.old_position and d.old_position.wrap == "around"
        )
        return Placed((d for d in drawings if not self.survey(flow).pushes_text(d)), self.box)

    def _along(
        self, line: Line, paragraph: Paragraph, widths: list[float], room: float, is_last: bool
    ) -> Iterator[float]:
        format, text = paragraph.was, paragraph.text[line.start : line.stop]
        spare = max(room - format.right - line.end, 0)
        stretch = spare / max(text.count(" "), 1) if format.align == "justify" and not is_last else 0
        x = format.left + (0 if line.start or paragraph.marker else format.first)
        for character, width in zip(text, widths[line.start : line.stop], strict=True):
            end = (
                self.ruler.next_tab(format, x)
                if character == "\t"
                else x + width + stretch * (character == " ")
            )
            yield (x + end) / 2 + spare * format.align_share
            x = end

    def _find_corner(self, flow: Flow) -> Point:
        match flow.owner:
            case Cell(table=table) as cell:
                left = self._corner(table.flow)[0] + table.was.indent + sum(table.was.columns[: cell.column])
                self._row_edges(table)
                return left + table.was.padding, self._cell_tops[cell] + table.vertical_padding
            case Label(drawing=drawing) as label:
                box = self.shape_box(drawing, next(s for s in drawing.shapes if s.label is label))
                return box.left + label.inset.width, box.top + label.inset.height
        return 0, 0

    def _find_row_edges(self, table: Table) -> list[float]:
        top = self._corner(table.flow)[1] + self.survey(table.flow).spans[table][0]
        edges = list(accumulate(map(self.ruler.row_height, table.rows), initial=top))
        self._cell_tops |= {cell: y for row, y in zip(table.rows, edges, strict=False) for cell in row.cells}
        return edges


class Placed:
    """Drawings with their boxes, sorted into bands, so that a long document need not be searched whole."""

    def __init__(self, drawings: Iterable[Drawing], box_of: Callable[[Drawing], Box]) -> None:
        self._bands: dict[tuple[Flow, int], list[tuple[Drawing, Box]]] = defaultdict(list)
        for drawing in drawings:
            for band in _bands(box := box_of(drawing)):
                self._bands[drawing.paragraph.flow.root, band].append((drawing, box))

    def touching(self, box: Box, root: Flow) -> list[Drawing]:
        near = (
            entry for band in _bands(box) for entry in self._bands.get((root, band), ())[:_MOST_IN_A_BAND]
        )
        return list(dict.fromkeys(drawing for drawing, other in near if min(other.overlap(box)) > 0))


def _bands(box: Box) -> range:
    return range(int(box.top // _BAND), int(box.bottom // _BAND) + 1)
