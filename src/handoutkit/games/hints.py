"""The first steps of a binary puzzle, in words."""

from typing import assert_never

from handoutkit.games.binary_board import Board, Grid
from handoutkit.games.binary_line import OTHER, missing
from handoutkit.games.binary_puzzle import broken_rule
from handoutkit.games.binary_steps import Reason, Step, plainest_step
from handoutkit.games.wording import amount, plural, symbol

_USUAL_COUNT = 3  # hints for one puzzle


def hints(grid: Grid, count: int = _USUAL_COUNT) -> list[str]:
    """Up to `count` hints, each following from the clues and those before it. None needs a guess."""
    board = Board.of(grid)
    sentences: list[str] = []
    while len(sentences) < count and (found := plainest_step(board)):
        index, step = found
        cell, why = board.cell_name(index, step.place), _why(board, index, step)
        board.put(index, step.place, step.digit)
        if broken_rule(board.grid):  # the puzzle has no solution, so no digit is right
            break
        sentences.append(f"{cell} is {symbol(step.digit)}, because {why}.")
    return sentences


def _why(board: Board, index: int, step: Step) -> str:
    line, name, other = board.lines[index], board.line_name(index), OTHER[step.digit]
    match step.reason:
        case Reason.BESIDE_PAIR:
            first, second = board.cell_name(index, step.source), board.cell_name(index, step.source + 1)
            return f"it is next to the two {plural(other)} in {first} and {second}"
        case Reason.BETWEEN:
            return f"it lies between two {plural(other)} in {name}"
        case Reason.HAS_ALL:
            return f"{name} already has its {amount(len(line) // 2, other)}"
        case Reason.WOULD_COPY:
            return f"a {symbol(other)} there would make {name} the same as {board.line_name(step.source)}"
        case Reason.WOULD_FORCE_THREE if missing(line, other) == 1:
            three = f"three {plural(step.digit)} next to each other"
            return f"putting the last {symbol(other)} of {name} there would leave {three}"
        case Reason.WOULD_FORCE_THREE:
            return f"a {symbol(other)} there would force three equal {{digits}} next to each other in {name}"
        case _:
            assert_never(step.reason)
