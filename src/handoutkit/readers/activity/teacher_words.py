"""Whether some words give an answer, by what the words files list under [teacher] in all their languages."""

import re
from collections.abc import Iterable

from handoutkit import words
from handoutkit.names import folded

_LONGEST_TOLD = 3  # words after "The answer is"; more are a hint
_LONGEST_SAID = 120  # characters that are looked at

GAP = r"_{2,}|\.{4,}| \.{3}|-{4,}|[☐□❑◻○◯]|\[ *\]|\( +\)|_ _"
_GAP = re.compile(GAP)
# As in "___cat___" and "____ (cat)".
_FILLED_GAP = (
    r"(?<!\w)_{2,}+(?!<unit>_)[^\W_]{2,}_{2}"
    r"|__ *[(\[](?!(?:<unit>|<word_class>|<instruction>)[)\]])[^\W\d_]{3,}[)\]]"
)
_OPTIONS = r"\(?((?:<choice>|[a-hnty])\b(?:[\s,/]+(?:<alternative> )?(?:<choice>|[a-hnty])\b)+)"
_MARKS = re.compile(r"[(\[]\s*\d+(?: \w+)?\s*[)\]]\s*$|/ ?\d+ \w+$")
_VALUE = re.compile(r"\W{0,2}\d|\w ?=")
_STRESS = re.compile(r"\*+|(?<![\w])_{1,2}(?=[^\W_])|(?<=[^\s_])_{1,2}(?!\w)")


def pattern(template: str) -> re.Pattern[str]:
    """It is compiled when first needed, since most lines get nowhere near most patterns."""
    return words.pattern("teacher", template)


def plain(line: str) -> str:
    """In the form that the words have: in small letters, and without accents or emphasis."""
    return _STRESS.sub("", folded(line))


def languages_listing(word: str, names: Iterable[str]) -> set[str]:
    """Those that have it under one of these names."""
    return {
        language.language
        for language in words.all_words()
        for name in names
        if word and re.fullmatch(language.phrase("teacher", name).replace("\n", ""), word)
    }


def without_marks(said: str) -> str:
    """Without what a question is worth."""
    return _MARKS.sub("", said)


def has_filled_gap(said: str) -> bool:
    return bool(pattern(_FILLED_GAP).search(said))


def has_gap(said: str) -> bool:
    return bool(_GAP.search(said))


def first_sentence(said: str) -> str:
    """All of it, if a gap follows."""
    return said if has_gap(said) else re.split(r"[.!;](?: |$)", said)[0]


def is_an_answer(said: str) -> bool:
    """Not a gap, a choice, an instruction, a question or a number of marks."""
    said = without_marks(said[:_LONGEST_SAID].partition("|")[0]).strip()
    if has_gap(said) or said.endswith("?") or not re.search(r"[^\W_]|[<>=+✓✗]", said):
        return False
    return not (pattern(r"[(\[]?<instruction>(?![\w-])").match(said) or _is_choice(said))


def _is_choice(said: str) -> bool:
    """To circle, as "true / false" and "A B C D" are. Answers have commas, come twice or skip letters."""
    if not (found := pattern(_OPTIONS).match(said)):
        return False
    options = re.findall(r"\w+", pattern(r" <alternative> ").sub(" ", found[1]))
    has_alternative = bool(pattern(r" <alternative> ").search(said))
    if len(set(options)) < len(options) or ("," in found[1] and not has_alternative):
        return False
    letters = "".join(options)
    if len(letters) > len(options) or letters in ("tf", "yn"):
        return True
    return "abcdefgh".startswith(letters) and (has_alternative or letters != "ab")  # a / b is a fraction


def is_told_outright(told: str, needs_value: bool) -> bool:
    """Of what follows "The answer is". With `needs_value`, only a number or a list counts."""
    sentence = first_sentence(told)
    is_brief = "," in sentence if needs_value else len(sentence.split()) <= _LONGEST_TOLD
    return (
        bool(_VALUE.match(told) or is_brief) and is_an_answer(told) and not pattern(r"<hedge>\b").match(told)
    )
