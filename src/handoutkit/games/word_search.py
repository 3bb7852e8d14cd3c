"""A square of letters that holds each word exactly once, across or down."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from handoutkit.games.shuffling import one_of, shuffled

Word = tuple[str, ...]  # its letters, of which one may be several characters
Cell = tuple[int, int]  # row and column

_SMALLEST_SIDE = 5
_FULLEST = 0.7  # of the cells; a small square is one that large type can keep on a page
_TRIES_AT_A_SIZE, _TRIES_IN_TURN = 8, 6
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


class Filling(NamedTuple):
    """For the cells that no word needs."""

    letters: Sequence[str]
    last_resort: Sequence[str]  # for a cell where each of those would spell something
    unwanted: Collection[Word]


def starts_within(word: Word, other: Word) -> list[int]:
    return [start for start in range(len(other)) if other[start : start + len(word)] == word]


def outermost(words: Sequence[Word]) -> list[Word]:
    """Those that are not part of a longer one."""
    return [one for one in words if not any(len(two) > len(one) and starts_within(one, two) for two in words)]


def hide_words(words: Sequence[Word], filling: Filling, most: int, chance: Random) -> Square | None:
    """A small square, or None if it would be more than `most` cells wide.

    A word that is part of a longer one is found there. Nowhere else can one be read, in any direction,
    except backwards within another, as "rats" is in "star".
    """
    own = outermost(words)
    least = max(_SMALLEST_SIDE, *map(len, own), ceil(sqrt(sum(map(len, own)) / _FULLEST)))
    for side, attempt in product(range(least, most + 1), range(_TRIES_AT_A_SIZE)):
        draft = _Draft(side, chain(words, filling.unwanted), chance)
        if draft.place_all(own, may_skip_turn=attempt >= _TRIES_IN_TURN) and draft.fill(filling):
            rows = [[draft.letters[row, column] for column in range(side)] for row in range(side)]
            return Square(rows, {word: draft.place_of(word) for word in words})
    return None


class _Draft:
    def __init__(self, side: int, watched: Iterable[Word], chance: Random) -> None:
        self.letters: dict[Cell, str] = {}
        self._side, self._chance = side, chance
        self._places: dict[Word, Place] = {}
        self._taken: set[tuple[Cell, bool]] = set()  # each with whether by a word that goes down
        # By a letter and its neighbour: each word that has them, the letter's place in it, and on which side.
        self._watched: dict[tuple[str, str | None], list[tuple[Word, int, int]]] = defaultdict(list)
        for word in watched:
            for index, letter in enumerate(word):
                way = 1 if index + 1 < len(word) else -1
                self._watched[letter, word[index + way]].append((word, index, way))

    def place_all(self, words: Sequence[Word], may_skip_turn: bool) -> bool:
        """The longest go first. They take turns to go across and down."""
        for number, word in enumerate(sorted(shuffled(words, self._chance), key=len, reverse=True)):
            goes_down = number % 2 == 1
            if not (self._place(word, goes_down) or (may_skip_turn and self._place(word, not goes_down))):
                return False
        return True

    def fill(self, filling: Filling) -> bool:
        for cell in product(range(self._side), range(self._side)):
            if cell not in self.letters:
                choices = chain([one_of(filling.letters, self._chance)], self._all_of(filling))
                if not any(self._write({cell: letter}) for letter in choices):
                    return False
        return True

    def place_of(self, word: Word) -> Place:
        host, start = next((other, start) for other in self._places for start in starts_within(word, other))
        place = self._places[host]
        return Place(*place.cells(len(host))[start], place.goes_down)

    def _all_of(self, filling: Filling) -> Iterator[str]:
        yield from shuffled(sorted(set(filling.letters)), self._chance)
        yield from shuffled(filling.last_resort, self._chance)

    def _place(self, word: Word, goes_down: bool) -> bool:
        """Of a few free places, in the one that crosses most other words."""
        some = islice(self._free_places(word, goes_down), _PLACES_COMPARED)
        for place in sorted(
            some, key=lambda one: -sum(cell in self.letters for cell in one.cells(len(word)))
        ):
            if self._write(dict(zip(place.cells(len(word)), word, strict=True)), is_word=True):
                self._places[word] = place
                self._taken |= {(cell, goes_down) for cell in place.cells(len(word))}
                return True
        return False

    def _free_places(self, word: Word, goes_down: bool) -> Iterator[Place]:
        starts = product(range(self._side), range(self._side - len(word) + 1))
        for line, start in shuffled(starts, self._chance):
            place = Place(start, line, True) if goes_down else Place(line, start, False)
            cells = zip(place.cells(len(word)), word, strict=True)
            if all(self.letters.get(c, own) == own and (c, goes_down) not in self._taken for c, own in cells):
                yield place

    def _write(self, letters: dict[Cell, str], is_word: bool = False) -> bool:
        """Unless they would help to spell something. What lies wholly within a word does not count."""
        new = [cell for cell in letters if cell not in self.letters]
        self.letters |= letters
        strays = (cells for cell in new for cells in self._spelt_through(cell))
        if all(is_word and cells <= letters.keys() for cells in strays):
            return True
        for cell in new:
            del self.letters[cell]
        return False

    def _spelt_through(self, cell: Cell) -> Iterator[set[Cell]]:
        (row, column), letters = cell, self.letters
        for down, across in _STEPS:
            neighbour = letters.get((row + down, column + across))
            for word, index, way in self._watched.get((letters[cell], neighbour), ()):
                offsets = [(n - index) * way for n in range(len(word))]
                cells = [(row + offset * down, column + offset * across) for offset in offsets]
                if tuple(map(letters.get, cells)) == word:
                    yield set(cells)
