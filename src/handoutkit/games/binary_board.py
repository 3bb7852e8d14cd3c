"""A binary puzzle that is being filled in."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Self

from handoutkit.games.binary_line import EMPTY, with_digit

Grid = tuple[str, ...]
"""Rows of "0", "1" and "." for an empty cell. Width and height are even, from 2 to 26."""


@dataclass(slots=True)
class Board:
    """The rows and then the columns, as one list of lines, so that the same code serves both."""

    lines: list[str]
    height: int

    @classmethod
    def of(cls, grid: Grid) -> Self:
        return cls([*grid, *map("".join, zip(*grid, strict=True))], len(grid))

    @property
    def grid(self) -> Grid:
        return tuple(self.lines[: self.height])

    @property
    def is_full(self) -> bool:
        return not any(EMPTY in row for row in self.grid)

    @property
    def indexes(self) -> range:
        return range(len(self.lines))

    def copy(self) -> Self:
        return type(self)(self.lines.copy(), self.height)

    def parallel(self, index: int) -> range:
        """All the rows, if this line is a row, or else all the columns."""
        return range(self.height) if index < self.height else range(self.height, len(self.lines))

    def twin(self, index: int, line: str) -> int | None:
        """Another line that runs the same way as the one at `index`, and reads `line`."""
        if line not in self.lines:
            return None
        return next((i for i in self.parallel(index) if i != index and self.lines[i] == line), None)

    def crossing(self, index: int, place: int) -> tuple[int, int]:
        """The other line through a cell, and the cell's place in it."""
        return (self.height + place, index) if index < self.height else (place, index - self.height)

    def put(self, index: int, place: int, digit: str) -> int:
        """Write in a cell, and return the other line through it."""
        across, place_across = self.crossing(index, place)
        self.lines[index] = with_digit(self.lines[index], place, digit)
        self.lines[across] = with_digit(self.lines[across], place_across, digit)
        return across

    def line_name(self, index: int) -> str:
        return f"row {index + 1}" if index < self.height else f"column {ascii_uppercase[index - self.height]}"

    def cell_name(self, index: int, place: int) -> str:
        row, column = (index, place) if index < self.height else self.crossing(index, place)
        return f"{ascii_uppercase[column]}{row + 1}"
