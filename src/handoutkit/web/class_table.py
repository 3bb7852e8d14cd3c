"""A class list as a table that a helper can correct. The reader of class lists judges each version of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from handoutkit.advice import Control
from handoutkit.handouts.origins import edition_of
from handoutkit.names import folded
from handoutkit.problems import HandoutError, Problem
from handoutkit.readers.classlist.learners import NOTES, Learner, Reading, RefusedRow
from handoutkit.readers.classlist.reader import survey_class_list
from handoutkit.readers.classlist.rewriting import COLUMNS, cells_of
from handoutkit.readers.classlist.sheet import MOST_ROWS
from handoutkit.textfile import tidy
from handoutkit.web.desk import Desk
from handoutkit.web.wording import NAMES, PageRemark, remark_on, remarks_on, what_they_get

FOR_A_JOB = [c for c in COLUMNS if c != NOTES]  # which are checked by then, and a job would say it ignores
FIRST_ROW = 2  # as in a spreadsheet, where the first has the headings
HELD, CHECKED = "held", "checked"
_IN_A_ROW = {**NAMES, Control.IGNORE_COLUMN: "an empty box for"}


@dataclass
class TableRow:
    number: int
    cells: dict[str, str] = field(default_factory=dict)
    said: str = ""  # of this row in the file that was loaded, and not to be told from the cells
    hold: str = ""  # HELD until a person has CHECKED the row, if its cells cannot show what was wrong


@dataclass
class RowVerdict:
    """How a row was understood."""

    learner: Learner | None = None
    errors: list[PageRemark] = field(default_factory=list)
    warnings: list[PageRemark] = field(default_factory=list)


def as_workbook(rows: Iterable[TableRow], columns: Sequence[str] = COLUMNS) -> bytes:
    """Each row keeps its number, which stands for the learner in messages, and if names are hidden."""
    from openpyxl import Workbook

    sheet = (workbook := Workbook()).worksheets[0]
    sheet.title, workbook.properties.creator = "Class", None
    for row in (TableRow(1, {column: column.capitalize() for column in columns}), *rows):
        for place, column in enumerate(columns, 1):
            if text := tidy(row.cells.get(column, "")).strip():
                sheet.cell(row.number, place, text).data_type = "s"  # even if it starts like a formula
    workbook.save(file := BytesIO())
    return file.getvalue()


def edition_of_table(rows: Iterable[TableRow]) -> str:
    """It differs when any cell does."""
    cells = [(row.hold == HELD, [row.cells.get(column, "").strip() for column in COLUMNS]) for row in rows]
    return edition_of(cells)


def judge(rows: Sequence[TableRow], desk: Desk) -> dict[int, RowVerdict]:
    """For each row that is not empty."""
    verdicts = {row.number: RowVerdict() for row in rows if any(text.strip() for text in row.cells.values())}
    if not verdicts:
        return {}
    with desk.for_a_moment(as_workbook(rows)) as path:
        reading = survey_class_list(path)
    for learner in reading.learners:
        verdicts[learner.row].learner = learner
    for number, verdict in verdicts.items():
        verdict.errors = [*_about(number, reading.errors)]
        verdict.warnings = [*_about(number, reading.warnings)]
        if not (verdict.learner or verdict.errors):
            verdict.errors = [
                PageRemark("This is not taken for a learner.", "Type a name, or remove the row.")
            ]
    first_rows: dict[str, int] = {}
    for learner in reading.learners:
        if (first := first_rows.setdefault(folded(learner.name), learner.row)) != learner.row:
            verdicts[learner.row].warnings.append(PageRemark(f"Row {first} has this name too."))
    for row in (row for row in rows if row.hold == HELD and row.number in verdicts):
        verdicts[row.number].errors.append(PageRemark("Check this row, then tick the box."))
    return verdicts


def load(
    path: Path, encoding: str | None, ignored: Sequence[str], desk: Desk
) -> tuple[list[TableRow], list[str]]:
    """The rows, and what was said of the list as a whole. A mistake that no row could correct is raised."""
    reading = survey_class_list(path, encoding, ignored)
    refused = {row.row for row in reading.refused}
    if beyond := [e for e in reading.errors if e.line not in refused and e not in reading.warnings]:
        raise HandoutError(*beyond)
    rows = _numbered(reading)
    verdicts = judge([row for row, _ in rows], desk)
    for row, source in rows:
        _hold_unless_the_same(row, source, verdicts.get(row.number, RowVerdict()), reading)
    in_table = {source.row for _, source in rows}
    others = (remark_on(warning) for warning in reading.warnings if warning.line not in in_table)
    return [row for row, _ in rows], [str(remark._replace(file="")) for remark in others]


def _numbered(reading: Reading) -> list[tuple[TableRow, Learner]]:
    """Lists that stand side by side share their rows' numbers, so the later learners move down."""
    rows, number = [], FIRST_ROW - 1
    for source in sorted([*reading.learners, *reading.refused], key=lambda source: source.row):
        number = max(number + 1, min(source.row, MOST_ROWS))
        rows.append((TableRow(number, cells_of(source)), source))
    return rows


def _hold_unless_the_same(row: TableRow, source: Learner, verdict: RowVerdict, reading: Reading) -> None:
    """The table must never pass what the file did not, nor give anything else than the file asks for."""
    if not isinstance(source, RefusedRow):
        said = [remark for remark in _about(source.row, reading.warnings) if remark not in verdict.warnings]
        if verdict.learner and verdict.learner.needs != source.needs:
            said, row.hold = [PageRemark(f"It asks for this: {what_they_get(source)}")], HELD
    elif source.unclear or not verdict.errors:
        said, row.hold = remarks_on(source.unclear) or [*_about(source.row, reading.errors)], HELD
    else:
        said = []
    row.said = " ".join(remark.what for remark in said)


def _about(number: int, problems: Iterable[Problem]) -> Iterator[PageRemark]:
    """Beside its row, a message need not start with the row's number."""
    for problem in (problem for problem in problems if problem.line == number):
        message = problem.message.removeprefix(f"in row {number}, ")
        yield remark_on(Problem(message, problem.advice), _IN_A_ROW)
