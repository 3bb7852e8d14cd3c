"""A page is straight when its ink falls into the sharpest rows and columns."""

import numpy as np

from handoutkit.readers.scans.pixels import Pixels, closed, with_longer_side

_SIDE = 1200  # pixels
_PRINT = 9  # pixels of that: print is finer than this
_INK = 50  # levels darker than its ground
_MOST_POINTS = 40_000
_ROW = 2  # pixels of the page


def ink_points(grey: Pixels) -> Pixels:
    """A fair sample, in any order: one row with how far down each point is, and one with how far across."""
    small = with_longer_side(grey, _SIDE)
    chance = np.random.default_rng(0)
    points = chance.permutation(np.argwhere(closed(small, _PRINT, _PRINT) - small > _INK))[:_MOST_POINTS]
    scattered = points + chance.random(points.shape)  # or the pixels' own rows would be the sharpest
    return np.asarray((scattered * grey.shape / small.shape).T)


def sharpness(places: Pixels) -> float:
    if not places.size:
        return 0
    return float((np.diff(np.bincount(((places - places.min()) / _ROW).astype(int))) ** 2).sum())
