"""Bars, bands and rules that only dress a slide."""

from collections.abc import Sequence

from handoutkit.colours import contrast
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides.figures import BACKDROP, MOST_ITEMS, are_compared, holds
from handoutkit.readers.slides.items import Item

_TOUCHING, _TRIMMING = 2, 14  # points
_LONGEST_FRACTION_BAR = 100  # points
_BAND_SIDES = 3  # of the slide, that a band along one of them touches
_LEAST_SHOWN = 0.8  # of a shape that is meant to be seen whole
_FOOT = 0.92  # of the slide's height
_FAINTEST = 1.03  # contrast with its ground


def without_ornaments(items: Sequence[Item], title: Item | None, slide: Box) -> list[Item]:
    if len(items) > MOST_ITEMS:
        return list(items)
    content = [item for item in items if item.text or item.bitmap or item.table or item.blocks]
    drawn = [item for item in items if item not in content]
    pictures = [item.box for item in content if item.bitmap and item.box.area < slide.area * BACKDROP]

    def is_ornament(item: Item) -> bool:
        if item.is_arrow or any(item.box.meets(box) and not item.box.holds(box) for box in pictures):
            return False
        if item.is_patch or _is_backdrop(item, slide) or (title and _sets_off(item.box, title.seen)):
            return True
        if not item.stroke and item.fill and contrast(item.fill.colour, item.ground) < _FAINTEST:
            return not any(holds(item.box, other.seen) for other in content)
        return _stands_alone(item, drawn) and (
            _is_trim(item, items, slide) or _is_outer_rule(item, content, slide)
        )

    return [item for item in items if item in content or not is_ornament(item)]


def _is_backdrop(item: Item, slide: Box) -> bool:
    """It fills the slide, is a band along one side, or runs off it."""
    is_band = sum(map(item.box.grown(_TOUCHING).meets, slide.sides)) >= _BAND_SIDES
    runs_off = item.box.within(slide).area < item.box.area * _LEAST_SHOWN
    is_ground = is_band or runs_off or item.box.area > slide.area * BACKDROP
    return is_ground and (item.is_rule or not item.is_line)


def _sets_off(box: Box, title: Box) -> bool:
    is_beside = box.y < title.bottom and box.shared_height(title) > 0 and box.height < title.height * 2
    return is_beside or holds(box, title)


def _stands_alone(item: Item, drawn: Sequence[Item]) -> bool:
    """It touches no other shape, unless that is the panel which it is on."""
    near = (other.box.grown(_TOUCHING) for other in drawn if other is not item)
    return not any(box.meets(item.box) and not box.holds(item.box) for box in near)


def _is_trim(bar: Item, items: Sequence[Item], slide: Box) -> bool:
    """A strip that lines a heading, a paragraph, a panel or the slide."""
    if not bar.is_strip or any(are_compared(bar, other) for other in items):
        return False
    others = [item for item in items if item is not bar]
    panels = [slide, *(item.box for item in others if item.is_painted and holds(item.box, bar.box))]
    reach = bar.box.grown(0, _TRIMMING) if bar.box.width > bar.box.height else bar.box.grown(_TRIMMING, 0)
    is_outer = bar.box.y > slide.height * _FOOT or all(bar.box.top < item.seen.top for item in others)
    is_by_text = any(len(item.text) > 1 and reach.meets(item.seen) for item in others)
    return is_outer or is_by_text or any(reach.meets(side) for panel in panels for side in panel.sides)


def _is_outer_rule(item: Item, content: Sequence[Item], slide: Box) -> bool:
    """One under the title, or above the footer."""
    is_first = bool(content) and not any(other.seen.top < item.box.top for other in content)
    is_long = item.is_rule and item.box.width > _LONGEST_FRACTION_BAR
    return is_long and (is_first or item.box.y > slide.height * _FOOT)
