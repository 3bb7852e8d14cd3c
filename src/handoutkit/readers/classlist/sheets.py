"""A CSV or XLSX file as rows of text."""

import csv
import re
import warnings
import zipfile
from collections.abc import Iterator
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from handoutkit.problems import HandoutError
from handoutkit.readers.classlist.columns import Row, find_header
from handoutkit.textfile import MEGABYTE, decode, read_bytes, tidy

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MOST_ROWS = 5000
_ROWS_ABOVE = 50  # allowed on top of that, for titles and the header
_MOST_MEGABYTES = 20
_SEPARATORS = ",;\t|:"
_SAMPLE_LENGTH = 20_000  # characters that are read to choose the separator
_KNOWN_COLUMN_SCORE = 1000  # against 1 for any column, so that the number of columns only breaks ties
_COMPOUND_FILE, _ZIP_FILE = b"\xd0\xcf\x11\xe0", b"PK\3\4"  # how each kind of file starts
_SAVE_AS = "save it as .xlsx or .csv"


def read_sheets(path: Path, encoding: str | None) -> dict[str, list[Row]]:
    """The rows that hold something, by the name of their sheet."""
    data = read_bytes(path, _MOST_MEGABYTES, "a class list")
    if data.startswith(_COMPOUND_FILE):
        raise HandoutError.of("this is an old Excel file, or it has a password", _SAVE_AS, path)
    return (
        _workbook(data, path)
        if data.startswith(_ZIP_FILE)
        else {"": _separated(decode(data, path, encoding).text, path)}
    )


def too_many_rows(path: Path) -> HandoutError:
    return HandoutError.of(
        f"this is over the limit of {MOST_ROWS:,} rows", "split it into several lists", path
    )


def _separated(text: str, path: Path) -> list[Row]:
    def columns_known(separator: str) -> int:
        reader = csv.reader(StringIO(text[:_SAMPLE_LENGTH]), delimiter=separator, skipinitialspace=True)
        header = find_header([(0, _cleaned(cells)) for cells in reader if any(cells)])
        return header.weight * _KNOWN_COLUMN_SCORE + len(header.titles) if header else 0

    rows = list(islice(_rows(text, max(_SEPARATORS, key=columns_known), path), MOST_ROWS + _ROWS_ABOVE + 1))
    if len(rows) > MOST_ROWS + _ROWS_ABOVE:
        raise too_many_rows(path)
    return rows


def _rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True), 1
        ):
            # A quotation mark that is never closed swallows the rows after it.
            if any(cell.count("\n") > 0 and _swallows_rows(cell, separator, text) for cell in cells):
                raise csv.Error
            if any(cleaned := _cleaned(cells)):
                yield number, cleaned
    except csv.Error as error:
        advice = 'remove the stray " from this row or the next'
        raise HandoutError.of("a quotation mark is never closed", advice, path, max(number, 1)) from error


def _swallows_rows(cell: str, separator: str, text: str) -> bool:
    return text.endswith(cell) or any(line.count(separator) > 1 for line in cell.split("\n")[1:])


def _workbook(data: bytes, path: Path) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    try:
        _refuse_if_large(data, path)
        with warnings.catch_warnings(action="ignore"):
            shown, typed = (load_workbook(BytesIO(data), data_only=results) for results in (True, False))
        visible = (sheet for sheet in shown.worksheets if sheet.sheet_state == "visible")
        return {sheet.title: _sheet_rows(sheet, typed[sheet.title]) for sheet in visible}
    except HandoutError:
        raise
    except Exception as error:  # openpyxl raises errors of every kind on a damaged file
        raise HandoutError.of("this is not an Excel workbook, or it is damaged", _SAVE_AS, path) from error


def _refuse_if_large(data: bytes, path: Path) -> None:
    """Check the limits by looking into the zip, since opening a large workbook takes long."""
    with zipfile.ZipFile(BytesIO(data)) as package:
        if sum(entry.file_size for entry in package.infolist()) > _MOST_MEGABYTES * MEGABYTE:
            message = f"this is over the limit of {_MOST_MEGABYTES} MB, unpacked, or {MOST_ROWS:,} rows"
            raise HandoutError.of(message, "copy the list into a new workbook", path)
        for name in package.namelist():
            rows = package.read(name).split(b"<row ") if "worksheets/" in name else []
            if sum(b"<v>" in row or b"<is>" in row for row in rows) > MOST_ROWS + _ROWS_ABOVE:
                raise too_many_rows(path)


def _sheet_rows(shown: "Worksheet", typed: "Worksheet") -> list[Row]:
    """A formula gives its stored result, or else its own text. A cell merged downwards counts in each row."""
    cells: dict[int, dict[int, str]] = {}
    for (row, column), cell in typed._cells.items():  # iter_rows would fill every gap
        value = shown.cell(row, column).value
        if (value := cell.value if value is None else value) is not None:
            cells.setdefault(row, {})[column] = f"{value:g}" if isinstance(value, float) else tidy(str(value))
    for merged in shown.merged_cells.ranges:
        text = cells.get(merged.min_row, {}).get(merged.min_col, "")
        for row in cells.keys() & range(merged.min_row + 1, merged.max_row + 1):
            cells[row][merged.min_col] = text
    rows = (
        (n, _cleaned([row.get(c, "") for c in range(1, max(row) + 1)])) for n, row in sorted(cells.items())
    )
    return [(number, row) for number, row in rows if any(row)]


def _cleaned(cells: list[str]) -> list[str]:
    """The cells with single spaces, and without the ="…" that some exports put round text."""
    return [" ".join(re.sub(r'^="(.*)"$', r"\1", cell).split()) for cell in cells]
