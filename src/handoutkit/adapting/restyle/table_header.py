"""Marking the first row of a table as its header, where it looks like one."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.rules.table_header import RULE, with_unmarked_header

_MARKED = RULE.fixed("marked the header row")


def mark_header_rows(draft: Draft) -> Changes:
    """In a file of ours that keeps its size, a header is unmarked only if it is too tall to repeat."""
    tables = [] if draft.document.stamp and draft.growth == 1 else with_unmarked_header(draft)
    for table in tables:
        table.rows[0].format = table.rows[0].format._replace(header=True)
    return _MARKED.at(tables)
