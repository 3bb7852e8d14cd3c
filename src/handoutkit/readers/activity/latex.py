"""Maths as it is typed between dollars → the parts of an equation."""

import re
from functools import cache, lru_cache

from lxml import etree
from math_core import LatexError, LatexToMathML

from handoutkit.maths import Row
from handoutkit.readers.activity.limits import LONGEST_EQUATION
from handoutkit.readers.mathml import UnsupportedError, read_mathml

_EQUATIONS_REMEMBERED = 512
_NUMBER = r"\d+(?:\.\d+)?"
_LETTER = r"[^\W\d_]"
_COMMAND = r"(?P<command>\\[a-zA-Z]+ *|\\.)"
_SHORTEST_GAP = 3  # letters
_MOST_EXPANSIONS = 50  # of commands that stand for others, as \implies does


def _gap(typed: re.Match[str]) -> str:
    return r"\text{" + r"\_" * max(typed[0].count("_"), _SHORTEST_GAP) + "}"


def _as_one_argument(typed: re.Match[str]) -> str:
    return f"{typed[1]}{{{typed[2].strip('()')}}}"


def _kept_space(typed: re.Match[str]) -> str:
    return typed["command"] or "\\ "


# By its own rules, LaTeX would print something else than a teacher means by each of these.
_AS_MEANT = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<!\\)([%#])", r"\\\1"),  # 50% would hide the rest as a comment
        (r"(?:\\?_){2,}|(?<!\S)_(?!\S)", _gap),
        (r"(?<![\\a-zA-Z])(frac|sqrt)(?=[{(])", r"\\\1"),  # the backslash was forgotten
        (r"(^|= ?)\{([^{}]*,[^{}]*)\}", r"\1\\{\2\\}"),  # a set
        (r"\^(\d[+-])(?= |$)", r"^{\1}"),  # an ion's charge
        (rf"(\^|(?<!\\)_|\\sqrt(?:\[\w+\])?) *(-?{_NUMBER}|-{_LETTER}|\([^()]*\))", _as_one_argument),
        (rf"(\\[dt]?frac) *({_NUMBER}|{_LETTER}) +({_NUMBER}|{_LETTER})", r"\1{\2}{\3}"),
        (rf"{_COMMAND}|(?<=[^\W_]|%) +(?=[^\W_])|(?<=,) +(?=\d)", _kept_space),  # or 1 1/2 would be 11/2
    )
)


@lru_cache(maxsize=_EQUATIONS_REMEMBERED)
def read_latex(typed: str) -> Row:
    """Raises `UnsupportedError`, which says why it cannot be set."""
    latex = " ".join(typed.split())
    if len(latex) > LONGEST_EQUATION:
        raise UnsupportedError(f"it is over the limit of {LONGEST_EQUATION} characters")
    if "\\\\" in latex and "\\begin" not in latex:
        raise UnsupportedError("it has a new line, so make it two equations")
    for pattern, replacement in _AS_MEANT:
        latex = pattern.sub(replacement, latex)
    try:
        mathml = _converter().convert_with_local_state(latex, displaystyle=True)
    except LatexError as error:
        reason = str(error).partition(": ")[2].rstrip(".")
        raise UnsupportedError(reason[:1].lower() + reason[1:]) from error
    try:
        math = etree.fromstring(mathml.replace("&ApplyFunction;", "\u2061"))
    except etree.XMLSyntaxError as error:
        raise UnsupportedError("it has a sign that cannot be stored") from error
    if not (row := read_mathml(math)):
        raise UnsupportedError("it shows nothing")
    return row


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(fancy_error=False, max_expansions=_MOST_EXPANSIONS, allow_unreliable_rendering=True)
