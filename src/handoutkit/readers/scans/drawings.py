"""All the ink that is no word and no rule."""

from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.scans.pixels import Patch, Pixels, mask_with, patches, spread, window
from handoutkit.readers.scans.signs import is_hollow

_APART = 0.4  # ems: strokes that are nearer are one drawing
_SPECK = 0.2  # ems, both ways
_CRUMB = 0.6  # ems: the most that is left of a rule where it bends or is blotted
_FAINTEST = 0.22  # darkness. What is paler shows through from the back, unless it is large
_LARGE = 3  # ems


def drawings_of(blots: list[Patch], ruled: Pixels, darkness: Pixels, em: float) -> list[Drawing]:
    blots = [
        blot for blot in blots if not _is_crumb(blot, ruled, em) and not _shows_through(blot, darkness, em)
    ]
    groups = patches(spread(mask_with(blots, ruled), _APART * em, _APART * em))
    labels = ruled.astype("int32") * 0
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


def _is_crumb(blot: Patch, ruled: Pixels, em: float) -> bool:
    is_small = min(blot.box.width, blot.box.height) <= _SPECK * em and blot.area < (_CRUMB * em) ** 2 / 2
    return is_small and bool(ruled[window(blot.box.grown(2))].any())


def _shows_through(blot: Patch, darkness: Pixels, em: float) -> bool:
    return _longer_side(blot.box) < _LARGE * em and bool(blot.of(darkness).max() < _FAINTEST)
