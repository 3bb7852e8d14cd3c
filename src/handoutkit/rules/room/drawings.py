"""Pictures and diagrams grow with the text, up to the margins, and labels get room or move to a key."""

from collections.abc import Iterator, Sequence

from handoutkit.office.formats import Box, Size
from handoutkit.office.model import Block, Drawing, Label, Paragraph
from handoutkit.rules.faults import Faults, fixed, review
from handoutkit.rules.room.editing import add_plain_paragraph, add_separator, plain_look, remove_if_spare
from handoutkit.rules.room.lifting import CANVAS_EDGE, is_canvas
from handoutkit.rules.room.needs import Needs
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.text import holds_text, largest_size, text_of
from handoutkit.shapes import shape_digits

_TALLEST = 0.78  # of the page, which leaves room for a heading
_TIGHT_INSET = Size(1, 1)
_STEP = 1.08
_SHORTEST_TO_MOVE = 4  # characters; a key number would be no shorter


def label_fits(label: Label, size: Size, inset: Size, needs: Needs) -> bool:
    """`size` is that of the whole drawing."""
    width, height = (
        side * share - 2 * edge for side, share, edge in zip(size, label.share, inset, strict=True)
    )
    blocks = list(label.flow)
    spare = blocks[-1].format.after if blocks and isinstance(blocks[-1], Paragraph) else 0
    return (
        needs.of_flow(label.flow) <= width
        and needs.ruler.flow_height(label.flow, max(width, 1)) - spare <= height + 1
    )


