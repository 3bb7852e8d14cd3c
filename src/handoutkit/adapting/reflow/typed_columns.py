"""Columns typed with runs of tabs, as in a matching exercise, get real stops or become a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import (
    add_plain_paragraph,
    add_separator,
    can_be_cut,
    cut_up,
    remove_if_spare,
    replace_text,
    set_break_before,
)
from handoutkit.content.cues import MARKS, label_of
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.formats import Tab
from handoutkit.office.model import Paragraph, Table
from handoutkit.office.text import is_code, is_empty, largest_size
from handoutkit.rules.typed_layout import RULE

_TABULATED = RULE.fixed("made a table of columns that were typed with tabs or spaces")

_GAP = re.compile(r"(?<=\S)(?: *\t[ \t]*| {4,})(?=\S)")
_CELL = re.compile(r"\S(?:(?! {4})[^\t])*(?<=\S)")
_LEAST_LAST_COLUMN = 0.35  # of the room, if its words must wrap
_GUTTER = 1.5  # ems
_WIDEST_IN_A_GRID = 2  # ems


def tabulate_typed_columns(draft: Draft) -> Changes:
    """Columns that no longer fit their line can wrap, or stand fewer across, only as a table."""
    body = [p for section in draft.document.sections for p in section.paragraphs]
    for lines in _groups(body):
        ruler, first = draft.ruler, lines[0]
        widths = list(map(max, zip_longest(*(_widths(line, ruler) for line in lines), fillvalue=0)))
        needed = first.format.left + sum(widths) + _GUTTER * largest_size(first) * (len(widths) - 1)
        if needed > ruler.room(first.flow) and all(map(can_be_cut, lines)) and draft.has_less_room(first):
            yield from _TABULATED.at([_tabulate(lines, widths, draft)])


def _tabulate(lines: Sequence[Paragraph], widths: Sequence[float], draft: Draft) -> Table:
    document, flow = draft.document, lines[0].flow
    columns = [width * draft.ruler.room(flow) / sum(widths) for width in widths]
    if max(widths) < _WIDEST_IN_A_GRID * draft.variant.size:
        columns = [_WIDEST_IN_A_GRID * largest_size(lines[0], as_read=True)] * len(widths)
    before = lines[0].previous
    before = add_separator(draft, flow, before) if isinstance(before, Table) else before
    table = document.add_table(flow, before, columns, len(lines), ruled=False)
    set_break_before(table, lines[0].format.break_before)
    for line, row in zip(lines, table.rows, strict=True):
        if line is not lines[-1] and line.next and line.next not in lines:
            remove_if_spare(line.next, document)
        line.format = line.format._replace(left=0, first=0, right=0, tabs=(), break_before=False)
        pieces = cut_up(line, [match.span() for match in _CELL.finditer(line.text)], draft)
        for cell, piece in zip_longest(row.cells, pieces):
            if piece:
                document.move(piece, cell.flow, None)
            else:
                add_plain_paragraph(draft, cell.flow, None)
    if not isinstance(table.next, Paragraph):
        add_separator(draft, flow, table)
    return table


def align_columns(paragraphs: Sequence[Paragraph], ruler: Ruler) -> Iterator[Paragraph]:
    """Yields those that were lined up."""
    for lines in _groups(paragraphs):
        is_untidy = any(
            "\t\t" in line.text or "    " in line.text.strip() or ruler.wraps(line) for line in lines
        )
        if not is_untidy and not any(line.format.tabs for line in lines):
            continue
        room = ruler.room(lines[0].flow) - max(line.format.right for line in lines)
        *columns, last = map(max, zip_longest(*(_widths(line, ruler) for line in lines), fillvalue=0))
        gutter = _GUTTER * largest_size(lines[0])
        start = max(line.format.left + max(line.format.first, 0) for line in lines)
        stops = list(accumulate((width + gutter for width in columns), initial=start))[1:]
        if room - stops[-1] < min(last, room * _LEAST_LAST_COLUMN):
            continue
        for line in lines:
            indent = len(line.text) - len(line.text.lstrip())
            replace_text(line, [(0, indent, ""), *((*gap.span(), "\t") for gap in _GAP.finditer(line.text))])
            line.format = line.format._replace(tabs=tuple(Tab(round(stop, 1)) for stop in stops))
            if stops[-1] + last > room:  # it wraps within its own column
                format = line.format
                tabs = (Tab(round(format.left, 1)), *format.tabs) if line.marker else format.tabs
                line.format = format._replace(
                    left=stops[-1], first=format.left + format.first - stops[-1], tabs=tabs
                )
        yield from lines


def _groups(paragraphs: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """Neighbouring lines with as many columns, or fewer in the last, perhaps with an empty line between."""
    groups: list[list[Paragraph]] = []
    for paragraph in filter(_is_typed_row, paragraphs):
        above = paragraph.previous
        above = above.previous if above and is_empty(above) else above
        if (
            groups
            and groups[-1][-1] is above
            and len(_cells(groups[-1][-1])) == len(_cells(groups[-1][0])) >= len(_cells(paragraph))
        ):
            groups[-1].append(paragraph)
        else:
            groups.append([paragraph])
    return [group for group in groups if len(group) > 1]


def _is_typed_row(paragraph: Paragraph) -> bool:
    """A leader, an aligned stop or an underlined tab shows that the author meant something else."""
    text = paragraph.text
    if not ("\t" in text or "    " in text) or "\n" in text or paragraph.drawings:
        return False
    if any(tab.leader or tab.align != "start" for tab in paragraph.format.tabs) or MARKS.search(text):
        return False
    is_ruled = any(
        run.format.underline and (run.text.isspace() or "\t" in run.text) for run in paragraph.runs
    )
    is_plain = paragraph.format.align == "start" and (paragraph.format.first >= 0 or bool(paragraph.marker))
    first, *others = _cells(paragraph)
    is_item = len(others) == 1 and bool(label_of(f"{first} ")) and " " not in first  # a number and its text
    return is_plain and not is_ruled and bool(others) and not is_item and not is_code(paragraph)


def _cells(paragraph: Paragraph) -> list[str]:
    return _GAP.split(paragraph.text.strip())


def _widths(paragraph: Paragraph, ruler: Ruler) -> list[float]:
    """Measured in the widest of its formats, so that no stop comes too early."""
    looks = {run.format._replace(size=run.format.printed_size, share=1) for run in paragraph.runs}
    return [max(ruler.width(cell, look) for look in looks) for cell in _cells(paragraph)]
