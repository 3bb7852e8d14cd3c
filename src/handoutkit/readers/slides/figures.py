"""Which pictures, shapes, arrows and labels only make sense together, and so must stay one picture."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations

from handoutkit.colours import luminance
from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.slides.items import Item
from handoutkit.readers.slides.prose import TYPED_RULE
from handoutkit.readers.slides.shading import is_shaded

MOST_ITEMS = 400  # on a slide; with more, all that has no long text is one drawing
BACKDROP = 0.8  # of the slide's area
NUMBERS = re.compile(r"(\w+:\s+(?=\d))?[\d\s.,+−–×·÷─━—-]+")  # a row of a sum, perhaps with a name
MEASURE = re.compile(r"\d+([.,]\d+)?\s*(mm|cm|dm|m|km|in|ft)|[A-Za-z]")
# In points.
_TOUCHING, _POINTING, _LABELLING, _NEIGHBOURING, _FARTHEST_NAME = 3, 14, 18, 36, 72
_LOWEST_MEASURED_BOX, _LARGEST_BULLET, _TALLEST_ANSWER = 40, 24, 72
# In words.
_LONGEST_TAG, _LONGEST_LABEL, _LONGEST_POINTED_AT = 3, 12, 30
# Shares of the smaller of two things.
_GRAZING, _OVERLAPPING, _INSIDE = 0.04, 0.15, 0.6
_PALEST_COLOUR = 0.7  # luminance; a paler box can be written in
_FRAMES = re.compile(
    "ellipse|cloud|callout|star|ribbon|scroll|wave|seal|plate|chevron|flowchart|arrow|bevel", re.I
)
_SENTENCE = re.compile(r"[.?!:)]\Z|[=:]\s*_")


class Kind(Enum):
    PICTURE = auto()
    LINE = auto()  # it points, joins or draws
    BAR = auto()  # the line of a fraction or a sum
    RULE = auto()  # a level line by itself
    SHAPE = auto()  # its form or colour is what it says
    FRAME = auto()  # it only holds other things, or room to write
    SHADED_TABLE = auto()
    TEXT = auto()
    OTHER = auto()


_DRAWN = (Kind.PICTURE, Kind.LINE, Kind.BAR, Kind.SHAPE, Kind.SHADED_TABLE)


def overlap(one: Box, other: Box) -> float:
    """As a share of the smaller."""
    one, other = one.grown(0.5), other.grown(0.5)
    return one.within(other).area / max(min(one.area, other.area), 1)


def holds(outer: Box, inner: Box) -> bool:
    return (
        outer.has_centre_of(inner) and outer.grown(1).area >= inner.area and overlap(outer, inner) > _INSIDE
    )


def are_compared(one: Item, other: Item) -> bool:
    """Whether they are bars of one thickness and of different lengths, that start level."""
    if not all(item.fill and item.form == one.form and not item.text for item in (one, other)):
        return False
    a, b = one.box, other.box
    lie = max(abs(a.left - b.left), abs(a.height - b.height)) < _TOUCHING < abs(a.width - b.width)
    stand = max(abs(a.bottom - b.bottom), abs(a.width - b.width)) < _TOUCHING < abs(a.height - b.height)
    return lie or stand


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
        seeds = (item for item in self._items if self.kinds[item] in _DRAWN)
        figures = list({id(groups[seed]): groups[seed] for seed in seeds}.values())
        free = set(self._items).difference(*figures)
        for figure in (figure for figure in figures if len(figure) > 1):
            figure += (inside := self._within(figure, free))
            free.difference_update(inside)
        return [sorted(figure, key=self._order.__getitem__) for figure in figures]

    def _kind(self, item: Item) -> Kind:
        if item.table or item.blocks:
            return Kind.SHADED_TABLE if item.table and is_shaded(item.table) else Kind.OTHER
        if item.bitmap:
            return Kind.PICTURE
        if (item.is_rule or TYPED_RULE.fullmatch(item.text)) and self._is_bar(item):
            return Kind.BAR
        if item.is_strip and (not item.is_line or any(are_compared(item, other) for other in self._items)):
            return Kind.SHAPE
        if item.is_rule:
            return Kind.LINE if self._joins_things(item) else Kind.RULE
        if item.is_line or item.is_arrow:
            return Kind.LINE
        if not item.is_painted:
            return Kind.TEXT
        others = [other for other in self._items if other is not item]
        is_filled = bool(item.text) or any(holds(item.box, other.seen) for other in others if other.text)
        if item.is_box:
            is_panel = is_filled or any(holds(item.box, other.seen) for other in others)
            return Kind.FRAME if is_panel or (_is_pale(item) and not self._is_measured(item)) else Kind.SHAPE
        if item.form == "ellipse" and is_slot(item) and self._is_between_words(item):
            return Kind.FRAME  # for a missing sign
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

    def _is_bar(self, rule: Item) -> bool:
        """It is under a number, or under the box for a fraction's missing number."""
        above = rule.seen._replace(top=rule.seen.top - _NEIGHBOURING)
        near = (item for item in self._items if item is not rule and above.meets(item.seen))
        return any(
            item.seen.y < rule.seen.y and (_is_number(item) or _is_missing_term(item, rule)) for item in near
        )

    def _is_between_words(self, item: Item) -> bool:
        row = item.box.grown(_TALLEST_ANSWER, -item.box.height / 3)
        beside = (
            other for other in self._items if other.text and not other.is_painted and row.meets(other.seen)
        )
        return {other.seen.x < item.box.x for other in beside} == {True, False}

    def _is_measured(self, box: Item) -> bool:
        labels = [item for item in self._items if _measures(item, box)]
        return box.box.height > _LOWEST_MEASURED_BOX and sum(min(len(i.text), 2) for i in labels) > 1

    def _belong_together(self, one: Item, other: Item) -> bool:
        kinds = {self.kinds[one], self.kinds[other]}
        if len(one.names) > 1 and one.names[1:2] == other.names[1:2]:  # they are in one group
            if kinds & {Kind.LINE, Kind.SHAPE}:
                return max(self._words[one], self._words[other]) <= _LONGEST_LABEL
            if kinds == {Kind.PICTURE} and _touch(one, other):
                return True
        if kinds == {Kind.BAR, Kind.RULE} and _frame_an_answer(one, other):
            return True
        if kinds == {Kind.SHAPE} and are_compared(one, other):  # they must keep one scale
            between = around([one.box, other.box])
            if not any(i.text and not self._is_tag(i) and between.meets(i.seen) for i in self._items):
                return True
        if kinds == {Kind.SHAPE, Kind.TEXT} and (self._names(one, other) or self._names(other, one)):
            return True
        is_near = _are_within(_NEIGHBOURING, one, other) or one.box.grown(_LABELLING).meets(other.box)
        return is_near and (self._pulls(one, other) or self._pulls(other, one))

    def _names(self, label: Item, bar: Item) -> bool:
        """The names of bars are often in a column, well clear of them."""
        is_beside = bar.box.grown(_FARTHEST_NAME, 0).meets(label.seen)
        return is_beside and self._is_tag(label) and any(are_compared(bar, other) for other in self._items)

    def _pulls(self, item: Item, other: Item) -> bool:
        kind = self.kinds[other]
        if kind is Kind.FRAME and other.is_box and other.box.holds(item.seen):
            return False  # it is only the panel that this stands on
        match self.kinds[item]:
            case Kind.PICTURE:
                return self._is_on_picture(item, other)
            case Kind.LINE:
                return self._is_on_line(item, other)
            case Kind.SHAPE:
                return self._is_with_shape(item, other)
            case Kind.BAR if kind is not Kind.TEXT:
                return _touch(item, other) or _is_missing_term(other, item)
            case Kind.BAR:
                is_in_line = item.seen.shared_width(other.seen) > 0
                return is_in_line and _is_number(other) and _are_within(_NEIGHBOURING, item, other)
            case Kind.TEXT:  # the rows of a sum
                is_above = item.seen.shared_width(other.seen) > 0 and _are_within(_LABELLING, item, other)
                return is_above and _is_number(item) and _is_number(other)
            case Kind.FRAME:  # the plain parts of a bar or a grid that is partly shaded
                return kind is Kind.FRAME and not (item.text or other.text) and _touch(item, other)
        return False

    def _is_on_picture(self, picture: Item, other: Item) -> bool:
        kind = self.kinds[other]
        if self._is_backdrop(picture):
            is_label = picture.origin == "slide" and self._is_tag(other)
            return is_label or (kind in (Kind.LINE, Kind.SHAPE) and not other.text)
        if kind is Kind.TEXT:
            return not other.role and holds(picture.box, other.seen)
        is_patch = not other.text and self._order[other] > self._order[picture]
        overlaps = overlap(picture.seen, other.seen) > (_GRAZING if is_patch else _OVERLAPPING)
        return overlaps and kind not in (Kind.OTHER, Kind.SHADED_TABLE) and not self._is_backdrop(other)

    def _is_on_line(self, line: Item, other: Item) -> bool:
        kind = self.kinds[other]
        if self._is_backdrop(other) or self._words[other] > _LONGEST_POINTED_AT:
            return False
        ends = [Box(*end, *end) for end in line.ends]
        if kind is Kind.TEXT:
            reach = _TOUCHING if other.role else _LABELLING
            is_pointed_at = any(box.grown(reach).meets(end) for box in other.word_boxes() for end in ends)
            row = around([other.seen, other.box._replace(top=other.seen.top, bottom=other.seen.bottom)])
            is_near = _are_within(_NEIGHBOURING, line, other) or any(map(row.grown(_LABELLING).meets, ends))
            return is_pointed_at or (self._is_tag(other) and is_near)
        reach = _TOUCHING if line.is_line else _NEIGHBOURING  # a broad arrow stands clear of what it joins
        return _are_within(reach, line, other) or any(map(other.seen.grown(_POINTING).meets, ends))

    def _is_with_shape(self, shape: Item, other: Item) -> bool:
        match self.kinds[other]:
            case Kind.TEXT:
                is_near = (
                    _are_within(_LABELLING, shape, other) or _measures(other, shape)
                ) and not is_bullet(shape)
                is_marked = any(overlap(shape.seen, box) > _INSIDE for box in other.word_boxes())
                return (is_near and self._is_tag(other)) or (
                    is_marked and self._words[other] <= _LONGEST_POINTED_AT
                )
            case Kind.SHAPE:
                is_list = is_bullet(shape) and is_bullet(other) and shape.box.shared_width(other.box) > 0
                return _are_within(_TOUCHING if is_list else _NEIGHBOURING, shape, other)
            case kind:
                return kind is not Kind.PICTURE and _touch(shape, other)

    def _is_backdrop(self, item: Item) -> bool:
        return item.box.area > self._slide.area * BACKDROP and item.is_painted

    def _is_tag(self, item: Item) -> bool:
        """A word or two that name something, and are no sentence or question."""
        is_short = 0 < self._words[item] <= _LONGEST_TAG
        return is_short and not item.role and not _SENTENCE.search(item.text)

    def _within(self, figure: Sequence[Item], free: set[Item]) -> list[Item]:
        """What its frames hold, and the labels and boxes in its midst."""
        area = around(item.seen for item in figure)
        frames = [item.box for item in figure if self.kinds[item] is Kind.FRAME or item.table]
        longest = _LONGEST_TAG if area.area > self._slide.area * BACKDROP else _LONGEST_LABEL

        def is_label(item: Item) -> bool:
            return not (item.role or item.table) and self._words[item] <= longest and holds(area, item.seen)

        loose = (item for item in free if not item.blocks)
        return [item for item in loose if is_label(item) or any(holds(frame, item.seen) for frame in frames)]


