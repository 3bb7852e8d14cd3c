"""What braces mean: {0011}, {zeros} and {circle}."""

import re
from dataclasses import replace

from handoutkit.content.nodes import Emphasis, Inline, Inlines, Passage, Shape, Symbol, Words

_BRACES = re.compile(r"\{([01]+|(?:zero|one|digit)s?|zeroes|circle|square)\}", re.IGNORECASE | re.ASCII)
_SHAPES = {"circle": Shape("0"), "square": Shape("1")}


def split_symbols(words: Words) -> Inlines:
    """Pick the symbols out of some words. Anything else in braces stays as it is."""
    if "{" not in words.text:
        return (words,) if words.text else ()
    inlines: list[Inline] = []
    for index, part in enumerate(_BRACES.split(words.text)):
        if index % 2:
            inlines.append(_SHAPES.get(part.lower()) or Symbol(part, words.emphasis))
        elif part:
            inlines.append(replace(words, text=part))
    return tuple(inlines)


def our_words(text: str, emphasis: Emphasis = Emphasis.NONE) -> Inlines:
    """A sentence of handoutkit's own, which may hold braces."""
    return split_symbols(Words(text, emphasis, ours=True))


def our_passage(text: str) -> Passage:
    return Passage(our_words(text))
