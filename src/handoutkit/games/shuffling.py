"""Orders that depend on the content alone, so that every look and format has the same one."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")
_TRIES = 200


def seeded(texts: Iterable[str]) -> Random:
    return Random("\n".join(texts))


def shuffled(items: Iterable[_Item], chance: Random) -> list[_Item]:
    """Python promises the same `random()` in every version, but not the same `shuffle()`."""
    return sorted(items, key=lambda _: chance.random())


def one_of(items: Sequence[_Item], chance: Random) -> _Item:
    return items[int(chance.random() * len(items))]


def best_order(count: int, faults: Callable[[list[int]], float], chance: Random) -> list[int]:
    """The first order of so many things that has no fault, or else the best that was tried."""
    tried: list[tuple[float, list[int]]] = []
    while len(tried) < _TRIES and (not tried or tried[-1][0]):
        order = shuffled(range(count), chance)
        tried.append((faults(order), order))
    return min(tried, key=lambda attempt: attempt[0])[1]


def out_of_step(answers: Sequence[str], chance: Random) -> list[int]:
    """An order in which no answer stands in its own place, and which is not the old one moved or reversed."""

    def faults(order: list[int]) -> float:
        in_place = sum(answers[old] == answers[new] for new, old in enumerate(order))
        steps = {(after - before) % len(order) for before, after in pairwise(order)}
        return 2 * in_place + (steps in ({1}, {len(order) - 1}))

    return best_order(len(answers), faults, chance)
