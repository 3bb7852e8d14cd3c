"""Finding the sheet of paper in a photo, and undoing its perspective."""

from collections.abc import Iterator

import cv2
import numpy as np

from handoutkit.readers.scans.pixels import (
    Pixels,
    closed,
    filled,
    mask_of,
    opened,
    outlines,
    spread,
    with_longer_side,
)

_SEARCH_SIDE = 600  # pixels
_PRINT = 7  # pixels of that: print is finer than this
_EDGE_STRENGTHS = ((25, 60), (10, 24))  # for Canny's method: to follow an edge, and to start one
_SHARES_OF_PHOTO = (0.2, 0.96)  # that a sheet may fill
_LEAST_FIT = 0.95  # of a sheet's area, which its four corners must account for
_AT_FRAME = 3  # pixels
_ROUNDING = 0.012  # of an outline's length: smaller bends are no corners
_BESIDE = 21  # pixels: the width of a band along the sheet's edge, half on it and half off
_UNLIKE_PAPER = 14  # levels of a colour, by which a desk differs
_LIGHTEST_DESK = 1.1  # of the paper's lightness
_BOWED = 11  # pixels: the band in which the edge of a sheet that is not quite flat lies
_MOST_EDGELESS = 0.3  # of a side
_FURTHEST_OUTSIDE = 0.15  # of the photo, for a corner
_TRIM = 0.004  # of the longer side, so that no desk is left


def sheet_in(photo: Pixels) -> Pixels | None:
    """None if the picture is all paper, as a scan is."""
    small = closed(cv2.GaussianBlur(with_longer_side(photo, _SEARCH_SIDE), (3, 3), 0), _PRINT, _PRINT)
    found = (_corners(mask) for mask in _guesses(small))
    sheets = [
        corners
        for corners in found
        if corners is not None and _lies_on_a_desk(corners, small) and _has_edges(corners, small)
    ]
    if not sheets:
        return None
    largest = max(map(cv2.contourArea, sheets))
    sheet = min((one for one in sheets if cv2.contourArea(one) > _LEAST_FIT * largest), key=cv2.contourArea)
    return _seen_squarely(photo, sheet * max(photo.shape) / _SEARCH_SIDE)


def _guesses(small: Pixels) -> Iterator[Pixels]:
    """Paper is lighter than most desks. In a shadow it may not be, but it still has an edge."""
    _, light = cv2.threshold(small.min(axis=2), 0, 1, cv2.THRESH_OTSU)
    yield opened(light, _PRINT, _PRINT)
    for strengths in _EDGE_STRENGTHS:
        plain = mask_of(spread(cv2.Canny(small, *strengths), 3, 3) == 0)
        _, labels = cv2.connectedComponents(opened(plain, 3, 3), connectivity=4)
        at_frame = np.concatenate([labels[[0, -1]].ravel(), labels[:, [0, -1]].ravel()])
        enclosed = opened(filled(mask_of(~np.isin(labels, at_frame[at_frame > 0]))), _BESIDE, _BESIDE)
        yield cv2.erode(enclosed, np.ones((3, 3)))
        height, width = labels.shape
        central = labels[height // 6 : -height // 6, width // 6 : -width // 6]
        yield spread(mask_of(labels == np.bincount(central.ravel(), minlength=2)[1:].argmax() + 1), 3, 3)


def _corners(mask: Pixels) -> Pixels | None:
    """Clockwise from the top left. Some may lie outside the photo."""
    if not mask.any():
        return None
    hull = cv2.convexHull(max(outlines(mask), key=cv2.contourArea))
    area, (least, most) = cv2.contourArea(hull), _SHARES_OF_PHOTO
    bends = cv2.approxPolyDP(hull, _ROUNDING * cv2.arcLength(hull, closed=True), closed=True)[:, 0]
    if not least < area / mask.size < most or len(bends) < 4:
        return None
    ends = np.column_stack([bends, np.ones(len(bends))])
    lengths = np.linalg.norm(np.roll(bends, -1, axis=0) - bends, axis=1)
    sides = np.cross(ends, np.roll(ends, -1, axis=0))[np.sort(np.argsort(lengths)[-4:])]
    meetings = np.cross(sides, np.roll(sides, -1, axis=0))
    if not meetings[:, 2].all():
        return None
    corners = (meetings[:, :2] / meetings[:, 2:]).astype(np.float32)
    if not _LEAST_FIT < area / max(1, cv2.contourArea(corners)) < 1 / _LEAST_FIT:
        return None
    corners = corners[np.argsort(np.arctan2(*(corners - corners.mean(axis=0)).T[::-1]))]
    return np.asarray(np.roll(corners, -corners.sum(axis=1).argmin(), axis=0))


def _lies_on_a_desk(corners: Pixels, small: Pixels) -> bool:
    """A printed frame has paper on both sides, and a banner lies along one side only."""
    inside = cv2.fillConvexPoly(np.zeros(small.shape[:2], np.uint8), corners.astype(np.int32), (1,))
    middles = (corners + np.roll(corners, 1, axis=0)) / 2
    is_seen = (middles > _AT_FRAME) & (middles < np.array(inside.shape[::-1]) - _AT_FRAME)
    if is_seen.all(axis=1).sum() < 3 or inside.all():
        return False
    paper = np.median(small[(spread(1 - inside, _BESIDE, _BESIDE) & inside) > 0], axis=0)
    desk = np.median(small[inside == 0], axis=0)
    return bool(np.abs(paper - desk).max() > _UNLIKE_PAPER and desk.sum() < paper.sum() * _LIGHTEST_DESK)


def _has_edges(corners: Pixels, small: Pixels) -> bool:
    """A shadow can bend the outline, so that one of its sides is none of the sheet's."""
    change = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((_BOWED, _BOWED), np.uint8)).max(axis=2)
    size = np.array(change.shape[::-1])
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        places = np.linspace(start, end).astype(int)
        across, down = places[((places > _AT_FRAME) & (places < size - _AT_FRAME)).all(axis=1)].T
        if (change[down, across] < _UNLIKE_PAPER).sum() > _MOST_EDGELESS * len(places):
            return False
    return bool((np.abs(corners / size - 0.5) < 0.5 + _FURTHEST_OUTSIDE).all())


def _seen_squarely(photo: Pixels, corners: Pixels) -> Pixels:
    top, right, bottom, left = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1)
    size = np.array([top + bottom, left + right]) / 2
    trim = _TRIM * size.max()
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (size + 2 * trim) - trim
    view = cv2.getPerspectiveTransform(corners.astype(np.float32), square.astype(np.float32))
    width, height = map(round, size)
    return cv2.warpPerspective(
        photo, view, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
