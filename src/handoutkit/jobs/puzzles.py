"""Write an activity file of fresh binary puzzles."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from handoutkit.batch import Batch
from handoutkit.games.binary_board import Grid
from handoutkit.games.binary_generator import SIZES, Puzzle, make_puzzle, most_puzzles
from handoutkit.games.binary_steps import LEVELS
from handoutkit.handouts.activity_file import read_if_present, require_activity_name, save_activity_file
from handoutkit.handouts.puzzle_file import puzzle_activity
from handoutkit.names import choose
from handoutkit.output import Report
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.activity.limits import MOST_PUZZLES

_SEEDS = 1_000_000  # few enough that the one chosen is easy to type again


def puzzles(
    out: Path | str,
    *,
    grid: int = 6,
    count: int = 10,
    level: str = "easy",
    seed: int | None = None,
    force: bool = False,
    batch: Batch | None = None,
) -> Report:
    """Write `count` puzzles to the activity file `out`. The same seed gives the same file.

    A different file that is already there is kept, and named in the report, unless `force` is set.
    """
    out, level = Path(out), choose(level, LEVELS, "level")
    require_activity_name(out)
    if problems := list(_problems_with_request(grid, count, level)):
        raise HandoutError(*problems)
    if seed is None:
        if not force and read_if_present(out) is not None:  # new puzzles will differ, so nobody need wait
            return Report(kept=[out])
        seed = SystemRandom().randrange(1, _SEEDS)
    grids = _different_puzzles(grid, count, level, seed, batch or Batch())
    return save_activity_file(out, puzzle_activity(grids, level, seed), force)


def _problems_with_request(size: int, count: int, level: str) -> Iterator[Problem]:
    most = most_puzzles(size, level) if size in SIZES else None
    if size not in SIZES:
        yield Problem(f"there are no puzzles with a grid of {size}", "choose 4, 6, 8 or 10")
    if count < 1:
        yield Problem(f"cannot make {count} puzzles", "ask for 1 or more")
    elif most == 0:
        message = f"there are no {level} {size} by {size} puzzles, as such short lines never need that step"
        yield Problem(message, "choose an easier level, or a larger grid")
    elif most and count > most:
        message = f"only {most} puzzles of {size} by {size} have different solutions, so {count} would repeat"
        yield Problem(message, f"ask for {most} or fewer, or choose a larger grid")
    elif count > MOST_PUZZLES:
        message = f"{count} puzzles is over the limit of {MOST_PUZZLES} for one file"
        yield Problem(message, "ask for fewer, and make a second file with another seed")


def _different_puzzles(size: int, count: int, level: str, seed: int, batch: Batch) -> list[Grid]:
    """Two sets of clues with one key count as a repeat: whoever has solved the first can copy it."""
    clues_by_key: dict[Grid, Grid] = {}
    tried = 0
    while wanted := count - len(clues_by_key):
        # Each try has a seed of its own, so it doesn't matter which process makes it.
        seeds = [f"{seed} {size} {level} {number}" for number in range(tried, tried + wanted)]
        for clues, key in batch.map(partial(_seeded_puzzle, size, level), seeds, "Making puzzles"):
            clues_by_key.setdefault(key, clues)
        tried += wanted
    return list(clues_by_key.values())


def _seeded_puzzle(size: int, level: str, seed: str) -> Puzzle:
    return make_puzzle(size, level, Random(seed))
