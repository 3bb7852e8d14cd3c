"""Turning a page so that its lines are level and the right way up, and ironing out its curl."""

from statistics import fmean

import cv2
import numpy as np

from handoutkit.readers.scans.models import cores_of_lines, letters_in
from handoutkit.readers.scans.pixels import (
    Patch,
    Pixels,
    closed,
    grey_of,
    mask_of,
    patches,
    window,
    with_longer_side,
)

_WHITE = (255, 255, 255)
_SKEW_SIDE = 1200  # pixels
_PRINT = 9  # pixels of that: print is finer than this
_INK = 50  # levels darker than its ground
_MOST_POINTS = 40_000
_SKEW_SEARCHES = ((45, 0.5), (0.5, 0.04))  # degrees: how far to each side, and in what steps
_LEAST_SKEW = 0.05  # degrees
_LONG = 3  # a line's length in its heights, for it to show a direction
_SAMPLES = 4  # lines that are read both ways up
_SAMPLE_LENGTH = 16  # heights
_CLEARLY_BETTER = 1.1  # upside down, before a page is turned
_STRETCH = 6  # heights: the length of line over which a slope is measured
_FEWEST_SLOPES = 25
_LEAST_CURL = 2.5  # pixels
_DAMPING = 0.02  # keeps the parts of a page that have no lines from being bent
_OUTLIER = 3  # times the usual error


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
    return _ironed(colour, cores)


def _skew(grey: Pixels) -> float:
    """The angle at which the ink falls into the sharpest rows and columns."""
    small = with_longer_side(grey, _SKEW_SIDE)
    points = np.argwhere(closed(small, _PRINT, _PRINT) - small > _INK)
    if not len(points):
        return 0
    chance = np.random.default_rng(0)
    points = chance.permutation(points)[:_MOST_POINTS]
    down, across = (points + chance.random(points.shape)).T  # or the pixels' own rows would be the sharpest

    def sharpness(degrees: float) -> float:
        sin, cos = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
        places = (down * cos - across * sin, across * cos + down * sin)
        return float(sum((np.diff(np.bincount((at - at.min()).astype(int))) ** 2).sum() for at in places))

    best = 0.0
    for reach, step in _SKEW_SEARCHES:
        best = max((best + np.arange(-reach, reach + step, step)).tolist(), key=sharpness)
    return best


def _turned(colour: Pixels, degrees: float) -> Pixels:
    """The page grows, so that its corners stay on it."""
    if abs(degrees) < _LEAST_SKEW:
        return colour
    size = np.array(colour.shape[1::-1])
    turn = cv2.getRotationMatrix2D((size / 2).tolist(), degrees, 1)
    grown = np.abs(turn[:, :2]) @ size
    turn[:, 2] += (grown - size) / 2
    return cv2.warpAffine(colour, turn, grown.astype(int).tolist(), flags=cv2.INTER_CUBIC, borderValue=_WHITE)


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
    """Doubt is squared, since the model makes something of nearly any line."""
    readings = (letters_in(strip) for strip in strips)
    return sum(len(line) * fmean(letter.confidence for letter in line) ** 4 for line in readings if line)


def _ironed(colour: Pixels, cores: Pixels) -> tuple[Pixels, Pixels]:
    """Fits a smooth surface to the slopes of the lines, and moves each pixel up or down to level them."""
    found = [slope for core in patches(cores) for slope in _slopes(core)]
    if len(found) < _FEWEST_SLOPES:
        return colour, cores
    height, width = cores.shape
    x, y, slopes = np.array(found).T
    terms = np.polynomial.polynomial.polyvander2d(2 * x / width - 1, 2 * y / height - 1, (3, 2))
    kept = np.ones(len(slopes), bool)
    for _ in range(3):
        normal = terms[kept].T @ terms[kept] + _DAMPING * np.eye(terms.shape[1])
        weights = np.linalg.solve(normal, terms[kept].T @ slopes[kept])
        errors = np.abs(terms @ weights - slopes)
        kept = errors <= _OUTLIER * np.median(errors)
    if (errors[kept] ** 2).sum() > (slopes[kept] ** 2).sum() / 2:  # the slopes are mostly chance
        return colour, cores
    across = np.linspace(-1, 1, width).clip(2 * x.min() / width - 1, 2 * x.max() / width - 1)
    down = np.linspace(-1, 1, height).clip(2 * y.min() / height - 1, 2 * y.max() / height - 1)
    drop = np.polynomial.polynomial.polygrid2d(across, down, weights.reshape(4, 3)).T.cumsum(axis=1)
    drop -= drop.mean(axis=1, keepdims=True)
    if np.abs(drop).max() < _LEAST_CURL:
        return colour, cores
    columns, rows = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    rows += drop
    flat = cv2.remap(colour, columns, rows, cv2.INTER_CUBIC, borderValue=_WHITE)
    return flat, mask_of(cv2.remap(cores, columns, rows, cv2.INTER_NEAREST))


def _slopes(core: Patch) -> list[tuple[float, float, float]]:
    """Across, down and slope, at steps along a line."""
    shape, height = core.shape, core.area / core.box.width
    middle = np.arange(len(shape)) @ shape / shape.sum(axis=0)
    end, length = round(height), max(2, round(_STRETCH * height))
    fits = {
        start: np.polyfit(np.arange(length) - length / 2, middle[start : start + length], 1)
        for start in range(end, len(middle) - end - length, length // 2)
    }
    return [(core.box.left + at + length / 2, core.box.top + y, slope) for at, (slope, y) in fits.items()]
