"""table-header: a table of data marks its header row, which then repeats on each page and is read aloud."""

from handoutkit.office.model import Row, Table
from handoutkit.office.text import LONGEST_COLUMN_HEADING, holds_text, is_readable
from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("table-header", Priority.SCREEN)
_HOW = "turn on Repeat Header Rows"
_UNMARKED = RULE.fail("a header row is not marked as one", Remedy(_HOW, by_adapting=True))
_NO_HEADER = RULE.review(
    "a table has no header row", Remedy(f"if it holds data, head each column and {_HOW}")
)


def check(scope: Scope) -> Faults:
    unmarked = dict.fromkeys(with_unmarked_header(scope))
    yield from _UNMARKED.at(unmarked)
    yield from _NO_HEADER.at(table for table in _without_header(scope) if table not in unmarked)


def with_unmarked_header(scope: Scope) -> list[Table]:
    return [table for table in _without_header(scope) if _starts_with_headings(table, scope)]


def _without_header(scope: Scope) -> list[Table]:
    """One row needs none, as LibreOffice drops the mark from it. Nor does one column: it is a list or box."""
    return [
        table
        for table in scope.document.tables
        if len(table.rows) > 1 and len(table.format.columns) > 1 and not table.rows[0].format.header
        if not scope.own.holds_no_data(table)
    ]


def _starts_with_headings(table: Table, scope: Scope) -> bool:
    first, second = table.rows[:2]
    is_simple = len(first.cells) > 1 and not any(cell.spans_rows for cell in first.cells)
    is_short = all(sum(len(p.text) for p in c.flow.paragraphs) <= LONGEST_COLUMN_HEADING for c in first.cells)
    is_full = all(holds_text(cell.flow) for cell in first.cells[1:])
    return is_simple and is_short and is_full and _stands_out(first, scope) and not _stands_out(second, scope)


def _stands_out(row: Row, scope: Scope) -> bool:
    runs = [run for cell in row.cells[1:] for p in cell.flow.paragraphs for run in p.runs if is_readable(run)]
    looks = [run.was for run in runs]
    return bool(looks) and all(x.italic or x.underline or (x.bold and not scope.body_is_bold) for x in looks)
