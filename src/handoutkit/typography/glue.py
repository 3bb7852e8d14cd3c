"""What a line's end must not part: a number and its unit, a sum, a word with gaps, a box and its label."""

import re
from collections.abc import Callable

NO_BREAK_SPACE = "\xa0"
TICK_BOXES = "☐□❑❏❒◻▢○◯⬜"

_TICKED = "☑☒"
_LONGEST_GLUED = 16  # characters; so many fit a line in any type up to 48 pt

_UNITS = (
    r"[kcdmµμn]?(?:m|g|l|L|s|A|V|W|J|N|Pa|Hz|mol)[²³23]?(?:/\w{1,3}[²³]?)?|[kMGT](?:B|o|W|J|Hz|Wh)|[kM]?Ω|°[CF]?|"
    r"K|%|‰|[€£$¢]|p|h|hrs?|mins?|secs?|kcal|cal|mph|ft|yd|lbs?|oz|ha|t|AU|pc|ly|[ap]\.?m|bits?|[Bb]ytes?"
)
_TERM = r"[(\[]?[-−]?(?:\d[\d.,/]*[a-z]?|[a-zA-Z]|_+|[?□☐])[²³]?[)\]]?"
_WITH_GAPS = r"[^\W_]{0,12}_{1,2}(?!_)(?:[^\W_]+_{0,2})?"
_SIGN = r"[-+−–×x*·÷:/=<>≤≥≈≠]"

# Where several overlap and not all fit, the earlier ones win.
_PHRASES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(?<=\d) (?:{_UNITS})(?![\w'’])|(?<=[€£$]) (?=\d)",
        r"(?<=\d) (?=\d{3}\b)",  # thousands
        r"(?<=\S) [?!:;»](?![^\s.,])|« ",  # as French is typed
        rf"[{TICK_BOXES}{_TICKED}] {{1,2}}(?=\w)|\[ \] ?|\( \) ?",
        r"\[\d{1,3}\] |[\[(]\d+ \w+[\])]",  # a line's number, and marks
        rf"(?<![^\s(])(?:[^\W_] ){{0,12}}{_WITH_GAPS}(?: (?:{_WITH_GAPS}|[^\W_]\b))*",
        r"(?<=:) (?=[_.…]{3})|(?<=\d[.)]) (?=[_.…]{3})",  # a gap and its number or label
        rf"(?<=[_…]) (?:{_UNITS})(?![\w'’])|(?<==) {{1,2}}(?=[_….])",
        rf"(?<!\S){_TERM}(?: {_SIGN} {_TERM})+(?: =)?(?!\w)",
        rf"(?<=\S) (?={_SIGN} {_TERM}(?!\w))",  # a sum that is too long breaks after its signs
    )
)
_UNBROKEN = re.compile(r"[^ \t\n\f\v]*")
_MAY_HOLD_ONE = re.compile(rf"[\d_…=«{TICK_BOXES}{_TICKED}]| [?!:;»)\]]")


def glued(text: str, fits: Callable[[str], bool] = lambda phrase: len(phrase) <= _LONGEST_GLUED) -> str:
    """The text with no-break spaces in those phrases, and just as long. `fits` says what a line can hold."""
    if not _MAY_HOLD_ONE.search(text):
        return text
    for pattern in _PHRASES:
        for match in pattern.finditer(text):
            start, stop = match.span()
            joined = text[:start] + text[start:stop].replace(" ", NO_BREAK_SPACE) + text[stop:]
            if joined != text and fits(_word_at(joined, start)):
                text = joined
    return text


def _word_at(text: str, index: int) -> str:
    start = max(text.rfind(gap, 0, index) for gap in " \t\n\f\v") + 1
    return next(_UNBROKEN.finditer(text, start))[0]
