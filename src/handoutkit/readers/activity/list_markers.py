"""The bullets, numbers and letters that begin the items of a list."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from handoutkit.content.cues import has_option_label
from handoutkit.numerals import LAST_ROMAN, Counting, Numerals

_LABEL = (
    r"(?P<before>\()?(?P<name>[a-zA-Z]|[ivx]{2,7}|[IVX]{2,7}|(?(before)[1-9]\d?|(?!)))(?P<after>[.)])(?!\S)"
)
_LABELLED_LINE = re.compile(rf"[\s>]*+(?P<number>\d+[.)]\s+)?{_LABEL}")
# A row of signs is no bullet. Word processors cannot count much past four digits.
_BULLET_OR_NUMBER = re.compile(r"(?:[-+*](?!(?:\s*+[-+*]){2,}+\Z)|[0-9]{1,4}[.)])(?![^ \t])")
_WIDE_GAP = re.compile(r"(?<=\S)(?:[ \t]{2,}+|\t)")
_LONGEST_LABEL = 20  # characters
_ROMAN = {Numerals("i", after="").label(number): number for number in range(1, LAST_ROMAN + 1)}


@dataclass(frozen=True)
class Marker:
    typed: str
    number: int = 0
    numerals: Numerals | None = None  # a bullet has none

    @cached_property
    def is_label(self) -> bool:
        """Whether it is one of ours, such as a) or (1), which Markdown does not know."""
        return self.numerals is not None and (self.numerals.counting != "1" or self.numerals.before == "(")

    @cached_property
    def kind(self) -> object:
        """Alike for the items of one list."""
        if self.numerals is None:
            return self.typed
        return self.numerals if self.is_label else self.numerals.after

    def is_before(self, other: "Marker") -> bool:
        """Whether a word processor would count on from this one to the other."""
        return self.numerals == other.numerals and (not self.numerals or other.number == self.number + 1)


def marker_of(text: str, label: Marker | None) -> Marker | None:
    """`label` is the one that `labelled_lines` found on this line."""
    if found := _BULLET_OR_NUMBER.match(text):
        return _bullet_or_number(found[0])
    return label if label and text.startswith(label.typed) else None


@cache
def _bullet_or_number(typed: str) -> Marker:
    if not (digits := typed[:-1]):
        return Marker(typed)
    zeros = digits.removesuffix(str(int(digits)))
    return Marker(typed, int(digits), Numerals("1", zeros, typed[-1]))


def labelled_lines(lines: Sequence[str]) -> dict[int, Marker]:
    """The lines that a), b), c) and their like begin, by index. A letter alone may be someone's initial."""
    found: dict[int, Marker] = {}
    latest: dict[Numerals | None, tuple[int, Marker]] = {}  # of each kind that is known to be a list
    alone: dict[tuple[Numerals | None, int], tuple[int, Marker]] = {}  # since the last empty line
    for index, line in enumerate(lines):
        if not line:
            alone.clear()
        elif (label := _LABELLED_LINE.match(line)) and not _has_more_options(line[label.end() :].lstrip()):
            readings = _readings(label["before"] or "", label["name"], label["after"])
            for marker in () if label["number"] else readings:
                above, last = latest.get(marker.numerals, (0, marker))
                may_skip = len(readings) == 1 and above == index - 1 and marker.number > last.number
                first = alone.pop((marker.numerals, marker.number - 1), None)
                if first or last.is_before(marker) or may_skip:
                    latest[marker.numerals] = index, marker
                    found.update(filter(None, (first, (index, marker))))
                    break
            else:
                alone |= {(marker.numerals, marker.number): (index, marker) for marker in readings}
    return found


def with_options_apart(text: str) -> str:
    """Options that were set out in columns go one to a line."""
    return _WIDE_GAP.sub(lambda gap: "\n" if _is_before_option(gap) else gap[0], text)


def _has_more_options(text: str) -> bool:
    return any(map(_is_before_option, _WIDE_GAP.finditer(text)))


def _is_before_option(gap: re.Match[str]) -> bool:
    following = gap.string[gap.end() : gap.end() + _LONGEST_LABEL]
    ends_sentence = gap[0] == "  " and gap.string[gap.start() - 1] in ".!"
    return has_option_label(following) and not (ends_sentence and following[1:2] == ".")


@cache
def _readings(before: str, name: str, after: str) -> tuple[Marker, ...]:
    """An i may be the ninth letter or the first Roman number."""
    numbers: dict[Counting, int] = {}
    letters: Counting = "A" if name.isupper() else "a"
    if name.isdigit():
        numbers["1"] = int(name)
    elif len(name) == 1:
        numbers[letters] = ord(name) - ord(letters) + 1
    if name.lower() in _ROMAN:
        numbers["I" if name.isupper() else "i"] = _ROMAN[name.lower()]
    return tuple(Marker(before + name + after, n, Numerals(way, before, after)) for way, n in numbers.items())
