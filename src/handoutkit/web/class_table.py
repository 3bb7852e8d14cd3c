"""A class list as a table that a helper can correct. The reader of class lists judges each version of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from handoutkit.advice import Control
from handoutkit.names import slug
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.classlist.learners import Learner, Reading, RefusedRow
from handoutkit.readers.classlist.reader import survey_class_list
from handoutkit.readers.classlist.sheet import MOST_ROWS
from handoutkit.readers.classlist.ticks import Settings, is_no
from handoutkit.textfile import tidy
from handoutkit.variant import variant_descriptions
from handoutkit.web.desk import Desk
from handoutkit.web.wording import NAMES, Remark, remark_on

COLUMNS = (
    "name",
    "variant",
    "size",
    "paper",
    "format",
    "colours",
    "font",
    "bold",
    "shapes",
    "braille",
    "notes",
)
FOR_A_JOB = COLUMNS[:-1]  # the notes have been checked, and a job would only say that it ignores them
FIRST_ROW = 2  # as in a spreadsheet, where the first has the headings
UNDECIDED = "?"  # a look that a person must still choose
_IN_A_ROW = {**NAMES, Control.IGNORE_COLUMN: "an empty box for"}


@dataclass
class Row:
    number: int
    cells: dict[str, str] = field(default_factory=dict)
    said: str = ""  # of this row in the file that was loaded, and not to be told from the cells


@dataclass
class Verdict:
    """How a row was understood."""

    learner: Learner | None = None
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def as_workbook(rows: Iterable[Row], columns: Sequence[str] = COLUMNS) -> bytes:
    """Each row keeps its number, which stands for the learner in messages, and if names are hidden."""
    from openpyxl import Workbook

    sheet = (workbook := Workbook()).worksheets[0]
    sheet.title, workbook.properties.creator = "Class", None
    for row in (Row(1, {column: column.capitalize() for column in columns}), *rows):
        for place, column in enumerate(columns, 1):
            if text := tidy(row.cells.get(column, "")).strip():
                sheet.cell(row.number, place, text).data_type = "s"  # even if it starts like a formula
    workbook.save(file := BytesIO())
    return file.getvalue()


def judge(rows: Sequence[Row], desk: Desk) -> dict[int, Verdict]:
    """For each row that is not empty."""
    verdicts = {row.number: Verdict() for row in rows if any(text.strip() for text in row.cells.values())}
    if not verdicts:
        return {}
    with desk.for_a_moment(as_workbook(rows)) as path:
        reading = survey_class_list(path)
    for learner in reading.learners:
        verdicts[learner.row].learner = learner
    for number, verdict in verdicts.items():
        verdict.errors = [*_about(number, reading.errors)]
        verdict.warnings = [*_about(number, reading.warnings)]
    for row in (row for row in rows if row.cells.get("variant") == UNDECIDED):
        verdicts[row.number].errors = [Remark("Choose this learner's look.")]
    return verdicts


def load(path: Path, encoding: str | None, ignored: Sequence[str], desk: Desk) -> tuple[list[Row], list[str]]:
    """The rows, and what was said of the list as a whole. A mistake that no row could correct is raised."""
    reading = survey_class_list(path, encoding, ignored)
    refused = {row.row for row in reading.refused}
    if beyond := [e for e in reading.errors if e.line not in refused and e not in reading.warnings]:
        raise HandoutError(*beyond)
    rows = _numbered(reading)
    verdicts = judge([row for row, _ in rows], desk)
    for row, source in rows:
        verdict = verdicts.get(row.number, Verdict())
        problems = reading.errors if isinstance(source, RefusedRow) else reading.warnings
        # The table must never pass a row that the file itself did not.
        if isinstance(source, RefusedRow) and not verdict.errors:
            row.cells["variant"] = UNDECIDED
        if not (verdict.errors or verdict.warnings):
            row.said = " ".join(remark.what for remark in _about(source.row, problems))
    in_table = {source.row for _, source in rows}
    others = (remark_on(warning) for warning in reading.warnings if warning.line not in in_table)
    return [row for row, _ in rows], [str(remark._replace(file="")) for remark in others]


def _numbered(reading: Reading) -> list[tuple[Row, Learner | RefusedRow]]:
    """Lists that stand side by side share their rows' numbers, so the later learners move down."""
    sources: list[Learner | RefusedRow] = [*reading.learners, *reading.refused]
    rows, number = [], FIRST_ROW - 1
    for source in sorted(sources, key=lambda source: source.row):
        number = max(number + 1, min(source.row, MOST_ROWS))
        rows.append((Row(number, _cells(source)), source))
    return rows


def _cells(source: Learner | RefusedRow) -> dict[str, str]:
    cells = {column: _written(source.settings, column) for column in COLUMNS} | {"name": source.name}
    if slug(cells["variant"]) in variant_descriptions():
        cells["variant"] = slug(cells["variant"])
    if isinstance(source, RefusedRow):
        return cells | {
            "format": _written(source.settings, "format", "medium"),
            "notes": "; ".join(source.notes),
        }
    sizes = [text for role, text in source.settings if role == "size"]  # they agree, or it would be refused
    return cells | {
        "size": sizes[-1] if sizes else "",
        "format": "+".join(source.formats),
        "braille": source.needs.grade or "",
        "bold": "" if is_no(cells["bold"]) else "yes",
        "shapes": "" if is_no(cells["shapes"]) else "yes",
    }


def _written(settings: Settings, *roles: str) -> str:
    return ", ".join(dict.fromkeys(text for role, text in settings if role in roles))


def _about(number: int, problems: Iterable[Problem]) -> Iterator[Remark]:
    """Beside its row, a message need not start with the row's number."""
    for problem in (problem for problem in problems if problem.line == number):
        message = problem.message.removeprefix(f"in row {number}, ")
        yield remark_on(Problem(message, problem.advice), _IN_A_ROW)
