from collections import defaultdict
from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handoutkit.games.binary_puzzle import TooHardError, broken_rule, solutions
from support.binary_referee import (
    all_solutions,
    columns,
    grid_of,
    has_no_fault,
    is_solution,
    put,
    valid_lines,
)


def empty(width, height):
    return ("." * width,) * height


def test_the_built_in_clues_have_one_solution():
    assert solutions(grid_of("00../...1/1.10/....")) == [grid_of("0011/0101/1010/1100")]


@pytest.mark.parametrize(
    ("clues", "number"),
    [("00../.1../1.10/..0.", 2), ("000./..../..../....", 0), ("0011/0101/1010/1100", 1), ("../..", 2)],
)
def test_the_number_of_solutions(clues, number):
    assert len(solutions(grid_of(clues), limit=10)) == number


@pytest.mark.parametrize(("size", "number"), [(4, 72), (6, 4140)])
def test_an_empty_grid_gives_every_valid_grid_once(size, number):
    found = solutions(empty(size, size), limit=number + 1)
    assert len(found) == number
    assert sorted(found) == sorted(all_solutions(empty(size, size)))


@cache
def ways_to_finish_each_half():
    """For the top four rows of an 8 by 8 grid, how many bottom halves fit. Sets of halves are bit masks."""
    halves = [()]
    for _ in range(4):
        longer = ((*half, row) for half in halves for row in valid_lines(8) if row not in half)
        halves = [half for half in longer if len(half) < 3 or not {"000", "111"} & set(columns(half[-3:]))]
    by_ones = defaultdict(list)
    for half in halves:
        by_ones[tuple(column.count("1") for column in columns(half))].append((half, columns(half)))
    pairs, ways = list(combinations(range(8), 2)), {}
    for ones, tops in by_ones.items():
        bottoms, clashes = by_ones.get(tuple(4 - number for number in ones), []), defaultdict(int)
        for bit, (rows, parts) in enumerate(bottoms):
            seams = [(x, end) for x in range(8) for end in ("00", "01", "10", "11")]
            seams = [(x, end) for x, end in seams if not has_no_fault(f"..{end}{parts[x]}")]
            for feature in (*rows, *seams, *((a, b) for a, b in pairs if parts[a] == parts[b])):
                clashes[feature] |= 1 << bit
        for rows, parts in tops:
            seams, ruled_out = [(x, parts[x][2:]) for x in range(8)], 0
            for feature in (*rows, *seams, *((a, b) for a, b in pairs if parts[a] == parts[b])):
                ruled_out |= clashes[feature]
            ways[rows] = len(bottoms) - ruled_out.bit_count()
    return ways


def test_the_solver_agrees_with_a_count_of_all_8_by_8_grids():
    ways = ways_to_finish_each_half()
    assert sum(ways.values()) == 4_111_116
    for top in Random(1).sample(sorted(ways), 100):
        assert len(solutions(top + empty(8, 4), limit=10_000)) == ways[top]


@st.composite
def scattered_clues(draw):
    width, height = draw(st.sampled_from(list(product([2, 4, 6], repeat=2))))
    grid = empty(width, height)
    clue = st.tuples(st.tuples(st.integers(0, height - 1), st.integers(0, width - 1)), st.sampled_from("01"))
    for cell, digit in draw(st.lists(clue, min_size=width * height // 6, max_size=width * height // 2)):
        grid = put(grid, cell, digit)
    return grid


@settings(max_examples=150)
@given(scattered_clues())
def test_any_clues_give_just_the_solutions_that_the_referee_finds(grid):
    assert sorted(solutions(grid, limit=5000)) == sorted(all_solutions(grid))


@pytest.mark.parametrize(("width", "height"), [(26, 26), (8, 26), (26, 8), (6, 14), (4, 6), (14, 20)])
@pytest.mark.parametrize("share", [0, 0.1, 0.3, 1])
def test_large_and_oblong_grids_are_solved_however_few_the_clues(width, height, share):
    chance, key = Random(1), solutions(empty(width, height))[0]
    clues = tuple("".join(cell if chance.random() < share else "." for cell in row) for row in key)
    found = solutions(clues)
    assert found == [key] or len(set(found)) == 2
    assert all(is_solution(grid, clues) for grid in found)


def test_a_search_that_would_never_end_is_given_up():
    with pytest.raises(TooHardError):
        solutions(empty(26, 26), limit=10**9)


@pytest.mark.parametrize(
    ("clues", "words"),
    [
        ("..../.000/..../....", "row 2 has three {zeros} next to each other, from B2 to D2"),
        ("..1./..1./..1./....", "column C has three {ones} next to each other, from C1 to C3"),
        ("..../..../11.1/....", "row 3 has three {ones}, but may have only two"),
        ("0./0.", "column A has two {zeros}, but may have only one"),
        ("0101/..../0101/....", "row 1 is the same as row 3"),
        (".0.0/.1.1/.1.1/.0.0", "column B is the same as column D"),
        ("../../../..", "the 4 rows cannot all differ, as 2 cells can be filled in only 2 ways"),
        ("/".join(empty(8, 4)), "the 8 columns cannot all differ, as 4 cells can be filled in only 6 ways"),
    ],
)
def test_a_broken_rule_is_named_with_its_place(clues, words):
    assert broken_rule(grid_of(clues)) == words
    assert solutions(grid_of(clues)) == []


def test_a_row_may_match_a_column_and_unfinished_lines_may_match():
    assert broken_rule(grid_of("0011/0.../1.../1...")) is None


def test_clues_can_keep_every_rule_and_still_have_no_solution():
    clues = grid_of("00../00../..../....")
    assert (broken_rule(clues), solutions(clues)) == (None, [])
