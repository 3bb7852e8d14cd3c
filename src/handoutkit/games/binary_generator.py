"""Making binary puzzles: fill a grid, then take away every clue that a player can do without."""

from random import Random
from typing import NamedTuple

from handoutkit.games.binary_board import Board, Grid
from handoutkit.games.binary_line import EMPTY
from handoutkit.games.binary_search import Search
from handoutkit.games.binary_steps import LEVELS, can_solve

SIZES = (4, 6, 8, 10)  # cells along a side
_FINISHED_4_BY_4_GRIDS = 72


class Puzzle(NamedTuple):
    clues: Grid
    key: Grid


def most_puzzles(size: int, level: str) -> int | None:
    """How many puzzles with different keys there are, or None where there are thousands."""
    if size > min(SIZES):
        return None
    # Two zeros and two ones never make three in a row, so the hard step cannot arise.
    return 0 if level == "hard" else _FINISHED_4_BY_4_GRIDS


def make_puzzle(size: int, level: str, chance: Random) -> Puzzle:
    """A puzzle that this level's steps solve and easier ones do not, with no clue to spare.

    Only `chance.random()` is used: it alone is promised to give the same numbers in every Python.
    """
    if most_puzzles(size, level) == 0:
        raise ValueError(f"there is no {level} puzzle of size {size}")
    easier = LEVELS[: LEVELS.index(level)]
    while True:
        key = next(Search((EMPTY * size,) * size, chance).solutions())
        clues = _fewest_clues(key, level, chance)
        if not (easier and can_solve(clues, easier[-1])):
            return Puzzle(clues.grid, key)


def _fewest_clues(key: Grid, level: str, chance: Random) -> Board:
    # Every step is certain, so clues that lead to a full grid have no other solution.
    board = Board.of(key)
    cells = [(row, column) for row in range(len(key)) for column in range(len(key))]
    for row, column in sorted(cells, key=lambda _: chance.random()):
        board.put(row, column, EMPTY)
        if not can_solve(board, level):
            board.put(row, column, key[row][column])
    return board
