"""Lines whose words were set in columns with tabs or spaces, and which words stood under which."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from handoutkit.content.cues import MARKS, label_of
from handoutkit.estimate.ruler import Ruler
from handoutkit.office.formats import Align
from handoutkit.office.model import Block, Paragraph
from handoutkit.office.text import is_code, is_empty

_WIDE_GAP = re.compile(r"\t|    ")
_NARROW_GAPS = re.compile(r"(?:[^\s.?!]  +\S.*){2}")  # two spaces after a sentence part nothing
_BETWEEN_WIDE_GAPS = re.compile(r"\S(?:(?! {4})[^\t])*(?<=\S)")
_BETWEEN_NARROW_GAPS = re.compile(r"\S+(?: \S+)*")
_LONGEST = 60  # lines, or about a page, if they differ; each such line is compared with all the others
_SHARE_BEFORE_STOP = {"centre": 0.5, "end": 1}


class Entry(NamedTuple):
    """What stands in one column of a line: its place in the text, and where it stood on the page."""

    start: int
    stop: int
    left: float
    right: float
    align: Align


TypedRow = list[Entry | None]


def is_typed_row(block: Block | None) -> bool:
    """A leader or an underlined gap shows that the author meant something else, and so does a mere number."""
    if not isinstance(block, Paragraph) or block.drawings or "\n" in (text := block.text):
        return False
    if not (has_wide_gap(block) or ("  " in text and _NARROW_GAPS.search(text))):
        return False
    format = block.format
    if (
        format.align != "start"
        or any(tab.leader for tab in format.tabs)
        or MARKS.search(text)
        or is_code(block)
    ):
        return False
    is_ruled = any(run.format.underline and (run.text.isspace() or "\t" in run.text) for run in block.runs)
    *first, last = (text[start:stop] for start, stop in spans_of(block))
    is_numbered = all(label_of(f"{entry}\t") and " " not in entry for entry in first) and not label_of(
        f"{last}\t"
    )
    return not is_ruled and not is_numbered


def has_wide_gap(line: Paragraph) -> bool:
    """Double spaces alone make no columns, unless another line has something under them."""
    return bool(_WIDE_GAP.search(line.text.strip()))


def spans_of(line: Paragraph) -> list[tuple[int, int]]:
    pattern = _BETWEEN_NARROW_GAPS if _NARROW_GAPS.search(line.text) else _BETWEEN_WIDE_GAPS
    return [match.span() for match in pattern.finditer(line.text)]


def typed_tables(paragraphs: Iterable[Paragraph], as_read: Ruler) -> Iterator[dict[Paragraph, TypedRow]]:
    """Each is two or more lines that share their columns, perhaps with an empty line between."""
    lines: list[Paragraph] = []
    rows: list[TypedRow] = []
    for paragraph in filter(is_typed_row, paragraphs):
        above = paragraph.previous
        above = above.previous if above and is_empty(above) else above
        entries = _entries(paragraph, as_read)
        if lines and lines[-1] is above and (joined := _in_columns([*rows, list(entries)])):
            lines, rows = [*lines, paragraph], joined
            continue
        if len(lines) > 1:
            yield dict(zip(lines, rows, strict=True))
        lines, rows = [paragraph], [list(entries)]
    if len(lines) > 1:
        yield dict(zip(lines, rows, strict=True))


def _in_columns(rows: Sequence[TypedRow]) -> list[TypedRow] | None:
    """Lines with as many entries have them in order. Otherwise each goes with what it stood under."""
    *above, last = rows
    if None not in above[-1] and len(above[-1]) == len(last):
        return list(rows)
    if len(rows) > _LONGEST:
        return None
    columns: list[list[float]] = []
    for entry in sorted(filter(None, (entry for row in rows for entry in row)), key=lambda entry: entry.left):
        if columns and entry.left < columns[-1][1]:
            columns[-1][1] = max(columns[-1][1], entry.right)
        else:
            columns.append([entry.left, entry.right])
    placed: list[TypedRow] = []
    for row in rows:
        entries = list(filter(None, row))
        placed.append(
            [next((e for e in entries if left <= e.left <= right), None) for left, right in columns]
        )
        if sum(map(bool, placed[-1])) < len(entries):
            return None
    is_under = sum(bool(entry and any(row[i] for row in placed[:-1])) for i, entry in enumerate(placed[-1]))
    return placed if is_under > 1 else None


def _entries(line: Paragraph, as_read: Ruler) -> list[Entry]:
    text, was, entries = line.text, line.was, []
    looks = [run.was for run in line.runs for _ in run.text]
    x, done = was.left + (0 if line.marker else was.first), 0
    for start, stop in spans_of(line):
        width = sum(as_read.width(text[index], looks[index]) for index in range(start, stop))
        align: Align = "start"
        for index in range(done, start):
            if text[index] != "\t":
                x += as_read.width(" ", looks[index])
            elif tab := next((tab for tab in was.tabs if tab.position > x), None):
                x, align = tab.position, tab.align
            else:
                x = as_read.next_tab(was, x)
        x -= width * _SHARE_BEFORE_STOP.get(align, 0)
        entries.append(Entry(start, stop, x, x + width, align))
        x, done = x + width, stop
    return entries
