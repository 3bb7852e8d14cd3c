"""table-header: a table of data marks its header row, which then repeats on each page and is read aloud."""

from handoutkit.office.model import Row, Table
from handoutkit.rules.faults import ADAPT_IT, Faults, fail, fixed, review
from handoutkit.rules.scope import Scope
from handoutkit.rules.text import holds_text, is_readable

_HOW = "turn on Repeat Header Rows"
_LONGEST_HEADING = 60  # characters


def check(scope: Scope) -> Faults:
    tables = _without_header(scope)
    headed = dict.fromkeys(table for table in tables if _starts_with_headings(table, scope))
    yield from fail(headed, "a header row is not marked as one", f"{_HOW}; {ADAPT_IT}")
    others = (table for table in tables if table not in headed)
    yield from review(others, "a table has no header row", f"if it holds data, head each column and {_HOW}")


def fix(scope: Scope) -> Faults:
    tables = [table for table in _without_header(scope) if _starts_with_headings(table, scope)]
    for table in tables:
        table.rows[0].format = table.rows[0].format._replace(header=True)
    yield from fixed(tables, "marked the header row")


def _without_header(scope: Scope) -> list[Table]:
    """LibreOffice drops the mark from a table of one row, and one column is a list or a box."""
    return [
        table
        for table in scope.document.tables
        if len(table.rows) > 1 and len(table.format.columns) > 1 and not table.rows[0].format.header
        if not scope.is_piece(table)
    ]


def _starts_with_headings(table: Table, scope: Scope) -> bool:
    first, second = table.rows[:2]
    is_simple = len(first.cells) > 1 and not any(cell.spans_rows for cell in first.cells)
    is_short = all(sum(len(p.text) for p in c.flow.paragraphs) <= _LONGEST_HEADING for c in first.cells)
    is_full = all(holds_text(cell.flow) for cell in first.cells[1:])
    return is_simple and is_short and is_full and _stands_out(first, scope) and not _stands_out(second, scope)


def _stands_out(row: Row, scope: Scope) -> bool:
    runs = [run for cell in row.cells[1:] for p in cell.flow.paragraphs for run in p.runs if is_readable(run)]
    looks = [run.was for run in runs]
    return bool(looks) and all(x.italic or x.underline or (x.bold and not scope.body_is_bold) for x in looks)
