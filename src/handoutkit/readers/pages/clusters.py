"""Things that touch each other, directly or through others, and the gaps between things."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, product
from typing import TypeVar

from handoutkit.readers.pages.marks import Box

Thing = TypeVar("Thing")

_SQUARES = 24  # across and down; only things that share a square are compared


def clusters(things: Sequence[Thing], box_of: Callable[[Thing], Box]) -> list[list[Thing]]:
    boxes = list(map(box_of, things))
    side = max((max(box.right, box.bottom) for box in boxes), default=0) / _SQUARES + 10
    leaders = list(range(len(boxes)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    # In each square, those that are known to be one cluster are listed together, and one touch is enough.
    squares: dict[tuple[int, int], list[list[int]]] = defaultdict(list)
    for index, box in enumerate(boxes):
        across = range(int(max(box.left, 0) // side), int(max(box.right, 0) // side) + 1)
        for square in product(
            across, range(int(max(box.top, 0) // side), int(max(box.bottom, 0) // side) + 1)
        ):
            joined, apart = [index], []
            for group in squares[square]:
                if leader(group[0]) == leader(index) or any(box.meets(boxes[i]) for i in reversed(group)):
                    leaders[leader(index)] = leader(group[0])
                    group += joined
                    joined = group
                else:
                    apart.append(group)
            squares[square] = [*apart, joined]
    found: dict[int, list[Thing]] = defaultdict(list)
    for index, thing in enumerate(things):
        found[leader(index)].append(thing)
    return list(found.values())


def gutters_between(boxes: Iterable[Box], narrowest: float) -> list[tuple[float, float]]:
    """The upright strips that are free of them, each from left to right."""
    ordered = sorted(boxes)
    rights = accumulate((box.right for box in ordered), max)
    gaps = ((right, box.left) for right, box in zip(rights, ordered[1:], strict=False))
    return [(start, end) for start, end in gaps if end - start >= narrowest]
