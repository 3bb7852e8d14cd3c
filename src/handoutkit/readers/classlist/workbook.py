"""An Excel workbook as sheets.

openpyxl would build every cell of every sheet and merged range, or else leave out what is hidden and merged.
"""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape

from handoutkit.problems import HandoutError
from handoutkit.readers.classlist.headers import class_sheet
from handoutkit.readers.classlist.number_formats import shown
from handoutkit.readers.classlist.sheet import (
    EXCELS_COLUMNS,
    MOST_MEGABYTES,
    MOST_ROWS,
    SAVE_AS,
    Row,
    Sheet,
    cleaned,
    too_many_rows,
)
from handoutkit.readers.classlist.workbook_parts import (
    Allowance,
    Element,
    TooLargeError,
    elements,
    is_set,
    links,
    name_of,
    text_of,
)
from handoutkit.textfile import MEGABYTE, tidy

# Megabytes that are read, unpacked. All sheets share the first, and the list's own may then take the next,
# which is enough for any sheet of 20 MB, however short its cells.
_FIRST_LOOK, _LIST_SHEET, _SHARED_TEXT, _SETTINGS = 8, 104, 96, 32
_LEAST_LOOK = 160 * 1024  # bytes, to reach a sheet's header however many sheets there are
_MOST_CELLS = "1,700,000"  # what that comes to
_TEXT_COST = 4  # for each character, so that a sheet holds little more than a CSV file
_REPEATS_PER_BYTE = 8  # characters of a text that has been read before, and is quick to read again
_CELL_COST = 32  # bytes, for more work on a cell: to copy it, or to set out a number by a short format
# Setting out is slow, and only names and codes need it. Past so many numbers, only the first columns get it.
_MOST_SET_OUT, _COLUMNS_SET_OUT = 100_000, 20
_FORMATS = {**BUILTIN_FORMATS, 14: "yyyy-mm-dd"}  # 14 is each computer's own way of writing a date


def read_workbook(data: bytes, path: Path) -> list[Sheet]:
    """The sheet with the class list is whole. Of any other that is large, only the top is read."""
    try:
        book = _Workbook(ZipFile(BytesIO(data)))
        share = max(_FIRST_LOOK * MEGABYTE / len(book.tabs), _LEAST_LOOK)
        sheets = [book.sheet(name, Allowance(share)) for name in book.tabs]
        chosen = class_sheet(sheets)
        if chosen and not chosen.is_whole:
            whole = book.sheet(chosen.name, Allowance(_LIST_SHEET * MEGABYTE))
            if not whole.is_whole:
                raise too_many_rows(path) if len(whole.rows) > MOST_ROWS else TooLargeError
            return [whole if sheet is chosen else sheet for sheet in sheets]
        return sheets
    except HandoutError:
        raise
    except TooLargeError:
        message = f"this is over the limit of about {_MOST_CELLS} cells, or {MOST_MEGABYTES} MB of text"
        raise HandoutError.of(message, "copy the list's own cells into a new workbook", path) from None
    except Exception as error:  # a damaged zip or damaged XML raises errors of every kind
        raise HandoutError.of("this is not an Excel workbook, or it is damaged", SAVE_AS, path) from error


