"""Broad areas that are not white: the shading behind words, and pictures."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from handoutkit.readers.pages.marks import Box, Fill
from handoutkit.readers.scans.pixels import (
    Patch,
    Pixels,
    closed,
    filled,
    mask_of,
    opened,
    outlines,
    patches,
    spread,
    window,
)

_DARK, _PALE = 150, 240  # greys, below which a ground takes white letters, and is no longer paper
_STROKE = 0.3  # ems: closing by this takes the words off their ground
_BROAD = 0.85  # ems
_EVEN = 22  # levels of grey, within which a shading stays
_MOSTLY_EVEN = 0.6
_LEAST_WRITTEN = 0.005  # of a shading, that cores of lines cover
_SQUARE = 0.7  # of its outline, that is level or upright
_OBLONG = 0.9  # of its box
_SOLID = 0.95  # of a dark ground, that lies within its outline. A heavy e is open at the side
_SLANT = 0.1  # the most slope of such a side
_LETTER = 0.3  # of a patch. If cores cover more of a dark one, it is heavy type
_SHADOW = 205  # grey. What is paler and has no sharp edge was left by a shadow
_SHARP = 10  # levels of grey over five pixels
_FRINGE = 5  # pixels


@dataclass
class Tones:
    grey: Pixels  # with dark words wherever they were light, and without the pictures
    fills: list[Fill] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)


def tones_in(colour: Pixels, grey: Pixels, cores: Pixels, em: float) -> Tones:
    tones = Tones(grey.copy())
    stroke, broad = _STROKE * em, _BROAD * em
    soft = cv2.medianBlur(grey, 3)
    behind = cv2.medianBlur(grey, int(broad) | 1)
    dark = opened(closed(opened(mask_of(soft < _DARK), stroke / 2, stroke / 2), stroke, stroke), broad, broad)
    enclosed = filled(mask_of(soft < _DARK))
    for patch in patches(filled(dark)):
        is_solid = patch.of(enclosed).mean() > _SOLID and np.median(patch.of(behind)) < _DARK
        if is_solid and _is_shading(patch, grey, cores):
            tones.fills.append(_fill(patch, colour))
            _reverse(patch, grey, tones.grey)
    ground = cv2.blur(closed(cv2.blur(tones.grey, (3, 3)), stroke, stroke), (3, 3))
    for patch in patches(opened(mask_of(ground < _PALE), broad, broad)):
        if _is_heavy_type(patch, cores, ground) or _is_shadow(patch, ground):
            continue
        if np.median(patch.of(ground)) >= _DARK and _is_shading(patch, ground, cores):
            tones.fills.append(_fill(patch, colour))
        else:
            tones.pictures.append(patch.box)
            if patch.of(cores).mean() < _LEAST_WRITTEN or not _is_even(patch.of(ground)):
                tones.grey[window(patch.box)][
                    mask_of(patch.shape) > spread(cores[window(patch.box)], em, em)
                ] = 255
    return tones


def _is_even(greys: Pixels) -> bool:
    return bool((np.abs(greys - np.median(greys)) < _EVEN).mean() > _MOSTLY_EVEN)


def _is_shading(patch: Patch, grey: Pixels, cores: Pixels) -> bool:
    if patch.of(cores).mean() < _LEAST_WRITTEN or not _is_even(patch.of(grey)):
        return False
    corners = cv2.approxPolyDP(outlines(mask_of(patch.shape))[0], _FRINGE, closed=True)[:, 0]
    sides = np.abs(np.roll(corners, 1, axis=0) - corners)
    longer, shorter = sides.max(axis=1), sides.min(axis=1)
    return bool(longer[shorter <= _SLANT * longer].sum() > _SQUARE * longer.sum())


def _is_heavy_type(patch: Patch, cores: Pixels, ground: Pixels) -> bool:
    greys = patch.of(ground)
    return bool(patch.of(cores).mean() > _LETTER and np.median(greys) < _DARK)


def _is_shadow(patch: Patch, ground: Pixels) -> bool:
    near = ground[window(patch.box.grown(_FRINGE))]
    change = cv2.morphologyEx(near, cv2.MORPH_GRADIENT, np.ones((_FRINGE, _FRINGE), np.uint8))
    rim = change[cv2.Canny(mask_of(near < _PALE) * 255, 1, 1) > 0]
    return bool(np.median(patch.of(ground)) > _SHADOW and rim.size and np.median(rim) < _SHARP)


def _fill(patch: Patch, colour: Pixels) -> Fill:
    return Fill(patch.box, bytes(np.median(patch.of(colour), axis=0).astype(np.uint8)).hex().upper())


def _reverse(patch: Patch, grey: Pixels, onto: Pixels) -> None:
    """Whatever differs from the ground turns dark, and the ground white. Its outline stays, as rules."""
    shape = mask_of(patch.shape)
    if shape.mean() > _OBLONG:
        shape[:] = 1
    edge = np.ones((_FRINGE, _FRINGE))
    within = cv2.erode(shape, edge, borderValue=(0,))
    is_inside = cv2.erode(within, edge) > 0
    contrast = np.abs(grey[window(patch.box)] - np.median(patch.of(grey))) * is_inside
    redrawn = (255 - contrast * 255 / max(_EVEN, contrast.max())) * within
    np.copyto(onto[window(patch.box)], redrawn.astype(np.uint8), where=shape > 0)
