"""Headers and footers. What repeats is kept once, and the pages' own numbers are read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from handoutkit.content.cues import Cue
from handoutkit.content.nodes import Emphasis
from handoutkit.readers.pages.marks import Box, Drawing, Page, Word
from handoutkit.readers.pages.ruled.rules import is_level
from handoutkit.readers.pages.setting import Mark, take
from handoutkit.readers.pages.text.lines import Line, lines_of
from handoutkit.readers.pages.text.markers import marker_of

_EDGE, _RIM = 0.125, 0.04  # of a page's height, at its top and at its foot
_BACKGROUND = 0.8  # of a page's area
_REPEATED_ON = 0.4  # of the pages, since left and right ones may differ
_ALIKE = 0.4  # of two pages' words
_SMALL, _MODEST = 0.9, 1.1  # times the ordinary size
_MASK = "\0"
_NUMBER = re.compile(r"\d{1,4}")
_COUNT_OF_PAGES = re.compile(r"(\0 ?(?:/|[^\W\d]{2,4}) ?)[\0\d]+")
_ONLY_A_PAGE_NUMBER = re.compile(r"\W*(?:[^\W\d]{1,8}\.? )?(\d{1,4})(?: ?(?:/|[^\W\d]{2,4}) ?\d{1,4})?\W*")
_PAGE = r"\b(?:page|seite|p[áa]gina|p\.|s\.)"
_PLAIN_PAGE_NUMBER = re.compile(
    rf"(?i)[-– ]*(?:{_PAGE})? ?(\d{{1,4}})(?: ?(/|of|von|sur|de) ?(\d{{1,4}}))?[-– ]*"
)
_SET_APART = re.compile(rf"(?i){_PAGE} ?\0|(?:\A|[-–—|•·\u2003]) ?\0 ?(?:\Z|[-–—|•·\u2003/])")


class Running(NamedTuple):
    footer: list[Line]  # to be given once, at the end
    first_number: int  # as the first page is numbered


class _Key(NamedTuple):
    """What a header or footer has in common with itself on another page."""

    is_footer: bool
    text: str  # with the page's own number masked
    size: int


def take_running(pages: Sequence[Page], is_mirrored: Sequence[bool], size: float) -> Running:
    edges = [_lines_at_edges(page, mirrored) for page, mirrored in zip(pages, is_mirrored, strict=True)]
    first_number, enough = _first_number(pages, edges), max(len(pages) * _REPEATED_ON, 2)
    unchanging = _on_enough_pages(([line.text for line in lines] for lines in edges), enough)
    keys = [
        {line: _key(line, page, first_number, size, unchanging) for line in lines}
        for page, lines in zip(pages, edges, strict=True)
    ]
    repeated = _on_enough_pages((own.values() for own in keys), enough)
    seen: set[_Key] = set()
    footer: list[Line] = []
    are_versions = _are_versions(pages)
    for page, own in zip(pages, keys, strict=True):
        _take_out_of_order(own, page)
        numbers = [line for line in own if _is_page_number(line, own[line], page, first_number, repeated)]
        gone = []
        running = [
            line
            for line in own
            if line in numbers
            or (own[line] in repeated and not _is_needed_on_each_page(line, page, size, are_versions))
        ]
        for line in _outermost(running, own, page):
            key, is_needless = own[line], line in numbers or own[line] in seen
            seen.add(key)
            if key.is_footer and not is_needless:
                footer.append(line)
            if key.is_footer or is_needless:
                gone.append(line)
        take(page.words, {word for line in gone for word in line.words}.__contains__)
        _take_their_lines(page, [line.box for line in gone], size)
    _take_repeated_drawings(pages, enough)
    _take_repeated_rules(pages, enough, size)
    return Running(sorted(footer, key=lambda line: (round(line.baseline), line.box.left)), first_number)


def _on_enough_pages(pages: Iterable[Iterable[Mark]], enough: float) -> set[Mark]:
    counts = Counter(mark for page in pages for mark in set(page))
    return {mark for mark, count in counts.items() if count >= enough}


def is_at_edge(box: Box, page: Page) -> bool:
    return box.bottom < page.height * _EDGE or box.top > page.height * (1 - _EDGE)


def _lines_at_edges(page: Page, is_mirrored: bool) -> list[Line]:
    """But not those in a table that goes on into the page."""
    walls = [
        r for r in page.rules if not (is_level(r) or is_at_edge(r, page) or r.height > page.height * 0.9)
    ]
    last = max(page.words, key=lambda word: word.baseline, default=None)
    words = (w for w in page.words if is_at_edge(w.box, page) or (w is last and _is_low_number(w, page)))
    lines = lines_of(words, is_mirrored)
    return [line for line in lines if sum(wall.top < line.box.y < wall.bottom for wall in walls) < 2]


def _is_low_number(word: Word, page: Page) -> bool:
    """TeX puts a page's number well above the foot."""
    is_alone = sum(abs(other.baseline - word.baseline) < word.size * 1.5 for other in page.words) == 1
    is_centred = abs(word.box.x - page.width / 2) < word.size
    return word.baseline > page.height * 0.8 and word.text.isdigit() and is_centred and is_alone


