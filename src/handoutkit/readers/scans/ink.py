"""Telling ink from paper, and from the dirt that copying adds."""

import cv2
import numpy as np

from handoutkit.readers.scans.pixels import Patch, Pixels, closed, mask_of, mask_with, opened, patches, spread

_WIDEST_STROKE = 1.1  # ems
_NEARBY = 7  # pixels: a stroke ends where it has this share of the most darkness so near
_EDGE_OF_STROKE = 0.42
_FAINTEST = 0.1  # darkness, from 0 to 1
_FAINTEST_ALONE = 0.16  # for a blot that is nowhere darker
_FAINTEST_LINE = 0.06
_PALE_LINE = 3  # ems long, at least
_MOSTLY_PALE = 0.8  # the most of such a line that is ink already
_DUST = 3  # pixels of area
_GRAINS = 2.2  # ink is this much darker than most of the paper's grain
_BLUR = 0.6  # pixels
_USUAL_EM = 1 / 75  # of a page's longer side
_MOST_OVER_USUAL = 2.4  # times. Beside huge type, ordinary type would pass for specks
_LETTER_HEIGHT = 0.7  # ems, of capitals and tall letters
_SMALLEST_LETTER = 6  # pixels


def darkness_of(grey: Pixels, em: float) -> Pixels:
    """From 0 to 1, against the ground close by."""
    soft = cv2.GaussianBlur(grey, (0, 0), _BLUR)
    ground = cv2.blur(closed(soft, _WIDEST_STROKE * em, _WIDEST_STROKE * em), (3, 3))
    return np.asarray((1 - soft / np.maximum(ground, 1).astype(np.float32)).clip(0, 1))


def ink_in(darkness: Pixels) -> Pixels:
    """A mask in which pale strokes are as wide as dark ones."""
    floor = max(_FAINTEST, _GRAINS * _grain(darkness))
    return mask_of(darkness > np.maximum(floor, _EDGE_OF_STROKE * spread(darkness, _NEARBY, _NEARBY)))


def pale_lines(darkness: Pixels, ink: Pixels, cores: Pixels, em: float) -> Pixels:
    """Those of squared or ruled paper, which are too pale for ink but show by their length."""
    floor = max(_FAINTEST_LINE, _GRAINS * _grain(darkness))
    lines = np.zeros_like(ink)
    for way in (1, -1):  # level, then upright
        along, across = (_PALE_LINE * em, 1)[::way], (1, 2 * _NEARBY)[::way]
        smooth = cv2.blur(darkness, (_NEARBY, 1)[::way])
        ridges = mask_of(smooth > np.maximum(floor, _EDGE_OF_STROKE * spread(smooth, *across)))
        long = patches(opened(mask_of(ridges > cores), *along))
        lines |= mask_with((line for line in long if line.of(ink).mean() < _MOSTLY_PALE), ink)
    return lines


def _grain(darkness: Pixels) -> float:
    return float(np.percentile(darkness[::4, ::4], 70))


def is_faint(blot: Patch, darkness: Pixels) -> bool:
    return blot.area <= _DUST or bool(blot.of(darkness).max() < _FAINTEST_ALONE)


def usual_em(grey: Pixels, cores: Pixels) -> float:
    """The size of most of the type, in pixels. Everything on the page is measured against it."""
    guess = _USUAL_EM * max(grey.shape)
    blots = patches(ink_in(darkness_of(grey, guess)))
    heights = [
        blot.box.height for blot in blots if blot.box.height >= _SMALLEST_LETTER and blot.of(cores).any()
    ]
    return (
        min(float(np.percentile(heights, 75)) / _LETTER_HEIGHT, _MOST_OVER_USUAL * guess)
        if heights
        else guess
    )
