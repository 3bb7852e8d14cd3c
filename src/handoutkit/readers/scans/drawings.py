"""All the ink that is no word and no rule."""

import numpy as np

from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.scans.pixels import Patch, Pixels, mask_with, patches, spread
from handoutkit.readers.scans.signs import is_hollow

_APART = 0.4  # ems: strokes that are nearer are one drawing
_SPECK = 0.2  # ems, both ways
_CRUMB = 0.25  # ems
_FAINTEST = 0.22  # darkness. What is paler shows through from the back, unless it is large
_LARGE = 3  # ems


def drawings_of(blots: list[Patch], ruled: Pixels, darkness: Pixels, em: float) -> list[Drawing]:
    beside_rules = spread(ruled, 5, 5)
    blots = [
        blot
        for blot in blots
        if not _is_crumb(blot, beside_rules, em) and not _shows_through(blot, darkness, em)
    ]
    groups = patches(spread(mask_with(blots, ruled), _APART * em, _APART * em))
    labels = np.zeros(ruled.shape, np.int32)
    for group in groups:
        group.paint(labels, group.label)
    members: dict[int, list[Patch]] = {}
    for blot in blots:
        members.setdefault(int(blot.of(labels)[0]), []).append(blot)
    return [
        Drawing(around(blot.box for blot in group), is_hollow=len(group) == 1 and is_hollow(group[0]))
        for group in members.values()
        if len(group) > 3 or any(_longer_side(blot.box) > _SPECK * em for blot in group)
    ]


def _longer_side(box: Box) -> float:
    return max(box.width, box.height)


def _is_crumb(blot: Patch, beside_rules: Pixels, em: float) -> bool:
    """What is left of a rule where it is ragged or blotted."""
    near = blot.of(beside_rules)
    return bool(near.all() or (near.any() and _longer_side(blot.box) < _CRUMB * em))


def _shows_through(blot: Patch, darkness: Pixels, em: float) -> bool:
    return _longer_side(blot.box) < _LARGE * em and bool(blot.of(darkness).max() < _FAINTEST)
