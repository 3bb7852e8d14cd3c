"""The steps by which a person solves a binary puzzle, and the level that each belongs to."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from handoutkit.games.binary_board import Board
from handoutkit.games.binary_line import (
    DIGITS,
    EMPTY,
    LINES_REMEMBERED,
    OTHER,
    forced_digits,
    missing,
    with_digit,
)


class Reason(Enum):
    """Why a cell cannot take the other digit, plainest first."""

    BESIDE_PAIR = auto()
    BETWEEN = auto()
    HAS_ALL = auto()
    WOULD_COPY = auto()
    WOULD_FORCE_THREE = auto()


class Step(NamedTuple):
    """A digit for a place in a line. `source` is the place of the pair, or the line that would be copied."""

    place: int
    digit: str
    reason: Reason
    source: int = 0


LEVELS = ("easy", "medium", "hard")

_PATTERNS = (("xx.", Reason.BESIDE_PAIR), (".xx", Reason.BESIDE_PAIR), ("x.x", Reason.BETWEEN))
_THREE_CELLS = {
    pattern.replace("x", digit): Step(pattern.index(EMPTY), OTHER[digit], reason, pattern.index("x"))
    for pattern, reason in _PATTERNS
    for digit in DIGITS
}


def _easy_steps(board: Board, index: int) -> tuple[Step, ...]:
    return _steps_at_a_glance(board.lines[index])


@lru_cache(LINES_REMEMBERED)
def _steps_at_a_glance(line: str) -> tuple[Step, ...]:
    steps: dict[int, Step] = {}
    for start in range(len(line) - 2):
        if step := _THREE_CELLS.get(line[start : start + 3]):
            place = start + step.place
            steps.setdefault(place, Step(place, step.digit, step.reason, start + step.source))
    for digit in DIGITS:
        if not missing(line, digit):
            for place in _empty_places(line):
                steps.setdefault(place, Step(place, OTHER[digit], Reason.HAS_ALL))
    return tuple(steps.values())


def _medium_steps(board: Board, index: int) -> Iterator[Step]:
    """Steps for cells where the line's last zero, or last one, would make it a copy of another line."""
    for place, digit, finished in _last_choices(board.lines[index]):
        if (twin := board.twin(index, finished)) is not None:
            yield Step(place, OTHER[digit], Reason.WOULD_COPY, twin)


@lru_cache(LINES_REMEMBERED)
def _last_choices(line: str) -> tuple[tuple[int, str, str], ...]:
    return tuple(
        (place, digit, with_digit(line, place, digit).replace(EMPTY, OTHER[digit]))
        for digit in DIGITS
        if missing(line, digit) == 1
        for place in _empty_places(line)
    )


def _hard_steps(board: Board, index: int) -> list[Step]:
    """Steps for cells where the other digit leaves no way to finish the line without three together."""
    forced = forced_digits(board.lines[index]) or ()
    return [Step(place, digit, Reason.WOULD_FORCE_THREE) for place, digit in forced]


def _empty_places(line: str) -> list[int]:
    return [place for place, cell in enumerate(line) if cell == EMPTY]


_FINDERS = (_easy_steps, _medium_steps, _hard_steps)


def plainest_step(board: Board) -> tuple[int, Step] | None:
    """The step that is easiest to see, and its line."""
    for find in _FINDERS:
        if steps := [(index, step) for index in board.indexes for step in find(board, index)]:
            return min(steps, key=lambda found: found[1].reason.value)
    return None


def can_solve(clues: Board, level: str) -> bool:
    """Whether the steps of this level fill every cell. The clues must have a solution."""
    board, finders = clues.copy(), _FINDERS[: LEVELS.index(level) + 1]
    while any(_take_steps(board, find) for find in finders):
        pass
    return board.is_full


def _take_steps(board: Board, find: Callable[[Board, int], Iterable[Step]]) -> bool:
    """Go once through all lines, and say whether any cell was filled."""
    filled = False
    for index in board.indexes:
        for step in find(board, index):
            board.put(index, step.place, step.digit)
            filled = True
    return filled
