"""The two games' questions as content, with keys that are worked out from their rules."""

from collections.abc import Iterator

from handoutkit.content.nodes import (
    Grid,
    Heading,
    Inlines,
    ItemList,
    Keyed,
    LineOfCards,
    Piece,
    Prose,
    Symbol,
)
from handoutkit.content.symbols import our_passage, our_words
from handoutkit.games.attribute_line import shared_digits
from handoutkit.games.hints import hints

_HOW_TO_MARK = our_passage(
    "Each key is computed from the clues and checked against the three rules. "
    "Check the columns as well as the rows. Accept any completion that keeps the clues and the rules."
)
# All in digits. A long row is easier to read, and can wrap, in halves or in small groups.
_LONGEST_WHOLE_ROW, _LONGEST_HALVED_ROW, _SMALL_GROUP = 8, 12, 4


def judged_line(labels: tuple[str, ...]) -> LineOfCards:
    return LineOfCards(labels, True, tuple(position for position, _ in shared_digits(labels)))


def line_question(labels: tuple[str, ...]) -> Keyed:
    return Keyed(LineOfCards(labels), (judged_line(labels),))


def binary_puzzle(clues: tuple[str, ...], solution: tuple[str, ...], is_unique: bool) -> Keyed:
    return Keyed(Grid("grid", _cells(clues)), tuple(_puzzle_key(clues, solution, is_unique)), _HOW_TO_MARK)


def _puzzle_key(
    clues: tuple[str, ...], solution: tuple[str, ...], is_unique: bool
) -> Iterator[Prose | Piece]:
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
