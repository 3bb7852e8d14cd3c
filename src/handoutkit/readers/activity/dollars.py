"""Which dollars hold maths. The others are money, and are printed."""

import re

from handoutkit.content.nodes import Equation, Inline, Words
from handoutkit.problems import excerpt
from handoutkit.readers.activity.limits import MOST_EQUATIONS
from handoutkit.readers.activity.line_breaks import BREAK
from handoutkit.readers.activity.source import ActivityFile

_PAIR = re.compile(r"(\$\$?)((?:\\.|[^$\\])++)\1(?!\$\d)", re.DOTALL)
_COMMAND = re.compile(r"\\[a-zA-Z]{2}")
_ONLY_IN_MATHS = re.compile(r"\\[a-zA-Z]{2}|\w\^[\w{(-]|_\{")
_AMOUNT = re.compile(r"[\d_?□]|\.[\d.]")
_WORDS_ALONE = re.compile(r"[^=+<>×÷]*(?<!\S)[^\W\d_]{2,}[,.]?\s[^=+<>×÷]*")


def maths_at(text: str, start: int) -> re.Match[str] | None:
    """The equation that opens with this dollar, with its dollars as group 1 and its LaTeX as group 2."""
    found = _PAIR.match(text, start)
    return found if found and _is_maths(found) else None


def outside_maths(text: str) -> str:
    """Just as long, with an x for each character of an equation, so that its signs part nothing."""
    masked, position = list(text), 0
    while (start := text.find("$", position)) >= 0:
        found = text[start - 1 : start] != "\\" and maths_at(text, start)
        position = found.end() if found else start + 1
        if found:
            masked[start:position] = "x" * len(found[0])
    return "".join(masked)


def read_equation(found: re.Match[str], source: ActivityFile, line: int) -> Inline:
    """Maths that cannot be set stays as it was typed, with a warning."""
    from handoutkit.readers.activity.latex import read_latex
    from handoutkit.readers.mathml import UnsupportedError

    as_typed = Words(" ".join(found[0].split()))
    source.equations += 1
    if source.equations > MOST_EQUATIONS:
        if source.equations == MOST_EQUATIONS + 1:
            message = f"past the limit of {MOST_EQUATIONS:,} equations, maths is printed as it was typed"
            source.warn(line, message, "split the activity into several files")
        return as_typed
    try:
        return Equation(read_latex(found[2]))
    except UnsupportedError as error:
        message = f'"{excerpt(as_typed.text)}" is printed as it was typed, and not as maths: {error}'
        source.warn(line, message, r"correct it, or write \$ for a dollar sign")
        return as_typed


def _is_maths(found: re.Match[str]) -> bool:
    text, (dollars, latex) = found.string, found.groups()
    before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 2]
    starts_apart, ends_apart = latex[0].isspace(), latex[-1].isspace()
    if dollars == "$$":
        is_worded = latex.strip().isalpha() and len(latex.strip()) > 1
        return bool(_ONLY_IN_MATHS.search(latex)) or not (is_worded or _is_prose(latex))
    if starts_apart or ends_apart:  # "$2 and $5", but also "$ \frac{1}{2} $"
        return starts_apart and ends_apart and bool(_ONLY_IN_MATHS.search(latex)) and not after[:1].isdigit()
    if _COMMAND.search(latex):
        return True
    if (before.isascii() and before.isalnum()) or after[:1].isdigit() or BREAK in latex:
        return False
    if _AMOUNT.match(latex) and _AMOUNT.match(after) and not latex[-1].isalnum():  # "$3+$____"
        return False
    return not (latex[-1] in "(/,;-–" or (latex[-1] in "+=" and after[:1].isalpha()) or _is_prose(latex))


def _is_prose(latex: str) -> bool:
    return not any(map(str.isalnum, latex)) or bool(_WORDS_ALONE.fullmatch(latex))
