"""The fence `choices`: options to tick. They keep the author's order, as "all of these" must."""

import re
from collections.abc import Sequence
from dataclasses import replace

from handoutkit.content.nodes import Emphasis, Inlines, ItemList, Keyed, Passage, Words
from handoutkit.numerals import Numerals
from handoutkit.problems import excerpt
from handoutkit.readers.activity.fences.markers import MARKED, without_markers
from handoutkit.readers.activity.fences.typed import Line, TypedFence, described
from handoutkit.readers.activity.giveaways.line import REACH
from handoutkit.readers.activity.giveaways.marked_options import is_marked
from handoutkit.readers.activity.inlines import read_inlines
from handoutkit.readers.activity.limits import MOST_OPTIONS

_LETTERS = Numerals("a", after=")")
_FEWEST_FOR_A_PATTERN = 4  # questions in a row
_EMPHASISED = re.compile(r"(\*{1,3})[^*\s][^*]*(?<=\S)\1(?![\w*(])")
_MARK = re.compile(r"(?P<right>(?:\*|\[[xX]\])\s*(?:\[[ xX]?\]\s*)?)|\[ ?\]\s*")


def read(fence: TypedFence) -> Keyed | None:
    if not fence.holds(len(fence.lines), 2, MOST_OPTIONS, "options"):
        return None
    # A star may stand before an option's own letter, after it, or in its place.
    outer, right = _unstarred(fence.lines)
    lines, more = _unstarred(without_markers(outer, fence, may_lack=right))
    right = sorted({*right, *more})
    options = [read_inlines(text, fence.source, number) for number, text in lines]
    _check(lines, fence)
    fence.refuse_repeats(zip((line.number for line in lines), options, strict=True), "change one of the two")
    if not right:
        fence.error(fence.start, "no option is marked as right", "put * at the start of each right one")
    elif len(right) == len(options):
        message = "every option is marked as right"
        fence.source.warn(fence.start, message, "put * before the right ones alone, and no bullets")
    if fence.is_wrong:
        return None
    _warn_of_a_pattern(right, fence)
    question = ItemList(1, tuple((Passage(option),) for option in options), _LETTERS, box="empty")
    key = (
        ItemList(index + 1, ((Passage(_strong(described(options[index]))),),), _LETTERS) for index in right
    )
    return Keyed(question, tuple(key), name="Choices")


def _unstarred(lines: Sequence[Line]) -> tuple[list[Line], list[int]]:
    """The lines without their marks, and which are right. Stars round words only stress them."""
    marks = [None if _EMPHASISED.match(line.text) else _MARK.match(line.text) for line in lines]
    bare = [
        Line(n, text[mark.end() :] if mark else text) for (n, text), mark in zip(lines, marks, strict=True)
    ]
    return bare, [index for index, mark in enumerate(marks) if mark and mark["right"]]


def _check(options: Sequence[Line], fence: TypedFence) -> None:
    for line in _questions_among(options):
        advice = "put each question above a fence of its own"
        fence.error(line.number, f'"{excerpt(line.text)}" would be printed as an option', advice)
    for line in options:
        if not line.text:
            fence.error(line.number, "this option is empty", "write it after its star, or remove the line")
    marked = [line for line in options if len(line.text) <= REACH and is_marked(line.text)]
    for line in marked if len(marked) < len(options) else ():
        message = f'the players will see "{excerpt(line.text)}", which stands out from the other options'
        fence.source.warn(
            line.number, message, "mark a right option with one * at its start, and nothing else"
        )


def _questions_among(options: Sequence[Line]) -> list[Line]:
    """Lines that ask while the others are no sentences, or a first line that alone has no letter."""
    first, *others = options
    if (
        len(others) > 1
        and all(MARKED.fullmatch(line.text) for line in others)
        and not MARKED.fullmatch(first.text)
    ):
        return [first]
    asking = [line for line in options if line.text.endswith(("?", ":"))]
    has_sentences = any(line.text.endswith((".", "!")) for line in options)
    return asking if first in asking and len(asking) <= len(options) / 2 and not has_sentences else []


def _strong(option: Inlines) -> Inlines:
    """So that it stands out from the question above it. An option's own emphasis may be the point."""
    if any(isinstance(inline, Words) and inline.emphasis for inline in option):
        return option
    return tuple(replace(i, emphasis=Emphasis.STRONG) if isinstance(i, Words) else i for i in option)


def _warn_of_a_pattern(right: list[int], fence: TypedFence) -> None:
    earlier = fence.source.right_options
    earlier.append(right)
    if len(earlier) >= _FEWEST_FOR_A_PATTERN and all(
        one == right for one in earlier[-_FEWEST_FOR_A_PATTERN:]
    ):
        letters = " and ".join(_LETTERS.label(index + 1) for index in right)
        message = f"the answer is {letters} {_FEWEST_FOR_A_PATTERN} times in a row, which players may notice"
        fence.source.warn(fence.start, message, "options print in your order, so move some")
        earlier.clear()
