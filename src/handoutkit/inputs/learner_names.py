"""Finding learners' names in a text, in any order, case and spelling of accents."""

import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import regex

from handoutkit.inputs.spelling import WORD
from handoutkit.names import folded
from handoutkit.output import Report
from handoutkit.resources import TEMPLATES

_SHORTEST_WORD = 2  # letters; one alone is an initial
_SHORTEST_DISTINCT = 4  # letters or digits; less is too likely to turn up by chance in a longer word or a sum
_MOST_JOINED = 4  # parts of a name that are tried in pairs, run together
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_WITHIN_A_NAME = regex.compile(r"[\s_,.'’+-]{0,3}")
_POSSESSIVE = regex.compile(r"['’]s\b", regex.IGNORECASE)
_AFTER_A_USER_NAME = regex.compile(r"\d\d|@")


class Mention(NamedTuple):
    start: int
    end: int
    rows: frozenset[int]  # of the learners whom it may mean


class LearnerNames:
    def __init__(self, learners: Iterable[tuple[int, str]]) -> None:
        """Each learner is a row in the class list, and a name."""
        self._rows: dict[str, set[int]] = defaultdict(set)
        self._whole_names: set[str] = set()
        user_names: dict[str, set[int]] = defaultdict(set)
        self._faint: set[str] = set()  # user names that could as well be ordinary words
        for row, name in learners:
            self._whole_names.add(folded(name))
            for spelling in {name, unicodedata.normalize("NFC", name).translate(_UMLAUTS)}:
                for word in _forms_of(spelling):
                    self._rows[word].add(row)
                for word, is_faint in _user_names(spelling):
                    user_names[word].add(row)
                    self._faint |= {word} if is_faint else set()
        # Anna is the learner of that name, and not Ann Abbott.
        self._faint -= self._rows.keys()
        self._rows = user_names | self._rows

    def hide(self, text: str, is_a_person: bool = False) -> str:
        """With a row number for each name. In what names a person, even "green" is no ordinary word."""
        for start, end, rows in reversed(list(self.mentions(text, is_a_person))):
            label = f"Row {min(rows)}" if len(rows) == 1 else "Someone"
            text = text[:start] + label + " " * text[end : end + 1].isdigit() + text[end:]
        return text

    def hide_in(self, report: Report) -> Report:
        """For a cover note. Messages and places quote files' names and their text."""
        errors, warnings, repaired = (
            [replace(p, file=self.hide(p.file), message=self.hide(p.message)) for p in problems]
            for problems in (report.errors, report.warnings, report.repaired)
        )
        findings = [
            replace(
                f, file=self.hide(f.file), where=self.hide(f.where), message=self.hide(f.message)
            ).with_priority(f.priority)
            for f in report.findings
        ]
        return replace(report, errors=errors, warnings=warnings, findings=findings, repaired=repaired)

    def mentions(self, text: str, is_a_person: bool = False) -> Iterator[Mention]:
        words, first = list(WORD.finditer(text)), 0
        while first < len(words):
            rows, end = self._run_from(words, first)
            if rows and (
                _is_a_full_name([word[0] for word in words[first:end]])
                or any(self._counts_alone(words, index, is_a_person) for index in range(first, end))
            ):
                yield Mention(words[first].start(), words[end - 1].end(), rows)
            first = end

    def _run_from(self, words: Sequence[regex.Match[str]], first: int) -> tuple[frozenset[int], int]:
        """The learners who have this word and the most of those after it, and where that run ends."""
        rows, end = self._rows_with(words[first][0]), first + 1
        while rows and end < len(words):
            last, word = words[end - 1], words[end]
            is_next = _WITHIN_A_NAME.fullmatch(word.string, last.end(), word.start()) and word[0] != last[0]
            if not (is_next and (shared := rows & self._rows_with(word[0]))):
                break
            rows, end = shared, end + 1
        return rows, end

    def _rows_with(self, word: str) -> frozenset[int]:
        is_article = len(word) < _SHORTEST_WORD and word.islower()
        return frozenset(() if is_article else self._rows.get(folded(word), ()))

    def _counts_alone(self, words: Sequence[regex.Match[str]], index: int, is_a_person: bool) -> bool:
        word, key = words[index], folded(words[index][0])
        if len(key) < (_SHORTEST_DISTINCT if key.isdigit() else _SHORTEST_WORD):
            return False
        if key in self._faint:
            return is_a_person or bool(_AFTER_A_USER_NAME.match(word.string, word.end()))
        if is_a_person or not _is_everyday(key) or _POSSESSIVE.match(word.string, word.end()):
            return True
        before, after = (folded(words[i][0]) if 0 <= i < len(words) else "" for i in (index - 1, index + 1))
        is_given = key in _everyday()["given"] or key in self._whole_names
        if before in _everyday()["before_a_thing"] or after in _everyday()["after_a_verb"]:
            return False
        if before in _everyday()["before_a_person"]:
            return is_given or not word[0].islower()
        # In a file's name that has no capitals at all, a person comes first or last.
        is_placed = word.string.islower() and not (before and after)
        return is_given and (is_placed or not word[0].islower())


def _is_a_full_name(words: Sequence[str]) -> bool:
    """In "A king", the first word is no initial."""
    starts_with_an_article = len(words[0]) < _SHORTEST_WORD and words[-1].islower()
    return len(words) > 1 and not starts_with_an_article


def _forms_of(name: str) -> Iterator[str]:
    """Its words; and as in addresses, "oneill" and "adaoneill"."""
    yield from map(folded, WORD.findall(name))
    parts = [part for part in _parts_of(name) if len(part) >= _SHORTEST_WORD]
    yield from parts
    yield from map("".join, permutations(parts, 2))
    # A name may lack its apostrophe: "Amiras book".
    yield from (f"{part}s" for part in parts if len(part) >= _SHORTEST_DISTINCT and not _is_everyday(part))


def _user_names(name: str) -> Iterator[tuple[str, bool]]:
    """Initials joined to a part of the name, "akhan" or "khana", and whether it may be an ordinary word."""
    surname, comma, given = name.partition(",")
    parts = _parts_of(f"{given} {surname}" if comma else name)
    if not (rest := parts[1:]):
        return
    first = parts[0]
    # A surname may have several words, or follow middle names.
    last_words = map(folded, WORD.findall(surname if comma else name.split()[-1]))
    surnames = {*rest, *last_words, *("".join(rest[start:]) for start in range(len(rest)))}
    initials = {first[0], "".join(part[0] for part in parts[:-1])}
    pairs = [*product(initials, surnames), *((surname[0], first) for surname in surnames)]
    for initial, part in (pair for pair in pairs if len(pair[1]) >= _SHORTEST_WORD):
        is_usual = part != first and len(initial + part) >= _SHORTEST_DISTINCT
        is_distinct = len(part) >= _SHORTEST_DISTINCT and not _is_everyday(part)
        for word, is_clear in ((initial + part, is_usual or is_distinct), (part + initial, is_distinct)):
            yield word, not is_clear or _is_everyday(word) or word in _everyday()["with_an_initial"]


def _parts_of(name: str) -> list[str]:
    parts = ("".join(map(folded, WORD.findall(part))) for part in name.split()[:_MOST_JOINED])
    return list(filter(None, parts))


def _is_everyday(word: str) -> bool:
    return word in _everyday()["given"] or word in _everyday()["other"]


@cache
def _everyday() -> dict[str, frozenset[str]]:
    lists = tomllib.loads((TEMPLATES / "everyday-names.toml").read_text(encoding="utf-8"))
    return {kind: frozenset(words.split()) for kind, words in lists.items()}
