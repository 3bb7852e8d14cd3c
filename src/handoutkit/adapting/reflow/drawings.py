"""Pictures and diagrams grow with the text, up to the margins, and labels get room or move to a key."""

from collections.abc import Iterator, Sequence

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.diagram_keys import move_to_key
from handoutkit.adapting.reflow.editing import remove_if_spare
from handoutkit.adapting.reflow.lifting import CANVAS_EDGE
from handoutkit.estimate.diagrams import is_canvas, label_fits
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.office.formats import TIGHT_INSET, Box, LineSpacing, Size
from handoutkit.office.model import Drawing, Label, Paragraph
from handoutkit.office.text import has_text, holds_text, largest_size, text_of
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_RESIZED = RULE.fixed("resized pictures and diagrams to suit the text and the page")
_OWN_TEXT = RULE.review(
    "a chart or SmartArt diagram arranges and colours its own text",
    Remedy("see that its labels are clear and do not overlap"),
)

# Shares of the page's height.
_TALLEST = 0.78  # leaves room for a heading
_TALLEST_LOGO, _TALLEST_LARGE_LOGO = 1 / 8, 1 / 5  # in a header or footer; the second if it was large already
_LINES_BESIDE_A_FULL_PAGE = 2  # that a picture which filled its page leaves free

# In points.
_NARROWEST = 10
_TIGHT_INSET = Size(TIGHT_INSET, TIGHT_INSET)
_SAFE_INSET = _TIGHT_INSET.times(2)  # more than a label will have, so that rounding cannot undo the fit
_ROUNDED_TYPE = 0.01  # added to a size, so that it is not stored just below what is needed

# Times a drawing's size.
_NO_CHANGE = 0.02  # a scale this near to 1 is not worth applying
_STEP, _MOST_GROWTH = 1.08, 20  # each try for labels that do not fit is a step larger, up to the most

_SHORTEST_TO_MOVE = 4  # characters; a key number would be no shorter


def fit_drawings(paragraph: Paragraph, width: float, draft: Draft) -> Changes:
    if not has_text(paragraph) and paragraph.format.line.rule == "multiple":
        paragraph.format = paragraph.format._replace(
            line=LineSpacing()
        )  # Word would multiply the picture's height
    room, before = _room_in(paragraph, width, draft), [drawing.format for drawing in paragraph.drawings]
    if is_canvas(paragraph):
        yield from _fit_together(paragraph.drawings, room, draft)
    else:
        for drawing in list(paragraph.drawings):
            if drawing.position is None:
                yield from _fit_together([drawing], room, draft)
        marks = [d for d in paragraph.drawings if d.position and d in draft.original.marks_over_text]
        if marks:
            _follow_text(marks, width, draft)
    for drawing in paragraph.drawings:
        if drawing.kind == "chart":  # it lays its text out afresh, however little it has grown
            drawing.wanted_size = draft.variant.size
    if any(drawing.kind in ("chart", "diagram") for drawing in paragraph.drawings):
        yield from _OWN_TEXT.at([paragraph])
    if before != [drawing.format for drawing in paragraph.drawings]:
        yield from _RESIZED.at([paragraph])


def _room_in(paragraph: Paragraph, width: float, draft: Draft) -> Size:
    format, page = paragraph.format, paragraph.flow.page
    present = max(drawing.format.height for drawing in paragraph.drawings)
    if paragraph.flow.is_running:
        usual, most = page.format.height * _TALLEST_LOGO, page.format.height * _TALLEST_LARGE_LOGO
    else:
        body = draft.ruler.page_height(page)
        usual, most = body * _TALLEST, body - _LINES_BESIDE_A_FULL_PAGE * draft.ruler.line_height(paragraph)
    across = width - format.left - max(format.first, 0) - format.right - ROUNDING
    return Size(max(across, _NARROWEST), max(usual, min(present, most)))


