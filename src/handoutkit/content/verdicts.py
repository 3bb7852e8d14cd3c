"""The words under a line of cards."""

from handoutkit.content.nodes import Inlines, LineOfCards
from handoutkit.content.symbols import our_words
from handoutkit.words import Words, all_words


def verdict_or_question(line: LineOfCards, words: Words) -> Inlines:
    if not line.shared:
        return our_words(words.say("line", "loses" if line.is_judged else "question"))
    *others, last = (
        words.say("line", "shared", symbol=f"{{{line.labels[0][number - 1]}}}", number=number)
        for number in line.shared
    )
    listed = words.say("line", "both", first=", ".join(others), last=last) if others else last
    return our_words(words.say("line", "wins", shared=listed))


def begins_as(text: str, *phrases: str) -> bool:
    """Whether it is one of these verdicts, "wins" or "loses", or the "question", in any language."""
    openings = tuple(
        words.phrase("line", name).partition("{")[0] for words in all_words() for name in phrases
    )
    return " ".join(text.split()).startswith(tuple(" ".join(opening.split()) for opening in openings))
