"""Borders and drawn lines."""

from collections.abc import Iterable

from handoutkit.colours import BLACK, WHITE
from handoutkit.office.docx import drawingml, vml
from handoutkit.office.docx.names import PIC, WPS, A, V, W
from handoutkit.office.docx.theme import Theme
from handoutkit.office.formats import Pen
from handoutkit.office.xml import Element, find, number, unset
from handoutkit.writers.docx.units import EIGHTHS_PER_POINT


def restyle_borders(root: Element, theme: Theme, pen: Pen) -> bool:
    changed, weight = False, round(pen.weight * EIGHTHS_PER_POINT)
    for side in (side for group in root.iter(W.tblBorders, W.tcBorders, W.pBdr) for side in group):
        colour = theme.colour(side, W.color) or BLACK
        if side.get(W.val) in ("nil", "none", None) or pen.is_gap(colour):
            continue
        if side.get(W.val) != "double" and number(side.get(W.sz)) < weight:
            side.set(W.sz, str(weight))
            changed = True
        if pen.is_faint(colour):
            unset(side, W.themeColor, W.themeTint, W.themeShade)
            side.set(W.color, pen.ink)
            changed = True
    return changed


def show_on_dark_paper(roots: Iterable[Element], theme: Theme, pen: Pen) -> None:
    """Dark outlines take the ink's colour, and pictures get white behind their see-through parts."""
    for element in (found for root in roots for found in root.iter(WPS.wsp, PIC.pic, *vml.SHAPES)):
        if element.tag == PIC.pic:
            if find(element, PIC.spPr, A.solidFill) is None:
                drawingml.set_fill(element, WHITE)
        elif element.tag == WPS.wsp:
            line = find(element, WPS.spPr, A.ln)
            colour = theme.drawn_colour(line) or theme.drawn_colour(find(element, WPS.style, A.lnRef))
            if colour and find(line, A.noFill) is None and pen.is_faint(colour):
                drawingml.set_line_colour(element, pen.ink)
        elif element.tag != V.group and pen.is_faint(vml.colour_of(element.get("strokecolor"), BLACK)):
            element.set("strokecolor", f"#{pen.ink}")
