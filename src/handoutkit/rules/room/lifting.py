"""Taking floating things into the flow of the text, where they can cover nothing."""

from handoutkit.colours import WHITE
from handoutkit.office.formats import Box, LineSpacing, ParagraphFormat, Position
from handoutkit.office.model import Block, Drawing, Flow, Paragraph, Table
from handoutkit.rules.faults import Faults, fixed, review
from handoutkit.rules.room.clusters import Cluster, find_clusters, is_mark, is_prose
from handoutkit.rules.room.editing import add_plain_paragraph, add_separator, remove_if_spare
from handoutkit.rules.room.ruler import Ruler
from handoutkit.rules.room.survey import Survey
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import has_text, is_code, is_empty, is_heading

CANVAS_EDGE = 4  # above and below a diagram
_AS_SMALL_AS_TEXT = 2.2  # lines
_UNDERLINE_GAP = 6
_BACKDROP = 0.55  # of the page, each way


def is_canvas(paragraph: Paragraph) -> bool:
    """Whether this paragraph's one tall line keeps room for the diagram that floats on it."""
    rule, height = paragraph.format.line
    positions = [(drawing.position, drawing.format) for drawing in paragraph.drawings]
    if rule != "least" or not positions or has_text(paragraph):
        return False
    return all(p and p.down == "paragraph" and -1 <= p.y <= height + 1 - size.height for p, size in positions)


