"""Orders that depend on the content alone, so that every look and format has the same one."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import factorial
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")
_TRIES, _TRIES_FOR_EACH_ORDER = 200, 6
_FEWEST_TO_DISPLACE = 3  # different answers; of two, the right one would always be the other


def seeded(texts: Iterable[str]) -> Random:
    return Random("\n".join(texts))


def shuffled(items: Iterable[_Item], chance: Random) -> list[_Item]:
    """Python promises the same `random()` in every version, but not the same `shuffle()`."""
    return sorted(items, key=lambda _: chance.random())


def one_of(items: Sequence[_Item], chance: Random) -> _Item:
    return items[int(chance.random() * len(items))]


def best_order(count: int, faults: Callable[[list[int]], Sequence[int]], chance: Random) -> list[int]:
    """The first order of so many that has no fault, or else the best. The worst faults come first."""
    tried: list[tuple[tuple[int, ...], list[int]]] = []
    tries = min(_TRIES, _TRIES_FOR_EACH_ORDER * factorial(count))
    while len(tried) < tries and (not tried or any(tried[-1][0])):
        order = shuffled(range(count), chance)
        tried.append((tuple(faults(order)), order))
    return min(tried, key=lambda attempt: attempt[0])[1]


def out_of_step(answers: Sequence[str], chance: Random, extras: int = 0) -> list[int]:
    """An order that tells nothing of what goes where. The last so many are `extras`, and go nowhere."""
    asked = len(answers) - extras

    def faults(order: list[int]) -> Sequence[int]:
        in_place = sum(answers[old] == answers[new] for new, old in enumerate(order[:asked]))
        if len(set(answers[:asked])) < _FEWEST_TO_DISPLACE:
            return [asked >= _FEWEST_TO_DISPLACE and in_place in (0, asked)]
        is_in_order = [index for index in order if index < asked] == list(range(asked))
        steps = {(after - before) % len(order) for before, after in pairwise(order)}
        return is_in_order, in_place, steps in ({1}, {len(order) - 1})  # the last: only moved on, or reversed

    return best_order(len(answers), faults, chance)