def _first_number(pages: Sequence[Page], edges: Sequence[Sequence[Line]]) -> int:
    votes: Counter[int] = Counter()
    for page, lines in zip(pages, edges, strict=True):
        numbers = filter(None, (_PLAIN_PAGE_NUMBER.fullmatch(line.text) for line in lines))
        votes.update({int(number[1]) - page.number + 1 for number in numbers})
    first, count = max(votes.items(), key=lambda vote: (vote[1], vote[0] == 1), default=(1, 0))
    return first if count >= max(len(pages) / 2, 2) else 1


def _key(line: Line, page: Page, first_number: int, size: float, unchanging: set[str]) -> _Key:
    """A task may count with the pages too, so a number is masked only where it looks like a page's."""
    is_footer = line.box.y > page.height / 2
    is_bold_header = line.is_all(Emphasis.STRONG) and not is_footer
    text, number = line.text, page.number + first_number - 1
    if line.size <= size * _MODEST and not is_bold_header and text not in unchanging:
        masked = _NUMBER.sub(lambda found: _MASK if int(found[0]) == number else found[0], text)
        is_alone = is_footer and _ONLY_A_PAGE_NUMBER.fullmatch(text)
        if is_alone or line.size < size * _SMALL or _SET_APART.search(masked):
            text = _COUNT_OF_PAGES.sub(r"\1", masked)
    return _Key(is_footer, text, round(line.size))


def _is_page_number(line: Line, key: _Key, page: Page, first_number: int, repeated: set[_Key]) -> bool:
    if key in repeated and _MASK in key.text and _ONLY_A_PAGE_NUMBER.fullmatch(line.text):
        return True
    found = _PLAIN_PAGE_NUMBER.fullmatch(line.text)
    if not found or int(found[1]) != page.number + first_number - 1:
        return False
    is_a_fraction = found[2] == "/" and line.text[0].isdigit() and found[1] != found[3]
    return not is_a_fraction and (not line.text.isdigit() or key.is_footer)


def _outermost(repeated: Sequence[Line], lines: Iterable[Line], page: Page) -> list[Line]:
    """Those with no other text between them and the edge, that stand apart from the page's own."""
    others = [line for line in lines if line not in repeated]

    def is_outside(line: Line) -> bool:
        if line.box.y < page.height / 2:
            return not any(other.box.bottom < line.box.top for other in others)
        return not any(other.box.top > line.box.bottom for other in others)

    def is_with_the_text(line: Line) -> bool:
        near = line.box.grown(0, line.size * 0.6)
        return any(
            near.meets(word.box) and not is_at_edge(word.box, page) and word not in line.words
            for word in page.words
        )

    return [line for line in repeated if is_outside(line) and not is_with_the_text(line)]


def _take_out_of_order(lines: Iterable[Line], page: Page) -> None:
    """What stands in the very margin may come first in the file, wherever it is to be read."""
    for line in lines:
        if not page.height * _RIM < line.box.y < page.height * (1 - _RIM):
            for word in line.words:
                word.order = None


def _are_versions(pages: Sequence[Page]) -> bool:
    """Whether the pages are much alike, as those of a test for several groups are."""
    texts = [{word.text for word in page.words if word.is_prose} for page in pages]
    return any(len(one & other) > len(one | other) * _ALIKE for one, other in pairwise(texts))


def _is_needed_on_each_page(line: Line, page: Page, size: float, are_versions: bool) -> bool:
    """A place to write, or the heading or instruction that each version of a sheet begins with."""
    if line.has_gap or line.text.endswith((":", "?")):
        return True
    is_task = (
        (are_versions and line.size > size * _MODEST) or bool(marker_of(line)) or Cue("text", line.text).asks
    )
    return is_task and line.box.y < page.height / 2


def _take_their_lines(page: Page, boxes: Sequence[Box], size: float) -> None:
    """The rules and grounds of a header or footer go with it."""

    def is_theirs(mark: Box) -> bool:
        return is_at_edge(mark, page) and any(box.grown(page.width, size * 1.2).meets(mark) for box in boxes)

    walls = [rule for rule in page.rules if not is_level(rule) and not is_theirs(rule)]
    take(page.rules, lambda rule: is_theirs(rule) and not any(wall.grown(2).meets(rule) for wall in walls))
    take(page.fills, lambda fill: is_theirs(fill.box))


def _take_repeated_rules(pages: Sequence[Page], enough: float, size: float) -> None:
    """A rule that has others near it is the edge of a table, or one of several to write on."""
    repeated = _on_enough_pages(([r for r in page.rules if is_at_edge(r, page)] for page in pages), enough)
    for page in pages:
        long = [rule for rule in page.rules if rule in repeated and rule.width > page.width / 2]
        lone = [rule for rule in long if sum(map(rule.grown(2, size * 3).meets, page.rules)) == 1]
        take(page.rules, lone.__contains__)


def _take_repeated_drawings(pages: Sequence[Page], enough: float) -> None:
    """A logo, or a background, stays on the first page that has it."""
    having: dict[Drawing, list[Page]] = defaultdict(list)
    for page in pages:
        for drawing in set(page.drawings) if not page.is_scan else ():
            if is_at_edge(drawing.box, page) or drawing.box.area > page.box.area * _BACKGROUND:
                having[drawing].append(page)
    for drawing, (_, *later) in having.items():
        for page in later if len(later) + 1 >= enough else ():
            take(page.drawings, drawing.__eq__)
