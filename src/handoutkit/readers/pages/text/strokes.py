"""What a lone level rule means: an underline, a gap, a part of a formula, or a line by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import Box, Word, around
from handoutkit.readers.pages.pieces import Ruled
from handoutkit.readers.pages.ruled.rules import is_level
from handoutkit.readers.pages.setting import Marks, take
from handoutkit.readers.pages.text.inlines import gap_of

# In ems, downwards from a word's baseline to the rule.
_ROOF, _THROUGH, _UNDER = -0.5, -0.12, 0.38
_HIGHEST_GAP, _LOWEST_GAP = -0.3, 0.6
_CLOSE_UNDER = 0.9  # which leaves no room to write

# In ems, across.
_BESIDE = 3.0
_SHORTEST_GAP, _SHORTEST_AFTER_A_LABEL = 0.45, 2.5

_SCISSORS = "✁✂✃✄"
_UNDERLINED_SHARE = 0.6  # of a rule, which its words cover


def take_rules(marks: Marks) -> Iterator[Ruled]:
    for rule in take(marks.rules, is_level):
        level = [word for word in marks.words if abs(_drop(word, rule)) < 1 and not word.is_turned]
        over = [w for w in level if w.box.shared_width(rule) > min(w.right - w.left, rule.width) / 2]
        if rooted := _under_a_root(rule, marks.words):
            _roof(rooted, rule)
        elif struck := [word for word in over if _ROOF < _drop(word, rule) < _THROUGH]:
            for word in struck:
                word.is_unsure = True
        elif over and _is_roof(rule, over):
            _roof(over, rule)
        elif on_it := [word for word in over if _THROUGH <= _drop(word, rule) <= _UNDER]:
            _underline(on_it, rule, marks)
        elif not over and (neighbour := _neighbour(rule, level)):
            if neighbour.text not in _SCISSORS:
                gap = gap_of(rule.width, neighbour.size)
                marks.words.append(neighbour.neighbour(gap, rule.left, rule.right))
        elif not any(0 < _drop(word, rule) < _CLOSE_UNDER for word in over):
            yield Ruled(rule)


def _drop(word: Word, rule: Box) -> float:
    return (rule.y - word.baseline) / word.size


def _under_a_root(rule: Box, words: Sequence[Word]) -> list[Word]:
    """Its sign, and all that its bar reaches over, however far above them that is."""
    start = Box(rule.left, rule.y, rule.left, rule.y)
    sign = next((w for w in words if "√" in w.text and w.box.grown(w.size / 3).meets(start)), None)
    if not sign or rule.y > sign.box.y:
        return []
    return [sign, *(word for word in words if rule._replace(bottom=sign.box.bottom).has_centre_of(word.box))]


def _roof(words: Sequence[Word], rule: Box) -> None:
    for word in words:
        word.is_unsure, word.ink = True, around([word.box, rule.grown(0, 0.5)])


def _is_roof(rule: Box, words: Sequence[Word]) -> bool:
    """The bar of a root, a recurring decimal or a division."""
    fits = rule.width < around(word.box for word in words).width + words[0].size
    return fits and all(
        _drop(word, rule) <= _ROOF and not (word.is_prose and word.text.islower()) for word in words
    )


def _underline(words: Sequence[Word], rule: Box, marks: Marks) -> None:
    """A label may stand on the start of its own answer line."""
    text, last = around(word.box for word in words), words[-1]
    if text.shared_width(rule) >= rule.width * _UNDERLINED_SHARE:
        marks.words += [rest for word in words for rest in _underline_letters(word, rule)]
    elif rule.right - text.right > last.size * _SHORTEST_AFTER_A_LABEL and last.text.endswith((":", "=")):
        left = text.right + last.size / 4
        marks.words.append(last.neighbour(gap_of(rule.right - left, last.size), left, rule.right))


def _underline_letters(word: Word, rule: Box) -> list[Word]:
    """The word is cut down to the letters that have the rule under them, and the rest come back."""
    whole, count = replace(word), len(word.text)
    letter = (word.right - word.left) / count or 1
    start, stop = (min(max(round((x - word.left) / letter), 0), count) for x in (rule.left, rule.right))
    if word.inline or start >= stop or not word.text.isascii():
        start, stop = 0, count

    def cut(part: Word, first: int, end: int) -> Word:
        part.text, part.is_spaced = whole.text[first:end], whole.is_spaced and not first
        part.left, part.right = whole.left + first * letter, whole.left + end * letter
        return part

    cut(word, start, stop).emphasis |= Emphasis.UNDERLINED
    return [cut(replace(whole), first, end) for first, end in ((0, start), (stop, count)) if first < end]


def _neighbour(rule: Box, level: Sequence[Word]) -> Word | None:
    beside = [
        word
        for word in level
        if _HIGHEST_GAP <= _drop(word, rule) <= _LOWEST_GAP
        and word.box.shared_width(rule) > -word.size * _BESIDE
        and rule.width >= word.size * _SHORTEST_GAP
    ]
    return max(beside, key=lambda word: (word.size, word.box.shared_width(rule)), default=None)
