"""The fences `line-check` and `line-question`: four cards, and whether they win."""

import re

from handoutkit.content.nodes import Keyed, LineOfCards
from handoutkit.games.attribute_line import shared_digits
from handoutkit.readers.activity.fences.typed import TypedFence

_CARDS_IN_A_LINE = 4


def read_judged(fence: TypedFence) -> LineOfCards | None:
    labels = tuple(label for _, line in fence.lines for label in re.findall(r"[^\s,;{}]+", line))
    is_even = len(labels) == _CARDS_IN_A_LINE and len(set(map(len, labels))) == 1
    if is_even and re.fullmatch("[01]{4,64}", "".join(labels)):
        return LineOfCards(labels, True, tuple(position for position, _ in shared_digits(labels)))
    message = "a line needs four labels of 0s and 1s, all as long"
    fence.error(fence.start, message, "write 0000 0001 0010 0011, say")
    return None


def read_question(fence: TypedFence) -> Keyed | None:
    judged = read_judged(fence)
    return Keyed(LineOfCards(judged.labels), (judged,)) if judged else None