def _are_within(reach: float, one: Item, other: Item) -> bool:
    return one.seen.grown(reach).meets(other.seen)


def _touch(one: Item, other: Item) -> bool:
    return _are_within(_TOUCHING, one, other)


def _measures(label: Item, shape: Item) -> bool:
    """A length is often set further from its side than a letter is from its corner."""
    if not MEASURE.fullmatch(label.text):
        return False
    if label.text.isalpha():
        return _are_within(_LABELLING, shape, label)
    return _are_within(_NEIGHBOURING, shape, label) or shape.seen.grown(_LABELLING).meets(label.box)


def _is_pale(item: Item) -> bool:
    return not item.fill or item.is_cover or luminance(item.fill.colour) > _PALEST_COLOUR


def is_slot(item: Item) -> bool:
    """Whether it is an empty box or ring for one number or sign."""
    is_empty = item.is_painted and _is_pale(item) and not (item.text or item.bitmap or item.is_line)
    is_small = max(item.box.width, item.box.height) <= _TALLEST_ANSWER
    return is_empty and is_small and (item.is_box or item.form == "ellipse")


def _is_missing_term(slot: Item, bar: Item) -> bool:
    is_in_line = abs(slot.box.x - bar.seen.x) < _POINTING and bar.seen.width < slot.box.width * 2
    return is_slot(slot) and is_in_line and _are_within(_LABELLING, slot, bar)


def _frame_an_answer(one: Item, other: Item) -> bool:
    """Whether they are the two lines under a column sum."""
    are_alike = max(abs(one.seen.left - other.seen.left), abs(one.seen.right - other.seen.right)) < _POINTING
    return are_alike and _are_within(_TALLEST_ANSWER, one, other)


def _is_number(item: Item) -> bool:
    is_bare = not item.is_painted and bool(NUMBERS.fullmatch(item.text))
    return is_bare and any(map(str.isdigit, item.text)) and not item.text.endswith(".")


def is_bullet(item: Item) -> bool:
    """Whether it is a dot or a square no larger than a letter."""
    return (
        not (item.text or item.bitmap)
        and max(item.box.width, item.box.height) <= _LARGEST_BULLET
        and (item.is_box or item.form == "ellipse")
    )
