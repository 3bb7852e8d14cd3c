"""The fences `cards` and `counters`: labels to cut out."""

import re
from typing import Literal

from handoutkit.content.nodes import CutOuts, Inlines
from handoutkit.readers.activity.fences.typed import TypedFence
from handoutkit.readers.activity.inlines import read_label
from handoutkit.readers.activity.limits import MOST_CUT_OUTS

_REPEAT = re.compile(r"([0-9]{1,9})\s*[xX×](?:\s+|(?=[{!]))(.+)")


def read(kind: Literal["cards", "counters"], fence: TypedFence) -> CutOuts | None:
    labels: list[Inlines] = []
    for number, line in fence.lines:
        repeat = _REPEAT.fullmatch(line)
        copies, text = (int(repeat[1]), repeat[2]) if repeat else (1, line)
        if not is_within_limit(copies, number, fence):
            return None
        as_typed = f'for a label that reads "{line}", write "1 x {line}"'
        if copies == 0:
            fence.error(number, f"this asks for no {kind}", f"remove the line or, {as_typed}")
        elif copies > 1 and text[0].isdigit() and text not in ("0", "1"):
            fence.source.warn(number, f'this makes {copies} {kind} that read "{text}"', as_typed)
        labels += [read_label(text, fence.source, number)] * copies
    return CutOuts(kind, tuple(labels))


def is_within_limit(more: int, line: int, fence: TypedFence) -> bool:
    """Counts them among all that the file has to cut out. Only the first that is over gets an error."""
    source = fence.source
    if source.cut_outs <= MOST_CUT_OUTS < source.cut_outs + more:
        message = f"this is over the limit of {MOST_CUT_OUTS:,} cards and counters"
        fence.error(line, message, "split the activity into several files")
    source.cut_outs += more
    return source.cut_outs <= MOST_CUT_OUTS
