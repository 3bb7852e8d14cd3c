"""Finding a binary puzzle's solutions by trial, within a counted amount of work."""

from collections.abc import Iterable, Iterator
from random import Random

from handoutkit.games.binary_board import Board, Grid
from handoutkit.games.binary_line import EMPTY, OTHER, forced_digits, missing

# Work is counted in cells looked at, not in seconds, so that every computer gives the same answer.
_WORK_LIMIT = 1_500_000
_FIRST_PATIENCE = 20  # dead ends that are allowed before the search starts again
_PATIENCE_GROWTH = 1.5  # times, at each new start


class TooHardError(Exception):
    """The search reached its limit before it could tell how many solutions there are."""


class Search:
    """Guess a cell, fill in what follows, and go back at a dead end.

    One bad early guess can hide every solution of a large grid. So after too many dead ends the search
    starts again, with more patience, and with the lines that gave most trouble first.
    """

    def __init__(self, clues: Grid, chance: Random) -> None:
        self._clues, self._chance = Board.of(clues), chance
        self._trouble = [1] * len(self._clues.lines)
        self._work_left = _WORK_LIMIT

    def solutions(self) -> Iterator[Grid]:
        """Every solution, once each."""
        found: set[Grid] = set()
        if not self._follow(self._clues, self._clues.indexes):
            return
        patience, dead_ends = _FIRST_PATIENCE, 0
        untried: list[tuple[Board, tuple[int, ...]]] = [(self._clues.copy(), ())]
        while untried:
            board, changed = untried.pop()
            if not self._follow(board, changed):
                dead_ends += 1
                if dead_ends > patience and untried:
                    patience, dead_ends = int(patience * _PATIENCE_GROWTH), 0
                    untried = [(self._clues.copy(), ())]
            elif not board.is_full:
                index, place, digit = self._guess(board)
                for branch, choice in ((board.copy(), OTHER[digit]), (board, digit)):
                    untried.append((branch, (index, branch.put(index, place, choice))))
            else:
                dead_ends = 0
                if board.grid not in found:
                    found.add(board.grid)
                    yield board.grid

    def _follow(self, board: Board, changed: Iterable[int]) -> bool:
        """Fill in all that the changed lines force. False at a dead end."""
        waiting = dict.fromkeys(changed)
        while waiting:
            index = next(iter(waiting))
            del waiting[index]
            self._spend(len(board.lines[index]))
            forced = forced_digits(board.lines[index])
            for place, digit in forced or ():
                waiting[board.put(index, place, digit)] = None
            line = board.lines[index]
            if forced is None or (EMPTY not in line and board.twin(index, line) is not None):
                self._trouble[index] += 1
                return False
        return True

    def _guess(self, board: Board) -> tuple[int, int, str]:
        """A cell where nearly full or troublesome lines cross, and a digit that they are short of."""
        self._spend(len(board.lines))
        room = [line.count(EMPTY) / trouble for line, trouble in zip(board.lines, self._trouble, strict=True)]
        index = min((index for index in board.indexes if room[index]), key=room.__getitem__)
        line = board.lines[index]
        places = (place for place, cell in enumerate(line) if cell == EMPTY)
        place = min(places, key=lambda place: room[board.crossing(index, place)[0]])
        both = line + board.lines[board.crossing(index, place)[0]]
        zeros, ones = missing(both, "0"), missing(both, "1")
        return index, place, "0" if self._chance.random() * (zeros + ones) < zeros else "1"

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise TooHardError
