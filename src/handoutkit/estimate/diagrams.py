"""Diagrams that have room of their own, and whether their labels fit."""

from handoutkit.estimate.needs import Needs
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.office.formats import Size
from handoutkit.office.model import Drawing, Label, Paragraph
from handoutkit.office.text import has_text


def is_canvas(paragraph: Paragraph) -> bool:
    """Whether this paragraph's one tall line keeps room for the diagram that floats on it."""
    rule, height = paragraph.format.line
    if rule != "least" or not paragraph.drawings or has_text(paragraph):
        return False
    return all(_floats_within(drawing, height) for drawing in paragraph.drawings)


def label_fits(label: Label, size: Size, inset: Size, needs: Needs) -> bool:
    """`size` is that of the whole drawing."""
    width, height = (
        side * share - 2 * edge for side, share, edge in zip(size, label.share, inset, strict=True)
    )
    last = label.flow.last
    space_below = last.format.after if isinstance(last, Paragraph) else 0
    return (
        needs.of_flow(label.flow) <= width
        and needs.ruler.flow_height(label.flow, max(width, 1)) - space_below <= height + ROUNDING
    )


def _floats_within(drawing: Drawing, height: float) -> bool:
    if not (position := drawing.position) or position.down != "paragraph":
        return False
    return -ROUNDING <= position.y <= height + ROUNDING - drawing.format.height