class Lifter:
    """For one flow."""

    def __init__(self, flow: Flow, scope: Scope, as_read: Ruler) -> None:
        self.flow, self.scope, self.document = flow, scope, scope.document
        self._as_read, self._survey = as_read, Survey(flow, as_read)
        self._latest: dict[Block | None, Block] = {}  # what has been put after a block
        self._vacated: list[Block] = []

    def lift_all(self) -> Faults:
        drawings = (d for p in self.flow.paragraphs if not is_canvas(p) for d in p.drawings)
        boxes = {d: self._survey.box(d) for d in drawings if d.old_position or not has_text(d.paragraph)}
        for cluster in find_clusters({d: box for d, box in boxes.items() if not self._is_backdrop(d, box)}):
            yield from self._lift(cluster)
        for block in dict.fromkeys(self._vacated):
            remove_if_spare(block, self.document)

    def _lift(self, cluster: Cluster) -> Faults:
        first, *others = cluster
        if not any(drawing.old_position for drawing in cluster) and (others or not _is_text_box(first)):
            return
        if self.scope.growth == 1 and all(map(is_mark, cluster)):
            return  # the text under them is where it was
        self.scope.needs_room = True
        box = Box.around(list(cluster.values()))
        marks = [d for d in cluster if is_mark(d) and d.old_position and not self._survey.pushes_text(d)]
        if covered := list(
            dict.fromkeys(b for mark in marks for b in self._survey.covered(_with_reach(cluster[mark])))
        ):
            yield from self._keep_over_text(cluster, covered)
            return
        after = self._place_for(first, box)
        if others:
            yield from fixed([self._make_canvas(cluster, box, after)], "gave a diagram room of its own")
        else:
            yield from self._lift_one(first, box, after)
        if not any(map(self._survey.pushes_text, cluster)):  # so empty paragraphs kept its place
            self._vacated += [
                b for b in self._survey.beside(box) if sum(self._survey.spans[b]) / 2 < box.bottom
            ]

    def _lift_one(self, drawing: Drawing, box: Box, after: Block | None) -> Faults:
        position = drawing.old_position
        is_overlay = bool(position and position.wrap == "none" and self._survey.covered(box))
        is_wider_than_cell = self.flow.kind == "cell" and box.width > self._survey.room * 1.5
        self._vacated.append(drawing.paragraph)
        place = (
            self._unwrap(drawing, after) if _is_text_box(drawing) else self._put_in_line(drawing, box, after)
        )
        yield from fixed([place], "moved a text box or floating picture into the reading order")
        if is_wider_than_cell or (is_overlay and drawing.labels and self.flow.kind == "cell"):
            message = "a box that lay across a table has moved into one cell"
            yield from review([place], message, "put each of its parts in the cell that it belongs to")

    def _keep_over_text(self, cluster: Cluster, covered: list[Block]) -> Faults:
        """Rings and arrows stay with the lines that they mark. Their labels follow those lines."""
        spans = self._survey.spans
        marked = list(self._survey.beside(Box.around(list(cluster.values()))))
        last = max(covered, key=spans.__getitem__)
        self.scope.unwrappable.update(b for b in covered if isinstance(b, Paragraph) and is_code(b))
        for block in marked:
            if isinstance(block, Paragraph) and spans[block] < spans[last]:
                block.format = block.format._replace(keep_with_next=True)
        for drawing, box in cluster.items():
            if is_mark(drawing):
                drawing.position = Position(box.left, box.top - spans[drawing.paragraph][0])
                self.scope.over_text.add(drawing)
                drawing.see_through = drawing.filled and drawing.outlined
            elif drawing.old_position:
                yield from self._lift_one(drawing, box, last)
        message = "lines or shapes are drawn over text that has moved"
        yield from review(covered[:1], message, "see that they still mark the right words")

    def _place_for(self, drawing: Drawing, box: Box) -> Block | None:
        anchor = drawing.paragraph
        if drawing.old_position is None or self._survey.pushes_text(drawing):
            is_above = (
                has_text(anchor) and not is_heading(anchor) and box.top <= self._survey.spans[anchor][0] + 2
            )
            return anchor.previous if is_above and not anchor.format.break_before else anchor
        above = self._survey.last_above(box.top)
        is_near = above is None or abs(self._survey.spans[above][0] - self._survey.spans[anchor][0]) < 1
        return anchor if is_near and box.top > -self._as_read.line_height(anchor) else above

    def _put_in_line(self, drawing: Drawing, box: Box, after: Block | None) -> Paragraph:
        drawing.position = None
        beside = self._survey.last_above((box.top + box.bottom) / 2)
        if isinstance(beside, Paragraph) and self._is_part_of_line(drawing, beside):
            self.document.move_drawing(
                drawing, beside, at_start=box.left < self._survey.extent(beside).left + 2
            )
            return beside
        paragraph = self._add_paragraph(after)
        above = self.scope.variant.size / 2 if drawing.kind == "line" else 6  # most lines are for writing on
        paragraph.format = ParagraphFormat(before=above, after=6)
        self.document.move_drawing(drawing, paragraph)
        return paragraph

    def _is_part_of_line(self, drawing: Drawing, beside: Paragraph) -> bool:
        """Such as a box to tick, or an icon."""
        is_small = drawing.was.height < self._as_read.line_height(beside) * _AS_SMALL_AS_TEXT
        return is_small and has_text(beside) and drawing.kind != "line"

    def _make_canvas(self, cluster: Cluster, whole: Box, after: Block | None) -> Paragraph:
        canvas = self._add_paragraph(after)
        canvas.is_diagram = True
        canvas.format = ParagraphFormat(line=LineSpacing("least", whole.height + 2 * CANVAS_EDGE))
        grounds = [box for drawing, box in cluster.items() if drawing.kind == "picture" or drawing.filled]
        for drawing, box in cluster.items():
            self._vacated.append(drawing.paragraph)
            is_behind = drawing.old_position is None or drawing.old_position.behind
            self.document.move_drawing(drawing, canvas)
            drawing.position = Position(
                box.left - whole.left, box.top - whole.top + CANVAS_EDGE, behind=is_behind
            )
            if (
                drawing.kind == "box"
                and not drawing.filled
                and any(_lies_on(box, ground) for ground in grounds)
            ):
                for label in drawing.labels:  # nothing can be read on a picture
                    label.format = self.scope.variant.colours.paper
        return canvas

    def _unwrap(self, drawing: Drawing, after: Block | None) -> Block:
        """A visible box becomes a table of one cell, which grows with its text and may cross pages."""
        document, (label,) = self.document, drawing.labels
        previous = self._latest.get(after, after)
        if (drawing.outlined or label.format not in (None, WHITE)) and self.flow.kind != "label":
            if isinstance(previous, Table):
                previous = add_separator(self.scope, self.flow, previous)
            width = self._survey.room if is_prose(drawing) else drawing.was.width
            table = document.add_table(self.flow, previous, [width], 1, drawing.outlined)
            (cell,) = table.cells
            cell.format = cell.format._replace(fill=label.format)
            document.move_contents(label.flow, cell.flow, None)
            if not isinstance(cell.flow.last, Paragraph):
                add_separator(self.scope, cell.flow, cell.flow.last)
            if drawing.was.height > self._as_read.flow_height(cell.flow) * 2:  # the rest is room to write
                table.rows[0].format = table.rows[0].format._replace(height=drawing.was.height)
            place: Block = table
            last: Block | None = add_separator(self.scope, self.flow, table)
        else:
            place = label.flow.first or drawing.paragraph
            last = document.move_contents(label.flow, self.flow, previous)
            if isinstance(last, Table):
                last = add_separator(self.scope, self.flow, last)
        document.remove_drawing(drawing)
        if last:
            self._latest[after] = last
        return place

    def _add_paragraph(self, after: Block | None) -> Paragraph:
        paragraph = add_plain_paragraph(self.scope, self.flow, self._latest.get(after, after))
        self._latest[after] = paragraph
        return paragraph

    def _is_backdrop(self, drawing: Drawing, box: Box) -> bool:
        """A border or watermark for the whole page stays where it is."""
        page, position = self.flow.page.was, drawing.old_position
        if not position or position.wrap != "none" or drawing.labels:
            return False
        if self.flow.is_running:
            return box.height > page.height / 5
        is_large = box.width > page.width * _BACKDROP and box.height > page.height * _BACKDROP
        return is_large and len(self._survey.covered(box)) > 2


def _is_text_box(drawing: Drawing) -> bool:
    return (
        len(drawing.labels) == 1
        and (drawing.kind == "box" or is_prose(drawing))
        and _holds_something(drawing)
    )


def _holds_something(drawing: Drawing) -> bool:
    return not all(is_empty(block) for label in drawing.labels for block in label.flow)


def _with_reach(box: Box) -> Box:
    """A level line may underline the text just above it."""
    return box._replace(top=box.top - _UNDERLINE_GAP) if box.height < 2 else box


def _lies_on(box: Box, ground: Box) -> bool:
    across, down = box.overlap(ground)
    return across > box.width / 2 and down > box.height / 2
