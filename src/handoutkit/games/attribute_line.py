"""Whether a line of cards wins: it does when they all have the same digit in some position."""

from collections.abc import Sequence

from handoutkit.games.wording import number_word, symbol

CARDS_IN_A_LINE = 4


def shared_digits(labels: Sequence[str]) -> list[tuple[int, str]]:
    """Each position, counted from 1, in which all the labels agree, and the digit that they have there."""
    positions = enumerate(zip(*labels, strict=True), 1)
    return [(position, digits[0]) for position, digits in positions if len(set(digits)) == 1]


def verdict(labels: Sequence[str]) -> str:
    """Whether the line wins and why, for a reader of about nine."""
    if len(labels) < CARDS_IN_A_LINE:
        return f"This line does not win. A line needs {number_word(CARDS_IN_A_LINE)} cards."
    cards = f"{number_word(len(labels))} cards"
    shared = [f"{symbol(digit)} in position {position}" for position, digit in shared_digits(labels)]
    if not shared:
        return f"This line does not win. No position has the same {{digit}} on all {cards}."
    *others, last = shared
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"This line wins. All {cards} have {listed}."
