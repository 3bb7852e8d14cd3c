"""Which learners in a class list someone means. Nobody is taken for another because a name is alike."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from pathlib import Path

import regex

from handoutkit.inputs.spelling import WORD
from handoutkit.names import folded
from handoutkit.problems import HandoutError, Problem, excerpt, listed
from handoutkit.readers.classlist.learners import Learner, Reading, RefusedRow
from handoutkit.readers.classlist.reader import ClassList, survey_class_list

Entry = Learner | RefusedRow

_ROW = re.compile(r"\s*row[\s_-]*(\d{1,7})\s*", re.IGNORECASE)
# In these scripts a whole name may be written as one word.
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_NEAR = 0.6  # difflib's usual likeness for a near miss
_MOST_NEAR, _MOST_LISTED = 3, 10  # learners in one message


def find_learners(
    names: Iterable[str], path: Path, encoding: str | None = None, ignore_columns: Iterable[str] = ()
) -> ClassList:
    """Each once, in the order asked for, with those warnings that are not about someone else's row."""
    reading = survey_class_list(path, encoding, ignore_columns)
    # A row with a mistake takes part, or "Ann" would go to Anna while Ann's own row is at fault.
    entries: list[Entry] = [*reading.learners, *(row for row in reading.refused if row.name)]
    entries.sort(key=lambda entry: entry.row)
    meant: dict[int, Entry] = {}
    unclear: list[Problem] = []
    for name in names if entries else ():
        match matches := _matches(name, entries):
            case [only]:
                meant[only.row] = only
            case _:
                unclear.append(_why_unclear(name, matches, entries, str(path)))
    others = {entry.row for entry in entries} - meant.keys()
    passed_over = sorted(others & {row.row for row in reading.refused})
    _refuse_if_unsafe(reading, passed_over, unclear)
    warnings = [warning for warning in reading.warnings if warning.line not in others]
    if passed_over:
        rows = f"row{'s' * (len(passed_over) > 1)} {listed([*map(str, passed_over)], _MOST_LISTED)}"
        message = f"there is a mistake in {rows}, which was not asked for"
        warnings.append(Problem(message, "correct it before you make a pack", str(path)))
    return ClassList(tuple(e for e in meant.values() if isinstance(e, Learner)), tuple(warnings))


def _refuse_if_unsafe(reading: Reading, passed_over: Sequence[int], unclear: Sequence[Problem]) -> None:
    """A mistake in a title, a heading or a row with no name may hide anyone's need."""
    errors = [error for error in reading.errors if error.line not in passed_over]
    if unclear or any(error not in reading.warnings for error in errors):
        raise HandoutError(*unclear, *errors)


def _matches(name: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those who fit the strictest test that anyone fits."""
    if row := _ROW.fullmatch(name):
        return [entry for entry in entries if entry.row == int(row[1])]
    typed = _words(name)
    tests: tuple[Callable[[str], bool], ...] = (
        lambda own: _as_spelt(own) == _as_spelt(name),
        lambda own: sorted(_words(own)) == sorted(typed) or "".join(_words(own)) == "".join(typed),
        lambda own: _each_in_a_word(typed, _words(own), str.__eq__),
        lambda own: _each_in_a_word(typed, _words(own), _is_part) or _runs_on("".join(typed), _words(own)),
    )
    found = ([entry for entry in entries if fits(entry.name)] for fits in (tests if typed else tests[:1]))
    return next(filter(None, found), [])


def _as_spelt(name: str) -> list[str]:
    """With its accents and its order, which may be all that tells two learners apart."""
    return unicodedata.normalize("NFKC", name).casefold().split()


def _words(name: str) -> list[str]:
    return WORD.findall(folded(name))


def _each_in_a_word(typed: Sequence[str], own: Sequence[str], fits: Callable[[str, str], bool]) -> bool:
    """No word serves twice, so that "Ann A" is not Ann Bell."""
    left = sorted(own, key=len)
    for part in sorted(typed, key=len, reverse=True):
        if (word := next((word for word in left if fits(part, word)), None)) is None:
            return False
        left.remove(word)
    return True


def _is_part(part: str, word: str) -> bool:
    if part.isdigit():  # Learner 1 is not Learner 12
        return part == word
    return part in word if _UNSPACED.match(part) else word.startswith(part)


def _runs_on(letters: str, own: Sequence[str]) -> bool:
    """Whether they are whole words without the breaks, as "oneill" is, or "khanaisha"."""
    orders = (own, own[::-1])
    spans = [(start, end) for end in range(len(own) + 1) for start in range(end)]
    return any("".join(words[start:end]) == letters for words in orders for start, end in spans)


def _why_unclear(name: str, matches: Sequence[Entry], entries: Sequence[Entry], file: str) -> Problem:
    typed = excerpt(name.strip())
    if matches:
        advice = f'give more of the name, or the row, as in "row {matches[0].row}"'
        return Problem(f'"{typed}" could be any of {_listed(matches)}', advice, file)
    if _ROW.fullmatch(name):
        return Problem(f"there is no learner in {typed}", f"choose from {_listed(entries)}", file)
    by_likeness = sorted(entries, key=lambda entry: -_likeness(name, entry.name))
    near = [entry for entry in by_likeness[:_MOST_NEAR] if _likeness(name, entry.name) >= _NEAR]
    advice = f"did you mean {' or '.join(map(_label, near))}?" if near else f"choose from {_listed(entries)}"
    return Problem(f'there is no learner called "{typed}"', advice, file)


def _likeness(typed: str, name: str) -> float:
    letters, words = " ".join(sorted(_words(typed))), sorted(_words(name))
    return max(SequenceMatcher(None, letters, form).ratio() for form in (" ".join(words), *words))


def _listed(entries: Sequence[Entry]) -> str:
    return listed([*map(_label, entries)], _MOST_LISTED)


def _label(entry: Entry) -> str:
    return f"{excerpt(entry.name)} (row {entry.row})"
