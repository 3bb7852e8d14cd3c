"""The rows of one list → learners. Nobody gets standard print because a need was passed over."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from handoutkit.paper import Paper
from handoutkit.problems import HandoutError, Problem, excerpt
from handoutkit.readers.classlist.export_rows import find_export_rows, may_be_exports_label
from handoutkit.readers.classlist.footnotes import Footnotes
from handoutkit.readers.classlist.headers import NAMES, NEEDS
from handoutkit.readers.classlist.ignoring import or_ignore
from handoutkit.readers.classlist.media import formats_in, is_pageless, unclear_medium
from handoutkit.readers.classlist.meeting import Mention, Verdict
from handoutkit.readers.classlist.mentions import (
    cells_with_needs,
    needs_in,
    needs_in_cell,
    needs_in_name,
)
from handoutkit.readers.classlist.needs import Needs, read_needs, refuse_clashing_ticks, ticked_settings
from handoutkit.readers.classlist.sheet import Row
from handoutkit.readers.classlist.tables import Table
from handoutkit.readers.classlist.ticks import Settings, is_cross, is_no, is_yes, look_in_title, says_nothing
from handoutkit.variant import Variant

STATE_IT = "give the learner a variant or size that meets it"
NOTES = "notes"  # the title of a column that is not read, but is kept with its row

_ADVICE = {
    "moon": "handoutkit cannot make Moon, so see to it apart and remove the row",
    "uncontracted": 'write uncontracted in a column headed "braille"',
    "braille": 'write braille in a column headed "format"',
    "tactile": "give the learner the variant tactile",
    "screen-reader": 'write screen in a column headed "format"',
    "screen": f'write screen in a column headed "format", or {STATE_IT}',
    "colours": f'write the colour in a column headed "paper", or {STATE_IT}',
}
_RECALCULATE = "open the workbook in Excel or LibreOffice, and save it again"
_REMARK = re.compile(
    r"#|([`=_*~-])\1{2,}$|(totals?|number of|generated|printed|exported)(:|\s|$)", re.IGNORECASE
)
_FIGURES = re.compile(r"[\d\s.,:/-]*")


@dataclass(frozen=True)
class Learner:
    row: int
    name: str
    needs: Needs
    cells: Mapping[int, str] = field(default_factory=dict, compare=False, repr=False)
    settings: Settings = field(default=(), compare=False, repr=False)  # what the needs were read from
    notes: list[str] = field(default_factory=list, compare=False, repr=False)  # which may name a need

    @property
    def variant(self) -> Variant:
        return self.needs.variant

    @property
    def paper(self) -> Paper | None:
        return self.needs.paper

    @property
    def formats(self) -> tuple[str, ...]:
        return self.needs.formats

    def lacks(self, mentions: Iterable[Mention]) -> list[Mention]:
        return [mention for mention in mentions if mention.verdict(self.needs) is Verdict.UNMET]


@dataclass(frozen=True)
class RefusedRow(Learner):
    """A row with a mistake. It has no `needs` yet, and its settings are all that is clear of it."""

    unclear: tuple[Problem, ...] = ()  # what is wrong with the rest, which the settings leave out


@dataclass
class Reading:
    """What has been found so far."""

    learners: list[Learner] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    refused: list[RefusedRow] = field(default_factory=list)


class TableReader:
    def __init__(self, table: Table, reading: Reading, footnotes: Footnotes) -> None:
        self._table, self._reading, self._footnotes = table, reading, footnotes
        self._export_rows = find_export_rows(table, self._name)
        self._is_under_header = True  # no learner has come yet
        self._heading: Row | None = None  # such as "Large print:", above the group that is being read

    def read(self) -> None:
        for row in self._table.rows:
            try:
                self._read_row(row)
            except HandoutError as error:
                place = f"in {'hidden ' * row.is_hidden}row {row.number}"
                self._reading.errors += (
                    replace(p, message=f"{place}, {p.message}", line=row.number) for p in error.problems
                )
                self._reading.refused.append(self._as_written(row))

    def _as_written(self, row: Row) -> RefusedRow:
        """Cell by cell, so that one mistake hides neither another nor a need."""
        typed: list[tuple[str, str]] = []
        ticked: list[tuple[str, str]] = []
        unclear: list[Problem] = []
        for column, text in row.cells.items():
            cell = replace(row, cells={column: text})
            try:
                self._refuse_extra_cells(cell)
                typed += self._typed(cell)
                ticked += self._ticked(cell)
            except HandoutError as error:
                unclear += error.problems
        try:
            refuse_clashing_ticks(tuple(ticked), tuple(typed))
        except HandoutError as error:
            unclear += error.problems
        name, settings = self._name(row), (*typed, *ticked)
        return RefusedRow(
            row.number, name, read_needs(()), row.cells, settings, self._notes(name, row), tuple(unclear)
        )

    def _notes(self, name: str, row: Row) -> list[str]:
        table = self._table
        notes = [
            text for column, text in row.cells.items() if table.unread.get(column, "").casefold() == NOTES
        ]
        for _, text, column, mentions in self._mentions(name, row):
            is_read = column in table.roles and text in (name, row.cells.get(column))
            if mentions and not is_read and text not in notes:
                notes.append(text if needs_in(text) else f"{table.label(column)}: {text}")
        return notes

    def _read_row(self, row: Row) -> None:
        name = self._name(row)
        if not name.strip("-–— ") and all(is_no(text) for text in row.cells.values()):
            return  # spare tick boxes under the list, or a row of dashes
        if row.number in self._footnotes.rows:
            self._skip(row)
        elif _is_heading(row, name):
            self._heading = row
            self._skip(row)
        elif self._is_no_learner(row, name):
            if text := next((text for text in row.cells.values() if needs_in(text, is_note=False)), ""):
                message = f'"{excerpt(text)}" names a need, but the row names no learner'
                raise HandoutError.of(message, "put it in the learner's own row, or remove it")
            self._skip(row)
        else:
            self._is_under_header = False
            self._reading.learners.append(self._learner(row, name))

    def _skip(self, row: Row) -> None:
        first = excerpt(next(iter(row.cells.values())))
        message = f'row {row.number}, "{first}", was ignored, as it names no learner'
        self._reading.warnings.append(Problem(message, line=row.number))

    def _name(self, row: Row) -> str:
        found = {role: row.cells[column] for column, role in self._name_columns if column in row.cells}
        roles = ("first", "last") if found.keys() >= {"first", "last"} else NAMES
        return " ".join(found[role] for role in roles if role in found)

    @cached_property
    def _name_columns(self) -> list[tuple[int, str]]:
        """From the right, so that the first of two that give the same part of a name wins."""
        return [(column, role) for column, role in reversed(self._table.roles.items()) if role in NAMES]

    def _is_no_learner(self, row: Row, name: str) -> bool:
        first, *rest = row.cells.values()
        if _REMARK.match(first) and all(map(_FIGURES.fullmatch, rest)):
            return True
        if name:
            return row.number in self._export_rows.sure
        asked = (text for c, text in row.cells.items() if c in self._table.roles or c in self._table.looks)
        if not all(is_no(text) or may_be_exports_label(text) for text in asked):
            return False
        is_only_a_number = first.isdigit() and all(map(is_no, rest))
        return self._is_under_header or is_only_a_number or may_be_exports_label(first)

    def _learner(self, row: Row, name: str) -> Learner:
        table = self._table
        if row.width > table.header.width:
            self._refuse_extra_cells(row)
        if not name:
            raise HandoutError.of("there is no name", "add one, or remove the row")
        typed, ticked = tuple(self._typed(row)), tuple(self._ticked(row))
        refuse_clashing_ticks(ticked, typed)
        self._refuse_unknown_media(typed)
        learner = Learner(
            row.number, name, read_needs(typed + ticked), row.cells, typed + ticked, self._notes(name, row)
        )
        self._refuse_unmet_needs(learner, row)
        if name.startswith("="):
            message = f'the name in row {row.number} is the formula "{excerpt(name)}", with no result stored'
            self._reading.warnings.append(Problem(message, _RECALCULATE, line=row.number))
        if row.number in self._export_rows.unclear:
            message = f'row {row.number}, "{name}", was taken for a learner'
            self._reading.warnings.append(Problem(message, "remove the row if it is none", line=row.number))
        return learner

    def _refuse_extra_cells(self, row: Row) -> None:
        for column, text in row.cells.items():
            if (
                column >= self._table.header.width
                and column not in self._table.ignored
                and not needs_in(text)
            ):
                message = "there are more cells than the header has"
                raise HandoutError.of(message, "put quotation marks round a name with a comma")

    def _refuse_unknown_media(self, typed: Settings) -> None:
        """Where others have braille or a screen, an unknown word may be either. A look is checked later."""
        for text in (text for role, text in typed if role == "medium" and self._has_pageless_media):
            if not (formats_in(text) or needs_in(text) or text.casefold() in ("standard", "regular")):
                raise unclear_medium(text)

    @cached_property
    def _has_pageless_media(self) -> bool:
        columns = (column for column, role in self._table.roles.items() if role == "medium")
        return any(is_pageless(text) for column in columns for text in self._table.texts(column))

    def _typed(self, row: Row) -> Iterator[tuple[str, str]]:
        for column, role in self._table.roles.items():
            if role in NEEDS and not says_nothing(text := self._need_cell(row, column)):
                yield role, text

    def _ticked(self, row: Row) -> Settings:
        return tuple(
            setting
            for column, settings in self._table.looks.items()
            if (text := self._need_cell(row, column))
            for setting in ticked_settings(self._table.label(column), settings, text)
        )

    def _need_cell(self, row: Row, column: int) -> str:
        text = row.cells.get(column, "")
        if text.startswith("="):
            message = f"the formula under {self._table.label(column)} has no result stored"
            raise HandoutError.of(message, _RECALCULATE)
        if text.casefold() == "o" and column in self._crossed:
            message = f'"{text}" under {self._table.label(column)} could mean yes or no'
            raise HandoutError.of(message, "write yes, or leave it empty")
        return "" if text and is_cross(text) and self._has_ticks else text

    @cached_property
    def _has_ticks(self) -> bool:
        columns = [*self._table.looks, *(c for c, role in self._table.roles.items() if role in NEEDS)]
        return any(is_yes(text) for column in columns for text in self._table.texts(column))

    @cached_property
    def _crossed(self) -> set[int]:
        """Columns that are ticked with an x. In those, O may be a nought rather than "oui"."""
        table = self._table
        return {c for c in (*table.looks, *table.roles) if any(text in "xX×1" for text in table.texts(c))}

    def _refuse_unmet_needs(self, learner: Learner, row: Row) -> None:
        doubt = None
        for where, text, column, mentions in self._mentions(learner.name, row):
            if all(mention.verdict(learner.needs) is Verdict.MET for mention in mentions):
                continue
            label = self._table.label(column)
            if not (unmet := learner.lacks(mentions)):
                gets = learner.variant.describe() if learner.needs.is_stated else "standard print"
                message = f'row {row.number} gets {gets}, though it has "{excerpt(text)}" {where}'
                doubt = Problem(message, or_ignore(STATE_IT, label), line=row.number)
                continue
            kinds = {mention.kind for mention in unmet}
            advice = next((advice for kind, advice in _ADVICE.items() if kind in kinds), STATE_IT)
            message = f'"{excerpt(text)}" {where} looks like a need that the handouts would not meet'
            raise HandoutError.of(message, or_ignore(advice, label))
        self._reading.warnings += [doubt] if doubt else []

    @cached_property
    def _searched(self) -> dict[int, str]:
        """These are read in part: "Arial 24" passes for a font's name, and "large print" for paper."""
        table, partly_read = self._table, ("font", "format", "medium")
        return table.unread | {c: table.title(c) for c, role in table.roles.items() if role in partly_read}

    def _mentions(self, name: str, row: Row) -> Iterator[tuple[str, str, int, frozenset[Mention]]]:
        """Wherever a need may be named that is not read: the place, the text, its column and the needs."""
        table = self._table
        for column, mentions in cells_with_needs(row.cells, self._searched):
            label = table.label(column)
            place = f'under "{label}"' if table.title(column) else f"in column {label}"
            yield place, row.cells[column], column, mentions
        for column, text in row.comments.items():
            if column not in table.ignored:
                yield "in a comment", text, column, needs_in(text)
        if (column := self._name_columns[-1][0]) not in table.ignored:
            yield "in the name", name, column, needs_in_name(name)
        for column, note in self._footnotes.of(row):
            if column not in table.ignored:
                yield (
                    f"in its footnote in row {note.row.number}",
                    note.text,
                    column,
                    needs_in_cell("", note.text),
                )
        if self._heading:
            ((column, text),) = self._heading.cells.items()
            if column not in table.ignored:
                yield (
                    f"above it in row {self._heading.number}",
                    text,
                    column,
                    needs_in_cell("", text.rstrip(": ")),
                )


def _is_heading(row: Row, name: str) -> bool:
    """Whether it stands above a group, as "Boys:" or "Large print" does."""
    if len(row.cells) > 1:
        return False
    (text,) = row.cells.values()
    return text.endswith(":") or (text == name and bool(look_in_title(text)) and bool(needs_in(text)))
