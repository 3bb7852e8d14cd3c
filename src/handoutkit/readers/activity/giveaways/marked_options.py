"""The one option that its author has marked as right: by a word, a tick, a star, an arrow or bold type."""

import re
from itertools import takewhile

from handoutkit.readers.activity.giveaways.line import REACH, Line
from handoutkit.readers.activity.teacher_words import has_gap, pattern, plain

MAY_BE_MARKED = re.compile(
    r"[✓✔✅☑☒←⬅]|[(\[][xX][)\]]|<[-–—=<]|(?:^\s*[-+*•\d]|\b[a-hA-H][.):]).{0,80}?\*|^\s*\*"
)

_MOST_OPTIONS = 8
_LONGEST_OPTION = 12  # words
_FURTHEST_FOOTNOTE = 40  # lines

_LETTER = r"\(?[a-hA-H][.):]"
_OPTION = re.compile(rf"[\s>]*(?:[-+*•] +)?(?P<stars>\*{{0,2}}) ?{_LETTER}(?P<words>[ *].*)")
_ITEM = re.compile(r"[\s>]*(?:[-+*•☐]|\d\d?[.)]) (?P<stars>)(?P<words>.*)")
_BEFORE_LETTER = re.compile(rf"\s(?=\*{{0,2}}{_LETTER} )")
_TICKED, _UNTICKED = re.compile(r"\W*(?:\[x\]|[☑☒])"), re.compile(r"[-*+\s]*(?:\[ \]|☐)")
_CALLED_RIGHT = r"\w.*(?:[(\[]<correct>!?[)\]]|[-–—←=<]+ ?<correct>!?|[✓✔✅])\W{0,3}$|^\s*[✓✔✅] ?\w"
_SIGN = r"(?:\\?\*){1,3}|[(\[]\*[)\]]|(?<= )[(\[][xX][)\]]|<[-–—=<]+|[←⬅]\ufe0f?"
# Not the grade A*, or a sum.
_SIGNED = re.compile(rf"[^*]*\w[^*]*(?<!\b[A-Z])(?:{_SIGN})|\* ?\w[^*]*|\*\*[^*]+\*\*\W?")
_PAIR = re.compile(r"[^\W\d_]+ [-–—=] [^\W\d_]+")
_FOOTNOTE = re.compile(r"\s*\(?\\?\*(?:[^*\s]| ?=| (?=.* .* ))[^*]*")


def is_marked_option(line: Line) -> bool:
    if _TICKED.match(line.text[:REACH]):
        has_others = any(map(_UNTICKED.match, (*line.above[:1], *line.below[:1])))
        return has_others and not line.is_in_example(line.text)
    if len(line.as_typed) > 2 * REACH:
        return False
    own, others, lead = _options(line)
    if pattern(r"\W*<example>\b").match(lead) or pattern(r"\W*<example>\b").match(line.text):
        return False
    marked = list(filter(is_marked, own))
    if any(map(_is_called_right, marked)):  # but not "falsch - wrong" and "richtig - correct"
        return not (others and all(map(_PAIR.fullmatch, own + others)))
    if lead and not _asks(lead) and any(words.startswith("**") for words in marked):
        return False  # tasks, of which one is stressed
    # A sign that every option has tells nothing.
    return bool(marked) and not all(map(is_marked, own + others)) and not _has_footnote(line)


def _options(line: Line) -> tuple[list[str], list[str], str]:
    """The words of the options on this line and on its neighbours, and the line that leads in to them."""
    in_row = [_words(found) for found in map(_OPTION.match, _BEFORE_LETTER.split(line.as_typed)) if found]
    if len(in_row) > 1:
        return in_row, [], ""
    kind = _OPTION if _OPTION.match(line.as_typed) else _ITEM
    if not (own := kind.match(line.as_typed)):
        return [], [], ""
    before = list(filter(None, line.typed[max(line.index - _MOST_OPTIONS, 0) : line.index][::-1]))
    after = filter(None, line.typed[line.index + 1 : line.index + _MOST_OPTIONS])
    above, below = (
        list(takewhile(lambda text: kind.match(text) and not text.endswith(("?", "?**")), side))
        for side in (before, after)
    )
    lead = plain("".join(before[len(above) : len(above) + 1]))
    # Bullets and numbers are options only under a question.
    if kind is _ITEM and not (_asks(lead) or _is_called_right(own["words"])):
        return [], [], ""
    return [_words(own)], [_words(found) for found in map(kind.match, above + below) if found], lead


def _asks(lead: str) -> bool:
    return "?" in lead or has_gap(lead) or bool(pattern(r"\b<correct>\b").search(lead))


def _words(option: re.Match[str]) -> str:
    """With the stars that stand before its letter, unless they only make the letter bold."""
    stars, words = option["stars"], option["words"]
    return words.removeprefix(stars).strip() if words.startswith(stars) else stars + words.strip()


def is_marked(words: str) -> bool:
    said = plain(words)
    is_task = "?" in said or has_gap(said) or pattern(r"\W*<instruction> \w+ ").match(said)
    if _is_called_right(words):
        return not pattern(r"\b<instruction>\b.*[✓✔✅]|\?").search(said)
    return not is_task and len(said.split()) <= _LONGEST_OPTION and bool(_SIGNED.fullmatch(words))


def _is_called_right(words: str) -> bool:
    return bool(pattern(_CALLED_RIGHT).search(plain(words)))


def _has_footnote(line: Line) -> bool:
    """Whether the page explains its star, as anything but the right answer."""
    if "*" not in line.as_typed.replace("**", ""):
        return False
    above = line.lines[max(line.index - _FURTHEST_FOOTNOTE, 0) : line.index]
    below = line.typed[line.index + 1 : line.index + _FURTHEST_FOOTNOTE]
    notes = [text for text in above if pattern(r"\b<starred>").search(text) and "?" not in text]
    notes += (plain(text) for text in below if _FOOTNOTE.fullmatch(text) and not _OPTION.match(text))
    return any(not pattern(r"\b(?:<correct>|<key>)\b").search(note) for note in notes)
