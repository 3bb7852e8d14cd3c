"""How far two documents say the same."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import pairwise

from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.picture_data import stored_pictures

_WORD = re.compile(r"[\u2e80-\u9fff]|[^\W_]+")  # where a script has no spaces, each character
_PICTURE = "#"  # starts what stands for a picture among the words
_FEWEST_FACTS = 5  # pairs of words; changing two numbers changes four


@dataclass(frozen=True)
class Wording:
    """A document's words and pictures, in order."""

    words: tuple[str, ...]

    @classmethod
    def of_texts(cls, texts: Iterable[str]) -> "Wording":
        return cls(tuple(word for text in texts for word in _WORD.findall(text.casefold())))

    @classmethod
    def of_document(cls, document: OfficeDocument) -> "Wording":
        words: list[str] = []
        for paragraph in (p for p in document.paragraphs if p.flow.root.kind == "body"):
            words += _WORD.findall(paragraph.text.casefold())
            for drawing in paragraph.drawings:
                if document.is_symbol(drawing):
                    words.append(_PICTURE + drawing.description)
                elif drawing.kind == "picture":
                    pictures = stored_pictures(drawing, document.package)
                    words += (_PICTURE + sha256(data).hexdigest() for data in pictures)
        return cls(tuple(words))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def pairs(self) -> Counter[tuple[str, str]]:
        return Counter(pairwise(("", *self.words, "")))

    def lacks(self, other: "Wording") -> list[str]:
        """The other's words that this one has nowhere."""
        return [w for w in dict.fromkeys(other.words) if w not in self.vocabulary and w[0] != _PICTURE]


def shared_vocabulary(one: Wording, other: Wording) -> float:
    """From 0 to 1. It is quick and rough."""
    return len(one.vocabulary & other.vocabulary) / max(min(len(one.vocabulary), len(other.vocabulary)), 1)


def sameness(one: Wording, other: Wording) -> float:
    """From 0 to 1, which it is only if nothing was added, taken out or changed."""
    return 2 * (one.pairs & other.pairs).total() / (one.pairs.total() + other.pairs.total())


def overlap(one: Wording, other: Wording) -> float:
    """The share of the shorter that the longer has too. Adding or taking out keeps it near 1."""
    return (one.pairs & other.pairs).total() / min(one.pairs.total(), other.pairs.total())


def replaced_facts(one: Wording, other: Wording) -> float:
    """The share of the numbers that gave way to others, as on next week's sheet of the same kind."""
    first, second = (
        Counter({pair: n for pair, n in each.pairs.items() if any(word.isdigit() for word in pair)})
        for each in (one, other)
    )
    replaced = min((first - second).total(), (second - first).total())
    return replaced / first.total() if replaced >= _FEWEST_FACTS else 0
