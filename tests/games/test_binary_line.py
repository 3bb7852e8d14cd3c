from itertools import product

import pytest

from handoutkit.games.binary_line import count_valid_lines, forced_digits
from support.binary_referee import completions, valid_lines


@pytest.mark.parametrize(("length", "number"), [(4, 6), (6, 14), (8, 34), (10, 84)])
def test_the_number_of_valid_lines(length, number):
    accepted = [
        line for line in map("".join, product("01", repeat=length)) if forced_digits(line) is not None
    ]
    assert accepted == valid_lines(length)
    assert len(accepted) == count_valid_lines(length) == number


@pytest.mark.parametrize("length", [2, 12, 14, 16])
def test_the_formula_agrees_with_counting_at_other_lengths(length):
    assert count_valid_lines(length) == len(valid_lines(length))


@pytest.mark.parametrize("length", [2, 4, 6, 8])
def test_a_digit_is_forced_exactly_when_every_completion_has_it(length):
    for line in map("".join, product("01.", repeat=length)):
        ways = completions(line)
        agreed = [(i, ways[0][i]) for i in range(length) if line[i] == "." and len({w[i] for w in ways}) == 1]
        assert forced_digits(line) == (tuple(agreed) if ways else None), line