def _fit_together(drawings: Sequence[Drawing], room: Size, draft: Draft) -> Changes:
    """Scale them as one: with the text, or further if their labels need it."""
    labels = [label for drawing in drawings for label in drawing.labels if holds_text(label.flow)]
    whole = Box.around([Box.at(*_corner(drawing), drawing.format) for drawing in drawings]).size
    most = Size(room.width / max(whole.width, 1), room.height / max(whole.height, 1))
    wanted = min(_wanted_growth(drawings, draft), *most)
    if abs(wanted - 1) < _NO_CHANGE and all(_fits(label, Size(1, 1), label.inset, draft) for label in labels):
        return
    for label in labels:
        _tighten(label, draft)
    may_stretch = all(drawing.kind in ("box", "shape", "line") for drawing in drawings)
    scales = list(_scales(wanted, most, may_stretch)) if labels else [Size(wanted, wanted)]
    if drawings[0] in draft.original.to_measure:
        scales = scales[:1]
    if not (scale := _first_fitting(labels, scales, draft)):
        cramped = (label for label in labels if not _fits(label, scales[-1], _TIGHT_INSET, draft))
        wordy = [label for label in cramped if len(text_of(label.flow)) >= _SHORTEST_TO_MOVE]
        yield from move_to_key(wordy, drawings[0].paragraph, draft)
        scale = _first_fitting(labels, scales, draft) or scales[-1]
    if max(abs(factor - 1) for factor in scale) >= _NO_CHANGE:
        _scale(drawings, scale, draft.variant.size)


def _wanted_growth(drawings: Sequence[Drawing], draft: Draft) -> float:
    if own_size := min((drawing.own_size for drawing in drawings if drawing.own_size), default=None):
        return max(draft.variant.size / own_size, 1)
    first = drawings[0]
    if (
        first.paragraph.flow.is_running
        or draft.document.is_symbol(first)
        or first in draft.original.to_measure
    ):
        return 1
    return draft.growth * max(first.was) / max(*first.format, 1)  # it may have been fitted to a cell before


def _scale(drawings: Sequence[Drawing], scale: Size, type_size: float) -> None:
    for drawing in drawings:
        drawing.format = Size(drawing.format.width * scale.width, drawing.format.height * scale.height)
        if position := drawing.position:
            top = (position.y - CANVAS_EDGE) * scale.height + CANVAS_EDGE
            drawing.position = position._replace(x=position.x * scale.width, y=top)
        if drawing.own_size and scale.width > 1:
            drawing.wanted_size = min(drawing.own_size * scale.width + _ROUNDED_TYPE, type_size)
    if drawings[0].position:
        canvas = drawings[0].paragraph
        bottom = max(_corner(drawing)[1] + drawing.format.height for drawing in drawings)
        canvas.format = canvas.format._replace(line=canvas.format.line._replace(amount=bottom + CANVAS_EDGE))


def _follow_text(marks: Sequence[Drawing], room: float, draft: Draft) -> None:
    """Move and stretch a paragraph's rings and lines as far as the words under them have."""
    paragraph, as_read = marks[0].paragraph, draft.original.ruler
    across = largest_size(paragraph) / largest_size(paragraph, as_read=True)
    down = draft.ruler.line_height(paragraph) / max(as_read.line_height(paragraph), 1)
    origin = paragraph.format.align_share
    for mark in marks:
        x, y = _corner(mark)
        left = room * origin + (x - as_read.room(paragraph.flow) * origin) * across
        left = min(max(left, 0), room - _NARROWEST)
        mark.format = Size(min(mark.format.width * across, room - left), mark.format.height * down)
        mark.position = mark.position and mark.position._replace(x=left, y=y * down)


def _fits(label: Label, scale: Size, inset: Size, draft: Draft) -> bool:
    size = label.drawing.format
    return label_fits(label, Size(size.width * scale.width, size.height * scale.height), inset, draft.needs)


def _first_fitting(labels: Sequence[Label], scales: Sequence[Size], draft: Draft) -> Size | None:
    return next((s for s in scales if all(_fits(label, s, _SAFE_INSET, draft) for label in labels)), None)


def _tighten(label: Label, draft: Draft) -> None:
    """Give its words all of its box."""
    label.tightened, label.inset = True, _TIGHT_INSET
    for paragraph in label.flow.paragraphs:
        if not remove_if_spare(paragraph, draft.document):
            format = paragraph.format._replace(before=0, after=0, right=0)
            paragraph.format = format if paragraph.marker else format._replace(left=0, first=0)


def _corner(drawing: Drawing) -> tuple[float, float]:
    return (drawing.position.x, drawing.position.y) if drawing.position else (0, 0)


def _scales(least: float, most: Size, may_stretch: bool) -> Iterator[Size]:
    """Ever larger: evenly at first and then, for plain shapes, in whichever direction has room left."""
    factor, limit = least, max(most) if may_stretch else min(most)
    while factor < min(limit, _MOST_GROWTH):
        yield Size(min(factor, most.width), min(factor, most.height))
        factor *= _STEP
    yield Size(min(factor, limit, most.width), min(factor, limit, most.height))
