"""Lines of the form "left = right", which matching, bingo and dominoes share."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from handoutkit.content.nodes import Inlines, Picture, plain_text
from handoutkit.content.symbols import our_words
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.markers import without_letters, without_markers
from handoutkit.readers.activity.fences.typed import Line, TypedFence, described, split_at
from handoutkit.readers.activity.inlines import read_label

# The first that parts a line counts. A tab is what a spreadsheet's two columns are pasted with.
_JOINTS = (r"(?<=\s)=(?=\s)", r"(?<=\s)(?:[=-]+>|→)(?=\s)", "=", r"\t+")


class Pair(NamedTuple):
    line: int
    left: Inlines
    right: Inlines

    def as_key(self) -> Inlines:
        return (*described(self.left), *our_words(" → "), *described(self.right))


def read_pairs(
    lines: Iterable[Line], fence: TypedFence, example: str, may_be_alone: bool = False
) -> list[Pair]:
    """With `may_be_alone`, a line without a sign is a left side with nothing on its right."""
    typed: list[tuple[int, str, str]] = []
    for number, text in without_markers(list(lines), fence):
        sides = next((parts for joint in _JOINTS if len(parts := split_at(joint, text)) > 1), [text])
        if len(sides) > 2:
            advice = r"write \= for one that is to be printed, or put the maths between dollars"
            fence.error(number, f'"{excerpt(text)}" has more than one =', advice)
        elif not all(sides) or (len(sides) == 1 and not may_be_alone):
            fence.error(number, f'"{excerpt(text)}" is not a pair', f'write both sides, like "{example}"')
        else:
            typed.append((number, sides[0], "".join(sides[1:])))
    rights = without_letters([right for _, _, right in typed])
    return [
        Pair(number, read_label(left, fence.source, number), read_label(right, fence.source, number))
        for (number, left, _), right in zip(typed, rights, strict=True)
    ]


def warn_of_telling_pictures(pairs: Iterable[Pair], fence: TypedFence) -> None:
    """A description shows when the mouse rests on its picture."""
    for line, left, right in pairs:
        for side, partner in ((left, right), (right, left)):
            word = plain_text(partner).strip()
            alts = (inline.alt for inline in side if isinstance(inline, Picture))
            if len(word) > 1 and any(
                re.search(rf"\b{re.escape(word)}\b", alt, re.IGNORECASE) for alt in alts
            ):
                message = f'this picture\'s description gives away its partner, "{excerpt(word)}"'
                fence.source.warn(line, message, "describe how it looks, without that word")
