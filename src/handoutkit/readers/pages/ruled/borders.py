"""A border of dots, waves or little pictures means what a plain one does."""

from collections.abc import Collection, Sequence

from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.pages.setting import Marks, Setting, take

# In points.
_BETWEEN_PARTS = 4  # half of the widest gap
_THICKEST, _THICKEST_ROUND_A_PAGE = 8, 40

_ROUND_A_PAGE = 0.55  # of its area
_FEWEST_PARTS = 4


def straighten_borders(marks: Marks, setting: Setting) -> None:
    """Each that has words in it leaves `marks.drawings`, for the rules."""
    thin = [d for d in marks.drawings if min(d.box.width, d.box.height) <= _THICKEST_ROUND_A_PAGE]
    groups = _touching(thin)
    while groups:
        group = groups.pop()
        box = around(drawing.box for drawing in group)
        rim = _THICKEST_ROUND_A_PAGE if box.area > setting.page.box.area * _ROUND_A_PAGE else _THICKEST
        outer = {drawing for drawing in group if not box.grown(-_BETWEEN_PARTS).holds(drawing.box)}
        if _goes_round(outer, box, rim) and any(box.has_centre_of(word.box) for word in marks.words):
            take(marks.drawings, outer.__contains__)
            marks.rules += box.sides
            groups += _touching([drawing for drawing in group if drawing not in outer])


def _touching(drawings: Sequence[Drawing]) -> list[list[Drawing]]:
    return clusters(drawings, lambda drawing: drawing.box.grown(_BETWEEN_PARTS))


def _goes_round(parts: Collection[Drawing], box: Box, rim: float) -> bool:
    inside = box.grown(-rim)
    if len(parts) < _FEWEST_PARTS or min(inside.width, inside.height) <= 0:
        return False
    middles = (Box(side.x, side.y, side.x, side.y).grown(rim) for side in box.sides)
    return not any(part.box.within(inside).area for part in parts) and all(
        any(part.box.meets(middle) for part in parts) for middle in middles
    )
