"""A marking for each kind of emphasis in an import, so that kinds that differed still differ."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_, or_

from handoutkit.content import nodes
from handoutkit.content.markings import BOLD, BOXED, DOUBLE, PLAIN, UNDERLINED, Marking, unused_markings
from handoutkit.content.mentions import TextMentions
from handoutkit.content.nodes import Emphasis
from handoutkit.content.symbols import our_words
from handoutkit.layout.emphasis import MARKED
from handoutkit.layout.imports.paragraphs import Spot, paragraphs_of, rewritten
from handoutkit.words import Words

_NAMES = {Emphasis.STRONG: "bold", Emphasis.UNDERLINED: "underlined", Emphasis.STRESS: "italic"}
_USUAL_SHARE = 0.6  # of all characters; emphasis on more than this is their ordinary type
_SHORTEST_PASSAGE = 60  # characters
_SAMPLE = "Abc"  # shows a marking that we have no words for


class EmphasisPlan:
    """`blocks` have only the emphasis that needs a look, and `markings` has one for each mix of kinds."""

    def __init__(
        self, blocks: Sequence[nodes.Prose], mentions: TextMentions[Spot], is_all_bold: bool
    ) -> None:
        self._is_all_bold = is_all_bold
        self._asking = {kind: mentions.of_emphasis(name) for kind, name in _NAMES.items()}
        self._may_speak_of_underlining = bool(self._asking[Emphasis.UNDERLINED]) or not mentions.is_understood
        self._on_passages = {**self._asking, Emphasis.STRESS: mentions.of_italic_passages()}
        self.blocks = rewritten(blocks, self._needless_dropper(paragraphs_of(blocks)))
        self._spots = list(filter(_has_emphasis, paragraphs_of(self.blocks)))
        self._mixes = Counter(w.emphasis & MARKED for spot in self._spots for w in spot.words)
        del self._mixes[Emphasis.NONE]
        self.markings: dict[Emphasis, Marking] = {}
        self.alike: list[Emphasis] = []  # for which no marking was left
        self._mark_kinds()
        self._mark_mixes()

    def free_markings(self) -> list[Marking]:
        used = {marking - BOLD for marking in self.markings.values()}
        return unused_markings(used, BOXED, bool(self._asking[Emphasis.UNDERLINED]))

    def notes(self, words: Words) -> Iterator[tuple[int, nodes.Passage]]:
        """How each kind now looks, if the sheet names it. Each comes with the block that needs it."""
        for kind in self._changed() if words.phrase("emphasis", "changed") else ():
            has_line = self.markings[kind] != BOLD
            if (
                asking := self._asking[kind]
                or self._asking[Emphasis.UNDERLINED if has_line else Emphasis.STRONG]
            ):
                note = words.say("emphasis", "changed", old=words.phrase("emphasis", _NAMES[kind]), new="\0")
                before, _, after = note.partition("\0")
                sample = our_words(in_words(self.markings[kind], words), kind)
                yield asking[0].block, nodes.Passage((*our_words(before), *sample, *our_words(after)))

    def places_of(self, mixes: Sequence[Emphasis]) -> list[Spot]:
        return [spot for spot in self._spots if any(w.emphasis & MARKED in mixes for w in spot.words)]

    def places_changed(self) -> list[Spot]:
        return self.places_of([mix for mix in self._mixes if any(kind in mix for kind in self._changed())])

    def _changed(self) -> list[Emphasis]:
        return [kind for kind, name in _NAMES.items() if self.markings.get(kind, {name}) != {name}]

    def _needless_dropper(self, spots: Sequence[Spot]) -> Callable[[Spot], nodes.Inlines]:
        """What a whole paragraph has sets none of its words apart, unless a question points to it."""
        letters = Counter[bool]()
        for words in (words for spot in spots for words in spot.words):
            letters[Emphasis.STRONG in words.emphasis] += len(words.text)
        is_bold_usual = self._is_all_bold and letters[True] > letters.total() * _USUAL_SHARE
        kinds = [
            kind
            for kind in _NAMES
            if not self._on_passages[kind] and (kind != Emphasis.STRONG or is_bold_usual)
        ]
        in_text = reduce(or_, kinds, Emphasis.NONE)

        def dropped(spot: Spot) -> nodes.Inlines:
            if not _has_emphasis(spot):
                return spot.inlines
            needless = MARKED if spot.role in ("heading", "head") else in_text
            if (
                self._asking[Emphasis.STRESS]
                and spot.role != "heading"
                and len(spot.text) < _SHORTEST_PASSAGE
            ):
                needless &= ~Emphasis.STRESS  # it may be the word that is meant
            shared = reduce(and_, (words.emphasis for words in spot.words), MARKED)
            needless &= shared | (Emphasis.STRESS if _is_italic_passage(spot) else Emphasis.NONE)
            return tuple(
                replace(inline, emphasis=inline.emphasis & ~(needless | _in_a_link(inline)))
                if isinstance(inline, nodes.Words)
                else inline
                for inline in spot.inlines
            )

        return dropped

    def _mark_kinds(self) -> None:
        """Bold is the easiest to read, so it goes to the first kind that can have it."""
        used = [kind for kind in _NAMES if any(kind in mix for mix in self._mixes)]
        is_bold_free = not self._is_all_bold
        if Emphasis.STRONG in used and is_bold_free:
            self.markings[Emphasis.STRONG] = BOLD
            is_bold_free = not (self._asking[Emphasis.STRONG] or any(map(_has_bold_words, self._spots)))
        wants_bold = [kind for kind in (Emphasis.STRESS, Emphasis.UNDERLINED) if kind in self._mixes]
        if self._may_speak_of_underlining and Emphasis.UNDERLINED in wants_bold:
            wants_bold.remove(Emphasis.UNDERLINED)
        if is_bold_free and wants_bold:
            self.markings[wants_bold[0]] = BOLD
        if Emphasis.UNDERLINED in used:
            self.markings.setdefault(Emphasis.UNDERLINED, UNDERLINED)
        for kind in used:
            self.markings.setdefault(kind, self.free_markings()[0])

    def _mark_mixes(self) -> None:
        """A word has one line at most, so two kinds may add up to the marking of another."""
        taken = {marking for kind, marking in self.markings.items() if kind in self._mixes}
        for mix in (mix for mix, _ in self._mixes.most_common() if mix not in self.markings):
            both = PLAIN.union(*(self.markings[kind] for kind in mix))
            choices = [both, *(both | extra for extra in self.free_markings()), both | BOXED, both | DOUBLE]
            choices = [choice - UNDERLINED if choice & (DOUBLE | BOXED) else choice for choice in choices]
            self.markings[mix] = next((choice for choice in choices if choice not in taken), choices[0])
            self.alike += [mix] if self.markings[mix] in taken else []
            taken.add(self.markings[mix])


def in_words(marking: Marking, words: Words) -> str:
    """An ODT file shows a box as two lines, so its name here fits both."""
    names = (
        "framed" if name == "boxed" else name
        for name in ("bold", "underlined", "double", "boxed")
        if name in marking
    )
    phrases = [words.phrase("emphasis", name) for name in names]
    return " + ".join(phrases) if all(phrases) else _SAMPLE


def _has_emphasis(spot: Spot) -> bool:
    return any(isinstance(inline, nodes.Words) and inline.emphasis for inline in spot.inlines)


def _is_italic_passage(spot: Spot) -> bool:
    """Its number or its source may be upright."""
    slanted = sum(len(words.text) for words in spot.words if Emphasis.STRESS in words.emphasis)
    return slanted >= max(len(spot.text) * _USUAL_SHARE, _SHORTEST_PASSAGE)


def _in_a_link(words: nodes.Words) -> Emphasis:
    return MARKED if words.link else Emphasis.NONE


def _has_bold_words(spot: Spot) -> bool:
    return len({Emphasis.STRONG in words.emphasis for words in spot.words}) > 1 and spot.role != "heading"
