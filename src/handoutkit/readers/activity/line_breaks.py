"""Which line ends in a paragraph its author meant, and which only wrap a long text."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from handoutkit.content.cues import label_of

BREAK, WRAP = "\n", "\r"  # no file holds a \r by the time that it is read
LONG_LINE = 50  # characters; wrapped text has lines at least this long

_GAP_AT_END = re.compile(r"(?:___|\.{5}|……)\Z")


def joined(lines: Sequence[str], first: int, ended: Container[int]) -> str:
    """`ended` has the numbers of the lines that end in two spaces, and `first` is the first line's."""
    if len(lines) == 1 or max(map(len, lines)) < LONG_LINE:
        return BREAK.join(lines)
    items = _typed_items(lines)
    parts = [lines[0]]
    for index, line in enumerate(lines[1:], 1):
        follows_gap = _GAP_AT_END.search(lines[index - 1][-5:]) and not line[:1].islower()
        parts += BREAK if first + index - 1 in ended or index in items or follows_gap else WRAP, line
    return "".join(parts)


def _typed_items(lines: Sequence[str]) -> set[int]:
    """The lines that begin with a box, a dot or a label. In wrapped text, "p. 12" may begin one by chance."""
    labels = [label_of(line) for line in lines]
    counts = Counter(labels)
    begun, items = {"tick"}, set()
    for index, label in enumerate(labels):
        ending = lines[index - 1][-1:] if index else "."
        is_one_of_several = counts[label] > 1 and ending in ".?!:_"
        if label and (is_one_of_several or (label == "letter" and ending in "?:")):
            begun.add(label)
        if label in begun:
            items.add(index)
    return items
