"""The size and weight of type, from its ink."""

from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np

from handoutkit.readers.scans.lines import Line
from handoutkit.readers.scans.pixels import Pixels, spread, window
from handoutkit.readers.scans.spelling import Token

_TALL, _SHORT = 0.71, 0.5  # of the type size: a capital, and an x
_TALL_LETTERS = frozenset("ABCDEFGHIJKLMNOPRSTUVWXYZbdfhkl0123456789ß?!")
_SHORT_LETTERS = frozenset("acemnorsuvwxzgpqy")
_SAME_SIZE = 0.085  # sizes that differ by less are one size, measured roughly
_ROUGH = 0.09  # more, for a line of one letter


def size_of(line: Line, tokens: Sequence[Token]) -> float | None:
    """None if it has only signs."""
    text = "".join(token.text for token in tokens)
    tops = sorted(
        line.baseline - max(glyph.blots, key=lambda blot: blot.area).box.top for glyph in line.glyphs
    )
    if tall := sum(letter in _TALL_LETTERS for letter in text):
        return median(tops[-max(1, tall * len(tops) // len(text)) :]) / _TALL
    return median(tops) / _SHORT if _SHORT_LETTERS.intersection(text) else None


def snapped(sizes: Sequence[float], counts: Sequence[int]) -> list[float]:
    """Each size gives way to the most used one that is near it. A size counts once for each letter in it."""
    logs, weights = np.log(np.maximum(sizes, 1)), np.array(counts)
    result, is_left = np.zeros(len(logs)), weights > 0
    while is_left.any():
        is_near = np.abs(logs[:, None] - logs) <= _SAME_SIZE / 2
        usual = is_near[np.where(is_left, is_near @ (weights * is_left), -1).argmax()] & is_left
        centre = np.average(logs[usual], weights=weights[usual])
        is_taken = is_left & (np.abs(logs - centre) <= _SAME_SIZE + _ROUGH / np.sqrt(np.maximum(weights, 1)))
        result[is_taken], is_left = np.exp(centre), is_left & ~is_taken
    return list(result.tolist())


def stroke_width(token: Token, darkness: Pixels) -> float:
    """Its amount of ink for its length of stroke, which blurring changes little."""
    room = token.box.grown(2)
    near = darkness[window(room)]
    room = room._replace(left=max(0, room.left), top=max(0, room.top))
    own = np.zeros(near.shape, np.uint8)
    for blot in (blot for glyph in token.glyphs for blot in glyph.blots):
        own[window(blot.box, room)] |= blot.shape
    edges = cv2.findContours(own, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    length = sum(cv2.arcLength(edge, closed=True) + 2 for edge in edges) / 2
    return float((near * spread(own, 3, 3)).sum() / length)
