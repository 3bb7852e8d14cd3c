r"""Which dollars hold maths. The others are money, and are printed. \( \) and \[ \] hold maths too."""

import re
from typing import NamedTuple

from handoutkit.content.nodes import Equation, Inline, Words
from handoutkit.problems import excerpt
from handoutkit.readers.activity.limits import MOST_EQUATIONS
from handoutkit.readers.activity.source import ActivityFile

OPENING = r"\$|\\[(\[]"

_OPENING_OR_ESCAPE = re.compile(rf"{OPENING}|\\.")
_DOLLARS = re.compile(r"(\$\$?)((?:\\.|[^$\\])++)\1(?!\$\d)", re.DOTALL)
_BRACKETS = re.compile(r"(\\[(\[])((?:\\\\|\\[^()\[\]]|[^\\])++)\\[)\]]")
_COMMAND = re.compile(r"\\[a-zA-Z]{2}")
_ONLY_IN_MATHS = re.compile(r"\\[a-zA-Z]{2}|\\,|[\w)}]\^[\w{(+-]|_\{")
_OPERATOR = re.compile(r"[=+<>×÷/%]| - ")
_VARIABLE = re.compile(r"(?<![^\W\d_])(?!(?<=\d )x \d)[^\W\d_](?![^\W\d_])")  # but not the x of 5 x 3
_WORD = re.compile(r"(?<![^\s(])[^\W\d_]{2,}+(?![^\s,.)])")
_AMOUNT = re.compile(r"[\d_?□]|\.[\d.]")
_BARE_AMOUNT = re.compile(r"[\d.,]++ ?=")
_WORD_ENDING = re.compile(r"(?:th|st|nd|rd|s)\b")  # as in $n$th
_OTHER_MARKUP = re.compile(r"[`\n\2\3]|\\\$|\*\Z")
_LONE_SIGNS = frozenset("<>=+-×÷≤≥≠")
_CONTEXT = 3  # characters that are looked at on each side


class TypedMaths(NamedTuple):
    typed: str  # with its dollars or brackets
    latex: str
    has_own_line: bool


def maths_at(text: str, start: int) -> TypedMaths | None:
    """The equation that opens here, if one does."""
    if not (found := _DOLLARS.match(text, start) or _BRACKETS.match(text, start)):
        return None
    opening, latex = found.groups()
    if opening == "$":
        before, after = text[max(start - _CONTEXT, 0) : start], text[found.end() : found.end() + _CONTEXT]
        is_maths = (_is_padded_maths if latex != latex.strip() else _is_tight_maths)(before, latex, after)
    elif opening == r"\[":  # which may also be a bracket that is to be printed
        is_maths = bool(_ONLY_IN_MATHS.search(latex) or ("=" in latex and not _is_prose(latex)))
    else:
        is_maths = bool(_ONLY_IN_MATHS.search(latex)) or not (
            _WORD.fullmatch(latex.strip()) or _is_prose(latex)
        )
    return TypedMaths(found[0], latex, opening in ("$$", r"\[")) if is_maths else None


def outside_maths(text: str) -> str:
    """Just as long, with an x for each character of an equation, so that its signs part nothing."""
    masked, position = list(text), 0
    while opening := _OPENING_OR_ESCAPE.search(text, position):
        start, position = opening.span()
        if maths := maths_at(text, start):
            position = start + len(maths.typed)
            masked[start:position] = "x" * len(maths.typed)
    return "".join(masked)


def read_equation(maths: TypedMaths, source: ActivityFile, line: int) -> Inline:
    """Maths that cannot be set stays as it was typed, with a warning."""
    from handoutkit.readers.activity.latex import read_latex
    from handoutkit.readers.mathml import UnsupportedError

    as_typed = Words(" ".join(maths.typed.split()))
    source.equations += 1
    if source.equations > MOST_EQUATIONS:
        if source.equations == MOST_EQUATIONS + 1:
            message = f"past the limit of {MOST_EQUATIONS:,} equations, maths is printed as it was typed"
            source.warn(line, message, "split the activity into several files")
        return as_typed
    try:
        return Equation(read_latex(maths.latex))
    except UnsupportedError as error:
        message = f'"{excerpt(as_typed.text)}" is printed as it was typed, and not as maths: {error}'
        source.warn(line, message, r"correct it, or write \$ for a dollar sign")
        return as_typed


def _is_padded_maths(before: str, latex: str, after: str) -> bool:
    """With a space inside a dollar, as in "$2 and $5", it takes a command or a variable to be maths."""
    follows_amount = before.rstrip()[-1:].isdigit() and latex[0].isspace()  # 5 $ + 3 $
    opens_something = after[:1].isalnum() or after.startswith("\\") or bool(_AMOUNT.match(after))
    if follows_amount or opens_something:
        return False
    is_algebra = bool(_OPERATOR.search(latex) and _VARIABLE.search(latex)) and not _WORD.search(latex)
    return (bool(_ONLY_IN_MATHS.search(latex)) or is_algebra) and not _OTHER_MARKUP.search(latex)


def _is_tight_maths(before: str, latex: str, after: str) -> bool:
    if _COMMAND.search(latex):
        return True
    follows_amount = before[-1:].isascii() and before[-1:].isalnum()  # 5$ and US$
    if follows_amount or after[:1].isdigit() or _OTHER_MARKUP.search(latex):
        return False
    if _ONLY_IN_MATHS.search(latex):
        return True
    opens_name = after[:1].isascii() and after[:1].isalpha() and not _WORD_ENDING.match(after)  # $A1:$B1
    opens_amount = bool(_AMOUNT.match(latex) and _AMOUNT.match(after)) and not latex[-1].isalnum()  # $3+$___
    is_unfinished = latex[-1] in "(/,;-–" or bool(_BARE_AMOUNT.fullmatch(latex))
    return not (opens_name or opens_amount) and (
        latex in _LONE_SIGNS or not (is_unfinished or _is_prose(latex))
    )


def _is_prose(latex: str) -> bool:
    """One word may be a unit or the name of a line, unless an amount follows it."""
    if not any(map(str.isalnum, latex)):
        return True
    words = len(_WORD.findall(latex))
    return not _OPERATOR.search(latex) and (words > 1 or (words == 1 and latex[-1].isdigit()))
