"""Bars, bands and rules that only dress a slide."""

from collections.abc import Sequence

from handoutkit.colours import contrast
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.figures import BACKDROP, MOST_ITEMS, holds
from handoutkit.readers.slides.items import Item

_EDGE, _THICKEST_ANSWER_LINE, _THICKEST_BAR = 2, 3, 14  # points
_FOOT = 0.92  # of the slide's height
_FAINTEST = 1.03  # contrast with its ground


def without_ornaments(items: Sequence[Item], title: Item | None, slide: Box) -> list[Item]:
    if len(items) > MOST_ITEMS:
        return list(items)
    content = [item for item in items if item.text or item.bitmap or item.table or item.blocks]
    drawn = [item for item in items if item not in content]

    def is_ornament(item: Item) -> bool:
        box = item.box
        if item.is_arrow or any(
            box.meets(i.box) and i.box.area < slide.area * BACKDROP and not box.holds(i.box)
            for i in content
            if i.bitmap
        ):
            return False
        if item.is_patch or not slide.grown(-_EDGE).holds(box) or box.area > slide.area * BACKDROP:
            return True
        if title and (
            holds(box, title.seen)
            or (
                box.y < title.seen.bottom
                and box.shared_height(title.seen) > 0
                and box.height < title.seen.height * 2
            )
        ):
            return True
        if not item.stroke and item.fill and contrast(item.fill.colour, item.ground) < _FAINTEST:
            return not any(holds(box, other.seen) for other in content)
        if not (
            item.is_rule
            or (item.is_box and min(box.width, box.height) <= _THICKEST_BAR < max(box.width, box.height) / 3)
        ):
            return False
        if any(
            box.grown(_EDGE).meets(other.box) and not other.box.grown(_EDGE).holds(box)
            for other in drawn
            if other is not item
        ):
            return False
        is_thick = (
            max(min(box.width, box.height), item.stroke.width if item.stroke else 0) > _THICKEST_ANSWER_LINE
        )
        is_first = not any(other.seen.top < box.top for other in content)
        return (is_thick and bool(item.fill)) or (is_first and bool(content)) or box.y > slide.height * _FOOT

    return [item for item in items if item in content or not is_ornament(item)]
