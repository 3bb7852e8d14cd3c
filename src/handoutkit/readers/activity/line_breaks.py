"""Which line ends in a paragraph its author meant, and which only wrap a long text."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise

from handoutkit.content.cues import has_option_label, label_of
from handoutkit.readers.activity import sums

BREAK, WRAP = "\n", "\r"  # no file holds a \r by the time that it is read
LONG_LINE = 50  # characters; wrapped text has lines at least this long

_SHORT_LINE = 40  # characters; no editor wraps a line if the next word would end by here
_FINISHED = (".", "?", "!", ":", ")", "**")

_LOOSE_LABEL = re.compile(r"[A-Ha-h](?::| [-–]) |[a-h]\)\S|\d\d? [A-Z]")
_GAP_AT_END = re.compile(r"(?:___|\.{5}|……)\Z")


def joined(lines: Sequence[str], first: int, ended: Container[int]) -> str:
    """`ended` has the numbers of the lines that end in two spaces, and `first` is the first line's."""
    if len(lines) == 1 or max(map(len, lines)) < LONG_LINE:
        return BREAK.join(lines)
    items = _typed_items(lines) | {*_round_sums(lines), *_round_short_lines(lines)}
    parts = [lines[0]]
    for index, line in enumerate(lines[1:], 1):
        follows_gap = _GAP_AT_END.search(lines[index - 1][-5:]) and not line[:1].islower()
        parts += BREAK if first + index - 1 in ended or index in items or follows_gap else WRAP, line
    return "".join(parts)


def _round_sums(lines: Sequence[str]) -> Iterator[int]:
    """The lines that a sum begins or follows. One alone in a sentence may have been wrapped there."""
    for start, end in _runs([sums.is_sum(line) or line.endswith("=") for line in lines]):
        is_announced = start == 0 or lines[start - 1].endswith(_FINISHED)
        is_closed = end == len(lines) or not lines[end][:1].islower()
        is_open = not lines[start].endswith((".", ",", "?", "!"))
        if len(lines[start]) >= LONG_LINE and sums.has_words(lines[start]):
            yield from range(start + 1, end + is_closed)
        elif end - start > 1 or (is_closed and (is_announced or (is_open and "=" in lines[start]))):
            yield from range(start, end + is_closed)


def _round_short_lines(lines: Sequence[str]) -> Iterator[int]:
    """The lines of a list that has no bullets, under or over a long instruction."""
    for start, end in _runs([len(line) < LONG_LINE for line in lines]):
        above = lines[start - 1] if start else ""
        if above and not above.endswith(_FINISHED) and lines[start].endswith(_FINISHED):
            above, start = lines[start], start + 1  # the instruction was wrapped
        pairs = list(pairwise(lines[start:end]))
        ends_early = any(
            len(line) + len(following.partition(" ")[0]) < _SHORT_LINE for line, following in pairs
        )
        is_prose = not above.endswith(":") and lines[end - 1].endswith(".")
        if ends_early and not is_prose and not lines[end - 1].endswith(","):
            yield from range(start, end + (end < len(lines) and lines[end][:1].isupper()))


def _runs(chosen: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """Where each row of chosen lines starts and ends."""
    start = 0
    for is_chosen, run in groupby(chosen):
        end = start + len(list(run))
        if is_chosen:
            yield start, end
        start = end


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
