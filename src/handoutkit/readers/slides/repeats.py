"""Footers, logos and the slides' design. What every slide repeats is given once, and slide numbers never."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from handoutkit.content.cues import Cue
from handoutkit.office.docx.names import A, R
from handoutkit.office.xml import Element, attribute, find
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.figures import NUMBERS
from handoutkit.readers.slides.items import Item
from handoutkit.readers.slides.markup import P, Part, length, related, root_of
from handoutkit.readers.slides.titles import SMALLEST_TITLE

_FEWEST_REPEATS = 3  # slides
_HEAD, _FOOT = 0.1, 0.88  # of the slide's height: where its margins end and begin
_LARGEST_SMALL_PRINT = 12  # points
_LABELLING = 18  # points, between a shape and a number that belongs to it
_TYPED_NUMBER = re.compile(r"(\d{1,3})(?:\s*/\s*(\d+))?")
_CREDIT = re.compile(r"©|copyright|rights reserved|licen[cs]e|\bCC[ -]BY\b|www\.|https?:|\w@\w", re.I)
_FOOTERS = ("ftr", "dt", "hdr")
_LARGEST_LOGO = 0.05  # of the slide's area


class Repeats:
    def __init__(self, slides: Sequence[Part], size: Box) -> None:
        self._size = size
        counts = Counter(thing for slide in slides for thing in set(_things_on(slide)))
        self._common = {thing for thing, n in counts.items() if n >= _FEWEST_REPEATS and n * 2 > len(slides)}
        self._repeated = {thing for thing, n in counts.items() if n >= _FEWEST_REPEATS}
        self._count, self._counters = len(slides), _counters(slides)
        self._given: set[object] = set()

    def parted(self, items: Sequence[Item], number: int, tell: remarks.Tell) -> tuple[list[Item], list[Item]]:
        """The slide's own items, and the footers that no slide before it had."""
        own: list[Item] = []
        footers: list[Item] = []
        for item in items:
            if self._is_slide_number(item, number, items):
                continue
            if item.origin == "design" and not (item.text or item.table):
                if item.bitmap and item.box.area > self._size.area * _LARGEST_LOGO:
                    tell(remarks.DESIGN_PICTURE)
            elif not self._is_running(item):
                own.append(item)
            elif self._is_new(_key(item.text)):
                (footers if item.seen.y > self._size.height * _FOOT or item.role else own).append(item)
        return own, footers

    def is_shown_already(self, picture: Item, tell: remarks.Tell) -> bool:
        part = picture.bitmap and picture.bitmap.part
        is_running = part in self._common or (picture.origin == "background" and part in self._repeated)
        if not is_running or self._is_new((part, picture.bitmap and _crop(picture.bitmap.fill))):
            return False
        if picture.box.area > self._size.area * _LARGEST_LOGO:
            tell(remarks.REPEATED_PICTURE)
        return True

    def _is_new(self, thing: object) -> bool:
        is_new = thing not in self._given
        self._given.add(thing)
        return is_new

    def _is_in_margin(self, item: Item) -> bool:
        return not _HEAD <= item.seen.y / self._size.height <= _FOOT

    def _is_slide_number(self, item: Item, number: int, items: Sequence[Item]) -> bool:
        """A typed one may be out of date, but then stands where those of other slides do."""
        if item.role == "sldNum" or item.text in ("‹#›", "<#>", "<number>"):
            return True
        typed = _TYPED_NUMBER.fullmatch(item.text)
        if not typed or item.seen.y <= self._size.height * _FOOT:
            return False
        is_right = int(typed[1]) == number and typed[2] in (None, str(self._count))
        counts = is_right or (round(item.place.frame.left), round(item.place.frame.top)) in self._counters
        return counts and not any(self._goes_with(item, other) for other in items if other is not item)

    def _goes_with(self, number: Item, other: Item) -> bool:
        """Whether the other is a number in its row, or a shape that it labels."""
        if other.origin != "slide" or other.role or self._is_running(other):
            return False
        if NUMBERS.fullmatch(other.text) and other.seen.shared_height(number.seen) > 0:
            return True
        is_above = other.seen.y <= self._size.height * _FOOT and other.seen.bottom < number.seen.y
        return other.is_painted and is_above and other.seen.grown(0, _LABELLING).meets(number.seen)

    def _is_running(self, item: Item) -> bool:
        if not item.text or item.is_title or Cue("text", item.text).has_gap:
            return False
        if item.role in _FOOTERS:
            return True
        is_repeated = item.origin == "design" or _key(item.text) in self._common
        is_heading = item.seen.y <= self._size.height * _FOOT and item.type_size >= SMALLEST_TITLE
        return is_repeated and self._is_in_margin(item) and not (is_heading or _may_instruct(item))


def _may_instruct(item: Item) -> bool:
    """A sentence may, and so may words of ordinary size that are no name."""
    initials = [word[0] for word in item.text.split() if word[0].isalpha()]
    is_name = sum(map(str.isupper, initials)) * 2 > len(initials) and not item.text.isupper()
    is_phrase = bool(initials) and item.type_size > _LARGEST_SMALL_PRINT and not is_name
    return (is_phrase or item.text.endswith(tuple(".?!:。？؟"))) and not _CREDIT.search(item.text)


def _counters(slides: Sequence[Part]) -> set[tuple[int, int]]:
    """The corners of the text boxes whose numbers go up by one with each slide."""
    counts: Counter[tuple[tuple[int, int], int]] = Counter()
    for index, slide in enumerate(slides):
        for shape in slide._element.iter(P.sp):
            if typed := _TYPED_NUMBER.fullmatch(_typed_in(shape)):
                x, y = (round(length(attribute(find(shape, P.spPr, A.xfrm), A.off, axis))) for axis in "xy")
                counts[(x, y), int(typed[1]) - index] += 1
    return {corner for (corner, _), n in counts.items() if n >= _FEWEST_REPEATS}


def _things_on(slide: Part) -> Iterator[object]:
    if (root := root_of(slide)) is not None:
        yield from filter(None, (related(slide, blip.get(R.embed)) for blip in root.iter(A.blip)))
        yield from map(_typed_in, root.iter(P.txBody))


def _typed_in(element: Element) -> str:
    return _key("".join(typed.text or "" for typed in element.iter(A.t)))


def _key(text: str) -> str:
    return "".join(text.split())


def _crop(fill: Element) -> tuple[str | None, ...]:
    return tuple(attribute(fill, A.srcRect, side) for side in "ltrb")
