"""The outline of any shape, from the formulas of ECMA-376, part 1, section 20.1.9."""

import gzip
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from handoutkit.office.docx.names import EMU, A
from handoutkit.office.xml import Element, find, local_name, number
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.markup import DEGREE, children
from handoutkit.readers.slides.placement import Placement, Point, bounds

_PRESETS = Path(__file__).parent / "presets" / "presetShapeDefinitions.xml.gz"
_RADIAN = DEGREE * 180 / math.pi
_STEPS_IN_A_CURVE, _STEPS_IN_A_CIRCLE = 12, 72
_LARGEST_GUIDE = 1e30  # formulas square their lengths; any more is damage
_OUT_OF_TRUE = 0.04  # as a share, for a shape that still counts as an ellipse or a box
_FORMULAS: dict[str, Callable[..., float]] = {
    "val": lambda x: x,
    "*/": lambda x, y, z: x * y / z,
    "+-": lambda x, y, z: x + y - z,
    "+/": lambda x, y, z: (x + y) / z,
    "?:": lambda x, y, z: y if x > 0 else z,
    "abs": abs,
    "max": max,
    "min": min,
    "mod": math.hypot,
    "sqrt": math.sqrt,
    "pin": lambda least, x, most: max(least, min(x, most)),
    "at2": lambda x, y: math.atan2(y, x) * _RADIAN,
    "cat2": lambda x, y, z: x * math.cos(math.atan2(z, y)),
    "sat2": lambda x, y, z: x * math.sin(math.atan2(z, y)),
    "cos": lambda x, y: x * math.cos(y / _RADIAN),
    "sin": lambda x, y: x * math.sin(y / _RADIAN),
    "tan": lambda x, y: x * math.tan(y / _RADIAN),
}


class Outline(NamedTuple):
    """Lines that are filled together, so that one may be a hole in another."""

    lines: list[list[Point]]
    fill: str  # "norm", "none", or a way to shade it such as "darken"
    is_stroked: bool


class Geometry(NamedTuple):
    outlines: list[Outline]
    text_frame: Box  # before the shape is turned


