"""Which pictures, shapes, arrows and labels only make sense together, and so must stay one picture."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations

from handoutkit.colours import luminance
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.slides.items import Item
from handoutkit.readers.slides.prose import TYPED_RULE

MOST_ITEMS = 400  # on a slide; with more, all that has no long text is one drawing
BACKDROP = 0.8  # of the slide's area
NUMBERS = re.compile(r"[\d\s.,+−–×·÷─━—_-]+")
# In points.
_TOUCHING, _POINTING, _LABELLING, _NEIGHBOURING = 3, 14, 18, 36
_LOWEST_MEASURED_BOX, _LARGEST_BULLET = 40, 24
# In words.
_LONGEST_TAG, _LONGEST_LABEL, _LONGEST_POINTED_AT = 3, 12, 30
# Shares of the smaller of two things.
_GRAZING, _OVERLAPPING, _INSIDE = 0.04, 0.15, 0.6
_PALEST_COLOUR = 0.7  # luminance; a paler box can be written in
_FRAMES = re.compile(
    "ellipse|cloud|callout|star|ribbon|scroll|wave|seal|plate|chevron|flowchart|arrow|bevel", re.I
)
_MEASURE = re.compile(r"\d+([.,]\d+)?\s*(mm|cm|dm|m|km|in|ft)|[A-Za-z]")
_QUESTION_NUMBER = re.compile(r"\(?\w{1,2}[.)]")


class Kind(Enum):
    PICTURE = auto()
    LINE = auto()  # it points, joins or draws
    RULE = auto()  # a level line by itself
    SHAPE = auto()  # its form or colour is what it says
    FRAME = auto()  # it only holds other things, or room to write
    TEXT = auto()
    OTHER = auto()


def overlap(one: Box, other: Box) -> float:
    """As a share of the smaller."""
    one, other = one.grown(0.5), other.grown(0.5)
    return one.within(other).area / max(min(one.area, other.area), 1)


def holds(outer: Box, inner: Box) -> bool:
    return (
        outer.has_centre_of(inner) and outer.grown(1).area >= inner.area and overlap(outer, inner) > _INSIDE
    )


class Figures:
    def __init__(self, items: Sequence[Item], slide: Box) -> None:
        self._items, self._slide = items, slide
        self._order = {item: index for index, item in enumerate(items)}
        self._words = {item: len(item.text.split()) for item in items}
        self.kinds = {item: self._kind(item) for item in items} if len(items) <= MOST_ITEMS else {}

    def find(self) -> list[list[Item]]:
        """Each from the back to the front. A picture or a shape may be one by itself."""
        if not self.kinds:
            drawn = [i for i in self._items if self._words[i] <= _LONGEST_LABEL and not i.blocks]
            return [drawn] if any(item.is_painted for item in drawn) else []
        groups = {item: [item] for item in self._items}
        for one, other in combinations((item for item in self._items if not item.blocks), 2):
            if groups[one] is not groups[other] and self._belong_together(one, other):
                groups[one] += groups[other]
                groups |= dict.fromkeys(groups[other], groups[one])
        seeds = (item for item in self._items if self.kinds[item] in (Kind.PICTURE, Kind.LINE, Kind.SHAPE))
        figures = list({id(groups[seed]): groups[seed] for seed in seeds}.values())
        free = set(self._items).difference(*figures)
        for figure in (figure for figure in figures if len(figure) > 1):
            figure += (inside := self._within(figure, free))
            free.difference_update(inside)
        return [sorted(figure, key=self._order.__getitem__) for figure in figures]

    def _kind(self, item: Item) -> Kind:
        if item.table or item.blocks:
            return Kind.OTHER
        if item.bitmap:
            return Kind.PICTURE
        if item.is_rule:
            return Kind.LINE if self._joins_things(item) or self._is_between_numbers(item) else Kind.RULE
        if item.is_line or item.is_arrow:
            return Kind.LINE
        if not item.is_painted:
            return (
                Kind.LINE if TYPED_RULE.fullmatch(item.text) and self._is_between_numbers(item) else Kind.TEXT
            )
        others = [other for other in self._items if other is not item]
        is_filled = bool(item.text) or any(holds(item.box, other.seen) for other in others if other.text)
        if item.is_box:
            is_pale = not item.fill or luminance(item.fill.colour) > _PALEST_COLOUR
            is_panel = is_filled or any(holds(item.box, other.seen) for other in others)
            return Kind.FRAME if is_panel or (is_pale and not self._is_measured(item)) else Kind.SHAPE
        peers = (other for other in others if other.is_painted and other.form == item.form)
        is_crossed = any(overlap(item.box, peer.box) > _GRAZING for peer in peers)
        return Kind.FRAME if is_filled and _FRAMES.search(item.form) and not is_crossed else Kind.SHAPE

    def _joins_things(self, rule: Item) -> bool:
        def is_at(end: tuple[float, float], other: Item) -> bool:
            middle = other.seen.grown(_POINTING, 0 if other.bitmap else -other.seen.height / 4)
            return other is not rule and middle.meets(Box(*end, *end)) and not other.box.holds(rule.box)

        ends = [
            [other for other in self._items if is_at(end, other) and not other.is_rule] for end in rule.ends
        ]
        return all(ends) or any(other.bitmap for end in ends for other in end)

    def _is_between_numbers(self, rule: Item) -> bool:
        """As in a fraction or a column sum."""
        near = [i for i in self._items if i is not rule and i.seen.meets(rule.seen.grown(0, _NEIGHBOURING))]
        sides = [
            i.seen.y < rule.seen.y
            for i in near
            if NUMBERS.fullmatch(i.text) and not TYPED_RULE.fullmatch(i.text)
        ]
        return any(sides) and not any(_QUESTION_NUMBER.fullmatch(i.text) for i in near)

    def _is_measured(self, box: Item) -> bool:
        reach = box.box.grown(_LABELLING)
        labels = [item for item in self._items if _MEASURE.fullmatch(item.text) and reach.meets(item.seen)]
        return box.box.height > _LOWEST_MEASURED_BOX and sum(min(len(i.text), 2) for i in labels) > 1

    def _belong_together(self, one: Item, other: Item) -> bool:
        kinds = {self.kinds[one], self.kinds[other]}
        if len(one.names) > 1 and one.names[1:2] == other.names[1:2] and kinds & {Kind.LINE, Kind.SHAPE}:
            return max(self._words[one], self._words[other]) <= _LONGEST_LABEL
        if not one.seen.grown(_NEIGHBOURING).meets(other.seen):
            return False
        return self._pulls(one, other) or self._pulls(other, one)

    def _pulls(self, item: Item, other: Item) -> bool:
        kind, words = self.kinds[other], self._words[other]
        if kind is Kind.FRAME and other.is_box and other.box.holds(item.seen):
            return False  # it is only the panel that this stands on
        shared = overlap(item.seen, other.seen)
        match self.kinds[item]:
            case Kind.PICTURE if item.box.area > self._slide.area * BACKDROP:
                return kind in (Kind.LINE, Kind.SHAPE) and not other.text
            case Kind.PICTURE if kind is Kind.TEXT:
                return not other.role and shared > _INSIDE and holds(item.box, other.seen)
            case Kind.PICTURE:
                is_patch = not other.text and self._order[other] > self._order[item]
                is_backdrop = other.box.area > self._slide.area * BACKDROP
                return (
                    kind is not Kind.OTHER
                    and not is_backdrop
                    and shared > (_GRAZING if is_patch else _OVERLAPPING)
                )
            case Kind.LINE:
                return self._is_on_line(item, other)
            case Kind.SHAPE if kind is Kind.TEXT:
                is_tag = (
                    words <= _LONGEST_TAG and not other.role and not _QUESTION_NUMBER.fullmatch(other.text)
                )
                is_near = item.seen.grown(_LABELLING).meets(other.seen) and not is_bullet(item)
                return (is_tag and is_near) or (shared > _INSIDE and words <= _LONGEST_POINTED_AT)
            case Kind.SHAPE if kind is Kind.SHAPE:
                is_list = is_bullet(item) and is_bullet(other) and item.box.shared_width(other.box) > 0
                return not is_list or item.seen.grown(_TOUCHING).meets(other.seen)
            case Kind.SHAPE:
                return kind is not Kind.PICTURE and item.seen.grown(_TOUCHING).meets(other.seen)
            case Kind.TEXT:
                return (
                    kind is Kind.TEXT
                    and all(NUMBERS.fullmatch(each.text) for each in (item, other))
                    and (
                        item.seen.shared_width(other.seen) > 0
                        and item.seen.grown(_LABELLING).meets(other.seen)
                    )
                )
        return False

    def _is_on_line(self, line: Item, other: Item) -> bool:
        kind, words = self.kinds[other], self._words[other]
        if other.box.area > self._slide.area * BACKDROP or words > _LONGEST_POINTED_AT:
            return False
        reach = _POINTING if other.is_painted else _LABELLING
        if any(other.seen.grown(reach).meets(Box(*end, *end)) for end in line.ends) and not line.text:
            return kind is not Kind.RULE or line.seen.grown(_TOUCHING).meets(other.seen)
        if kind is Kind.TEXT:
            reach = _NEIGHBOURING if NUMBERS.fullmatch(other.text) else _LABELLING
            return words <= _LONGEST_TAG + 1 and not other.role and line.seen.grown(reach).meets(other.seen)
        return line.seen.grown(_TOUCHING).meets(other.seen)

    def _within(self, figure: Sequence[Item], free: set[Item]) -> list[Item]:
        """What its frames hold, and the labels and boxes in its midst."""
        area = around(item.seen for item in figure)
        frames = [item.box for item in figure if self.kinds[item] is Kind.FRAME or item.table]
        is_backdrop = area.area > self._slide.area * BACKDROP
        return [
            item
            for item in free
            if not item.blocks
            and (
                any(holds(frame, item.seen) for frame in frames)
                or (
                    holds(area, item.seen)
                    and not item.role
                    and not item.table
                    and self._words[item] <= (_LONGEST_TAG if is_backdrop else _LONGEST_LABEL)
                )
            )
        ]


def is_bullet(item: Item) -> bool:
    """Whether it is a dot or a square no larger than a letter."""
    return (
        not item.text
        and max(item.box.width, item.box.height) <= _LARGEST_BULLET
        and (item.is_box or item.form == "ellipse")
    )
