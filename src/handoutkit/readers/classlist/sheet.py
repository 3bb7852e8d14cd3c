"""A sheet of a class list as text, whichever kind of file it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase

from handoutkit.problems import HandoutError

MOST_MEGABYTES = 20
MOST_LEARNERS = 5000
MOST_ROWS = MOST_LEARNERS + 50  # with titles and the header
MOST_COLUMNS = 100_000  # in a CSV file
EXCELS_COLUMNS = 16_384
SAVE_AS = "save it as .xlsx or .csv"


@dataclass(frozen=True)
class Row:
    """Only the cells that hold something, by their column and in order. The first column is 0."""

    number: int
    cells: dict[int, str]
    is_hidden: bool = False
    comments: dict[int, str] = field(default_factory=dict)
    width: int = MOST_COLUMNS  # in a CSV file, how many cells were typed, empty ones included


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    name: str = ""
    is_hidden: bool = False
    hidden_columns: frozenset[int] = frozenset()
    is_whole: bool = True  # or else it is too large, and these are its first rows


def column_letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def within(cells: Mapping[int, str], columns: range) -> dict[int, str]:
    return {column: text for column, text in cells.items() if column in columns}


def too_many_rows(path: Path) -> HandoutError:
    message = f"this is over the limit of {MOST_LEARNERS:,} rows"
    return HandoutError.of(message, "split it into several lists", path)


def cleaned(cell: str) -> str:
    """With single spaces, and without the ="…" that some exports put round text."""
    is_wrapped = cell.startswith('="') and cell.endswith('"')
    return " ".join((cell[2:-1] if is_wrapped else cell).split())
