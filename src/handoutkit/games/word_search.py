"""A square of letters that holds each word exactly once, across or down."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from handoutkit.games.shuffling import one_of, shuffled

Word = tuple[str, ...]  # its letters, of which one may be several characters
Cell = tuple[int, int]  # row and column

_SMALLEST_SIDE = 5
_FULLEST = 0.7  # of the cells; a small square is one that large type can keep on a page
_TRIES_AT_A_SIZE, _TRIES_IN_TURN = 16, 12
_ROUNDS_OF_MENDING = 30
_PLACES_COMPARED = 12  # for each word
_STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class Place(NamedTuple):
    row: int
    column: int
    goes_down: bool

    def cells(self, length: int) -> list[Cell]:
        down, across = int(self.goes_down), int(not self.goes_down)
        return [(self.row + step * down, self.column + step * across) for step in range(length)]


class Square(NamedTuple):
    rows: list[list[str]]
    places: dict[Word, Place]


def starts_within(word: Word, other: Word) -> list[int]:
    return [start for start in range(len(other)) if other[start : start + len(word)] == word]


def hide_words(
    words: Sequence[Word], alphabet: Sequence[str], unwanted: Collection[Word], most: int, chance: Random
) -> Square | None:
    """The smallest square that can be found, or None if it would be more than `most` cells wide.

    A word that is part of a longer one is found there. The other cells are filled from `alphabet`, and never
    spell one of the words again, or an `unwanted` one, in any direction.
    """
    own = [word for word in words if not any(starts_within(word, other) for other in words if other != word)]
    least = max(_SMALLEST_SIDE, *map(len, own), ceil(sqrt(sum(map(len, own)) / _FULLEST)))
    for side in range(least, most + 1):
        for attempt in range(_TRIES_AT_A_SIZE):
            letters: dict[Cell, str] = {}
            places = _place_all(own, letters, side, attempt >= _TRIES_IN_TURN, chance)
            if places and _fill(letters, places, words, alphabet, unwanted, side, chance):
                rows = [[letters[row, column] for column in range(side)] for row in range(side)]
                return Square(rows, {word: _place_of(word, places) for word in words})
    return None


def _place_all(
    words: Sequence[Word], letters: dict[Cell, str], side: int, may_skip_turn: bool, chance: Random
) -> dict[Word, Place] | None:
    """The longest go first. They take turns to go across and down, and cross others where they can."""
    places: dict[Word, Place] = {}
    taken: set[tuple[Cell, bool]] = set()
    for number, word in enumerate(sorted(shuffled(words, chance), key=len, reverse=True)):
        for goes_down in (number % 2 == 1, number % 2 == 0)[: 1 + may_skip_turn]:
            free = _free_places(word, goes_down, letters, taken, side, chance)
            if some := [place for place, _ in zip(free, range(_PLACES_COMPARED), strict=False)]:
                break
        else:
            return None
        places[word] = place = max(some, key=lambda p: sum(cell in letters for cell in p.cells(len(word))))
        letters |= dict(zip(place.cells(len(word)), word, strict=True))
        taken |= {(cell, place.goes_down) for cell in place.cells(len(word))}
    return places


def _free_places(
    word: Word,
    goes_down: bool,
    letters: dict[Cell, str],
    taken: set[tuple[Cell, bool]],
    side: int,
    chance: Random,
) -> Iterator[Place]:
    starts = ((line, start) for line in range(side) for start in range(side - len(word) + 1))
    for line, start in shuffled(starts, chance):
        place = Place(start, line, True) if goes_down else Place(line, start, False)
        cells = zip(place.cells(len(word)), word, strict=True)
        if all(
            letters.get(cell, letter) == letter and (cell, goes_down) not in taken for cell, letter in cells
        ):
            yield place


def _fill(
    letters: dict[Cell, str],
    places: dict[Word, Place],
    words: Collection[Word],
    alphabet: Sequence[str],
    unwanted: Collection[Word],
    side: int,
    chance: Random,
) -> bool:
    """False if the words themselves spell one a second time, other than backwards as "star" does "rats"."""
    own = [set(place.cells(len(word))) for word, place in places.items()]
    spare = {(row, column) for row in range(side) for column in range(side)} - letters.keys()
    to_fill = spare
    for _ in range(_ROUNDS_OF_MENDING):
        letters |= {cell: one_of(alphabet, chance) for cell in sorted(to_fill)}
        strays = [
            cells for cells in _spelt({*words, *unwanted}, letters) if not any(map(cells.issubset, own))
        ]
        if not strays:
            return True
        if any(cells.isdisjoint(spare) for cells in strays):
            return False
        to_fill = spare & set().union(*strays)
    return False


def _spelt(words: Collection[Word], letters: dict[Cell, str]) -> Iterator[set[Cell]]:
    """The cells of each place where one of the words can be read, in any of the eight directions."""
    by_start: dict[tuple[str | None, ...], list[Word]] = {}
    for word in words:
        by_start.setdefault(word[:2], []).append(word)
    for (row, column), letter in letters.items():
        for down, across in _STEPS:
            for word in by_start.get((letter, letters.get((row + down, column + across))), ()):
                cells = [(row + step * down, column + step * across) for step in range(len(word))]
                if tuple(map(letters.get, cells)) == word:
                    yield set(cells)


def _place_of(word: Word, places: dict[Word, Place]) -> Place:
    host, start = next((other, start) for other in places for start in starts_within(word, other))
    return Place(*places[host].cells(len(host))[start], places[host].goes_down)
