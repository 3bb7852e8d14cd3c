"""Which stars and underscores mark emphasis. The others belong to sums and gaps, and are printed.

A pair must be emphasis in CommonMark (section 6.2), and must also not look like 2**3 or (____).
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import category

from handoutkit.words import pattern

STRESS_MARK, STRONG_MARK = 1, 2  # stars or underscores

_LONGEST_MARK = 3  # as in ***strong and stressed***
_LONGEST_WORD = 40  # characters
_LONGEST_PIECE = 3  # letters of a word that stand beside a gap, or after emphasis
_FIRST_UNSPACED = "\u0e00"  # from Thai on, many scripts have no spaces between words
_NEIGHBOURS_REMEMBERED = 4096
_MIRRORED = frozenset(("()", "[]", '""', "''", "“”", "‘’", "«»", "„“"))

_OPERAND_BEFORE = re.compile(r"[^\W_]|[)\]}%°_□]")
_OPERAND_AFTER = re.compile(r"[-+−.]?[^\W_]|[-−]?[(\[{_□£$€√]")
_FACTOR = re.compile(r"[-+−.]?\d|[-−]?[(\[{_□£$€√]|-?[^\W\d_](?![^\W\d_])")
_BETWEEN_DIGITS = re.compile(r"\d ?\* ?\d")
_LETTERS = re.compile(r"[^\W\d_]*")
_LETTER_GAP = re.compile(r"(?<![^\s,(])[^\W\d_]{1,3}_{1,2}[^\W\d_]{1,3}(?![^\s,.)])")
_GAP_AT_START, _GAP_AT_END = re.compile(r"(?<![\w\\])_[^\W\d_]"), re.compile(r"[^\W\d_]_(?!\w)")
# The end of one word and the start of the next in a list, with what may stand between them.
_TWO_ENTRIES = re.compile(
    r"([^\W\d_]+)(?: \([^()]*\))?(?: ?[,;/\n\r\t]| [-–—•]|  | (?=\w\w?[.)] ))\s*"
    r"(?:\w\w?[.)] )?(?:[^\W\d_]{1,4}[ '’])?([^\W\d_]+)"
)
_ENTRY_BEFORE, _ENTRY_AFTER = re.compile(r"(?:^|[,;:/\n\t]|  ) ?\Z"), re.compile(r" ?(?:\Z|[,;/(\n\t])|  ")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"[^\W\d_]{2} \Z"), re.compile(r" [^\W\d_]+(?![\w.)])")
_LIST_OF_WORDS = re.compile(r"[,;/)\n\t]|  ")


@dataclass(slots=True)
class Run:
    """Stars or underscores in a row. Each pair that it is part of takes one of them, or two if strong."""

    mark: str
    start: int
    end: int
    unused: int
    is_inside: bool  # it stands between two things that could be multiplied
    closes: tuple[int, ...] = ()
    opens: tuple[int, ...] = ()


class Pairing:
    """Takes the runs of one text in order."""

    def __init__(self, text: str, expects_gaps: bool) -> None:
        self.text = text
        self.expects_gaps = expects_gaps or ("_" in text and _shows_gaps(text))
        self.doubts: list[tuple[int, int]] = []  # the spans of emphasis that may be two gaps
        self.open: dict[str, list[Run]] = {"*": [], "_": []}

    def add(self, start: int, end: int) -> Run | None:
        """None for a run that can only be text."""
        text = self.text
        mark, before, after = text[start], text[start - 1 : start] or " ", text[end : end + 1] or " "
        can_open, can_close, is_joined = _roles(mark, end - start, before, after)
        if not (can_open or can_close):
            return None
        is_inside = is_joined and bool(_OPERAND_AFTER.match(text, end))
        run = Run(mark, start, end, end - start, is_inside)
        if can_close:
            self._close(run, self.open[mark])
        if can_open and run.unused:
            self.open[mark].append(run)
        return run

    def _close(self, closer: Run, openers: list[Run]) -> None:
        while openers and closer.unused:
            opener = openers[-1]
            if not self._is_emphasis(opener, closer):
                if closer.is_inside and not opener.is_inside:
                    return  # as in *Work out a*b now*
                openers.pop()
                continue
            taken = min(opener.unused, closer.unused, STRONG_MARK)
            opener.opens, opener.unused = (*opener.opens, taken), opener.unused - taken
            closer.closes, closer.unused = (*closer.closes, taken), closer.unused - taken
            if not opener.unused:
                openers.pop()
            self._drop_within(opener)

    def _drop_within(self, opener: Run) -> None:
        """Pairs never cross."""
        others = self.open["_" if opener.mark == "*" else "*"]
        while others and others[-1].start > opener.start:
            others.pop()

    def _is_emphasis(self, opener: Run, closer: Run) -> bool:
        # Only its start is needed, and a long paragraph must not be copied for every run in it.
        words = self.text[opener.end : min(closer.start, opener.end + _LONGEST_WORD)]
        if opener.mark == "_":
            return opener.unused == closer.unused and not self._are_gaps(opener, closer, words)
        is_single = min(opener.unused, closer.unused) == STRESS_MARK
        if is_single and words[0] in ".,;:)]/\\" and words[:2] != "..":
            return False  # as in *.* and /* */
        if is_single and " " in words and self._is_in_sum(opener) and self._is_in_sum(closer):
            return False
        if opener.is_inside and closer.is_inside:
            return self._is_within_word(opener, closer, words, is_single)
        if opener.is_inside:
            return words.isalnum() or (not is_single and not _FACTOR.match(words))
        if closer.is_inside and not words.strip("*").isalnum():
            rest = self._letters(closer.end)
            return not _FACTOR.match(self.text, closer.end) and (not is_single or len(rest) <= _LONGEST_PIECE)
        return True

    def _is_in_sum(self, run: Run) -> bool:
        """With a space on one side, as in 2 *3."""
        return bool(_BETWEEN_DIGITS.search(self.text, max(run.start - 2, 0), run.end + 2))

    def _is_within_word(self, opener: Run, closer: Run, words: str, is_single: bool) -> bool:
        """As in b**oa**t, but not in a*b*c or length*width*height."""
        reach = self.text[max(opener.start - _LONGEST_WORD, 0) : opener.start]
        first, last = next(_LETTERS.finditer(reach[::-1]))[0], self._letters(closer.end)
        if not (first and last and words.isalpha()):
            return False
        if not is_single:
            return True
        is_formula = reach[: -len(first)].rstrip().endswith("=")
        return len(words) > 1 and min(map(len, (first, words, last))) <= _LONGEST_PIECE and not is_formula

    def _are_gaps(self, opener: Run, closer: Run, words: str) -> bool:
        """As in "_at, ca_", where each underscore stands for a missing letter."""
        if not any(map(str.isalnum, words)) or words[0] in ".,;:)]+-=/×÷":
            return True
        first, *others = words.split()
        if not others and "," not in first:
            is_entry = first.islower() and self._is_between(_ENTRY_BEFORE, opener, closer, _ENTRY_AFTER)
            return self.expects_gaps and (len(first) < _LONGEST_PIECE or is_entry)
        last = self.text[max(closer.start - _LONGEST_WORD, opener.end) : closer.start].split()[-1].lstrip("(")
        if first.isdigit() and last.isdigit():
            return "=" in words or self.text[closer.end : closer.end + 2].lstrip().startswith("=")
        if opener.unused == STRESS_MARK and self._are_two_entries(opener, closer):
            return True
        if not (first[0].islower() and last.isalpha()):
            return False
        if self.expects_gaps or opener.unused == _LONGEST_MARK:
            return True
        pieces = (self._letters(opener.end), last)
        if _is_listed("word_endings", pieces[0]):
            return True
        if min(map(len, pieces)) >= _LONGEST_PIECE:
            return False
        is_no_word = any(len(piece) == 2 and not _is_listed("two_letter_words", piece) for piece in pieces)
        return max(map(len, pieces)) <= _LONGEST_PIECE and (is_no_word or bool(_LIST_OF_WORDS.search(words)))

    def _are_two_entries(self, opener: Run, closer: Run) -> bool:
        """As in "_ouse, gard_". Within a sentence they are more likely stressed, but that is a guess."""
        entries = _TWO_ENTRIES.fullmatch(self.text, opener.end, closer.start)
        if not entries or entries[1].istitle() or any(map(_is_whole_word, entries.groups())):
            return False
        if self.expects_gaps or not self._is_between(_WORD_BEFORE, opener, closer, _WORD_AFTER):
            return True
        self.doubts.append((opener.start, closer.end))
        return False

    def _is_between(self, before: re.Pattern[str], opener: Run, closer: Run, after: re.Pattern[str]) -> bool:
        reach = self.text[max(opener.start - _LONGEST_PIECE, 0) : opener.start]
        return bool(before.search(reach) and after.match(self.text, closer.end))

    def _letters(self, start: int) -> str:
        return next(_LETTERS.finditer(self.text, start, start + _LONGEST_WORD))[0]


@lru_cache(maxsize=_NEIGHBOURS_REMEMBERED)
def _roles(mark: str, length: int, before: str, after: str) -> tuple[bool, bool, bool]:
    """Whether a run may open emphasis, may close it, and follows something that it could multiply."""
    is_times = length == 1 and before.isdigit() and after.isdigit()
    if is_times or before + after in _MIRRORED or length > _LONGEST_MARK + (mark == "*"):
        return False, False, False
    can_open, can_close = _flanks(before, after), _flanks(after, before)
    if mark == "_":  # never within a word
        return can_open and not before.isalnum(), can_close and not after.isalnum(), False
    return can_open, can_close, max(before, after) < _FIRST_UNSPACED and bool(_OPERAND_BEFORE.match(before))


def _flanks(outside: str, inside: str) -> bool:
    """CommonMark's "left-flanking" or, with the sides swapped, "right-flanking"."""
    return not inside.isspace() and (not _is_sign(inside) or outside.isspace() or _is_sign(outside))


def _is_sign(character: str) -> bool:
    return category(character)[0] in "PS"


def _shows_gaps(text: str) -> bool:
    """By one that emphasis cannot explain: within a word, or with no partner."""
    if _LETTER_GAP.search(text):
        return True
    starts, ends = (len(gap.findall(text)) for gap in (_GAP_AT_START, _GAP_AT_END))
    return starts != ends and starts + ends == text.count("_")


def _is_whole_word(letters: str) -> bool:
    return _is_listed("stressed_words", letters)


def _is_listed(name: str, letters: str) -> bool:
    return bool(pattern("typing", f"<{name}>").fullmatch(letters.lower()))