class _Guides(dict[str, float]):
    """A shape's named lengths, in EMU, and angles. A name such as "wd2" means w ÷ 2."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(w=width, h=height, l=0, t=0, r=width, b=height, hc=width / 2, vc=height / 2)
        self.update(ss=min(width, height), ls=max(width, height), c=360 * DEGREE)

    def __missing__(self, name: str) -> float:
        whole, _, divisor = name.partition("d")
        times, unit = whole.removesuffix(whole.lstrip("0123456789")), whole.lstrip("0123456789")
        return (
            number(times, 1) * self[unit] / number(divisor)
            if unit in self and number(divisor)
            else number(name)
        )

    def work_out(self, guides: Element | None) -> None:
        for guide in children(guides):
            try:
                formula, *names = guide.get("fmla", "").split()
                value = _FORMULAS[formula](*(self[name] for name in names[:3]))
            except (ArithmeticError, KeyError, TypeError, ValueError):
                value = 0  # as for a shape with no width
            self[guide.get("name", "")] = value if abs(value) < _LARGEST_GUIDE else 0

    def read(self, element: Element, *names: str) -> list[float]:
        return [self[element.get(name, "0")] for name in names]


def geometry_of(stated: Element | None, place: Placement) -> Geometry:
    """`stated` is a preset or a custom geometry. With neither, it is a rectangle."""
    frame, name = place.frame, "rect" if stated is None else stated.get("prst")
    if name == "rect":
        corners = [(frame.left, frame.top), frame[2:0:-1], frame[2:], (frame.left, frame.bottom)]
        return Geometry([Outline([[place.point(*p) for p in (*corners, corners[0])]], "norm", True)], frame)
    shape = _presets().get(name, _presets()["rect"]) if name else stated
    guides = _Guides(frame.width / EMU, frame.height / EMU)
    for stage in (find(shape, A.avLst), find(stated, A.avLst), find(shape, A.gdLst)):
        guides.work_out(stage)
    outlines = [_outline(path, guides, place) for path in children(find(shape, A.pathLst))]
    if (inner := find(shape, A.rect)) is not None:
        left, top, right, bottom = (edge * EMU for edge in guides.read(inner, *"ltrb"))
        inside = Box(frame.left + left, frame.top + top, frame.left + right, frame.top + bottom).within(frame)
        frame = inside if inside.area else frame
    return Geometry([outline for outline in outlines if outline.lines], frame)


def form_of(outlines: Sequence[Outline]) -> str:
    """The preset that a shape drawn by hand amounts to, if any. Converted files have few real presets."""
    lines = [line for outline in outlines for line in outline.lines]
    if len(lines) != 1:
        return ""
    (line,), box = lines, bounds(lines[0])
    if len(line) == 2:
        return "line"
    if not box.area or math.dist(line[0], line[-1]) > 1:
        return ""
    radii = (math.hypot((x - box.x) / box.width, (y - box.y) / box.height) * 2 for x, y in line)
    if len(line) > _STEPS_IN_A_CURVE and all(abs(radius - 1) < _OUT_OF_TRUE for radius in radii):
        return "ellipse"
    area = abs(sum(x * y2 - x2 * y for (x, y), (x2, y2) in pairwise(line))) / 2
    return "roundRect" if area > box.area * (1 - _OUT_OF_TRUE) else ""


@cache
def _presets() -> dict[str, Element]:
    return {
        local_name(shape): shape
        for shape in children(etree.fromstring(gzip.decompress(_PRESETS.read_bytes())))
    }


def _outline(path: Element, guides: _Guides, place: Placement) -> Outline:
    lines: list[list[Point]] = [[(0, 0)]]
    for step in children(path):
        points = [(guides[point.get("x", "0")], guides[point.get("y", "0")]) for point in children(step)]
        match local_name(step):
            case "moveTo" if points:
                lines.append(points)
            case "lnTo":
                lines[-1] += points
            case "cubicBezTo" | "quadBezTo":
                lines[-1] += _curve([lines[-1][-1], *points[:3]])
            case "arcTo":
                lines[-1] += _arc(lines[-1][-1], *guides.read(step, "wR", "hR", "stAng", "swAng"))
            case "close":
                lines[-1].append(lines[-1][0])
    frame = place.frame
    across = frame.width / width if (width := number(path.get("w"))) else EMU
    down = frame.height / height if (height := number(path.get("h"))) else EMU
    placed = [
        [place.point(frame.left + x * across, frame.top + y * down) for x, y in line]
        for line in lines
        if len(line) > 1
    ]
    return Outline(placed, path.get("fill", "norm"), path.get("stroke") not in ("0", "false"))


def _curve(controls: Sequence[Point]) -> Iterator[Point]:
    for step in range(1, _STEPS_IN_A_CURVE + 1):
        done, points = step / _STEPS_IN_A_CURVE, controls
        while len(points) > 1:
            points = [(x + (x2 - x) * done, y + (y2 - y) * done) for (x, y), (x2, y2) in pairwise(points)]
        yield points[0]


def _arc(start: Point, across: float, down: float, angle: float, sweep: float) -> Iterator[Point]:
    """Its angles are those seen from the centre of the ellipse."""

    def offset(seen: float) -> Point:
        turn = math.atan2(across * math.sin(seen / _RADIAN), down * math.cos(seen / _RADIAN))
        return across * math.cos(turn), down * math.sin(turn)

    steps = math.ceil(min(abs(sweep) / (360 * DEGREE), 1) * _STEPS_IN_A_CIRCLE)
    first_x, first_y = offset(angle)
    for step in range(1, steps + 1):
        x, y = offset(angle + sweep * step / steps)
        yield start[0] - first_x + x, start[1] - first_y + y
