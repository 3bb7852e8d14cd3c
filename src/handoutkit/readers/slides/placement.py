"""Where a shape is on its slide, in points, and which way it is turned."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

from handoutkit.office.docx.names import EMU, A
from handoutkit.office.xml import Element, attribute, number
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.markup import DEGREE, is_on

Point = tuple[float, float]


class Placement(NamedTuple):
    frame: Box  # before it is turned
    angle: float = 0  # degrees, clockwise
    flips_across: bool = False
    flips_down: bool = False

    @classmethod
    def read(cls, transform: Element) -> "Placement":
        angle = number(transform.get("rot")) / DEGREE
        flips = is_on(transform.get("flipH")), is_on(transform.get("flipV"))
        return cls(frame_in(transform, A.off, A.ext), angle % 360, *flips)

    @property
    def is_on_its_side(self) -> bool:
        return 45 <= self.angle % 180 < 135

    def point(self, x: float, y: float) -> Point:
        """Where a point of the frame comes to lie."""
        across = (x - self.frame.x) * (-1 if self.flips_across else 1)
        down = (y - self.frame.y) * (-1 if self.flips_down else 1)
        along, aside = cos(radians(self.angle)), sin(radians(self.angle))
        return self.frame.x + across * along - down * aside, self.frame.y + across * aside + down * along

    def around(self, box: Box) -> Box:
        """The upright box round where this part of the frame comes to lie."""
        if not (self.angle or self.flips_across or self.flips_down):
            return box
        return bounds(self.point(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))

    def in_group(self, group: "Placement", inner: Box) -> "Placement":
        """`inner` is the group's frame, as its members measure it."""
        across = group.frame.width / inner.width if inner.width else 1
        down = group.frame.height / inner.height if inner.height else 1
        centre = group.point(
            group.frame.x + (self.frame.x - inner.x) * across, group.frame.y + (self.frame.y - inner.y) * down
        )
        across, down = (down, across) if self.is_on_its_side else (across, down)
        angle = group.angle + (-self.angle if group.flips_across != group.flips_down else self.angle)
        return Placement(
            centred(centre, self.frame.width * across, self.frame.height * down),
            angle % 360,
            self.flips_across != group.flips_across,
            self.flips_down != group.flips_down,
        )


def frame_in(transform: Element, corner: str, size: str) -> Box:
    """It has no limit, since the members of a group may measure in a unit of their own."""
    left, top = (number(attribute(transform, corner, name)) * EMU for name in "xy")
    width, height = (abs(number(attribute(transform, size, name))) * EMU for name in ("cx", "cy"))
    return Box(left, top, left + width, top + height)


def centred(centre: Point, width: float, height: float) -> Box:
    return Box(*centre, *centre).grown(width / 2, height / 2)


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
