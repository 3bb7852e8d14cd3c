"""Marks such as the star in "Ana*", and the rows that say what they mean."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from handoutkit.readers.classlist.mentions import needs_in
from handoutkit.readers.classlist.sheet import Row

_MARK = r"\*+|[†‡§^+#]+|[¹²³⁴-⁹]|\(\d\)|\[\d\]"
_CODE = r"[A-Z]{1,3}"  # as in "L = large print"
_KEY = re.compile(rf"(?:\w+ ?: ?)?(?={_MARK}|{_CODE} ?=)")  # as in "Key: * large print"
_ENTRY = re.compile(rf"(?:^|(?<=[ ,;]))({_MARK}|{_CODE}(?= ?=))")
_BORNE = re.compile(
    rf"(?<=[\w.) ])(?:{_MARK})(?=$|[ ,*†‡])|^(?:{_MARK})(?=\w|$)"
    rf"|^{_CODE}$|(?<=\(){_CODE}(?=\))"
)
_MARKED_NAME = re.compile(rf"(?:{_MARK})[A-ZÀ-Þ]\S*(?: [A-ZÀ-Þ]\S*)*")  # as in "*Ana Ruiz"
_MOST_CELLS = 3  # in a row of footnotes
_LONGEST_MARKED = 100  # characters of a cell in which a mark is sought


class Footnote(NamedTuple):
    row: Row
    text: str


class Footnotes:
    """A row is a footnote only if another bears its mark, since stars may also be bullets."""

    def __init__(self, rows: Iterable[Row]) -> None:
        entries = [(row, dict(_entries(row))) for row in rows]
        notes = {mark: Footnote(row, text) for row, found in entries for mark, text in found.items()}
        bearers = (row for row, found in entries if notes and not found)
        borne = {mark for row in bearers for _, mark in _marks(row)}
        self._by_mark = {mark: note for mark, note in notes.items() if mark in borne}
        self.rows = {row.number for row, found in entries if found.keys() & borne}

    def of(self, row: Row) -> Iterator[tuple[int, Footnote]]:
        """With the column that bears its mark."""
        if self._by_mark:
            yield from (
                (column, self._by_mark[mark]) for column, mark in _marks(row) if mark in self._by_mark
            )


def _entries(row: Row) -> Iterator[tuple[str, str]]:
    if len(row.cells) <= _MOST_CELLS and (key := _KEY.match(text := " ".join(row.cells.values()))):
        first, *_ = row.cells.values()
        if _MARKED_NAME.fullmatch(first) and not needs_in(first):
            return
        _, *parts = _ENTRY.split(text[key.end() :])
        for mark, meaning in zip(parts[::2], parts[1::2], strict=True):
            if meaning := meaning.strip(" =:-–,;"):
                yield mark, meaning


def _marks(row: Row) -> Iterator[tuple[int, str]]:
    for column, text in row.cells.items():
        if len(text) <= _LONGEST_MARKED:
            yield from ((column, mark) for mark in _BORNE.findall(text))
