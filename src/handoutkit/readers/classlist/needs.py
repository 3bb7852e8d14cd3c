"""What people type into the columns of a class list. Whatever is not understood is an error."""

import re
from functools import lru_cache
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from handoutkit.braille import Grade
from handoutkit.colours import parse_colours
from handoutkit.names import slug
from handoutkit.paper import Paper, find_paper
from handoutkit.problems import HandoutError, excerpt
from handoutkit.readers.classlist.media import grades_in, looks_in, read_formats, refuse_as_variants
from handoutkit.readers.classlist.papers import read_paper, refuse_unreadable_paper
from handoutkit.readers.classlist.ticks import Settings, is_initial_of_yes, is_no, is_yes
from handoutkit.variant import Variant, look, read_size

_AND = re.compile(r"\s*(?:[+,;&/]|\band\b)\s*", re.IGNORECASE)
_NEEDS_REMEMBERED = 256  # different sets of needs; most learners share theirs with others
_LONGEST_NEED = 200  # characters

_Text = TypeVar("_Text", bound=str)


class Needs(NamedTuple):
    variant: Variant
    paper: Paper | None
    formats: tuple[str, ...]
    is_stated: bool  # someone chose the look, even if it is the standard one
    grade: Grade | None = None  # of braille
    paper_colour: str = ""  # in plain words, such as "pale blue"


@lru_cache(maxsize=_NEEDS_REMEMBERED)
def read_needs(settings: Settings) -> Needs:
    """Looks combine. Two sizes, papers or pairs of colours clash."""

    def given(role: str) -> list[str]:
        return [text[:_LONGEST_NEED] for own, text in settings if own == role]

    names = [name for text in given("variant") for name in _AND.split(text) if name]
    size = _only(
        "sizes",
        [f"{read_size(normalize('NFKC', text)):g} pt" for text in given("size") if not is_usual_size(text)],
    )
    colours = _only("pairs of colours", [slug(text) for text in given("colours")])
    papers = [read_paper(text) for text in given("paper")]
    paper = _only("papers", [size for choice in papers for size in choice.sizes])
    paper_colour = _only("colours of paper", [colour for choice in papers for colour in choice.colours]) or ""
    grade = _only("kinds of braille", grades_in((*given("format"), *given("medium"), *given("braille"))))
    refuse_as_variants(names)
    names += (name for name in looks_in((*given("format"), *given("medium"))) if name not in names)
    variant = look(
        "+".join(names) if names or given("variant") else "standard",
        size=read_size(size) if size else None,
        bold=any(is_ticked(text, "bold") for text in given("bold")),
        shapes=any(is_ticked(text, "shapes") for text in given("shapes")),
        colours=colours,
        font=_only("fonts", given("font")),
    )
    refuse_unreadable_paper(variant.colours, paper_colour)
    has_a_look = variant != look() and not variant.tactile
    return Needs(
        variant,
        find_paper(paper) if paper is not None else None,
        read_formats(given("format"), given("medium"), given("braille"), has_a_look),
        bool(names) or variant != look(),
        grade,
        paper_colour,
    )


def is_usual_size(text: str) -> bool:
    return text.casefold() in ("standard", "regular", "usual")


def ticked_settings(title: str, settings: Settings, text: str) -> Settings:
    """What a cell asks for in a column that is named for a look. It may give a size in place of a tick."""
    if re.match(r"n?\d\d", text, re.IGNORECASE):
        return (*settings, ("size", text))
    return settings if is_ticked(text, title) else ()


def refuse_clashing_ticks(ticked: Settings, typed: Settings) -> None:
    """Where one would overrule the other, nobody can tell which was meant."""
    names = [slug(text) for role, text in (*ticked, *typed) if role == "variant"]
    if ("variant", "standard") in ticked and set(ticked) != {("variant", "standard")}:
        raise HandoutError.of("standard print is ticked, and so is another look", "remove one of the ticks")
    for colours in (parse_colours(text) for role, text in ticked if role == "colours"):
        if "dark" in names and not colours.is_dark:
            raise HandoutError.of(f"both dark and {colours.in_words} are asked for", "choose one of them")


def is_ticked(text: str, title: str) -> bool:
    if is_yes(text) or is_initial_of_yes(text) or slug(text) in (slug(title), "bold", "shapes"):
        return True
    if is_no(text):
        return False
    message = f'"{excerpt(text)}" under {title} is neither yes nor no'
    raise HandoutError.of(message, "write yes, or leave it empty")


def _only(kind: str, texts: list[_Text]) -> _Text | None:
    first, *others = dict.fromkeys(texts) or [None]
    if others:
        raise HandoutError.of(f"two {kind} are asked for, {first} and {others[0]}", "choose one of them")
    return first
