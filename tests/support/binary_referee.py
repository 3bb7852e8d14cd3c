"""A slow and plain solver of binary puzzles, written from the rules. It shares no code with handoutkit."""

import re
from functools import cache
from itertools import product

LEVELS = ("easy", "medium", "hard")


def grid_of(text):
    return tuple(text.split("/"))


def grids_in(activity):
    fences = re.findall(r"```binary-puzzle\n(.*?)```", activity, re.DOTALL)
    return [tuple(fence.replace(" ", "").split()) for fence in fences]


def columns(grid):
    return tuple("".join(row[x] for row in grid) for x in range(len(grid[0])))


def put(grid, cell, digit):
    y, x = cell
    return (*grid[:y], grid[y][:x] + digit + grid[y][x + 1 :], *grid[y + 1 :])


def cells(grid, holding):
    return [(y, x) for y, row in enumerate(grid) for x, mark in enumerate(row) if mark in holding]


def has_no_fault(line):
    return "000" not in line and "111" not in line and max(line.count("0"), line.count("1")) <= len(line) / 2


@cache
def valid_lines(length):
    return [line for line in map("".join, product("01", repeat=length)) if has_no_fault(line)]


@cache
def completions(line):
    pattern = re.compile(line)  # an empty cell is a dot, which matches either digit
    return [full for full in valid_lines(len(line)) if pattern.fullmatch(full)]


def is_solution(grid, clues):
    keeps_clues = re.fullmatch("/".join(clues), "/".join(grid)) and not cells(grid, ".")
    both_ways = (grid, columns(grid))
    return keeps_clues and all(len(set(way)) == len(way) and all(map(has_no_fault, way)) for way in both_ways)


def all_solutions(grid):
    """Try every way to finish the row or column that has fewest."""
    open_lines = []
    for turned, way in enumerate((grid, columns(grid))):
        finished = [line for line in way if "." not in line]
        if len(set(finished)) < len(finished) or not all(map(completions, way)):
            return []
        open_lines += [(len(completions(line)), turned, i, way) for i, line in enumerate(way) if "." in line]
    if not open_lines:
        return [grid]
    _, turned, i, way = min(open_lines)
    tries = ((*way[:i], line, *way[i + 1 :]) for line in completions(way[i]))
    return [found for tried in tries for found in all_solutions(columns(tried) if turned else tried)]


def level_that_rules_out(grid, cell, digit):
    """The easiest level at which a player sees that this digit cannot go here, if any."""
    tried, (y, x) = put(grid, cell, digit), cell
    both = [(tried[y], grid), (columns(tried)[x], columns(grid))]
    other = "1" if digit == "0" else "0"
    if not all(has_no_fault(line) for line, _ in both):
        return "easy"
    if any(line.count(digit) == len(line) / 2 and line.replace(".", other) in way for line, way in both):
        return "medium"
    return None if all(completions(line) for line, _ in both) else "hard"


def level_needed(grid):
    """The hardest step that it takes to finish the grid; None if it takes a guess."""
    for rank, level in enumerate(LEVELS):
        before = None
        while grid != before:
            before = grid
            for cell in cells(grid, "."):
                for wrong, right in ("01", "10"):
                    if level_that_rules_out(grid, cell, wrong) in LEVELS[: rank + 1]:
                        grid = put(grid, cell, right)
                        break
        if not cells(grid, "."):
            return level
    return None
