"""Whether some words give an answer, by what the words files list under [teacher] in all their languages."""

import re
import unicodedata

from handoutkit import words

_LONGEST_TOLD = 3  # words after "The answer is"; more are a hint
_LONGEST_SAID = 120  # characters that are looked at

_CHOICE = (  # to circle: "true / false", "yes or no", "A B C D"
    r"\(?(?:<choice>\W+(?:<alternative> )?<choice>|t ?/ ?f|y ?/ ?n"
    r"|a\W+b\W+(?:c\W+)?(?:<alternative> )?[cd]\W*$)(?!\w)"
)
_GAP = re.compile(r"_{2,}|\.{4,}| \.{3}|-{4,}|[☐□❑◻○◯]|\[ *\]|\( +\)|_ _")
_MARKS = re.compile(r"[(\[]\s*\d+(?: \w+)?\s*[)\]]\s*$|/ ?\d+ \w+$")
_VALUE = re.compile(r"\W{0,2}\d|\w ?=")
_ACCENT = re.compile("[\u0300-\u036f]")
_STRESS = re.compile(r"\*+|(?<![\w])_{1,2}(?=[^\W_])|(?<=[^\s_])_{1,2}(?!\w)")


def pattern(template: str) -> re.Pattern[str]:
    """It is compiled when first needed, since most lines get nowhere near most patterns."""
    return words.pattern("teacher", template)


def plain(line: str) -> str:
    """In the form that the words have: in small letters, and without accents or emphasis."""
    if not line.isascii():
        line = _ACCENT.sub("", unicodedata.normalize("NFKD", line)).replace("’", "'")
    return _STRESS.sub("", line).lower()


def has_gap(said: str) -> bool:
    return bool(_GAP.search(said))


def first_sentence(said: str) -> str:
    """All of it, if a gap follows."""
    return said if has_gap(said) else re.split(r"[.!;](?: |$)", said)[0]


def is_an_answer(said: str) -> bool:
    """Not a gap, a choice, an instruction, a question or a number of marks."""
    said = _MARKS.sub("", said[:_LONGEST_SAID].partition("|")[0]).strip()
    if has_gap(said) or said.endswith("?") or not re.search(r"[^\W_]|[<>=+✓✗]", said):
        return False
    return not (pattern(r"[(\[]?<instruction>(?![\w-])").match(said) or pattern(_CHOICE).match(said))


def is_told_outright(told: str, needs_value: bool) -> bool:
    """Of what follows "The answer is". With `needs_value`, only a number or a list counts."""
    sentence = first_sentence(told)
    is_brief = "," in sentence if needs_value else len(sentence.split()) <= _LONGEST_TOLD
    return (
        bool(_VALUE.match(told) or is_brief) and is_an_answer(told) and not pattern(r"<hedge>\b").match(told)
    )
