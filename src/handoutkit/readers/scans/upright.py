"""Turning a page so that its lines are level and the right way up."""

from statistics import fmean

import cv2
import numpy as np

from handoutkit.readers.scans.alignment import ink_points, sharpness
from handoutkit.readers.scans.models import cores_of_lines, letters_in
from handoutkit.readers.scans.pixels import (
    WHITE,
    Pixels,
    grey_of,
    patches,
    window,
)
from handoutkit.readers.scans.warps import ironed, stood_up

_SKEW_SEARCHES = ((45, 0.5), (0.5, 0.04))  # degrees: how far to each side, and in what steps
_LEAST_SKEW = 0.05  # degrees
_LONG = 3  # a line's length in its heights, for it to show a direction
_SAMPLES = 4  # lines that are read both ways up
_SAMPLE_LENGTH = 16  # heights
_CLEARLY_BETTER = 1.1  # upside down, before a page is turned


def put_upright(colour: Pixels) -> tuple[Pixels, Pixels]:
    """The page, and the cores of its lines."""
    colour = _turned(colour, _skew(grey_of(colour)))
    cores = cores_of_lines(grey_of(colour))
    if _is_on_its_side(cores):
        colour = cv2.rotate(colour, cv2.ROTATE_90_CLOCKWISE)
        cores = cores_of_lines(grey_of(colour))
    if _is_upside_down(grey_of(colour), cores):
        colour = cv2.rotate(colour, cv2.ROTATE_180)
        cores = cores_of_lines(grey_of(colour))
    return stood_up(*ironed(colour, cores))


def _skew(grey: Pixels) -> float:
    down, across = ink_points(grey)

    def straightness(degrees: float) -> tuple[float, float]:
        sin, cos = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
        return sharpness(down * cos - across * sin) + sharpness(across * cos + down * sin), -abs(degrees)

    best = 0.0
    for reach, step in _SKEW_SEARCHES:
        best = max((best + np.arange(-reach, reach + step, step)).tolist(), key=straightness)
    return best


def _turned(colour: Pixels, degrees: float) -> Pixels:
    """The page grows, so that its corners stay on it."""
    if abs(degrees) < _LEAST_SKEW:
        return colour
    size = np.array(colour.shape[1::-1])
    turn = cv2.getRotationMatrix2D((size / 2).tolist(), degrees, 1)
    grown = np.abs(turn[:, :2]) @ size
    turn[:, 2] += (grown - size) / 2
    return cv2.warpAffine(colour, turn, grown.astype(int).tolist(), flags=cv2.INTER_CUBIC, borderValue=WHITE)


def _is_on_its_side(cores: Pixels) -> bool:
    boxes = [core.box for core in patches(cores)]
    level = sum(box.width for box in boxes if box.width > _LONG * box.height)
    return sum(box.height for box in boxes if box.height > _LONG * box.width) > level


def _is_upside_down(grey: Pixels, cores: Pixels) -> bool:
    strips = []
    for core in sorted(patches(cores), key=lambda core: core.box.width)[-_SAMPLES:]:
        height = core.area / core.box.width
        start = core.box._replace(right=min(core.box.right, core.box.left + _SAMPLE_LENGTH * height))
        rows = np.flatnonzero(core.shape[:, : round(start.width)].any(axis=1)) + start.top
        strips.append(grey[window(start._replace(top=rows[0], bottom=rows[-1] + 1).grown(height / 2))])
    return _legibility([strip[::-1, ::-1].copy() for strip in strips]) > _CLEARLY_BETTER * _legibility(strips)


def _legibility(strips: list[Pixels]) -> float:
    """Doubt counts heavily, since the model makes something of nearly any line."""
    readings = (letters_in(strip) for strip in strips)
    return sum(len(line) * fmean(letter.confidence for letter in line) ** 4 for line in readings if line)
