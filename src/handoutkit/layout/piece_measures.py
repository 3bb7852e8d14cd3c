"""The measurements of cards, counters and boards, which export and adapt both go by."""

from collections.abc import Sequence
from math import ceil

NARROWEST_MARGIN = 10.0  # mm, which a board may leave round it to stay on one sheet
CLEARANCE = 3.5  # mm by which a card or counter is smaller than its cell
SHAPE_IN_CELL, DIGIT_IN_CELL = 0.56, 0.55  # of the cell's side
SHAPE_IN_SLOT = 0.86  # of the width of the digit that it stands above
SINGLE_SHAPE_GROWTH = 1.6  # times that, for a label of one digit, which has room to spare

_DIGIT_SIZE, _WORD_SIZE = 34, 24  # points, at the least
_DIGIT_GROWTH, _WORD_GROWTH = 1.5, 1.25  # times the body's size
_MOST_WORD_LEAD = 6  # points above the body's size
_LONGEST_SIGN = 2  # characters


def type_size_on_cut_outs(labels: Sequence[str], body: float) -> float:
    """Digits and single letters have no word around them to help, so they are larger."""
    if any(map(str.isdigit, "".join(labels))) or all(len(label) <= _LONGEST_SIGN for label in labels):
        return max(_DIGIT_SIZE, ceil(body * _DIGIT_GROWTH))
    return word_size_on_cut_outs(body)


def word_size_on_cut_outs(body: float) -> float:
    return max(_WORD_SIZE, min(ceil(body * _WORD_GROWTH), body + _MOST_WORD_LEAD))
