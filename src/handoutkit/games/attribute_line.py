"""Whether a line of cards wins: it does when they all have the same digit in some position."""

from collections.abc import Sequence


def shared_digits(labels: Sequence[str]) -> list[tuple[int, str]]:
    """Each position, counted from 1, in which all the labels agree, and the digit that they have there."""
    positions = enumerate(zip(*labels, strict=True), 1)
    return [(position, digits[0]) for position, digits in positions if len(set(digits)) == 1]
