"""The fence `lines`: ruled lines to write on."""

import re

from handoutkit.content.nodes import WritingLines
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.typed import TypedFence
from handoutkit.readers.activity.limits import MOST_WRITING_LINES


def read(fence: TypedFence) -> WritingLines | None:
    text = " ".join(line.text for line in fence.lines)
    if re.fullmatch("[0-9]{1,9}", text) and 0 < int(text) <= MOST_WRITING_LINES:
        return WritingLines(int(text))
    message = f'"{excerpt(text)}" is not a number of lines'
    fence.error(fence.lines[0].number, message, f"write one from 1 to {MOST_WRITING_LINES}")
    return None
