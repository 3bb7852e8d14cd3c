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

# Where several overlap and not all fit, the earlier ones win. Each comes after a quick test for it.
_PHRASES = tuple(
    (re.compile(sign), re.compile(pattern))
    for sign, pattern in (
        (r"[\d€£$] ", rf"(?<=\d) (?:{_UNITS})(?![\w'’])|(?<=[€£$]) (?=\d)"),
        (r" \d\d\d", r"(?<=\d) (?=\d{3}\b)"),  # thousands
        (r" [?!:;»]|« ", r"(?<=\S) [?!:;»](?![^\s.,])|« "),  # as French is typed
        (rf"[{TICK_BOXES}{_TICKED}\[(] ", rf"[{TICK_BOXES}{_TICKED}] {{1,2}}(?=\w)|\[ \] ?|\( \) ?"),
        (r"[\[(]\d", r"\[\d{1,3}\] |[\[(]\d+ \w+[\])]"),  # a line's number, and marks
        ("_", rf"(?<![^\s(])(?:[^\W_] ){{0,12}}{_WITH_GAPS}(?: (?:{_WITH_GAPS}|[^\W_]\b))*"),
        (" [_.…]", r"(?:(?<=:)|(?<=\d[.)])|(?<=[_.…]\s[A-H])) (?=[_.…]{3})"),  # a gap and its number or label
        ("[_…=] ", rf"(?<=[_…]) (?:{_UNITS})(?![\w'’])|(?<==) {{1,2}}(?=[_….])"),
        (f" {_SIGN} ", rf"(?<!\S){_TERM}(?: {_SIGN} {_TERM})+(?: =)?(?!\w)"),
        (
            f" {_SIGN} ",
            rf"(?<=\S) (?={_SIGN} {_TERM}(?!\w))",
        ),  # a sum that is too long breaks after its signs
    )
)
_GAPS = " \t\n\f\v"
_UNBROKEN = re.compile(f"[^{_GAPS}]*")
_MAY_HOLD_ONE = re.compile(rf"[\d_…=«{TICK_BOXES}{_TICKED}]| [?!:;»)\]]")


def glued(text: str, fits: Callable[[str], bool] = lambda phrase: len(phrase) <= _LONGEST_GLUED) -> str:
    """The text with no-break spaces in those phrases, and just as long. `fits` says what a line can hold."""
    if not _MAY_HOLD_ONE.search(text):
        return text
    for sign, pattern in _PHRASES:
        if sign.search(text):
            text = _glued_at(pattern, text, fits)
    return text


def _glued_at(pattern: re.Pattern[str], text: str, fits: Callable[[str], bool]) -> str:
    pieces, done, word = [], 0, ""  # `word` is what the pieces end with, since their last gap
    for match in pattern.finditer(text):
        between, phrase = text[done : match.start()], match[0].replace(" ", NO_BREAK_SPACE)
        word, done = _last_word(word + between), match.end()
        is_glued = phrase != match[0] and fits(_word_at(word + phrase + _word_at(text, done), 0))
        pieces += [between, phrase if is_glued else match[0]]
        word = _last_word(word + pieces[-1])
    return "".join(pieces) + text[done:]


def _last_word(text: str) -> str:
    return text[max(map(text.rfind, _GAPS)) + 1 :]


def _word_at(text: str, index: int) -> str:
    return next(_UNBROKEN.finditer(text, index))[0]
