"""Boxes to tick, rings and bullets, which the model would read as letters or pass over."""

import cv2

from handoutkit.readers.scans.lines import Line
from handoutkit.readers.scans.pixels import Patch, filled, mask_of

_SQUARISH = (0.8, 1.25)  # width to height
_ROUND = (0.95, 1.06)  # an O is narrower
_SMALLEST_BOX = 0.5  # ems
_FULL = 0.92  # of its box, that the outline of a square holds. That of a D holds less
_DISC = (0.72, 0.85)
_EMPTY = 0.5  # of its outline, that the hole of a tick box takes
_THIN_RING = 0.68
_SMALLEST_RING = 0.62  # ems, which is more than an o
_SMALLEST_BULLET = 0.27  # heights of its line
_SOLID = 0.7  # of its box


def is_hollow(blot: Patch) -> bool:
    return _hole(blot) > _EMPTY


def is_tick_box(blot: Patch, em: float) -> bool:
    box = blot.box
    if box.height < _SMALLEST_BOX * em or not _SQUARISH[0] < box.width / box.height < _SQUARISH[1]:
        return False
    hole = _hole(blot)
    if hole <= _EMPTY:
        return False
    inside = filled(mask_of(blot.shape))
    if (
        inside[1:-1, 1:-1].mean() > _FULL
        and inside[1:-1, 1:-1][:: len(inside) - 3, :: inside.shape[1] - 3].all()
    ):
        return True
    is_round = _ROUND[0] < box.width / box.height < _ROUND[1] and _DISC[0] < inside.mean() < _DISC[1]
    return is_round and hole > _THIN_RING and box.height >= _SMALLEST_RING * em


def starts_with_bullet(line: Line, em: float) -> bool:
    """A solid spot before the words, or by itself."""
    first, *rest = line.glyphs
    box, height = first.box, line.height if rest else em * 0.7
    return (
        len(first.blots) == 1
        and _SQUARISH[0] < box.width / box.height < _SQUARISH[1]
        and box.height >= _SMALLEST_BULLET * height
        and first.blots[0].area > _SOLID * box.area
        and _hole(first.blots[0]) == 0
        and (not rest or rest[0].box.left - box.right > box.width / 2)
    )


def _hole(blot: Patch) -> float:
    """The share of its outline that its largest hole takes."""
    shape = mask_of(blot.shape)
    inside = filled(shape)
    areas = cv2.connectedComponentsWithStats(inside - shape, connectivity=4)[2][1:, cv2.CC_STAT_AREA]
    return float(areas.max(initial=0) / inside.sum())
