import re
from random import Random

import pytest

from handoutkit.games.binary_generator import make_puzzle
from handoutkit.games.hints import hints
from support.binary_referee import (
    LEVELS,
    all_solutions,
    cells,
    columns,
    completions,
    grid_of,
    level_that_rules_out,
    put,
)

NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5}


def cell_at(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("A")


def line_called(name, grid):
    kind, label = name.split()
    return grid[int(label) - 1] if kind == "row" else columns(grid)[ord(label) - ord("A")]


def check_reason(why, grid, cell, right):
    """Read the reason as a player would, and check each claim in it. Returns its kind and its level."""
    wrong = "1" if right == "0" else "0"
    plural = {"0": "{zeros}", "1": "{ones}"}
    if pair := re.fullmatch(rf"it is next to the two {plural[wrong]} in (\w+) and (\w+)", why):
        places = [cell_at(pair[1]), cell_at(pair[2])]
        assert [grid[y][x] for y, x in places] == [wrong, wrong]
        first, middle, (y, x) = sorted([cell, *places])
        assert [first, middle] in ([(y, x - 2), (y, x - 1)], [(y - 2, x), (y - 1, x)])
        assert middle != cell
        return "pair", "easy"

    name, *others = re.findall(r"row \d+|column [A-Z]", why)
    marked = line_called(name, put(grid, cell, "?"))
    assert "?" in marked
    tried, half = marked.replace("?", wrong), len(marked) // 2
    if why == f"it lies between two {plural[wrong]} in {name}":
        assert f"{wrong}?{wrong}" in marked
        return "between", "easy"
    if full := re.fullmatch(rf"{name} already has its (\w+) {plural[wrong]}", why):
        assert marked.count(wrong) == NUMBERS[full[1]] == half
        return "count", "easy"
    if others:
        assert why == f"a {{{wrong}}} there would make {name} the same as {others[0]}"
        assert name.split()[0] == others[0].split()[0]
        assert completions(tried) == [line_called(others[0], grid)]
        return "copy", "medium"
    if why.startswith(f"putting the last {{{wrong}}} of {name} there"):
        assert why.endswith(f"would leave three {plural[right]} next to each other")
        assert tried.count(wrong) == half
        assert right * 3 in tried.replace(".", right)
        return "last", "hard"
    assert why == f"a {{{wrong}}} there would force three equal {{digits}} next to each other in {name}"
    assert not completions(tried)
    return "ahead", "hard"


def follow_hints(grid):
    """Check every hint against the grid as it stands then. Returns the grid after them, and their kinds."""
    keys, kinds = all_solutions(grid), set()
    for hint in hints(grid, count=1000):
        name, digit, why = re.fullmatch(r"([A-Z]\d+) is \{([01])\}, because (.*)\.", hint).groups()
        y, x = cell = cell_at(name)
        assert grid[y][x] == "."
        assert {key[y][x] for key in keys} == {digit}
        kind, level = check_reason(why, grid, cell, digit)
        if level != "easy":
            on_offer = {level_that_rules_out(grid, place, d) for place in cells(grid, ".") for d in "01"}
            assert on_offer.isdisjoint(LEVELS[: LEVELS.index(level)]), "a plainer step was passed over"
        grid = put(grid, cell, digit)
        kinds.add(kind)
    return grid, kinds


def test_every_hint_is_true_when_it_is_given_and_together_they_finish_the_puzzle():
    chance, seen = Random(1), set()
    for size, level in [(4, "medium"), (6, "easy"), (6, "hard"), (8, "medium"), (10, "hard")] * 12:
        clues, key = make_puzzle(size, level, chance)
        finished, kinds = follow_hints(clues)
        assert finished == key
        seen |= kinds
    assert seen == {"pair", "between", "count", "copy", "last", "ahead"}


@pytest.mark.parametrize("clues", ["00../.1../1.10/..0.", "00..../....1./....../......"])
def test_hints_stop_where_solutions_part(clues):
    finished, kinds = follow_hints(grid_of(clues))
    assert kinds
    assert cells(finished, ".")


def test_the_first_three_steps_of_the_built_in_puzzle():
    assert hints(grid_of("00../...1/1.10/....")) == [
        "C1 is {1}, because it is next to the two {zeros} in A1 and B1.",
        "B3 is {0}, because it lies between two {ones} in row 3.",
        "B2 is {1}, because it lies between two {zeros} in column B.",
    ]


def test_a_single_digit_is_not_called_one_one():
    assert hints(grid_of("1./.."), count=1) == ["B1 is {0}, because row 1 already has its one {1}."]


@pytest.mark.parametrize("clues", ["..../..../..../....", "0011/0101/1010/1100", "000./..../..../...."])
def test_an_empty_full_or_broken_grid_has_no_hints(clues):
    assert hints(grid_of(clues)) == []
