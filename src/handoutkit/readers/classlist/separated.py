"""A CSV file, with any separator, as a sheet."""

import csv
from collections.abc import Iterator
from functools import lru_cache
from io import StringIO
from itertools import islice
from pathlib import Path

from handoutkit.problems import HandoutError
from handoutkit.readers.classlist.headers import find_header
from handoutkit.readers.classlist.sheet import (
    EXCELS_COLUMNS,
    MOST_COLUMNS,
    MOST_ROWS,
    Row,
    Sheet,
    cleaned,
    too_many_rows,
)

_SEPARATORS = ",;\t|:"
_SAMPLE_LENGTH = 20_000  # characters that are read to choose the separator
_COLUMNS = list(range(EXCELS_COLUMNS))  # all rows share these numbers, which halves the memory of a wide list
_cleaned = lru_cache(maxsize=4096)(cleaned)  # and equal cells share their text


def read_separated(text: str, path: Path) -> Sheet:
    def fit(separator: str) -> tuple[int, int]:
        reader = csv.reader(StringIO(text[:_SAMPLE_LENGTH]), delimiter=separator, skipinitialspace=True)
        header = find_header([row for cells in reader if (row := _row(0, cells)).cells])
        return (header.weight, header.row.width) if header else (0, 0)

    rows = list(islice(_rows(text, max(_SEPARATORS, key=fit), path), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise too_many_rows(path)
    return Sheet(rows)


def _rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    number = 0
    try:
        reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if not (cells and (line := "".join(cells)).strip()):
                continue
            if "\n" in line and any(_swallows_rows(cell, separator, text) for cell in cells if "\n" in cell):
                raise csv.Error
            if any(cells[MOST_COLUMNS:]):
                message = f"this is over the limit of {MOST_COLUMNS:,} columns"
                raise HandoutError.of(message, "put each learner in a row of their own", path, number)
            if (row := _row(number, cells)).cells:
                yield row
    except csv.Error as error:
        message = "a quotation mark is never closed"
        if '"' not in text:
            message = f"a cell is over the limit of {csv.field_size_limit():,} characters"
            raise HandoutError.of(message, "shorten it", path, number + 1) from error
        advice = 'remove the stray " from this row or the next'
        raise HandoutError.of(message, advice, path, max(number, 1)) from error


def _row(number: int, cells: list[str]) -> Row:
    typed = zip(_COLUMNS if len(cells) <= EXCELS_COLUMNS else range(MOST_COLUMNS), cells, strict=False)
    texts = {column: text for column, cell in typed if cell and (text := _cleaned(cell))}
    return Row(number, texts, width=len(cells))


def _swallows_rows(cell: str, separator: str, text: str) -> bool:
    """A quotation mark that is never closed takes the rows after it into its cell."""
    return text.endswith(cell) or any(line.count(separator) > 1 for line in cell.split("\n")[1:])
