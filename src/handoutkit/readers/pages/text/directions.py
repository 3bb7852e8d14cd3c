"""From the order in which right-to-left text stands on the page to the order in which it was typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from handoutkit.content.nodes import Inline, Words

_LEFT_OR_ONE_SIGN = re.compile(r"\w+(?:[.,:/+\-]\w+)*%?|.")
_BRACKETS = ("()", "[]", "{}", "«»")
_MIRRORED = {pair[side]: pair[1 - side] for pair in (*_BRACKETS, "<>", "≤≥") for side in (0, 1)}


@lru_cache(maxsize=4096)
def direction_of(text: str) -> str:
    """ "R" or "L" by its first letter, or else "N" for a number, or else nothing."""
    kinds = [unicodedata.bidirectional(letter) for letter in text]
    letters = ("L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "AL"))
    return next(letters, "N" if any(map(str.isdigit, text)) else "")


def in_typed_order(seen: Sequence[Inline], runs_left: bool) -> list[Inline]:
    """`seen` is a line from left to right, word by word. Each word's own letters are in order already."""
    parts = [part for inline in seen for part in _parts(inline)]
    kinds = [direction_of(part.text) if isinstance(part, Words) else "" for part in parts]
    order, turned = list(range(len(parts))), set(range(len(parts)) if runs_left else ())
    for run in _runs_against(kinds, "L" if runs_left else "R"):
        order[run.start : run.stop] = reversed(run)
        turned ^= set(run)
    typed = [(parts[index], index in turned) for index in (reversed(order) if runs_left else order)]
    texts = ["", *(part.text if isinstance(part, Words) else "x" for part, _ in typed), ""]
    return [
        replace(part, text=_facing(*texts[index : index + 3]))
        if is_turned and isinstance(part, Words) and part.text in _MIRRORED
        else part
        for index, (part, is_turned) in enumerate(typed)
    ]


def _parts(inline: Inline) -> Iterator[Inline]:
    if isinstance(inline, Words) and direction_of(inline.text) != "R":
        yield from (replace(inline, text=text) for text in _LEFT_OR_ONE_SIGN.findall(inline.text))
    else:
        yield inline


def _runs_against(kinds: Sequence[str], against: str) -> Iterator[range]:
    """Words of the other direction, with the signs between them. Numbers go with Latin words before them."""
    start = end = None
    for index, kind in enumerate((*kinds, "L" if against == "R" else "R")):
        if kind == against or (kind == "N" and start is not None and against == "L"):
            start, end = index if start is None else start, index
        elif kind in ("L", "R") and start is not None and end is not None:
            yield range(start, end + 1)
            start = None


def _facing(before: str, sign: str, after: str) -> str:
    """PDFs differ in whether they name the bracket that was typed or the one that is seen. Spaces tell."""
    is_free_before, is_free_after = not before.strip(), not after.strip(" .,،:?؟!")
    pair = next((pair for pair in _BRACKETS if sign in pair), "")
    return pair[is_free_after] if pair and is_free_before != is_free_after else _MIRRORED[sign]
