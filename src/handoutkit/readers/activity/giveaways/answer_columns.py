"""Tables whose column for answers is already filled in."""

import re
from collections.abc import Iterator
from itertools import takewhile

from handoutkit.readers.activity.giveaways.labels import LABEL
from handoutkit.readers.activity.giveaways.line import Line
from handoutkit.readers.activity.teacher_words import is_an_answer, pattern

_TABLE_RULE = re.compile(r"[\s>|:]*-[\s|:-]*")


def heads_table(line: Line) -> bool:
    return "|" in line.text and any(map(_TABLE_RULE.fullmatch, line.below[:1]))


def heads_filled_column(header: Line) -> bool:
    """One filled cell among empty ones is an example."""
    names = (pattern(LABEL).fullmatch(cell) for cell in _cells(header.text))
    columns = {n for n, name in enumerate(names) if name and not (name["adult"] or name["bare_key"])}
    following = (header.lines[index] for index in range(header.index + 2, len(header.lines)))
    rows = takewhile(lambda line: "|" in line and not _TABLE_RULE.fullmatch(line), following)
    cells = [cell for row in rows for n, cell in enumerate(_cells(row)) if n in columns]
    return 2 * sum(map(is_an_answer, cells)) > len(cells)


def _cells(row: str) -> Iterator[str]:
    return (cell.strip() for cell in row.strip("> ").removeprefix("|").split("|"))
