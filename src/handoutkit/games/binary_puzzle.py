"""Binary puzzles: every line is half zeros and half ones, has no three together, and copies no other."""

from itertools import islice
from random import Random

from handoutkit.games.binary_board import Board, Grid
from handoutkit.games.binary_line import DIGITS, EMPTY, count_valid_lines, missing
from handoutkit.games.binary_search import Search, TooHardError
from handoutkit.games.wording import amount, number_word, plural

__all__ = ["Grid", "TooHardError", "broken_rule", "solutions"]


def solutions(grid: Grid, limit: int = 2) -> list[Grid]:
    """Up to `limit` ways to finish the grid, the same ones every time. May raise `TooHardError`."""
    if broken_rule(grid):
        return []
    return list(islice(Search(grid, Random(0)).solutions(), limit))


def broken_rule(grid: Grid) -> str | None:
    """A clause, without a full stop, that says how the clues already break a rule."""
    board = Board.of(grid)
    faults = (_fault_in_line(board, index) for index in board.indexes)
    return next(filter(None, faults), None) or _fault_in_shape(len(grid[0]), len(grid))


def _fault_in_line(board: Board, index: int) -> str | None:
    line, name = board.lines[index], board.line_name(index)
    for digit in DIGITS:
        if (start := line.find(digit * 3)) >= 0:
            first, last = board.cell_name(index, start), board.cell_name(index, start + 2)
            return f"{name} has three {plural(digit)} next to each other, from {first} to {last}"
        if missing(line, digit) < 0:
            most = number_word(len(line) // 2)
            return f"{name} has {amount(line.count(digit), digit)}, but may have only {most}"
    if EMPTY not in line and (twin := board.twin(index, line)) is not None:
        return f"{name} is the same as {board.line_name(twin)}"
    return None


def _fault_in_shape(width: int, height: int) -> str | None:
    for lines, number, length in (("rows", height, width), ("columns", width, height)):
        if number > (most := count_valid_lines(length)):
            return (
                f"the {number} {lines} cannot all differ, as {length} cells can be filled in only {most} ways"
            )
    return None
