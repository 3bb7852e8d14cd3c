"""Which learners a text or a row elsewhere is about, by their names or numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from handoutkit.problems import excerpt
from handoutkit.readers.classlist.headers import NAMES, role_of
from handoutkit.readers.classlist.learners import Learner
from handoutkit.readers.classlist.sheet import Row
from handoutkit.readers.classlist.wording import folded, words_of

_SHORTEST_NAME = 2  # letters of a word that may stand for a learner
_MOST_NAMESAKES = 50  # a word that more learners share tells none of them apart
_LONGEST_RUNNING_NUMBER = 2  # digits
_MOST_CODES = 20  # columns of them in one list
_CODE_TITLE = re.compile(
    r"#|(?:\b|student|pupil|user)id\b|\b(?:no|nr|num|upn|uln|ine|nia|nie|dni|ref|code|codigo|login|username"
    r"|e ?mail|matricul\w+|identifi\w+|kennung|kurzel)\b|number|nummer|numero"
)


class Register:
    """Finds learners by the words of their names, in any order."""

    def __init__(self, learners: Sequence[Learner]) -> None:
        self._by_word: dict[str, list[tuple[Learner, frozenset[str]]]] = defaultdict(list)
        for learner in learners:
            words = words_of(excerpt(learner.name))
            for word in words:
                self._by_word[word].append((learner, words))

    def named_in(self, text: str, loosely: bool) -> list[Learner]:
        """`loosely` takes one word with a capital for the whole name, if no other learner has that word."""
        words = words_of(text)
        capitals = words_of(" ".join(word for word in text.split() if word[0].isupper()))
        return [
            learner
            for word in sorted(words & self._by_word.keys())
            if len(bearers := self._by_word[word]) <= _MOST_NAMESAKES
            for learner, name in bearers
            if name <= words
            or (loosely and len(bearers) == 1 and len(word) >= _SHORTEST_NAME and word in capitals)
        ]


class Codes:
    """Finds learners by what stands for them on a sheet with these `titles`, such as an admission number."""

    def __init__(self, learners: Sequence[Learner], own_titles: Row, titles: Mapping[int, str]) -> None:
        self._titles = titles
        first = folded(next(iter(titles.values()), ""))
        columns = [
            column
            for column, title in own_titles.cells.items()
            if _is_for_codes(title) or folded(title) == first
        ]
        self._by_code: dict[str, Learner] = {}
        for column in columns[:_MOST_CODES]:
            bearers = [learner for learner in learners if column in learner.cells]
            codes = {_code(learner.cells[column]): learner for learner in bearers}
            if len(codes) * 2 > len(bearers):  # most share a class's code
                self._by_code |= codes

    def in_row(self, row: Row) -> Iterator[Learner]:
        """Beside a name, a short number only counts the rows."""
        roles = {column: role_of(self._titles.get(column, "")) for column in row.cells}
        is_named = any(roles[c] in NAMES and not re.search(r"\d", text) for c, text in row.cells.items())
        for index, (column, text) in enumerate(row.cells.items()):
            is_code = not index or _is_for_codes(self._titles.get(column, ""))
            is_running = is_named and len(text) <= _LONGEST_RUNNING_NUMBER
            if is_code and not is_running and roles[column] in ("", *NAMES):
                is_part_of_a_name = roles[column] in NAMES and text.isalpha()
                if not is_part_of_a_name and (learner := self._by_code.get(_code(text))):
                    yield learner


def _is_for_codes(title: str) -> bool:
    return role_of(title) in NAMES or bool(_CODE_TITLE.search(folded(title)))


def _code(text: str) -> str:
    """A spreadsheet drops the zeros in front, unless it is told otherwise."""
    return folded(text).lstrip("0")
