"""Making paper white, whatever its tint and however it was lit, while pictures keep their tones."""

import cv2
import numpy as np

from handoutkit.readers.scans.pixels import (
    Pixels,
    closed,
    filled,
    grey_of,
    mask_of,
    mask_with,
    patches,
    spread,
    whole,
    with_longer_side,
)

_SIDE = 600  # pixels, which are enough for light and shade
_PRINT = 7  # pixels of that: print is finer than this
_PRINTED_EDGES = (0.06, 0.2)  # the change of lightness over three pixels. A shadow's edge is mostly softer
_MARGIN = 4  # pixels. A shadow comes in from outside the page, and a picture does not
_DEEPEST_SHADOW = 0.35  # of the paper's lightness
_EVEN = (0.7, 0.95)  # a page is evenly lit if this share of it has this share of the lightness
_PALEST_PRINT = 0.8  # of the lightness, on such a page
_MOST_TINT = 0.05  # that a shadow adds to one colour's share of the light
_REACHES = (40, 10, 3)  # pixels, over which the paper near a picture stands for that under it
_WHITE = 262  # a little over, so that the paper's grain goes


def evenly_lit(colour: Pixels) -> Pixels:
    small = cv2.medianBlur(closed(cv2.blur(with_longer_side(colour, _SIDE), (2, 2)), _PRINT, _PRINT), 3)
    paper = _continued(small.astype(np.float32), _bare_paper(small).astype(np.float32))
    light = cv2.resize(paper.round().clip(1, 255).astype(np.uint8), colour.shape[1::-1])
    return cv2.divide(colour, light, scale=_WHITE)


def _bare_paper(small: Pixels) -> Pixels:
    grey = grey_of(small)
    change = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(axis=2)
    inner = whole(grey).grown(-_MARGIN)
    found = (edge for least in _PRINTED_EDGES for edge in patches(mask_of(change > least * grey)))
    edges = [edge for edge in found if inner.holds(edge.box)]
    is_bare = filled(spread(mask_with(edges, grey), 3, 3)) == 0
    lightness = np.percentile(grey, 90)
    is_even = (grey[is_bare] > _EVEN[1] * lightness).sum() > _EVEN[0] * is_bare.sum()
    is_bare &= grey >= (_PALEST_PRINT if is_even else _DEEPEST_SHADOW) * lightness
    if not is_bare.any():
        return np.ones(grey.shape, bool)
    tint = small / (small.sum(axis=2, keepdims=True) + 1)
    return np.asarray(is_bare & (np.abs(tint - np.median(tint[is_bare], axis=0)).max(axis=2) < _MOST_TINT))


def _continued(small: Pixels, is_bare: Pixels) -> Pixels:
    """The paper's colour everywhere, guessed from ever nearer where it is covered."""
    known = is_bare[..., None]
    paper = (small * known).sum(axis=(0, 1)) / max(1, known.sum())
    doubt = 0.01  # the weight of the rougher guess
    for reach in _REACHES:
        total, weight = (cv2.GaussianBlur(part, (0, 0), reach) for part in (small * known, is_bare))
        paper = (total + doubt * paper) / (weight[..., None] + doubt)
    return np.where(known, small, paper)
