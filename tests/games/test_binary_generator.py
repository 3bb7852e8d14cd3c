from itertools import product
from random import Random

import pytest

from handoutkit.games.binary_generator import make_puzzle, most_puzzles
from support.binary_referee import LEVELS, all_solutions, cells, completions, has_no_fault, level_needed, put

KINDS = [kind for kind in product([4, 6, 8, 10], LEVELS) if kind != (4, "hard")]


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_a_puzzle_has_one_solution_and_needs_exactly_its_level(size, level):
    chance = Random(size)
    for _ in range(20):
        clues, key = make_puzzle(size, level, chance)
        assert all_solutions(clues) == [key]
        assert level_needed(clues) == level


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_no_clue_can_be_spared(size, level):
    clues, _ = make_puzzle(size, level, Random(1))
    for cell in cells(clues, "01"):
        assert level_needed(put(clues, cell, ".")) not in LEVELS[: LEVELS.index(level) + 1]


def test_no_4_by_4_puzzle_is_hard_because_every_dead_end_in_a_line_is_plain_to_see():
    for line in map("".join, product("01.", repeat=4)):
        assert bool(completions(line)) == has_no_fault(line)
    assert most_puzzles(4, "hard") == 0
    with pytest.raises(ValueError, match="no hard puzzle"):
        make_puzzle(4, "hard", Random(1))
