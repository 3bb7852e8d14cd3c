"""One row or column of a binary puzzle: half zeros, half ones, and never three equal digits together."""

from functools import lru_cache
from math import comb

DIGITS = "01"
EMPTY = "."
OTHER = {"0": "1", "1": "0"}
LINES_REMEMBERED = 2**16  # more than there are lines of ten cells, finished or not


def missing(line: str, digit: str) -> int:
    """How many more of this digit the line needs."""
    return len(line) // 2 - line.count(digit)


def with_digit(line: str, place: int, digit: str) -> str:
    return line[:place] + digit + line[place + 1 :]


def count_valid_lines(length: int) -> int:
    """How many different finished lines there are of this even length."""
    # The zeros stand in runs of one or two, and so do the ones. Their runs take turns.
    half = length // 2
    ways = [comb(runs, half - runs) for runs in range(half + 1)] + [0]
    return sum(2 * ways[runs] * (ways[runs] + ways[runs + 1]) for runs in range(half + 1))


@lru_cache(LINES_REMEMBERED)
def forced_digits(line: str) -> tuple[tuple[int, str], ...] | None:
    """Each empty place that has one digit in every way to finish the line. None if there is no way.

    Lines of 26 cells are too many to list, so this walks along the line and back. At each place the line so
    far ends in 0, 00, 1 or 11, and each ending has a set of bits: bit n says that n ones can lead to it.
    """
    reached = []
    end_0, end_00, end_1, end_11 = 0, 1, 0, 1  # either digit may come first, as after a pair of the other
    for cell in line:
        zeros = (end_1 | end_11, end_0) if cell != "1" else (0, 0)
        ones = ((end_0 | end_00) << 1, end_1 << 1) if cell != "0" else (0, 0)
        end_0, end_00, end_1, end_11 = endings = zeros + ones
        reached.append(endings)

    forced = []
    end_0 = end_00 = end_1 = end_11 = 1 << len(line) // 2  # a finished line must be half ones
    for place in reversed(range(len(line))):
        to_0, to_00, to_1, to_11 = reached[place]
        end_0, end_00, end_1, end_11 = end_0 & to_0, end_00 & to_00, end_1 & to_1, end_11 & to_11
        may_be_zero, may_be_one = end_0 or end_00, end_1 or end_11
        if not (may_be_zero or may_be_one):
            return None
        if line[place] == EMPTY and not (may_be_zero and may_be_one):
            forced.append((place, "0" if may_be_zero else "1"))
        end_0, end_00, end_1, end_11 = end_00 | end_1 >> 1, end_1 >> 1, end_0 | end_11 >> 1, end_0
    return tuple(reversed(forced))
