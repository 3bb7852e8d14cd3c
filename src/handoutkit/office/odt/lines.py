"""Borders and drawn lines."""

import re

from handoutkit.colours import BLACK, WHITE
from handoutkit.office.formats import Pen
from handoutkit.office.model import Drawing
from handoutkit.office.odt.drawings import set_fill
from handoutkit.office.odt.geometry import members
from handoutkit.office.odt.names import BORDERS, DRAW, STYLE, SVG, pt
from handoutkit.office.odt.styles import Styles
from handoutkit.office.xml import Element, find, hex_colour, points

_SAME_WEIGHT = 0.1  # points by which a border may be thinner than the pen and still be left alone
_BORDER = re.compile(r"\s*([\d.]+[a-z]{2})\s+([a-z-]+)\s+(#[0-9A-Fa-f]{6})")


def restyle_borders(root: Element, pen: Pen) -> bool:
    changed = False
    for properties in root.iter(STYLE.table_cell_properties, STYLE.paragraph_properties):
        for side in BORDERS:
            if not (match := _BORDER.match(properties.get(side, ""))) or match[2] in ("none", "hidden"):
                continue
            weight, colour = points(match[1]), hex_colour(match[3]) or BLACK
            if pen.is_gap(colour):
                continue
            is_thin = weight < pen.weight - _SAME_WEIGHT and "double" not in match[2]
            if is_thin or pen.is_faint(colour):
                colour = pen.ink if pen.is_faint(colour) else colour
                properties.set(side, f"{pt(pen.weight) if is_thin else match[1]} {match[2]} #{colour}")
                changed = True
    return changed


def show_on_dark_paper(drawing: Drawing, pen: Pen, styles: Styles) -> None:
    """Dark outlines take the ink's colour, and pictures get white behind their see-through parts."""
    for shape in members(drawing.source):
        stated = styles.properties(shape, "graphic")
        if shape.tag == DRAW.frame and find(shape, DRAW.text_box) is None:
            if stated.get(DRAW.fill) != "solid":
                set_fill(shape, WHITE, styles)
        elif pen.is_faint(hex_colour(stated.get(SVG.stroke_color)) or BLACK):
            styles.set(shape, "graphic", {SVG.stroke_color: f"#{pen.ink}"})
