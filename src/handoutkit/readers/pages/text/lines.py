"""Words that stand side by side, with nothing wider than a space between them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf

from handoutkit.content.nodes import Emphasis, Gap, Inlines, Picture, Shape, plain_text
from handoutkit.readers.pages.marks import ASCENT, DESCENT, OBJECT, Box, Word, around
from handoutkit.readers.pages.text.inlines import LARGEST_SCRIPT, NARROWEST_SPACE, inlines_of

# In ems.
_WIDEST_SPACE, _WIDEST_IN_CODE = 0.95, 5.0
_NARROWEST_GUTTER = 0.65
_DEEPEST_OVERLAP = 0.6
_ONE_BASELINE, _SAME_BASELINE = 0.05, 0.28  # exactly, and near enough for one line
_HIGHEST_SCRIPT, _LOWEST_SCRIPT, _FARTHEST_SCRIPT = 0.7, 0.45, 0.4

_MOST_WORDS_BETWEEN = 6  # in the file's own order, for two words that are in one line
_STRIP = 8  # points; lines are looked up by strips of the page this tall
UNSPACED = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")  # Chinese and Japanese, whose lines end anywhere
WORDED = re.compile(r"[^\W\d_]{3}|[\u2e80-\u9fff]")  # more than a number, a letter or a unit
_REAL_WORD = re.compile(r"[^\W\d_]{2,}|[\u2e80-\u9fff]")
_FEWEST_IN_PROSE = 5  # words


_ANYWHERE = Box(0, 0, inf, inf)


@dataclass(eq=False)
class Line:
    words: list[Word]
    is_mirrored: bool
    column: Box = _ANYWHERE  # the room that it had
    starts_paragraph: bool = False
    has_bare_number: bool = False  # it begins with a number that has no full stop, but stands apart
    is_aside: bool = False  # it is in a box that text runs past

    @cached_property
    def _main(self) -> Word:
        """The word whose size and baseline are those of the line."""
        texts = [word for word in self.words if not word.inline and not word.ink] or self.words
        texts = [word for word in texts if word.text.strip("()[]{}|")] or texts  # brackets may be stretched
        largest = max(word.size for word in texts)
        weights: Counter[float] = Counter()
        for word in texts:
            weights[word.size] += len(word.text)
        size = max(weights, key=weights.__getitem__)
        usual = max((word for word in texts if word.size == size), key=lambda word: len(word.text))
        tallest = next(word for word in texts if word.size == largest)
        return usual if abs(usual.baseline - tallest.baseline) < size * _ONE_BASELINE else tallest

    @property
    def size(self) -> float:
        return self._main.size

    @property
    def baseline(self) -> float:
        return self._main.baseline

    @cached_property
    def box(self) -> Box:
        left, right = self.words[0].left, max(word.right for word in self.words)
        own = Box(left, self.baseline - self.size * ASCENT, right, self.baseline + self.size * DESCENT)
        return around([own, *(word.ink for word in self.words if word.ink)])

    @cached_property
    def inlines(self) -> Inlines:
        return inlines_of(self.words, self.baseline, self.size, self.is_mirrored)

    @cached_property
    def text(self) -> str:
        return "".join(OBJECT if isinstance(i, Picture | Shape) else i.text for i in self.inlines)

    @property
    def typed(self) -> str:
        """With its dots and underscores as they are."""
        return plain_text(
            inlines_of(self.words, self.baseline, self.size, self.is_mirrored, finds_gaps=False)
        )

    @cached_property
    def word_count(self) -> int:
        return sum(len(_REAL_WORD.findall(word.text)) for word in self.words)

    @property
    def first_word_width(self) -> float:
        ends = (
            a.right
            for a, b in pairwise(self.words)
            if b.is_spaced or b.left - a.right > self.size * NARROWEST_SPACE
        )
        return next(ends, self.box.right) - self.box.left

    @property
    def is_prose(self) -> bool:
        return self.word_count >= _FEWEST_IN_PROSE

    @property
    def has_gap(self) -> bool:
        return any(isinstance(inline, Gap) for inline in self.inlines)

    @property
    def orders(self) -> list[int]:
        return [word.order for word in self.words if word.order is not None]

    def is_all(self, emphasis: Emphasis) -> bool:
        worded = [word for word in self.words if any(map(str.isalnum, word.text))] or self.words
        return all(emphasis in word.emphasis for word in worded)

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.baseline - other.baseline) < max(self.size, other.size) * _LOWEST_SCRIPT


def one_line(lines: Sequence[Line]) -> Line:
    first = min(lines, key=lambda line: line.box.left)
    words = sorted((word for line in lines for word in line.words), key=lambda word: word.left)
    return Line(words, first.is_mirrored, first.column, first.starts_paragraph, first.has_bare_number)


class _Growing:
    """A line, as its words are met from left to right."""

    def __init__(self, word: Word) -> None:
        self.words, self.main, self.right = [word], word, word.right

    def distance_to(self, word: Word) -> float | None:
        """How far off its baseline the word is, or None if it cannot be the next."""
        main, last = self.main, self.words[-1]
        size, gap, rise = max(main.size, word.size), word.left - self.right, main.baseline - word.baseline
        if word.is_turned or last.is_turned or gap > size * _WIDEST_IN_CODE:
            return None
        if gap > size * _WIDEST_SPACE and not (
            Emphasis.CODE in last.emphasis and Emphasis.CODE in word.emphasis
        ):
            return None
        if (
            gap > size * _NARROWEST_GUTTER
            and abs((word.order or 0) - (last.order or 0)) > _MOST_WORDS_BETWEEN
        ):
            return None
        if abs(rise) <= min(main.size, word.size) * _SAME_BASELINE:
            return abs(rise)
        if word.size > main.size:
            rise = -rise
        is_script = min(main.size, word.size) < size * LARGEST_SCRIPT and gap < size * _FARTHEST_SCRIPT
        is_beside = gap > -size * _DEEPEST_OVERLAP or last.size < size * LARGEST_SCRIPT
        return (
            abs(rise)
            if is_script and is_beside and -_LOWEST_SCRIPT <= rise / size <= _HIGHEST_SCRIPT
            else None
        )

    def add(self, word: Word) -> None:
        self.words.append(word)
        self.right = max(self.right, word.right)
        if word.size > self.main.size * LARGEST_SCRIPT:
            self.main = word


def lines_of(words: Iterable[Word], is_mirrored: bool, walls: Sequence[Box] = ()) -> list[Line]:
    """No line crosses one of the `walls`, which are upright rules."""
    strips: dict[int, list[_Growing]] = defaultdict(list)
    latest: dict[float, _Growing] = {}  # on each baseline
    lines: list[_Growing] = []
    for word in sorted(words, key=lambda word: word.left):
        strip, line = int(word.baseline // _STRIP), latest.get(word.baseline)
        if not line or line.distance_to(word) != 0:
            reach = int(word.size // _STRIP) + 1
            line = _nearest(
                word, (one for near in range(strip - reach, strip + reach + 1) for one in strips[near])
            )
        if line and not (walls and any(map(Box(line.right, word.box.y, word.left, word.box.y).meets, walls))):
            line.add(word)
        else:
            lines.append(line := _Growing(word))
            strips[strip].append(line)
        latest[word.baseline] = line
    return [Line(line.words, is_mirrored) for line in lines]


def _nearest(word: Word, lines: Iterable[_Growing]) -> _Growing | None:
    distances = {line: distance for line in lines if (distance := line.distance_to(word)) is not None}
    return min(distances, key=distances.__getitem__, default=None)
