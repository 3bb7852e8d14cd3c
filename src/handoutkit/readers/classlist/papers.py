"""The paper column: a size, a colour, or both."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handoutkit.colours import LEAST_CONTRAST, Colours, contrast, ratio_in_words
from handoutkit.names import suggest
from handoutkit.paper import PAPER_COLOURS, PAPERS, SHADES, WHITE_PAPER, tint_of
from handoutkit.problems import HandoutError, excerpt
from handoutkit.readers.classlist import wording
from handoutkit.readers.classlist.ticks import is_no, is_yes

_SIZE = re.compile(r"\b(?:(?:din ?)?(a) ?([34])|(?:us\W*)?(letter))\b")
_WEIGHT = re.compile(r"\d{2,3} ?(?:gsm|g/m2|g/m²|g|lb)\b")  # which is for the print room to choose
_WORD = re.compile(r"\w+")
_SHADE_AND_COLOUR = re.compile(r"\b(pale|light|dark|hell|dunkel)(?=\w{3})")  # as in "hellblau"


class PaperChoice(NamedTuple):
    sizes: list[str]  # as in `PAPERS`
    colours: list[str]  # in plain English, such as "pale blue"


def read_paper(text: str) -> PaperChoice:
    """Such as "A3", "cream", "yellow A3" or "A4, pale blue paper". Every word must be understood."""
    if is_no(text):
        return PaperChoice([], [])
    if is_yes(text):
        message = f'"{excerpt(text.strip())}" does not say which colour or size of paper'
        raise HandoutError.of(message, "write the colour, such as cream or pale blue, or a size such as A3")
    words = _WEIGHT.sub(" ", wording.folded(text))
    sizes = ["".join(found) for found in _SIZE.findall(words)]
    rest = _WORD.findall(_SHADE_AND_COLOUR.sub(r"\1 ", _SIZE.sub(" ", words).replace("off white", "ivory")))
    named = list(_in_english(rest))
    if unknown := [word for word in named if word not in (*PAPER_COLOURS, *SHADES)]:
        advice = suggest(unknown[0], [*PAPERS, *PAPER_COLOURS])
        usual = "write A4, Letter or A3, a colour such as cream or pale blue, or both"
        message = f'there is no paper called "{excerpt(text.strip())}"'
        raise HandoutError.of(message, advice if advice.endswith("?") and unknown[0].isalpha() else usual)
    colours, shades = ([word for word in named if word in known] for known in (PAPER_COLOURS, SHADES))
    is_vague = shades or any(wording.TINTED.fullmatch(word) for word in rest) or not sizes
    if (is_vague and not colours) or len(shades) > 1:
        message = f'"{excerpt(text.strip())}" does not say which paper'
        raise HandoutError.of(message, "name its size or colour, such as A3, cream or pale blue")
    return PaperChoice(sizes, [" ".join((*shades, colour)) for colour in colours])


def refuse_unreadable_paper(colours: Colours, paper_colour: str) -> None:
    if paper_colour in ("", WHITE_PAPER):
        return
    if colours.is_dark:
        message = f"{colours.in_words} is printed with its dark ground, which would hide {paper_colour} paper"
        raise HandoutError.of(message, "take out the paper's colour, or choose a look with dark type")
    if (ratio := contrast(colours.ink, tint_of(paper_colour))) < LEAST_CONTRAST:
        ink = colours.in_words.partition(" on ")[0]
        message = (
            f"{ink} on {paper_colour} paper has a contrast of {ratio_in_words(ratio)}, and 7:1 is needed"
        )
        raise HandoutError.of(message, "choose paler paper, such as cream, or darker type")


def _in_english(words: list[str]) -> Iterator[str]:
    for word in words:
        if not (wording.PAPER_FILLER.fullmatch(word) or wording.TINTED.fullmatch(word)):
            yield next((name for name, same in wording.PAPER_WORDS.items() if re.fullmatch(same, word)), word)
