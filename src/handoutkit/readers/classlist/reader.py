"""Class list → learners. Nobody is ever given standard print because a need was not understood."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.classlist.footnotes import Footnotes
from handoutkit.readers.classlist.headers import NAMES, class_sheet, find_header
from handoutkit.readers.classlist.ignoring import Ignored
from handoutkit.readers.classlist.learners import Learner, Reading, TableReader
from handoutkit.readers.classlist.separated import read_separated
from handoutkit.readers.classlist.sheet import MOST_LEARNERS, MOST_MEGABYTES, SAVE_AS, Sheet, too_many_rows
from handoutkit.readers.classlist.surroundings import check_other_sheets, check_titles
from handoutkit.readers.classlist.tables import Table, find_tables, holds_other_people
from handoutkit.textfile import decode, read_bytes

_COMPOUND_FILE, _ZIP_FILE = b"\xd0\xcf\x11\xe0", b"PK\3\4"  # how each kind of file starts
_MOST_NAMED = 50  # columns or rows in one warning


@dataclass(frozen=True)
class ClassList:
    learners: tuple[Learner, ...]
    warnings: tuple[Problem, ...]


def read_class_list(path: Path, encoding: str | None = None, ignore_columns: Iterable[str] = ()) -> ClassList:
    """Read a file, or raise an error that lists every mistake in it."""
    reading = survey_class_list(path, encoding, ignore_columns)
    if reading.errors:
        raise HandoutError(*reading.errors)
    return ClassList(tuple(reading.learners), tuple(reading.warnings))


def survey_class_list(path: Path, encoding: str | None = None, ignore_columns: Iterable[str] = ()) -> Reading:
    """All that can be understood, beside the mistakes. Only a file that cannot be opened raises an error."""
    sheets, warnings = _read_sheets(path, encoding)
    try:
        reading = _read_learners(sheets, ignore_columns, path)
    except HandoutError as error:
        reading = Reading(errors=list(error.problems))
    errors = (*reading.errors, *warnings) if reading.errors else ()  # a wrong code page may be their cause
    reading.errors = [replace(error, file=str(path)) for error in errors]
    found = (replace(warning, file=str(path)) for warning in (*warnings, *reading.warnings))
    reading.warnings = list(dict.fromkeys(found))
    return reading


def _read_sheets(path: Path, encoding: str | None) -> tuple[list[Sheet], tuple[Problem, ...]]:
    data = read_bytes(path, MOST_MEGABYTES, "a class list")
    if data.startswith(_COMPOUND_FILE):
        raise HandoutError.of("this is an old Excel file, or it has a password", SAVE_AS, path)
    if data.startswith(_ZIP_FILE):
        from handoutkit.readers.classlist.workbook import read_workbook

        return read_workbook(data, path), ()
    text, warnings = decode(data, path, encoding)
    return [read_separated(text, path)], warnings


def _read_learners(sheets: Sequence[Sheet], ignore_columns: Iterable[str], path: Path) -> Reading:
    if not ((sheet := class_sheet(sheets)) and (header := find_header(sheet.rows))):
        raise _no_list(sheets)
    others = [other for other in sheets if other is not sheet]
    headers = [header, *filter(None, (find_header(other.rows) for other in others))]
    titles = [*(title for h in headers for title in h.row.cells.values()), *(other.name for other in others)]
    ignored = Ignored(
        ignore_columns, titles, set().union(*(row.cells.keys() | row.comments for row in sheet.rows))
    )
    tables = find_tables(sheet.rows, header, ignored)
    if sum(len(table.rows) for table in tables) > MOST_LEARNERS:
        raise too_many_rows(path)
    reading = Reading(errors=[mistake for table in tables for mistake in table.mistakes])
    reading.warnings += _unread_columns(tables)
    footnotes = Footnotes(sheet.rows)
    for table in tables:
        TableReader(table, reading, footnotes).read()
    if not (reading.learners or reading.errors):
        raise HandoutError.of("the list has no learners", "add a row for each one under the header")
    check_titles(sheet, tables[0], reading, ignored)
    check_other_sheets(others, tables[0], reading, ignored)
    reading.warnings += _hidden(sheet, tables, reading.learners)
    return reading


def _no_list(sheets: Sequence[Sheet]) -> HandoutError:
    if hidden := next((sheet for sheet in sheets if find_header(sheet.rows)), None):
        return HandoutError.of(f'the only list is on the hidden sheet "{hidden.name}"', "unhide that sheet")
    return HandoutError.of('no column is headed "name"', "add a first row such as name,variant,size")


def _unread_columns(tables: Sequence[Table]) -> Iterator[Problem]:
    """One without a title is named if it holds words, which may be names. So is a spare one for names."""
    labels: list[str] = []
    for table in tables:
        for column, title in table.unread.items():
            if title or any(any(map(str.isalpha, text)) for text in table.texts(column)):
                labels.append(table.label(column) if title else f"column {table.label(column)}")
        first, *spare = [column for column, role in table.roles.items() if role == "name"] or [0]
        labels += (table.label(c) for c in spare[:_MOST_NAMED] if holds_other_people(table, c, first))
    if labels:
        yield Problem(f"these columns were ignored: {_listed(labels)}")


def _hidden(sheet: Sheet, tables: Sequence[Table], learners: Sequence[Learner]) -> Iterator[Problem]:
    """What is hidden is read all the same, since a filter may hide a learner who is in the class."""
    rows = {row.number for row in sheet.rows if row.is_hidden}
    if hidden := [f"row {learner.row} ({learner.name})" for learner in learners if learner.row in rows]:
        message = f"these hidden rows get handouts too: {_listed(hidden)}"
        yield Problem(message, "delete the row of anyone who has left")
    columns = [
        table.label(column)
        for table in tables
        for column in (*(c for c, role in table.roles.items() if role not in NAMES), *table.looks)
        if column in sheet.hidden_columns and any(table.texts(column))
    ]
    if columns:
        message = f"these hidden columns were read too: {_listed(columns)}"
        yield Problem(message, "delete any that are out of date")


def _listed(names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = len(distinct) - _MOST_NAMED
    return ", ".join(distinct[:_MOST_NAMED]) + (f", and {more:,} more" if more > 0 else "")
