"""The fence `match`: two columns to join with lines."""

from handoutkit.content.nodes import Emphasis, ItemList, Keyed, Matching, Passage
from handoutkit.content.symbols import our_words
from handoutkit.games.shuffling import out_of_step, seeded
from handoutkit.numerals import CAPITALS
from handoutkit.readers.activity.fences.pairs import read_pairs, warn_of_telling_pictures
from handoutkit.readers.activity.fences.typed import TypedFence, identity
from handoutkit.readers.activity.limits import MOST_PAIRS_TO_MATCH


def read(fence: TypedFence) -> Keyed | None:
    if not fence.holds(len(fence.lines), 2, MOST_PAIRS_TO_MATCH, "pairs"):
        return None
    pairs = read_pairs(fence.lines, fence, "dog = puppy")
    fence.refuse_repeats(((pair.line, pair.as_key()) for pair in pairs), "remove one of the two")
    if fence.is_wrong:
        return None
    warn_of_telling_pictures(pairs, fence)
    partners = [identity(pair.right) for pair in pairs]
    order = out_of_step(partners, seeded(sorted(partners)))
    key = []
    for pair, partner in zip(pairs, partners, strict=True):
        # Where several on the right are alike, any of them is right.
        letters = " or ".join(
            CAPITALS.label(n) for n, index in enumerate(order, 1) if partners[index] == partner
        )
        key.append((Passage((*our_words(f"{letters}: ", Emphasis.STRONG), *pair.as_key())),))
    question = Matching(tuple(pair.left for pair in pairs), tuple(pairs[index].right for index in order))
    return Keyed(question, (ItemList(1, tuple(key)),), name="Matching")
