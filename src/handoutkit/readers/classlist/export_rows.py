"""The rows that gradebooks and registers add to a list, such as "Points Possible"."""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from handoutkit.readers.classlist.sheet import Row
from handoutkit.readers.classlist.tables import Table
from handoutkit.readers.classlist.ticks import is_no
from handoutkit.readers.classlist.wording import folded

_LABEL = re.compile(
    r"(?:(?:max\.|maximum|possible|total|available) (?:points|marks?|score|grade)|max (?:points|score|grade)"
    r"|(?:points|marks) (?:possible|available)|maximum|minimum|out of|due dates?|dates? due"
    r"|weighting|category"
    r"|(?:class|overall|group) (?:average|mean|median)|average"
    r"|manual posting|muted|\(?read only\)?|student, test|maximale punkt\w+|hochstpunktzahl|durchschnitt"
    r"|mittelwert|datum"
    r"|moyenne(?: de (?:la )?classe)?|bareme|coefficient|points possibles|mogliche punkte|puntos posibles"
    r"|promedio):?"
)
_LABEL_OR_NAME = re.compile(r"max marks?|marks|points|due|dates?|weights?|mean|median")


class ExportRows(NamedTuple):
    """By their numbers. Those that are `unclear` count as learners, since a spare folder harms nobody."""

    sure: set[int]
    unclear: set[int]


def is_exports_label(text: str) -> bool:
    """Nobody is called so."""
    return bool(_LABEL.fullmatch(folded(text)))


def may_be_exports_label(text: str) -> bool:
    return is_exports_label(text) or bool(_LABEL_OR_NAME.fullmatch(folded(text)))


def find_export_rows(table: Table, name_of: Callable[[Row], str]) -> ExportRows:
    """Marks may be a name. An export's row is at either end, holds figures, and lacks what learners have."""

    def is_apart(row: Row) -> bool:
        return not (name := name_of(row)) or may_be_exports_label(name)

    sure = {row.number for row in table.rows if is_exports_label(name_of(row))}
    ends = [*takewhile(is_apart, table.rows), *takewhile(is_apart, reversed(table.rows))]
    suspects = [
        row for row in ends if row.number not in sure and _holds_only_figures(table, row, name_of(row))
    ]
    filled = [set(row.cells) for row in table.rows if not is_apart(row)] if suspects else []
    common = set.intersection(*filled) & table.unread.keys() if filled else set()
    sure |= {row.number for row in suspects if not common <= row.cells.keys()}
    return ExportRows(sure, {row.number for row in suspects} - sure)


def _holds_only_figures(table: Table, row: Row, name: str) -> bool:
    others = {column: text for column, text in row.cells.items() if text != name and not is_no(text)}
    return bool(name and others) and all(
        column not in table.roles and column not in table.looks and any(map(str.isdigit, text))
        for column, text in others.items()
    )
