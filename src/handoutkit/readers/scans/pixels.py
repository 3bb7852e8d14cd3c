"""Small operations on pictures and masks. A mask is 1 where something is, and 0 elsewhere."""

from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from handoutkit.readers.pages.marks import Box

Pixels = NDArray[Any]
WHITE = (255, 255, 255)
_ORIGIN = Box(0, 0, 0, 0)


def resized(picture: Pixels, width: float, height: float) -> Pixels:
    method = cv2.INTER_AREA if width < picture.shape[1] else cv2.INTER_CUBIC
    return cv2.resize(picture, (max(1, round(width)), max(1, round(height))), interpolation=method)


def with_longer_side(picture: Pixels, side: float) -> Pixels:
    height, width = picture.shape[:2]
    scale = side / max(height, width)
    return resized(picture, width * scale, height * scale)


def grey_of(colour: Pixels) -> Pixels:
    return cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)


def mask_of(truths: Pixels) -> Pixels:
    return np.ascontiguousarray(truths, dtype=np.uint8)


def _brush(width: float, height: float) -> Pixels:
    """Its sides are odd, so that it shifts nothing."""
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def spread(picture: Pixels, width: float, height: float) -> Pixels:
    return cv2.dilate(picture, _brush(width, height))


def opened(picture: Pixels, width: float, height: float) -> Pixels:
    """Without what is light and smaller than this."""
    return cv2.morphologyEx(picture, cv2.MORPH_OPEN, _brush(width, height))


def closed(picture: Pixels, width: float, height: float) -> Pixels:
    """Without what is dark and smaller than this."""
    return cv2.morphologyEx(picture, cv2.MORPH_CLOSE, _brush(width, height))


def outlines(mask: Pixels) -> list[Pixels]:
    return list(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])


def filled(mask: Pixels) -> Pixels:
    """Without its holes."""
    return cv2.drawContours(np.zeros_like(mask), outlines(mask), -1, (1,), cv2.FILLED)


def window(box: Box, part: Box = _ORIGIN) -> tuple[slice, slice]:
    """The rows and columns of a box, in the page or in a part that was cut from it."""
    left, right = (max(0, round(side - part.left)) for side in (box.left, box.right))
    top, bottom = (max(0, round(side - part.top)) for side in (box.top, box.bottom))
    return slice(top, bottom), slice(left, right)


def whole(picture: Pixels) -> Box:
    return Box(0, 0, picture.shape[1], picture.shape[0])


class Patch:
    """One connected part of a mask."""

    __slots__ = ("_labels", "area", "box", "label")

    def __init__(self, labels: Pixels, label: int, box: Box, area: int) -> None:
        self._labels, self.label, self.box, self.area = labels, label, box, area

    @property
    def shape(self) -> Pixels:
        """True for each of its own pixels in its box."""
        return np.asarray(self._labels[window(self.box)] == self.label)

    def of(self, picture: Pixels) -> Pixels:
        """The values that lie under it."""
        return np.asarray(picture[window(self.box)][self.shape])

    def paint(self, picture: Pixels, value: int) -> None:
        picture[window(self.box)][self.shape] = value


def patches(mask: Pixels) -> list[Patch]:
    _, labels, measures, _ = cv2.connectedComponentsWithStats(mask)
    return [
        Patch(labels, label, Box(left, top, left + width, top + height), area)
        for label, (left, top, width, height, area) in enumerate(measures.tolist())
        if label
    ]


def mask_with(parts: Iterable[Patch], like: Pixels) -> Pixels:
    mask = np.zeros(like.shape[:2], np.uint8)
    for part in parts:
        part.paint(mask, 1)
    return mask
