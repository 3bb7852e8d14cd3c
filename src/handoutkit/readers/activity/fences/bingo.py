"""The fence `bingo`: a different card for each player, and the list to call."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handoutkit.content.nodes import BingoCards, ItemList, Keyed, Passage
from handoutkit.content.symbols import our_passage
from handoutkit.games.bingo import bingo_cards, fewest_items
from handoutkit.games.shuffling import seeded, shuffled
from handoutkit.readers.activity.fences.board import SIZE
from handoutkit.readers.activity.fences.cut_outs import is_within_limit
from handoutkit.readers.activity.fences.pairs import Pair, read_pairs
from handoutkit.readers.activity.fences.typed import Line, TypedFence, identity
from handoutkit.readers.activity.limits import LONGEST_BINGO_SIDE, MOST_BINGO_CARDS, MOST_BINGO_ITEMS

# A word of any language will do for "cards".
_CARDS = re.compile(r"([0-9]{1,9})\s*[^\W\d_]{3,}|[^\W\d_]{3,}\s*:\s*([0-9]{1,9})")
_HOW_TO_CALL = our_passage(
    "Call these in any order, and tick each one. An arrow points to what players look for."
)


class _Order(NamedTuple):
    cards: int
    columns: int
    rows: int
    line: int  # that asks for the cards


def read(fence: TypedFence) -> Keyed | None:
    wanted, lines = _settings(fence)
    if not (wanted and _is_possible(wanted, len(lines), fence)):
        return None
    pairs = read_pairs(lines, fence, "12 = three fours", may_be_alone=True)
    fence.refuse_repeats(
        ((p.line, p.left) for p in pairs), "what stands before = goes on the cards, so give each item once"
    )
    fence.refuse_repeats(((p.line, p.right) for p in pairs if p.right), "give each item a call of its own")
    if fence.is_wrong:
        return None
    chance = seeded(identity(pair.left) for pair in pairs)
    cells, columns = wanted.columns * wanted.rows, wanted.columns
    cards = tuple(
        tuple(tuple(pairs[item].left for item in card[at : at + columns]) for at in range(0, cells, columns))
        for card in bingo_cards(wanted.cards, cells, len(pairs), chance)
    )
    calls = ItemList(None, tuple((_call(pair),) for pair in shuffled(pairs, chance)), box="empty")
    return Keyed(BingoCards(cards), (_HOW_TO_CALL, calls), name="Bingo")


def _settings(fence: TypedFence) -> tuple[_Order | None, Sequence[Line]]:
    """From the first two lines in either order, or from one with a comma. Then the lines that are left."""
    first, *others = fence.lines
    heads = [Line(first.number, text.strip()) for text in re.split("[,;]", first.text, maxsplit=1)]
    heads, lines = (heads, others) if len(heads) > 1 else ([first, *others[:1]], others[1:])
    cards = next(((found, line) for line in heads if (found := _CARDS.fullmatch(line.text))), None)
    size = next((found for line in heads if (found := SIZE.fullmatch(line.text))), None)
    if not (cards and size):
        missing = "how many cards it is to make" if size else "how large its cards are"
        advice = 'start it with two lines like "12 cards" and "3 x 3"'
        fence.error(first.number, f"this bingo does not say {missing}", advice)
        return None, lines
    return _Order(int(cards[0][1] or cards[0][2]), int(size[1]), int(size[2]), cards[1].number), lines


def _is_possible(wanted: _Order, items: int, fence: TypedFence) -> bool:
    cards, columns, rows, line = wanted
    if not 0 < cards <= MOST_BINGO_CARDS:
        fence.error(
            line, f"a bingo cannot have {cards:,} cards", f"choose from 1 to the limit of {MOST_BINGO_CARDS}"
        )
    elif not 0 < min(columns, rows) <= max(columns, rows) <= LONGEST_BINGO_SIDE:
        advice = f"choose up to the limit of {LONGEST_BINGO_SIDE} x {LONGEST_BINGO_SIDE}"
        fence.error(line, f"a bingo card cannot be {columns} x {rows}", advice)
    elif items < (needed := fewest_items(cards, columns * rows)):
        message = f"{items} items are too few for {cards} cards of {columns} x {rows} that all differ"
        fence.error(line, message, f"give at least {needed} items, or ask for fewer or smaller cards")
    elif fence.holds(items, 1, MOST_BINGO_ITEMS, "items"):
        return is_within_limit(cards * rows, line, fence)
    return False


def _call(pair: Pair) -> Passage:
    return Passage(Pair(pair.line, pair.right, pair.left).as_key() if pair.right else pair.left)
