"""Writing systems. The names in capitals are for use within a character class of the `regex` package."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

import regex

# A block adds the punctuation and vowel marks, which Unicode gives to no script.
HEBREW = r"\p{Hebrew}\p{Block=Hebrew}"
ARABIC = r"\p{Arabic}\p{Block=Arabic}"
KANA = r"\p{Hiragana}\p{Katakana}"
IDEOGRAPHS = r"\p{Line_Break=Ideographic}\p{Line_Break=Conditional_Japanese_Starter}"
UNSPACED = r"\p{Line_Break=Complex_Context}"  # Thai and its neighbours, which put no spaces between words
INDIC = (
    r"\p{Devanagari}\p{Bengali}\p{Gurmukhi}\p{Gujarati}\p{Oriya}\p{Tamil}\p{Telugu}\p{Kannada}\p{Malayalam}"
)
CAPITALS = r"\p{Uppercase_Letter}"

_ASIAN = (
    rf"\p{{Han}}{KANA}\p{{Hangul}}\p{{Bopomofo}}\p{{Yi}}"
    r"\p{Block=CJK_Symbols_And_Punctuation}\p{Block=Halfwidth_And_Fullwidth_Forms}"
)
# Scripts whose letters join, stack or run right to left.
_COMPLEX = rf"{HEBREW}{ARABIC}{UNSPACED}{INDIC}\p{{Sinhala}}\p{{Syriac}}\p{{Thaana}}\p{{Nko}}\p{{Tibetan}}"
_TALL = (
    rf"{_COMPLEX}{_ASIAN}\p{{Ethiopic}}\p{{Georgian}}\p{{Mongolian}}\p{{Cherokee}}\p{{Canadian_Aboriginal}}"
)
_RIGHT = HEBREW + ARABIC
_NO_LETTER = r"\P{Letter}"
_LEFT_LETTER = rf"[^\P{{Letter}}{_RIGHT}]"
_RIGHT_RUN = "|".join(rf"[{script}](?:{_NO_LETTER}*+[{script}])*" for script in (HEBREW, ARABIC))
_LEFT_RUN = rf"{_LEFT_LETTER}(?:[^\p{{Letter}}{_RIGHT}]*+{_LEFT_LETTER})*[\p{{Mark}}\d]*"

Family = Literal["western", "asian", "complex"]
"""Word processors keep a size, weight, slant and language for each of these families of scripts."""


def family_of(text: str) -> Family:
    """Text that mixes scripts counts as complex before Asian, and as Asian before western."""
    families = () if text.isascii() else set(map(_family_of_character, text))
    return "complex" if "complex" in families else "asian" if "asian" in families else "western"


@cache
def _family_of_character(character: str) -> Family:
    return "complex" if _has(_COMPLEX, character) else "asian" if _has(_ASIAN, character) else "western"


def needs_shaping(text: str) -> bool:
    """Whether its letters change or move with their neighbours, and so cannot be drawn one by one."""
    return family_of(text) == "complex"


def has_tall_letters(text: str) -> bool:
    """Whether it has a script whose fonts need a taller line than Arial's."""
    return _has(_TALL, text)


def count_letters(script: str, text: str) -> int:
    return len(_any_of(script).findall(text))


def runs_right_to_left(text: str) -> bool:
    """The first letter decides, as in a browser."""
    return _has(_RIGHT, text) and bool(regex.match(rf"{_NO_LETTER}*+[{_RIGHT}]", text))


def directional_runs(text: str, right_to_left: bool) -> Iterator[tuple[str, bool]]:
    """Word needs each run's direction. Spaces and marks between runs take the paragraph's."""
    if not (right_to_left or _has(_RIGHT, text)):
        yield text, False
        return
    done = 0
    for run in regex.finditer(f"({_RIGHT_RUN})|{_LEFT_RUN}", text):
        if run.start() > done:
            yield text[done : run.start()], right_to_left
        yield run[0], bool(run[1])
        done = run.end()
    if text[done:]:
        yield text[done:], right_to_left


def _has(script: str, text: str) -> bool:
    return not text.isascii() and bool(_any_of(script).search(text))


@cache
def _any_of(script: str) -> regex.Pattern[str]:
    return regex.compile(f"[{script}]")
