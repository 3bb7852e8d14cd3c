"""Dominoes that form one loop: each has the answer to one question, and asks the next."""

from itertools import pairwise
from random import Random

from handoutkit.games.shuffling import best_order


def domino_pieces(pairs: int, chance: Random) -> list[tuple[int, int]]:
    """For each piece, the pair whose answer it has and the pair whose question it has, in printing order."""

    def neighbours(order: list[int]) -> tuple[int, int]:
        """Pieces that join would show it by being printed one after the other."""
        steps = [(after - before) % pairs for before, after in pairwise(order)]
        return steps.count(1), steps.count(pairs - 1)

    return [((piece - 1) % pairs, piece) for piece in best_order(pairs, neighbours, chance)]
