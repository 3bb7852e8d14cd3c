"""The fence `dominoes`: pieces to cut out, which join into one loop."""

from handoutkit.content.nodes import Dominoes, ItemList, Keyed, Passage
from handoutkit.content.symbols import our_passage
from handoutkit.games.dominoes import domino_pieces
from handoutkit.games.shuffling import seeded
from handoutkit.readers.activity.fences.cut_outs import is_within_limit
from handoutkit.readers.activity.fences.pairs import read_pairs, warn_of_telling_pictures
from handoutkit.readers.activity.fences.typed import TypedFence, identity
from handoutkit.readers.activity.limits import MOST_DOMINOES

_LOOP = our_passage(
    "The loop, from any piece. Each question joins the piece that has its answer, and that piece asks the "
    "next. The last answer is on the piece that asks the first question."
)


def read(fence: TypedFence) -> Keyed | None:
    count = len(fence.lines)
    if not (fence.holds(count, 2, MOST_DOMINOES, "pairs") and is_within_limit(count, fence.start, fence)):
        return None
    pairs = read_pairs(fence.lines, fence, "3 x 4 = 12")
    advice = "change one of the two, or the pieces could close a loop and leave some out"
    fence.refuse_repeats(((pair.line, pair.left) for pair in pairs), advice)
    fence.refuse_repeats(((pair.line, pair.right) for pair in pairs), advice)
    if fence.is_wrong:
        return None
    warn_of_telling_pictures(pairs, fence)
    pieces = domino_pieces(count, seeded(sorted(identity(pair.left) for pair in pairs)))
    question = Dominoes(tuple((pairs[answered].right, pairs[asked].left) for answered, asked in pieces))
    loop = ItemList(1, tuple((Passage(pair.as_key()),) for pair in pairs))
    return Keyed(question, (_LOOP, loop), name="Dominoes")
