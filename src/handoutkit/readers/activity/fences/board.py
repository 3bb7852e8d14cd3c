"""The fence `board`: an empty board of some size, or a mat with labels to sort cards under."""

import re

from handoutkit.content.nodes import Grid
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.typed import Line, TypedFence, split_at
from handoutkit.readers.activity.inlines import read_label
from handoutkit.readers.activity.limits import LONGEST_BOARD_SIDE

SIZE = re.compile(r"([0-9]{1,9})\s*(?:[x×*]|by)\s*([0-9]{1,9})", re.IGNORECASE)

_TABLE_RULE = re.compile(r"[|:\s]*+--[-|:\s]*+")


def read(fence: TypedFence) -> Grid | None:
    lines = [line for line in fence.lines if not _TABLE_RULE.fullmatch(line.text)] or fence.lines
    text = " ".join(line.text for line in lines)
    if size := SIZE.fullmatch(text):
        columns, rows = int(size[1]), int(size[2])
        return Grid("board", (((),) * columns,) * rows) if _may_be(columns, rows, lines[0], fence) else None
    if "|" in text or (len(lines) > 1 and not SIZE.match(text)):
        return _labelled(lines, fence)
    advice = 'write columns x rows, like "4 x 4", or rows of labels, like "Floats | Sinks"'
    fence.error(lines[0].number, f'"{excerpt(text)}" is not the size of a board', advice)
    return None


def _labelled(lines: list[Line], fence: TypedFence) -> Grid | None:
    rows = [split_at(r"\|", line.text) for line in lines]
    if all(len(row) > 2 and not (row[0] or row[-1]) for row in rows):  # typed as a table is
        rows = [row[1:-1] for row in rows]
    if not _may_be(len(rows[0]), len(rows), lines[0], fence):
        return None
    for line, row in zip(lines, rows, strict=True):
        if len(row) != len(rows[0]):
            message = f"this row has {len(row)} cells, and the board's first row has {len(rows[0])}"
            fence.error(line.number, message, "add or remove a |")
    if fence.is_wrong:
        return None
    labels = (
        tuple(read_label(cell, fence.source, line.number) for cell in row)
        for line, row in zip(lines, rows, strict=True)
    )
    return Grid("board", tuple(labels))


def _may_be(columns: int, rows: int, first: Line, fence: TypedFence) -> bool:
    if not 0 < min(columns, rows) <= max(columns, rows) <= LONGEST_BOARD_SIDE:
        advice = f"choose from 1 x 1 to the limit of {LONGEST_BOARD_SIDE} x {LONGEST_BOARD_SIDE}"
        fence.error(first.number, f"a board cannot be {columns} x {rows}", advice)
    return not fence.is_wrong
