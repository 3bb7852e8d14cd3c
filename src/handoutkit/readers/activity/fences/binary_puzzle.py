"""The fence `binary-puzzle`: a grid of clues, with a key that is worked out from the rules."""

import re
from collections.abc import Iterator

from handoutkit.content.nodes import Grid, Heading, Inlines, ItemList, Keyed, Piece, Prose, Symbol, plain_text
from handoutkit.content.symbols import our_passage, our_words
from handoutkit.games.binary_puzzle import TooHardError, broken_rule, solutions
from handoutkit.games.hints import hints
from handoutkit.readers.activity.fences.typed import TypedFence
from handoutkit.readers.activity.limits import LONGEST_BOARD_SIDE

_HOW_TO_MARK = our_passage(
    "Each key is computed from the clues and checked against the three rules. "
    "Check the columns as well as the rows. Accept any completion that keeps the clues and the rules."
)
# All in digits. A long row is easier to read, and can wrap, in halves or in small groups.
_LONGEST_WHOLE_ROW, _LONGEST_HALVED_ROW, _SMALL_GROUP = 8, 12, 4


def read(fence: TypedFence) -> Keyed | None:
    start = fence.start
    clues = tuple(re.sub(r"[\s{}]", "", line).replace("…", "...") for _, line in fence.lines)
    if not _is_grid(clues, fence):
        return None
    try:
        found = solutions(clues, limit=2)
    except TooHardError:
        fence.error(start, "this puzzle is too hard to check", "add more clues, or make it smaller")
        return None
    if not found:
        reason = plain_text(our_words(broken_rule(clues) or ""))
        fence.error(start, "this puzzle has no solution" + (f": {reason}" if reason else ""), "change a clue")
        return None
    if len(found) > 1:
        fence.source.warn(
            start, "this puzzle has more than one solution", "add a clue if you want exactly one"
        )
    key = tuple(_key(clues, found[0], is_unique=len(found) == 1))
    return Keyed(Grid("grid", _cells(clues)), key, _HOW_TO_MARK)


def _is_grid(rows: tuple[str, ...], fence: TypedFence) -> bool:
    from statistics import mode

    start, width = fence.start, mode(map(len, rows))
    for (number, _), row in zip(fence.lines, rows, strict=True):
        if stray := re.search("[^01.]", row):
            fence.error(number, f'a puzzle cannot hold "{stray[0]}"', "use 0, 1 and a dot for an empty cell")
        elif len(row) != width:
            message = f"this row has {len(row)} cells, and the others have {width}"
            fence.error(number, message, "put a dot in each empty cell")
    size = f"this puzzle is {width} x {len(rows)}"
    if max(width, len(rows)) > LONGEST_BOARD_SIDE:
        fence.error(start, size, f"keep within the limit of {LONGEST_BOARD_SIDE} cells each way")
    elif (width % 2 or len(rows) % 2) and not fence.is_wrong:
        fence.error(start, size, "give it an even number of rows and columns, so that each line can balance")
    return not fence.is_wrong


def _key(clues: tuple[str, ...], solution: tuple[str, ...], is_unique: bool) -> Iterator[Prose | Piece]:
    if not is_unique:
        yield our_passage("This puzzle has more than one solution. Here is one of them.")
    yield Grid("key", _cells(solution))
    yield Heading(3, our_words("The key, row by row"))
    yield ItemList(1, tuple((our_passage(_in_groups(row)),) for row in solution))
    if steps := hints(clues):
        yield Heading(3, our_words("First steps"))
        yield ItemList(1, tuple((our_passage(step),) for step in steps))


def _cells(rows: tuple[str, ...]) -> tuple[tuple[Inlines, ...], ...]:
    return tuple(tuple(() if digit == "." else (Symbol(digit),) for digit in row) for row in rows)


def _in_groups(row: str) -> str:
    if len(row) <= _LONGEST_WHOLE_ROW:
        return row
    size = len(row) // 2 if len(row) <= _LONGEST_HALVED_ROW else _SMALL_GROUP
    return " ".join(row[start : start + size] for start in range(0, len(row), size))
