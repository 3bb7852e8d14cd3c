"""Vocabulary lists and glossaries, in which "teacher" and "answer" are words like any other."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from handoutkit.readers.activity.giveaways.line import REACH, Line
from handoutkit.readers.activity.teacher_words import has_gap, languages_listing, pattern, plain

_NEIGHBOURS = 6  # lines on each side
_FURTHEST_HEADING = 60  # lines
_SHORTEST_LIST = 4  # entries with capitals, if nothing calls it a word list
_LONGEST_MEANING = 4  # words, likewise
_REMEMBERED = 64  # entries, since each is looked at again for its neighbours
_MEANINGS = (("answer", "key", "like_answer"), ("adult",), ("bare_key", "door_key"))

_ENTRY = re.compile(
    r"(?P<marker>[\s>]*(?:[-+•|] *|\w{1,2}[.)] +)?)(?P<word>[^\W\d_]+(?:[ '/-][^\W\d_]+){0,2}?)"
    r"(?:,? ?\([^()]{1,12}\)|, -\w*)?"
    r"(?:(?P<joint> ?: | [-–—=→|] | [-=]?-> |\t+| {2,}\|? ?)\s*(?P<meaning>\S.*))?"
)
_SEVERAL_ANSWERS = re.compile(r"\d|,.*,")
_ARTICLE = r"^<article>(?: |(?<='))"


class _Entry(NamedTuple):
    word: str  # in plain form, as is its meaning
    meaning: str
    form: tuple[str, str]  # its bullet, and what joins the two
    has_capital: bool


def is_in_word_list(line: Line) -> bool:
    if line.is_heading or not (entry := _entry(line.as_typed)):
        return False
    if _is_translated(entry):
        return True
    above = _alike(entry, reversed(line.typed[max(line.index - _NEIGHBOURS, 0) : line.index]))
    below = _alike(entry, line.typed[line.index + 1 : line.index + 1 + _NEIGHBOURS])
    entries = [*above, entry, *below]
    words = {other.word for other in entries}
    # Questions and their answers have labels, and the same ones again and again.
    if len(words) < max(len(entries), 2) or _SEVERAL_ANSWERS.search(entry.meaning):
        return False
    if _is_called_word_list(line) or any(map(_is_translated, entries)):
        return True
    if len(entry.meaning.split()) > _LONGEST_MEANING:
        return False
    if not entry.meaning:  # with a capital and no bullet, it may head the words below it
        return bool(above) and (bool(entry.form[0]) or not entry.has_capital)
    if entry.has_capital and len(entries) < _SHORTEST_LIST:
        return False
    if any(map(pattern("<label>|<field>" if entry.has_capital else "<label>").fullmatch, words)):
        return False
    # What comes last may answer the clues above it.
    return bool(below) or (
        len(above) > 1 and not entry.has_capital and bool(pattern("<adult>").search(entry.word))
    )


@lru_cache(maxsize=_REMEMBERED)
def _entry(typed: str) -> _Entry | None:
    found = _ENTRY.fullmatch(re.sub(r"^\s*\* ", "- ", typed[:REACH]).replace("*", "").replace("’", "'"))
    if not found or has_gap(typed) or "?" in typed:
        return None
    form = (re.sub(r"\w+", "1", found["marker"].strip()), (found["joint"] or "").strip())
    return _Entry(plain(found["word"]), plain(found["meaning"] or ""), form, found["word"][0].isupper())


def _alike(entry: _Entry, lines: Iterable[str]) -> list[_Entry]:
    """The entries that follow one another from the first of these lines, and are set out as this one is."""

    def is_alike(other: _Entry | None) -> bool:
        if other is None or (other.form, bool(other.meaning)) != (entry.form, bool(entry.meaning)):
            return False
        return other.has_capital or not entry.has_capital or bool(entry.form[0])

    return list(filter(None, takewhile(is_alike, map(_entry, filter(None, lines)))))


@lru_cache(maxsize=_REMEMBERED)
def _is_translated(entry: _Entry) -> bool:
    """Whether it gives one of our words in two languages."""
    first_meaning = re.split(r" ?[,;/(|.]", entry.meaning)[0]
    sides = [pattern(_ARTICLE).sub("", side) for side in (entry.word, first_meaning)]
    for names in _MEANINGS:
        if (right := languages_listing(sides[1], names)) and (left := languages_listing(sides[0], names)):
            return left.isdisjoint(right) or sides[0] == sides[1]
    return False


def _is_called_word_list(line: Line) -> bool:
    """By its heading, or by a line between that and the list."""
    for index in range(line.index - 1, max(line.index - _FURTHEST_HEADING, -1), -1):
        if pattern(r"\b<word_list>").search(line.lines[index][:REACH]):
            return True
        if line.lines[index].startswith("#") or line.lines[index].endswith("?"):
            break
    return False
