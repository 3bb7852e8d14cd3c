"""Where a frame or shape lies. Each kind states it in its own way."""

import math
import re

from handoutkit.office.formats import Box
from handoutkit.office.odt.names import DRAW, FO, STYLE, SVG, pt
from handoutkit.office.xml import Element, find, number, points, unset

LINES = (DRAW.line, DRAW.connector, DRAW.measure)
_AREAS = "frame custom-shape rect ellipse circle polygon polyline regular-polygon path caption control g"
SHAPES = (*(DRAW[name] for name in _AREAS.split()), *LINES)
_ROTATE = re.compile(r"rotate\s*\(([^)]*)\)")
_TRANSLATE = re.compile(r"translate\s*\(\s*([^\s,)]+)[\s,]+([^\s,)]+)\s*\)")


def members(shape: Element) -> list[Element]:
    """The shapes in a group, or else the shape itself."""
    if shape.tag not in (DRAW.g, DRAW.a):
        return [shape]
    return [member for part in shape.iterchildren(*SHAPES, DRAW.a) for member in members(part)]


def bounds(shape: Element) -> Box:
    return Box.around([_own_bounds(member) for member in members(shape)] or [Box(0, 0, 0, 0)])


def angle_of(shape: Element) -> float:
    """In radians."""
    turned = _ROTATE.search(shape.get(DRAW.transform, ""))
    return number(turned[1].strip()) if turned else 0


def fit_into(shape: Element, new: Box) -> None:
    old = bounds(shape)
    across = new.width / old.width if old.width else 1
    down = new.height / old.height if old.height else 1

    def x(text: str | None) -> str:
        return pt(new.left + (points(text) - old.left) * across)

    def y(text: str | None) -> str:
        return pt(new.top + (points(text) - old.top) * down)

    for member in members(shape):
        if member.tag in LINES:
            for end in "12":
                member.set(SVG[f"x{end}"], x(member.get(SVG[f"x{end}"])))
                member.set(SVG[f"y{end}"], y(member.get(SVG[f"y{end}"])))
            unset(member, SVG.d)  # a connector's route is worked out again
            continue
        width, height = _size(member)
        member.attrib.update({SVG.width: pt(width * across), SVG.height: pt(height * down)})
        unset(member, STYLE.rel_width, STYLE.rel_height)
        if (box := find(member, DRAW.text_box)) is not None and FO.min_height in box.attrib:
            box.set(FO.min_height, pt(height * down))
        if _TRANSLATE.search(transform := member.get(DRAW.transform, "")):
            member.set(
                DRAW.transform, _TRANSLATE.sub(lambda old: f"translate ({x(old[1])} {y(old[2])})", transform)
            )
        else:
            member.attrib.update({SVG.x: x(member.get(SVG.x)), SVG.y: y(member.get(SVG.y))})


def _size(shape: Element) -> tuple[float, float]:
    box = find(shape, DRAW.text_box)
    width, height = (
        max(points(shape.get(SVG[side]) or (None if box is None else box.get(FO[f"min-{side}"]))), 0)
        for side in ("width", "height")
    )
    return width, height


def _own_bounds(shape: Element) -> Box:
    if shape.tag in LINES:
        corners = [(points(shape.get(SVG[f"x{end}"])), points(shape.get(SVG[f"y{end}"]))) for end in "12"]
    else:
        transform, (width, height) = shape.get(DRAW.transform, ""), _size(shape)
        moved, angle = _TRANSLATE.search(transform), angle_of(shape)
        left, top = map(points, moved.groups() if moved else (shape.get(SVG.x), shape.get(SVG.y)))
        cos, sin = math.cos(angle), math.sin(angle)
        corners = [
            (left + x * cos + y * sin, top - x * sin + y * cos) for x in (0, width) for y in (0, height)
        ]
    return Box.around([Box(x, y, x, y) for x, y in corners])
