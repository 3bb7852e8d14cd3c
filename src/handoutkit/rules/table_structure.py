"""table-structure: a screen reader loses its place in merged and nested cells."""

from handoutkit.rules.faults import Faults, Priority, Remedy, Rule
from handoutkit.rules.scope import Scope

RULE = Rule("table-structure", Priority.SCREEN)
_MERGED = RULE.review("a table has merged cells", Remedy("split them if the learner uses a screen reader"))
_NESTED = RULE.review(
    "a table lies inside another", Remedy("move it out if the learner uses a screen reader")
)


def check(scope: Scope) -> Faults:
    tables = scope.document.tables
    yield from _MERGED.at(t for t in tables if any(cell.span > 1 or cell.spans_rows for cell in t.cells))
    yield from _NESTED.at(table for table in tables if table.flow.kind == "cell")
