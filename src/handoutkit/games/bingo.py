"""Bingo cards. No two hold the same items, or their players would finish together."""

from itertools import count
from math import comb
from random import Random

from handoutkit.games.shuffling import shuffled


def fewest_items(cards: int, cells: int) -> int:
    """From which so many different cards can be made."""
    return next(items for items in count(cells) if comb(items, cells) >= cards)


def bingo_cards(cards: int, cells: int, items: int, chance: Random) -> list[list[int]]:
    """The items on each card, cell by cell. There must be at least `fewest_items`."""
    dealt: dict[frozenset[int], list[int]] = {}
    while len(dealt) < cards:
        card = shuffled(range(items), chance)[:cells]
        dealt.setdefault(frozenset(card), card)
    return list(dealt.values())
