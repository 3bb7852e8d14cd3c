"""How emphasis looks. Italics are hard to read, yet words in italics must still differ from bold ones."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from handoutkit.content import nodes
from handoutkit.content.colour_codes import Hue, hues_of
from handoutkit.content.markings import BOLD, DOUBLE, PLAIN, UNDERLINED, Marking
from handoutkit.content.nodes import Emphasis
from handoutkit.content.symbols import our_passage
from handoutkit.words import Words

MARKED = Emphasis.STRONG | Emphasis.STRESS | Emphasis.UNDERLINED  # the kinds that need a marking

_LADDER = (BOLD, UNDERLINED, DOUBLE)
_AUTHORS_NAMES = {Emphasis.STRONG: "bold", Emphasis.STRESS: "italic"}
_STEM = 6  # letters, by which "italics" and "italic" are one word


@dataclass(frozen=True)
class Looks:
    """The marking of each mix of the MARKED kinds, and of each colour that carries meaning."""

    of_kinds: Mapping[Emphasis, Marking]
    of_hues: Mapping[Hue, Marking] = field(default_factory=dict)
    of_link: Marking = PLAIN  # in an import it could pass for one of the sheet's own kinds

    def of_emphasis(self, emphasis: Emphasis) -> Marking:
        return self.of_kinds.get(emphasis & MARKED, PLAIN)

    def of_words(self, words: nodes.Words) -> Marking:
        cues = (self.of_hues.get(hue, PLAIN) for hue in hues_of(words.colour, words.highlight))
        return self.of_link if words.link else self.of_emphasis(words.emphasis).union(*cues)

    def name_of(self, marking: Marking) -> str:
        """Of its character style."""
        names = {self.of_emphasis(Emphasis.STRESS): "Stressed", self.of_emphasis(Emphasis.STRONG): "Strong"}
        return names.get(marking) or " ".join(sorted(marking)).title()


def choose_looks(inlines: Iterable[nodes.Inline], is_all_bold: bool) -> Looks:
    """In an activity, each kind takes the first look that is free."""
    first, second = _LADDER[is_all_bold:][:2]
    stressed = second if Emphasis.STRONG in _kinds(inlines) else first
    both = Emphasis.STRONG | Emphasis.STRESS
    return Looks({Emphasis.STRONG: first, Emphasis.STRESS: stressed, both: first}, of_link=first)


def without_overall_stress(inlines: nodes.Inlines) -> nodes.Inlines:
    """In a paragraph that is all in italics, no word stands out."""
    worded = [inline for inline in inlines if isinstance(inline, nodes.Words | nodes.Symbol)]
    if not all(Emphasis.STRESS in inline.emphasis for inline in worded):
        return inlines
    return tuple(
        replace(i, emphasis=i.emphasis & ~Emphasis.STRESS) if isinstance(i, nodes.Words | nodes.Symbol) else i
        for i in inlines
    )


def notes_on_changes(page: nodes.TitledPage, looks: Looks, words: Words) -> Iterator[nodes.Passage]:
    """Where a page speaks of a kind of emphasis that has changed, a line says how it now looks."""
    inlines = list(nodes.inlines_in(page.blocks))
    used = _kinds(inlines)
    for kind, name in _AUTHORS_NAMES.items():
        old, new = words.phrase("emphasis", name), words.phrase("emphasis", *looks.of_emphasis(kind))
        if kind in used and old != new:
            text = " ".join(inline.text for inline in inlines if isinstance(inline, nodes.Words))
            if re.search(rf"\b{old.split()[-1][:_STEM]}", text, re.IGNORECASE):
                yield our_passage(words.say("emphasis", "changed", old=old, new=new))


def _kinds(inlines: Iterable[nodes.Inline]) -> Emphasis:
    found = Emphasis.NONE
    for emphasis in {inline.emphasis for inline in inlines if isinstance(inline, nodes.Words | nodes.Symbol)}:
        found |= emphasis
    return found
