"""Marking the first row of a table as its header, where it looks like one."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.estimate.tables import can_repeat
from handoutkit.rules.table_header import RULE, with_unmarked_header

_MARKED = RULE.fixed("marked the header row")


def mark_header_rows(draft: Draft) -> Changes:
    tables = [t for t in with_unmarked_header(draft) if can_repeat(t.rows[0], t.flow.page, draft.ruler)]
    for table in tables:
        table.rows[0].format = table.rows[0].format._replace(header=True)
    return _MARKED.at(tables)
