"""What a scanner or camera adds round a page: black edges, slivers of desk and punched holes."""

import numpy as np

from handoutkit.readers.scans.pixels import Patch, Pixels, mask_of, mask_with, patches, spread, whole, window

_NOT_PAPER = 215  # grey
_AT_EDGE = 0.004  # of the longer side, as are the next four
_CLEARANCE = 0.006
_EDGE_BAND = 0.035
_HOLE_BAND = 0.065
_HOLE_SIZES = (0.015, 0.03)
_DISC = (0.72, 0.84)  # of its box
_MOSTLY = 0.9
_FRINGE = 7  # pixels


def without_edges(colour: Pixels) -> Pixels:
    grey = colour.min(axis=2)
    dirt = [
        patch
        for patch in patches(mask_of(grey < _NOT_PAPER))
        if _is_edge(patch, grey) or _is_hole(patch, grey)
    ]
    clean = colour.copy()
    clean[spread(mask_with(dirt, grey), _FRINGE, _FRINGE) > 0] = 255
    return clean


def _is_edge(patch: Patch, grey: Pixels) -> bool:
    """Letters and pictures may touch the edge too, where a picture was cropped close."""
    side, box = max(grey.shape), patch.box
    if whole(grey).grown(-_AT_EDGE * side).holds(box):
        return False
    is_sliver = min(box.width, box.height) <= _AT_EDGE * side
    is_long = max(box.width, box.height) > 2 * _EDGE_BAND * side
    is_stroke = is_long and patch.area < _AT_EDGE * side * max(box.width, box.height)
    band = _HOLE_BAND if is_stroke else _EDGE_BAND
    return (is_long or (is_sliver and _is_alone(patch, grey))) and _share_near_edge(
        patch, grey, band * side
    ) > _MOSTLY


def _is_hole(patch: Patch, grey: Pixels) -> bool:
    side, box = max(grey.shape), patch.box
    return (
        all(_HOLE_SIZES[0] < length / side < _HOLE_SIZES[1] for length in (box.width, box.height))
        and _DISC[0] < patch.area / box.area < _DISC[1]
        and _is_alone(patch, grey)
        and _share_near_edge(patch, grey, _HOLE_BAND * side) > _MOSTLY
    )


def _is_alone(patch: Patch, grey: Pixels) -> bool:
    """A letter has others beside it."""
    near = grey[window(patch.box.grown(_CLEARANCE * max(grey.shape)))]
    return bool((near < _NOT_PAPER).sum() < patch.area / _MOSTLY)


def _share_near_edge(patch: Patch, grey: Pixels, band: float) -> float:
    places = np.argwhere(patch.shape) + np.array([patch.box.top, patch.box.left])
    return float((np.minimum(places, grey.shape - places).min(axis=1) < band).mean())