class DrawingFitter:
    def __init__(self, needs: Needs, as_read: Ruler) -> None:
        self.needs, self.scope, self.ruler, self._as_read = needs, needs.scope, needs.ruler, as_read

    def fit(self, paragraph: Paragraph, width: float) -> Faults:
        format, page = paragraph.format, paragraph.flow.page
        present = max((drawing.format.height for drawing in paragraph.drawings), default=0)
        if paragraph.flow.is_running:
            height = max(page.format.height / 8, min(present, page.format.height / 5))
        else:
            body = self.ruler.page_height(page)
            height = max(body * _TALLEST, min(present, body - 2 * self.ruler.line_height(paragraph)))
        room = Size(max(width - format.left - max(format.first, 0) - format.right - 1, 10), height)
        before = [drawing.format for drawing in paragraph.drawings]
        if is_canvas(paragraph):
            yield from self._fit_together(paragraph.drawings, paragraph, room)
        else:
            for drawing in list(paragraph.drawings):
                if drawing.position is None:
                    yield from self._fit_together([drawing], paragraph, room)
                elif drawing in self.scope.over_text:
                    self._follow_text(drawing, width)
        for drawing in paragraph.drawings:
            if drawing.kind == "chart":  # it lays its text out afresh, however little it has grown
                drawing.wanted_size = self.scope.variant.size
        if any(drawing.kind in ("chart", "diagram") for drawing in paragraph.drawings):
            message = "a chart or SmartArt diagram arranges and colours its own text"
            yield from review([paragraph], message, "see that its labels are clear and do not overlap")
        if before != [drawing.format for drawing in paragraph.drawings]:
            yield from fixed([paragraph], "resized pictures and diagrams to suit the text and the page")

    def _fit_together(self, drawings: Sequence[Drawing], paragraph: Paragraph, room: Size) -> Faults:
        labels = [label for drawing in drawings for label in drawing.labels if holds_text(label.flow)]
        whole = Box.around([Box.at(*_corner(drawing), drawing.format) for drawing in drawings]).size
        most = Size(room.width / max(whole.width, 1), room.height / max(whole.height, 1))
        wanted = min(self._wanted_growth(drawings, paragraph), *most)
        if abs(wanted - 1) < 0.02 and all(self._fits(label, Size(1, 1), label.inset) for label in labels):
            return
        for label in labels:
            self._tighten(label)
        may_stretch = all(drawing.kind in ("box", "shape", "line") for drawing in drawings)
        scales = list(_scales(wanted, most, may_stretch)) if labels else [Size(wanted, wanted)]
        if not (scale := self._first_fitting(labels, scales)):
            cramped = [
                x
                for x in labels
                if not self._fits(x, scales[-1]) and len(text_of(x.flow)) >= _SHORTEST_TO_MOVE
            ]
            yield from self._move_to_key(cramped, paragraph)
            scale = self._first_fitting(labels, scales) or scales[-1]
        if max(abs(factor - 1) for factor in scale) >= 0.02:
            self._scale(drawings, paragraph, scale)

    def _wanted_growth(self, drawings: Sequence[Drawing], paragraph: Paragraph) -> float:
        if own_size := min((drawing.own_size for drawing in drawings if drawing.own_size), default=None):
            return max(self.scope.variant.size / own_size, 1)
        is_sized_already = self.scope.is_own and bool(shape_digits(drawings[0].description))
        return 1 if paragraph.flow.is_running or is_sized_already else self.scope.growth

    def _scale(self, drawings: Sequence[Drawing], paragraph: Paragraph, scale: Size) -> None:
        for drawing in drawings:
            drawing.format = Size(drawing.format.width * scale.width, drawing.format.height * scale.height)
            if position := drawing.position:
                top = (position.y - CANVAS_EDGE) * scale.height + CANVAS_EDGE
                drawing.position = position._replace(x=position.x * scale.width, y=top)
            if drawing.own_size and scale.width > 1:
                drawing.wanted_size = min(drawing.own_size * scale.width + 0.01, self.scope.variant.size)
        if drawings[0].position:
            bottom = max(_corner(drawing)[1] + drawing.format.height for drawing in drawings)
            line = paragraph.format.line._replace(amount=bottom + CANVAS_EDGE)
            paragraph.format = paragraph.format._replace(line=line)

    def _follow_text(self, mark: Drawing, room: float) -> None:
        paragraph, (x, y) = mark.paragraph, _corner(mark)
        across = largest_size(paragraph) / largest_size(paragraph, as_read=True)
        down = self.ruler.line_height(paragraph) / max(self._as_read.line_height(paragraph), 1)
        origin = paragraph.format.align_share
        left = room * origin + (x - self._as_read.room(paragraph.flow) * origin) * across
        left = min(max(left, 0), room - 10)
        mark.format = Size(min(mark.format.width * across, room - left), mark.format.height * down)
        mark.position = mark.position and mark.position._replace(x=left, y=y * down)

    def _fits(self, label: Label, scale: Size, inset: Size = _TIGHT_INSET) -> bool:
        size = label.drawing.format
        return label_fits(
            label, Size(size.width * scale.width, size.height * scale.height), inset, self.needs
        )

    def _first_fitting(self, labels: Sequence[Label], scales: Sequence[Size]) -> Size | None:
        roomy = Size(2, 2)  # more than they will have, so that rounding cannot undo the fit
        return next((scale for scale in scales if all(self._fits(x, scale, roomy) for x in labels)), None)

    def _tighten(self, label: Label) -> None:
        label.tightened, label.inset = True, _TIGHT_INSET
        for paragraph in label.flow.paragraphs:
            if not remove_if_spare(paragraph, self.scope.document):
                format = paragraph.format._replace(before=0, after=0, right=0)
                paragraph.format = format if paragraph.marker else format._replace(left=0, first=0)

    def _move_to_key(self, labels: Sequence[Label], diagram: Paragraph) -> Faults:
        scope, last = self.scope, diagram
        for number, label in enumerate(labels, 1):
            last = self._add_to_key(label, number, last)
            in_box = add_plain_paragraph(scope, label.flow, None, str(number))
            in_box.format = in_box.format._replace(align="centre", before=0, after=0)
        if labels:
            diagram.format = diagram.format._replace(keep_with_next=True)
            message = "a diagram had no room for its labels, so they are numbered and listed under it"
            yield from review([diagram], message, "see that it still makes sense, or use --paper a3")

    def _add_to_key(self, label: Label, number: int, after: Paragraph) -> Paragraph:
        scope, paragraphs = self.scope, label.flow.paragraphs
        last: Block | None = scope.document.move_contents(label.flow, after.flow, after)
        for paragraph in paragraphs:
            line = paragraph.format.line._replace(rule="multiple", amount=scope.variant.line_spacing)
            paragraph.format = paragraph.format._replace(align="start", line=line)
        for first in paragraphs[:1]:
            scope.document.prefix(first, f"{number}: ", plain_look(scope)._replace(bold=True))
            self.ruler.forget(first)
        return last if isinstance(last, Paragraph) else add_separator(scope, after.flow, last)


def _corner(drawing: Drawing) -> tuple[float, float]:
    return (drawing.position.x, drawing.position.y) if drawing.position else (0, 0)


def _scales(least: float, most: Size, may_stretch: bool) -> Iterator[Size]:
    """Ever larger: evenly at first and then, for plain shapes, in whichever direction has room left."""
    factor, limit = least, max(most) if may_stretch else min(most)
    while factor < min(limit, 20):
        yield Size(min(factor, most.width), min(factor, most.height))
        factor *= _STEP
    yield Size(min(factor, limit, most.width), min(factor, limit, most.height))
