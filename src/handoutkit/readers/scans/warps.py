"""What is left of a photo's distortion once it is turned: lines that curl, and margins that lean."""

from itertools import product

import cv2
import numpy as np
from numpy.polynomial import polynomial

from handoutkit.readers.scans.alignment import ink_points, sharpness
from handoutkit.readers.scans.pixels import WHITE, Patch, Pixels, grey_of, mask_of, patches

_STRETCH = 6  # heights of a line's core: the length over which a slope is measured
_FEWEST_SLOPES = 25
_DEGREES = (3, 2)  # of the surface that is fitted to them, across and down
_DAMPING = 0.02  # keeps the parts of a page that have no lines from being bent
_OUTLIER = 3  # times the usual error
_REFITS = 3
_LEAST_WARP = 2.5  # pixels
_SHARPER = 1.1  # what ironing must make the rows
_LEANS = np.arange(-0.12, 0.121, 0.004)  # across for each step down
_LEANING_POINTS = 6000
_MUCH_SHARPER = 1.6  # what standing up must make the columns, since letters fall into some by chance


def ironed(colour: Pixels, cores: Pixels) -> tuple[Pixels, Pixels]:
    """Moves each pixel up or down, so that the lines are straight and level."""
    slopes = [slope for core in patches(cores) for slope in _slopes(core)]
    if len(slopes) < _FEWEST_SLOPES:
        return colour, cores
    drop = _drop(np.array(slopes), *cores.shape)
    down, across = ink_points(grey_of(colour))
    level = down - drop[down.astype(int), across.astype(int)]
    if np.abs(drop).max() < _LEAST_WARP or sharpness(level) < _SHARPER * sharpness(down):
        return colour, cores
    columns, rows = _places(*cores.shape)
    return _moved(colour, cores, columns, rows + drop)


def stood_up(colour: Pixels, cores: Pixels) -> tuple[Pixels, Pixels]:
    """Moves each pixel left or right, so that margins and the lines of tables are upright."""
    height, width = cores.shape
    down, across = ink_points(grey_of(colour))[:, :_LEANING_POINTS]

    def shift(leans: tuple[float, float], rows: Pixels, columns: Pixels) -> Pixels:
        left, right = leans
        return np.asarray((rows - height / 2) * (left + (right - left) * columns / width))

    def upright(leans: tuple[float, float]) -> float:
        return sharpness(across - shift(leans, down, across))

    best = max(product(_LEANS.tolist(), _LEANS.tolist()), key=upright)
    if upright(best) <= _MUCH_SHARPER * upright((0, 0)):
        return colour, cores
    columns, rows = _places(*cores.shape)
    source = columns + shift(best, rows, columns + shift(best, rows, columns))
    return _moved(colour, cores, source, rows)


def _places(height: int, width: int) -> tuple[Pixels, ...]:
    return np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))


def _moved(colour: Pixels, cores: Pixels, columns: Pixels, rows: Pixels) -> tuple[Pixels, Pixels]:
    """Unless some words would be pushed off the page."""
    sources = columns.astype(np.float32), rows.astype(np.float32)
    moved = mask_of(cv2.remap(cores, *sources, cv2.INTER_NEAREST))
    if moved[[0, -1]].any() or moved[:, [0, -1]].any():
        return colour, cores
    return cv2.remap(colour, *sources, cv2.INTER_CUBIC, borderValue=WHITE), moved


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


def _drop(found: Pixels, height: int, width: int) -> Pixels:
    """How far each pixel has sunk, by a smooth surface that is fitted to the slopes."""
    x, y, slopes = 2 * found[:, 0] / width - 1, 2 * found[:, 1] / height - 1, found[:, 2]
    terms = polynomial.polyvander2d(x, y, _DEGREES)
    kept = np.ones(len(slopes), bool)
    for _ in range(_REFITS):
        normal = terms[kept].T @ terms[kept] + _DAMPING * np.eye(terms.shape[1])
        weights = np.linalg.solve(normal, terms[kept].T @ slopes[kept])
        errors = np.abs(terms @ weights - slopes)
        kept = errors <= _OUTLIER * np.median(errors)
    across = np.linspace(-1, 1, width).clip(x.min(), x.max())
    down = np.linspace(-1, 1, height).clip(y.min(), y.max())
    surface = polynomial.polygrid2d(across, down, weights.reshape(-1, _DEGREES[1] + 1))
    drop = surface.T.cumsum(axis=1, dtype=np.float32)
    return np.asarray(drop - drop.mean(axis=1, keepdims=True))
