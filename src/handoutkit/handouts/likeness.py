"""How far two documents say the same."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import groupby, pairwise

from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.picture_data import stored_pictures

_SIGNS = "+−×÷<>≤≥±·-–*/^"
# Where a script has no spaces, each character. A dash or stroke is a sign only beside a number.
_WORD = re.compile(r"[\u2e80-\u9fff]|[^\W_]+|[+−×÷<>≤≥±·]|(?<=\d)[-–*/^]|(?<=\d\s)[-–*/^]|[-–](?=\d)")
_PICTURE = "#"  # starts what stands for a picture among the words
_FEWEST_FACTS = 3  # a helper may well change two numbers
_SHORTEST_PASSAGE = 5  # pairs of words in a row, which changing four words gives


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
        """The other's words and signs that this one has nowhere."""
        own = (w for w in dict.fromkeys(other.words) if w not in self.vocabulary and w[0] != _PICTURE)
        return [f"the {word} sign" if _is_sign(word) else word for word in own]


def shared_vocabulary(one: Wording, other: Wording) -> float:
    """From 0 to 1. It is quick and rough."""
    return len(one.vocabulary & other.vocabulary) / max(min(len(one.vocabulary), len(other.vocabulary)), 1)


def sameness(one: Wording, other: Wording) -> float:
    """From 0 to 1, which it is only if nothing was added, taken out or changed."""
    return 2 * (one.pairs & other.pairs).total() / (one.pairs.total() + other.pairs.total())


def overlap(one: Wording, other: Wording) -> float:
    """The share of the shorter that the longer has too. Adding or taking out keeps it near 1."""
    return (one.pairs & other.pairs).total() / min(one.pairs.total(), other.pairs.total())


def replaces_a_passage(one: Wording, other: Wording) -> bool:
    """Each has words in a row that the other lacks, as two sheets with one text and other questions do."""
    return min(_longest_own(one, other), _longest_own(other, one)) >= _SHORTEST_PASSAGE


def replaced_facts(one: Wording, other: Wording) -> float:
    """The share of the numbers or signs that gave way to others, as on next week's sheet."""
    shares = [0.0]
    for is_fact in (str.isdigit, _is_sign):
        first, second = _facts(one, is_fact), _facts(other, is_fact)
        lost, new = (
            Counter(place for place, _ in own.elements()) for own in (first - second, second - first)
        )
        if (replaced := (lost & new).total()) >= _FEWEST_FACTS:
            shares.append(replaced / first.total())
    return max(shares)


def _longest_own(one: Wording, other: Wording) -> int:
    own = one.pairs - other.pairs
    runs = groupby(pairwise(("", *one.words, "")), key=own.__contains__)
    return max((len(list(run)) for is_own, run in runs if is_own), default=0)


def _is_sign(word: str) -> bool:
    return word in _SIGNS


def _facts(wording: Wording, is_fact: Callable[[str], bool]) -> Counter[tuple[tuple[str, str], str]]:
    """Each with the words on both sides of it, among which all numbers are alike."""
    around = ["", *("0" if word.isdigit() else word for word in wording.words), ""]
    return Counter(((around[at], around[at + 2]), w) for at, w in enumerate(wording.words) if is_fact(w))
