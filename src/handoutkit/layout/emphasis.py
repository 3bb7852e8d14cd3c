"""How emphasis looks. Italics are hard to read, yet words in italics must still differ from bold ones."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from handoutkit.content import nodes
from handoutkit.content.nodes import Emphasis
from handoutkit.content.symbols import our_passage
from handoutkit.words import Words

Look = Literal["bold", "underlined", "double"]  # as the words files name them

_LOOKS: tuple[Look, ...] = ("bold", "underlined", "double")
_AUTHORS_NAMES = {Emphasis.STRONG: "bold", Emphasis.STRESS: "italic"}
_STEM = 6  # letters, by which "italics" and "italic" are one word


def choose_looks(inlines: Iterable[nodes.Inline], is_all_bold: bool) -> dict[Emphasis, Look]:
    """Each kind takes the first look that is free."""
    first, second = _LOOKS[is_all_bold:][:2]
    return {Emphasis.STRONG: first, Emphasis.STRESS: second if Emphasis.STRONG in _kinds(inlines) else first}


def without_overall_stress(inlines: nodes.Inlines) -> nodes.Inlines:
    """In a paragraph that is all in italics, no word stands out."""
    worded = [inline for inline in inlines if isinstance(inline, nodes.Words | nodes.Symbol)]
    if not all(Emphasis.STRESS in inline.emphasis for inline in worded):
        return inlines
    return tuple(
        replace(i, emphasis=i.emphasis & ~Emphasis.STRESS) if isinstance(i, nodes.Words | nodes.Symbol) else i
        for i in inlines
    )


def notes_on_changes(
    page: nodes.TitledPage, looks: dict[Emphasis, Look], words: Words
) -> Iterator[nodes.Passage]:
    """Where a page speaks of a kind of emphasis that has changed, a line says how it now looks."""
    inlines = list(nodes.inlines_in(page.blocks))
    used = _kinds(inlines)
    for kind, name in _AUTHORS_NAMES.items():
        old, new = words.phrase("emphasis", name), words.phrase("emphasis", looks[kind])
        if kind in used and old != new:
            text = " ".join(inline.text for inline in inlines if isinstance(inline, nodes.Words))
            if re.search(rf"\b{old.split()[-1][:_STEM]}", text, re.IGNORECASE):
                yield our_passage(words.say("emphasis", "changed", old=old, new=new))


def _kinds(inlines: Iterable[nodes.Inline]) -> Emphasis:
    found = Emphasis.NONE
    for emphasis in {inline.emphasis for inline in inlines if isinstance(inline, nodes.Words | nodes.Symbol)}:
        found |= emphasis
    return found
