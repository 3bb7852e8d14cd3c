"""Tick boxes, rings, bullets and signs of arithmetic, which the model would misread or pass over."""

import cv2

from handoutkit.readers.pages.marks import Box
from handoutkit.readers.scans.lines import Glyph, Line
from handoutkit.readers.scans.pixels import Patch, filled, mask_of

_SQUARISH = (0.8, 1.25)  # width to height
_ROUND = (0.95, 1.06)  # an O is narrower
_BOX_SIZES = (0.5, 2.4)  # ems
_FULL = 0.92  # of its box, that the outline of a square holds. That of a D holds less
_WHOLLY = 0.985  # the same, if its corners are blurred
_DISC = (0.72, 0.85)
_EMPTY = 0.5  # of its outline, that the hole of a tick box takes
_THIN_RING = 0.68
_SMALLEST_RING = 0.62  # ems, which is more than an o
_SMALLEST_BULLET = 0.27  # heights of its line
_SIGN_WIDTHS = (0.25, 1.05)  # ems
_BAR = 2.2  # width to height
_ON_THE_CROSS = 0.97  # of the ink of a plus sign, that is in the middle third of its rows or columns
_BESIDE = 4  # ems, from a sign to the words of its row
_SOLID = 0.7  # of its box


def is_hollow(blot: Patch) -> bool:
    return _hole(blot) > _EMPTY


def is_small_box(blot: Patch, em: float) -> bool:
    """One for a tick or a number, whose sides are too short to be found as rules."""
    box, (least, most) = blot.box, (size * em for size in _BOX_SIZES)
    if not (least <= box.height <= most and _SQUARISH[0] * box.height < box.width <= most):
        return False
    if not is_hollow(blot):
        return False
    inside = filled(mask_of(blot.shape))[1:-1, 1:-1]
    corners = inside[:: len(inside) - 1, :: inside.shape[1] - 1]
    return bool(inside.mean() > (_FULL if corners.all() else _WHOLLY))


def is_ring(blot: Patch, em: float) -> bool:
    box = blot.box
    return (
        _SMALLEST_RING <= box.height / em <= _BOX_SIZES[1]
        and _ROUND[0] < box.width / box.height < _ROUND[1]
        and _DISC[0] < filled(mask_of(blot.shape)).mean() < _DISC[1]
        and _hole(blot) > _THIN_RING
    )


def starts_with_bullet(line: Line, em: float) -> bool:
    """A solid spot before the words, or by itself."""
    first, *rest = line.glyphs
    box, height = first.box, line.height if rest else em * 0.7
    return (
        len(first.blots) == 1
        and _is_squarish(box)
        and box.height >= _SMALLEST_BULLET * height
        and first.blots[0].area > _SOLID * box.area
        and _hole(first.blots[0]) == 0
        and (not rest or rest[0].box.left - box.right > box.width / 2)
    )


def sign_of(glyph: Glyph, em: float) -> str:
    """The sign that it plainly is, if any."""
    box = glyph.box
    if not _SIGN_WIDTHS[0] * em <= box.width <= _SIGN_WIDTHS[1] * em:
        return ""
    bars = [blot for blot in glyph.blots if _is_bar(blot) and blot.box.width > 0.8 * box.width]
    match len(bars), len(glyph.blots):
        case 1, 1:
            return "−"
        case 2, 2:
            return "="
        case 1, 3 if abs(bars[0].box.y - box.y) < box.height / 8:
            return "÷"
        case 0, 1 if _is_cross(glyph.blots[0]):
            return "+"
    return ""


def lone_signs(loose: list[Patch], rows: list[Box], em: float) -> list[Line]:
    """Those that are too far from the words of their row to have been taken for part of it."""
    signs = []
    small = [blot for blot in loose if blot.box.height < em / 3 and blot.box.width <= _SIGN_WIDTHS[1] * em]
    for row in rows:
        middle = row.grown(_BESIDE * em, -row.height / 5)
        near = [blot for blot in small if middle.meets(blot.box)]
        for glyph in Line(near).glyphs:
            if sign_of(glyph, em):
                signs.append(Line(glyph.blots))
                small = [blot for blot in small if blot not in glyph.blots]
    return signs


def _is_squarish(box: Box) -> bool:
    return _SQUARISH[0] < box.width / box.height < _SQUARISH[1]


def _is_bar(blot: Patch) -> bool:
    return blot.box.width >= _BAR * blot.box.height and blot.area > blot.box.area / 2


def _is_cross(blot: Patch) -> bool:
    shape, box = blot.shape, blot.box
    down, across = (
        abs(places - (side - 1) / 2) <= side / 6
        for places, side in zip(shape.nonzero(), shape.shape, strict=True)
    )
    return _is_squarish(box) and bool((down | across).mean() >= _ON_THE_CROSS)


def _hole(blot: Patch) -> float:
    """The share of its outline that its largest hole takes."""
    shape = mask_of(blot.shape)
    inside = filled(shape)
    areas = cv2.connectedComponentsWithStats(inside - shape, connectivity=4)[2][1:, cv2.CC_STAT_AREA]
    return float(areas.max(initial=0) / inside.sum())
