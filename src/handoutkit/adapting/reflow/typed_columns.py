"""Columns typed with runs of tabs, as in a matching exercise, get one tab each and real stops."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from handoutkit.adapting.reflow.editing import replace_text
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.formats import Tab
from handoutkit.office.model import Paragraph
from handoutkit.office.text import is_code, is_empty, largest_size

_GAP = re.compile(r"(?<=\S) *\t[ \t]*(?=\S)")
_LEAST_LAST_COLUMN = 0.35  # of the room, if its words must wrap
_GUTTER = 1.5  # ems


def align_columns(paragraphs: Sequence[Paragraph], ruler: Ruler) -> Iterator[Paragraph]:
    """Yields those that were lined up."""
    for lines in _groups(paragraphs):
        room = ruler.room(lines[0].flow) - max(line.format.right for line in lines)
        *columns, last = map(max, zip(*(_widths(line, ruler) for line in lines), strict=True))
        gutter = _GUTTER * largest_size(lines[0])
        start = max(line.format.left + max(line.format.first, 0) for line in lines)
        stops = list(accumulate((width + gutter for width in columns), initial=start))[1:]
        if room - stops[-1] < min(last, room * _LEAST_LAST_COLUMN):
            continue
        for line in lines:
            indent = len(line.text) - len(line.text.lstrip())
            replace_text(line, [(0, indent, ""), *((*gap.span(), "\t") for gap in _GAP.finditer(line.text))])
            line.format = line.format._replace(tabs=tuple(Tab(round(stop, 1)) for stop in stops))
            if stops[-1] + last > room and not line.marker:  # it wraps within its own column
                first = line.format.left + line.format.first - stops[-1]
                line.format = line.format._replace(left=stops[-1], first=first)
        yield from lines


def _groups(paragraphs: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """Neighbouring lines with as many columns, perhaps with an empty line between."""
    groups: list[list[Paragraph]] = []
    for paragraph in filter(_is_typed_row, paragraphs):
        above = paragraph.previous
        above = above.previous if above and is_empty(above) else above
        if groups and groups[-1][-1] is above and len(_cells(groups[-1][-1])) == len(_cells(paragraph)):
            groups[-1].append(paragraph)
        else:
            groups.append([paragraph])
    return [group for group in groups if len(group) > 1 and any("\t\t" in line.text for line in group)]


def _is_typed_row(paragraph: Paragraph) -> bool:
    """Stops of its own, or an underlined tab, show that the author meant something else."""
    if "\t" not in paragraph.text or "\n" in paragraph.text or paragraph.format.tabs or paragraph.drawings:
        return False
    is_ruled = any(run.format.underline and "\t" in run.text for run in paragraph.runs)
    is_plain = paragraph.format.align == "start" and (paragraph.format.first >= 0 or bool(paragraph.marker))
    return is_plain and not is_ruled and len(_cells(paragraph)) > 1 and not is_code(paragraph)


def _cells(paragraph: Paragraph) -> list[str]:
    return _GAP.split(paragraph.text.strip())


def _widths(paragraph: Paragraph, ruler: Ruler) -> list[float]:
    """Measured in the widest of its formats, so that no stop comes too early."""
    looks = {run.format._replace(size=run.format.printed_size, share=1) for run in paragraph.runs}
    return [max(ruler.width(cell, look) for look in looks) for cell in _cells(paragraph)]
