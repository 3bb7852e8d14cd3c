"""A wide diagram shrinks to fit the page, so its labels first grow into the room around them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, dist

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.slides.figures import NUMBERS
from handoutkit.readers.slides.items import Item
from handoutkit.readers.slides.placement import Placement, Point, bounds
from handoutkit.readers.slides.setting import TextFrame, set_text

_STEP, _MOST_STEPS = 1.1, 8
_MOST_ITEMS = 80  # in a diagram; more would be slow, and leave no room
_STRETCH, _MOST_STRETCHES = 6, 200  # points of a line that count as one obstacle, and how many it may have
_POINTING, _OVERHANG, _BETWEEN_LABELS, _INSET = 24, 30, 14, 3  # points
_LONGEST_UNWRAPPED = 10  # characters, as in a number with its unit
_LEADING = 0.15  # of the type size, which is empty above and below the letters
_ANCHORS = ((0.5, 0.5), (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5))  # as shares of a label's width and height


def with_labels_grown(figure: Sequence[Item], size: float, slide: Box) -> list[Item]:
    """They take turns, so that neighbours share the room. None comes to touch a line or another label."""
    if len(figure) > _MOST_ITEMS:
        return list(figure)
    room = around(item.seen for item in figure).grown(_OVERHANG, _OVERHANG * 3).within(slide)
    lines = [box for item in figure if item.is_painted or item.table for box in _stretches(item)]
    ends = [end for item in figure if item.is_line or item.is_arrow for end in item.ends]
    grown = {item: item for item in figure}
    growing = [i for i in figure if _may_grow(i, figure) and not any(map(_letters(i).meets, lines))]
    for step in range(1, _MOST_STEPS + 1):
        for label in list(growing):
            others = [
                _letters(grown[i]).grown(_BETWEEN_LABELS, 0) for i in figure if i.words and i is not label
            ]
            fitting = (
                tried
                for tried in _enlargements(label, min(_STEP**step, size / label.type_size), ends)
                if room.holds(box := _letters(tried)) and not any(map(box.meets, (*others, *lines)))
            )
            if grown[label].type_size < size and (larger := next(fitting, None)):
                grown[label] = larger
            else:
                growing.remove(label)
    return list(grown.values())


def _may_grow(label: Item, figure: Sequence[Item]) -> bool:
    """The digits of a sum must stay in line, and the words of a sentence by what points at them."""
    if not label.words or label.text_place.angle or any(each.marker for each in label.paragraphs):
        return False
    if NUMBERS.fullmatch(label.text) and not label.is_painted:
        column = label.seen.grown(0, label.type_size)
        numbers = (i for i in figure if i is not label and NUMBERS.fullmatch(i.text))
        return len(label.words) == 1 and not any(column.meets(other.seen) for other in numbers)
    is_spaced = any(piece.is_wide_space for each in label.paragraphs for piece in each.pieces)
    return not is_spaced and (label.is_painted or not label.text.endswith((".", "?", "!")))


def _enlargements(label: Item, factor: float, ends: Sequence[Point]) -> Iterator[Item]:
    """Wrapped anew first, which leaves its neighbours more room."""
    old = label.around_words(label.words)
    anchors = _anchors(label, old, ends)
    widths = [label.text_place.frame.width * factor]
    if len(label.text) > _LONGEST_UNWRAPPED:
        widths[:0] = [label.text_place.frame.width, old.width][:: 1 if label.is_painted else -1]
    for width in widths:
        paragraphs = [
            replace(
                paragraph,
                pieces=[
                    replace(p, look=p.look._replace(size=p.look.size * factor)) for p in paragraph.pieces
                ],
            )
            for paragraph in label.paragraphs
        ]
        set_text(paragraphs, TextFrame(Box(0, 0, width, 0)))
        new = around(word.box for paragraph in paragraphs for word in paragraph.words)
        for across, down in anchors:
            x = old.left - new.left + (old.width - new.width) * across
            y = old.top - new.top + (old.height - new.height) * down
            moved = [
                replace(each, pieces=[replace(p, box=_moved(p.box, x, y)) for p in each.pieces])
                for each in paragraphs
            ]
            yield replace(label, paragraphs=moved, text_place=Placement(_moved(new, x, y)))


def _anchors(label: Item, box: Box, ends: Sequence[Point]) -> Sequence[Point]:
    """The points that could stay where they are. Where a line points at it, that one must."""
    near = [end for end in ends if box.grown(_POINTING).meets(Box(*end, *end))]
    if label.is_painted or not near or not box.area:
        return _ANCHORS
    x, y = min(near, key=lambda end: dist(end, (box.x, box.y)))
    return [(max(0, min((x - box.left) / box.width, 1)), max(0, min((y - box.top) / box.height, 1)))]


def _moved(box: Box, x: float, y: float) -> Box:
    return Box(box.left + x, box.top + y, box.right + x, box.bottom + y)


def _letters(label: Item) -> Box:
    return label.around_words(label.words).grown(_INSET * label.is_painted, -label.type_size * _LEADING)


def _stretches(item: Item) -> Iterator[Box]:
    """Its outlines in short pieces, since the box round a slanted line is mostly empty."""
    lines = (line for each in item.with_cells() for outline in each.outlines for line in outline.lines)
    for (x, y), (x2, y2) in (pair for line in lines for pair in pairwise(line)):
        count = min(ceil(dist((x, y), (x2, y2)) / _STRETCH), _MOST_STRETCHES) if x != x2 and y != y2 else 1
        points = [(x + (x2 - x) * i / count, y + (y2 - y) * i / count) for i in range(count + 1)]
        yield from map(bounds, pairwise(points))