class _Workbook:
    def __init__(self, package: ZipFile) -> None:
        self._package, self._settings = package, Allowance(_SETTINGS * MEGABYTE)
        main = dict(links(package, "", self._settings).values())["officeDocument"]
        parts = links(package, main, self._settings)
        self._epoch = WINDOWS_EPOCH
        self.tabs: dict[str, tuple[str, bool]] = {}  # each sheet's part, and whether it is hidden
        for element in elements(package, main, self._settings, "sheet", "workbookPr"):
            if is_set(element, "date1904"):
                self._epoch = MAC_EPOCH
            for kind, part in (parts[id] for key, id in element.items() if key.endswith("}id")):
                if kind == "worksheet":
                    self.tabs[element.get("name", "")] = part, element.get("state", "visible") != "visible"
        by_kind = {kind: part for kind, part in parts.values() if part in package.NameToInfo}
        self._formats = list(self._number_formats(by_kind["styles"])) if "styles" in by_kind else []
        self._set_out = 0
        self._texts: list[str] = []
        self._plain_texts: dict[int, str] = {}
        self._texts_allowance = Allowance(_SHARED_TEXT * MEGABYTE)
        self._unread_texts = elements(package, by_kind.get("sharedStrings", ""), self._texts_allowance, "si")

    def sheet(self, name: str, allowance: Allowance) -> Sheet:
        part, is_hidden = self.tabs[name]
        rows: list[Row] = []
        hidden_columns: set[int] = set()
        number, is_whole = 0, False
        with suppress(TooLargeError):
            for element in elements(self._package, part, allowance, "row", "col", "mergeCell"):
                if (kind := name_of(element)) == "row":
                    number = int(float(element.get("r", number + 1)))
                    if len(element) and (cells := self._cells(element, allowance)):
                        rows.append(Row(number, cells, _is_hidden(element, "ht")))
                    if len(rows) > MOST_ROWS:
                        raise TooLargeError
                elif kind == "mergeCell":
                    _fill_down(rows, element.get("ref", ""), allowance)
                elif _is_hidden(element, "width"):
                    columns = range(int(element.get("min", 1)) - 1, int(element.get("max", 1)))[
                        :EXCELS_COLUMNS
                    ]
                    allowance.spend(len(columns))
                    hidden_columns.update(columns)
            self._add_comments(part, rows, allowance)
            is_whole = True
        rows = [replace(row, cells=dict(sorted(row.cells.items()))) for row in rows]
        return Sheet(rows, name, is_hidden, frozenset(hidden_columns), is_whole)

    def _cells(self, row: Element, allowance: Allowance) -> dict[int, str]:
        cells, column = {}, -1
        for cell in row:
            place = cell.get("r")
            column = column_index_from_string(place.rstrip("0123456789")) - 1 if place else column + 1
            if len(cell) and (text := self._text(cell, column, allowance)):
                cells[column] = text
        return cells

    def _text(self, cell: Element, column: int, allowance: Allowance) -> str:
        """A formula gives its stored result, or else its own text."""
        kind, parts = cell.get("t", "n"), {name_of(part): part for part in cell}
        value = parts["v"].text if "v" in parts else None
        if "is" in parts:
            text = text_of(parts["is"])
        elif not value:
            has_result = kind == "str" and "v" in parts
            text = f"={parts['f'].text or ''}" if "f" in parts and not has_result else ""
        elif kind == "n":
            return self._number(float(value), int(cell.get("s") or 0), column, allowance)
        elif kind == "b":
            return "FALSE" if value in ("0", "false") else "TRUE"
        elif kind == "s":
            return self._shared_text(int(value), allowance)
        else:
            text = value
        allowance.spend(len(text) * _TEXT_COST)
        return _plain(text)

    def _number(self, value: float, style: int, column: int, allowance: Allowance) -> str:
        is_set_out = style < len(self._formats) and (
            column < _COLUMNS_SET_OUT or self._set_out < _MOST_SET_OUT
        )
        code = self._formats[style] if is_set_out else "General"
        if code != "General":
            self._set_out += 1
            allowance.spend(_CELL_COST + len(code) * 2)
        return shown(value, code, self._epoch)

    def _shared_text(self, index: int, allowance: Allowance) -> str:
        """Texts are kept in one list for all the sheets, which is read only as far as it is needed."""
        if (text := self._plain_texts.get(index)) is not None:
            allowance.spend(len(text) // _REPEATS_PER_BYTE)
            return text
        while index >= len(self._texts):
            if (element := next(self._unread_texts, None)) is None:
                raise TooLargeError if self._texts_allowance.left < 0 else IndexError
            self._texts.append(text_of(element))
        allowance.spend(len(self._texts[index]) * _TEXT_COST)
        return self._plain_texts.setdefault(index, _plain(self._texts[index]))

    def _number_formats(self, part: str) -> Iterator[str]:
        """One for each style of cell."""
        codes = dict(_FORMATS)
        for element in elements(self._package, part, self._settings, "numFmt", "xf"):
            number, parent = int(element.get("numFmtId", 0)), name_of(next(element.iterancestors()))
            if parent == "numFmts":
                codes[number] = element.get("formatCode", "General")
            elif parent == "cellXfs":
                yield codes.get(number, "General")

    def _add_comments(self, part: str, rows: list[Row], allowance: Allowance) -> None:
        """Excel stores a copy of each threaded comment among these too."""
        by_number = {row.number: row for row in rows}
        if comments := dict(links(self._package, part, allowance).values()).get("comments"):
            for comment in elements(self._package, comments, allowance, "comment"):
                number, column = coordinate_to_tuple(comment.get("ref", ""))
                text = text_of(comment[0])
                allowance.spend(len(text) * _TEXT_COST)
                if number in by_number:
                    by_number[number].comments[column - 1] = _plain(text)


def _plain(text: str) -> str:
    return cleaned(
        text if text.isascii() and text.isprintable() and "_x" not in text else tidy(unescape(text))
    )


def _is_hidden(element: Element, extent: str) -> bool:
    return is_set(element, "hidden") or element.get(extent) == "0"


def _fill_down(rows: list[Row], merged: str, allowance: Allowance) -> None:
    """A cell that is merged downwards counts in each row that holds something."""
    first, _, last = merged.partition(":")
    (top, left), (bottom, _) = coordinate_to_tuple(first), coordinate_to_tuple(last or first)
    start, stop = (bisect_right(rows, number, key=attrgetter("number")) for number in (top, bottom))
    if start and rows[start - 1].number == top and (text := rows[start - 1].cells.get(left - 1)):
        allowance.spend((stop - start) * (_CELL_COST + len(text) // _REPEATS_PER_BYTE))
        for row in rows[start:stop]:
            row.cells[left - 1] = text
