"""A need that a note names, and whether a learner's handouts meet that very need."""

import re
from enum import Enum, auto
from typing import NamedTuple

from handoutkit.colours import Colours, hue_name
from handoutkit.paper import WHITE_PAPER, tint_of
from handoutkit.readers.classlist import wording
from handoutkit.readers.classlist.media import ON_PAPER
from handoutkit.readers.classlist.needs import Needs
from handoutkit.variant import Variant, look
from handoutkit.writers.formats import BRAILLE, PAGELESS

LEAST_LARGE_PRINT = 16  # points
_MOST_OVERSIZE = 1.25  # times the size that was named; type that is too large is hard to read too


class Verdict(Enum):
    MET = auto()
    DOUBTFUL = auto()  # the teacher should look, but may have meant it so
    UNMET = auto()


class Mention(NamedTuple):
    kind: str  # as in `wording.PHRASES`, or the name of a look
    size: float = 0
    detail: str = ""  # the words that say which colours, font or device, or that a size is the least

    @property
    def is_condition(self) -> bool:
        """Dyslexia, say: it does not tell how to print."""
        return self.kind == "condition"

    def verdict(self, needs: Needs) -> Verdict:
        if self._is_met_by(needs):
            return Verdict.MET
        return Verdict.DOUBTFUL if self._may_be_met_by(needs) else Verdict.UNMET

    def _is_met_by(self, needs: Needs) -> bool:
        variant, formats = needs.variant, set(needs.formats) - {ON_PAPER}
        match self.kind:
            case "size":
                is_least = bool(self.detail) or self.size < LEAST_LARGE_PRINT
                return self.size <= variant.size and (is_least or variant.size <= self.size * _MOST_OVERSIZE)
            case "large-print" | "small-print":
                return variant.size >= LEAST_LARGE_PRINT
            case "extra-large" | "giant":
                return variant.size >= look(self.kind).size
            case "a3":
                return bool(needs.paper and needs.paper.name == "A3")
            case "high-contrast":
                return variant.colours.is_dark or _is_called("yellow", variant.colours, "paper")
            case "dark":
                return variant.colours.is_dark
            case "colours":
                return _has_colours(_on_paper(needs), self.detail)
            case "dyslexia-friendly":
                return variant.letter_spacing > 0
            case "bold":
                return variant.bold
            case "shape-markers":
                return variant.shapes
            case "font":
                return self.detail.replace(" ", "") in variant.font.casefold().replace(" ", "")
            case "screen-reader":
                return bool(formats - {"png", BRAILLE})
            case "screen":
                return bool(formats - {BRAILLE}) or _is_easier_to_see(variant)
            case "sight":
                return _is_easier_to_see(variant) or bool(formats & PAGELESS.keys())
            case "condition":
                return needs.is_stated or needs.paper_colour not in ("", WHITE_PAPER)
            case "braille":
                return BRAILLE in formats
            case "uncontracted":
                return BRAILLE in formats and needs.grade == self.kind
        return self.kind in variant.name

    def _may_be_met_by(self, needs: Needs) -> bool:
        match self.kind:
            case "size":
                return needs.variant.size >= self.size
            case "a3":  # it may be just a way to enlarge
                return needs.variant.size >= LEAST_LARGE_PRINT
            case "screen-reader" | "screen" if BRAILLE in needs.formats:  # they may have a braille display
                return True
            case "screen-reader":
                return needs.is_stated and set(needs.formats) <= {ON_PAPER}
            case "screen" | "sight":
                return needs.is_stated
        return self.is_condition


def _is_easier_to_see(variant: Variant) -> bool:
    return variant.size > look().size or variant.bold or variant.colours.is_dark


def is_the_looks_paper(paper_colour: str, colours: Colours) -> bool:
    """Pale yellow paper will do for black on yellow."""
    named = wording.COLOUR.search(paper_colour)
    return bool(named and _is_called(str(named.lastgroup), colours, "paper"))


def _on_paper(needs: Needs) -> Colours:
    """The look's ink on the paper that the row names, if it names one."""
    colours = needs.variant.colours
    if not needs.paper_colour or colours.is_dark:
        return colours
    name = f"{colours.name.partition('-on-')[0]}-on-{needs.paper_colour.rpartition(' ')[2]}"
    return Colours(colours.ink, tint_of(needs.paper_colour), name)


def _has_colours(colours: Colours, words: str) -> bool:
    """The last colour that is named is the paper's. "Tinted paper" names none."""
    named = [str(found.lastgroup) for found in wording.COLOUR.finditer(words)]
    pairs = zip(reversed(named), ("paper", "ink"), strict=False)
    return colours != Colours() and all(_is_called(name, colours, part) for name, part in pairs)


def _is_called(name: str, colours: Colours, part: str) -> bool:
    typed = re.sub("^(light|pale|dark)-?", "", colours.name.split("-on-")[part == "paper"])
    known = wording.COLOUR.match(typed)
    return name == (known.lastgroup if known else hue_name(getattr(colours, part)))
