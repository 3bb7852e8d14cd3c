"""Which line ends in a paragraph its author meant, and which only wrap a long text."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from handoutkit.content.cues import has_option_label, label_of

BREAK, WRAP = "\n", "\r"  # no file holds a \r by the time that it is read
LONG_LINE = 50  # characters; wrapped text has lines at least this long

_LOOSE_LABEL = re.compile(r"[A-Ha-h](?::| [-–]) |[a-h]\)\S|\d\d? [A-Z]")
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
    labels = ["letter" if _LOOSE_LABEL.match(line) else label_of(line) for line in lines]
    counts = Counter(labels)
    begun, items = {"tick"}, set()
    for index, label in enumerate(labels):
        ending = lines[index - 1][-1:] if index else "."
        is_short_item = len(lines[index]) < LONG_LINE and labels[index + 1 : index + 2] == [label]
        is_one_of_several = is_short_item or (counts[label] > 1 and ending in ".?!:_")
        if label and (is_one_of_several or (has_option_label(lines[index]) and ending in "?:")):
            begun.add(label)
        if label in begun:
            items.add(index)
    return items
