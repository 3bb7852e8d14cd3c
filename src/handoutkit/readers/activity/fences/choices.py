"""The fence `choices`: options to tick. They keep the author's order, as "all of these" must."""

import re
from collections.abc import Iterator

from handoutkit.content.nodes import Inlines, ItemList, Keyed, Passage
from handoutkit.numerals import Numerals
from handoutkit.readers.activity.fences.typed import Line, TypedFence, described, without_markers
from handoutkit.readers.activity.inlines import read_inlines
from handoutkit.readers.activity.limits import MOST_OPTIONS

_LETTERS = Numerals("a", after=")")
_FEWEST_FOR_A_PATTERN = 4  # questions in a row
_EMPHASISED = re.compile(r"(\*{1,3})[^*\s][^*]*(?<=\S)\1(?![\w*(])")
_STAR = re.compile(r"(\*|\[[xX]\])\s*|\[ ?\]\s*")


def read(fence: TypedFence) -> Keyed | None:
    if not fence.holds(len(fence.lines), 2, MOST_OPTIONS, "options"):
        return None
    # A star may stand before or after an option's own letter.
    before = [unstarred(line.text) for line in fence.lines]
    lines = without_markers(
        [Line(line.number, text) for line, (text, _) in zip(fence.lines, before, strict=True)]
    )
    options: list[Inlines] = []
    right: list[int] = []
    for index, (line, (bare, was_starred)) in enumerate(zip(lines, before, strict=True)):
        text, is_starred = unstarred(line.text) if line.text != bare else (bare, False)
        options.append(read_inlines(text, fence.source, line.number))
        right += [index] * (was_starred or is_starred)
        if not text:
            fence.error(line.number, "this option is empty", "write it after its star, or remove the line")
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
    return Keyed(question, tuple(_key(options, right)), name="Choices")


def unstarred(text: str) -> tuple[str, bool]:
    """An option without its mark, and whether that calls it right. Stars round words only stress them."""
    mark = None if _EMPHASISED.match(text) else _STAR.match(text)
    return (text[mark.end() :], bool(mark[1])) if mark else (text, False)


def _key(options: list[Inlines], right: list[int]) -> Iterator[ItemList]:
    return (ItemList(index + 1, ((Passage(described(options[index])),),), _LETTERS) for index in right)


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
