"""table-structure: a screen reader loses its place in merged and nested cells."""

from handoutkit.rules.faults import Faults, review
from handoutkit.rules.scope import Scope


def check(scope: Scope) -> Faults:
    tables = scope.document.tables
    merged = (table for table in tables if any(cell.span > 1 or cell.spans_rows for cell in table.cells))
    yield from review(merged, "a table has merged cells", "split them if the learner uses a screen reader")
    nested = (table for table in tables if table.flow.kind == "cell")
    yield from review(
        nested, "a table lies inside another", "move it out if the learner uses a screen reader"
    )
