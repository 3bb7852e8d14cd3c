"""Footers, logos and the slides' design. What every slide repeats is given once, and slide numbers never."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from handoutkit.content.cues import Cue
from handoutkit.office.docx.names import A, R
from handoutkit.office.xml import Element, attribute
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.slides import remarks
from handoutkit.readers.slides.items import Item
from handoutkit.readers.slides.markup import P, Part, related, root_of
from handoutkit.readers.slides.titles import SMALLEST_TITLE

_FEWEST_REPEATS = 3  # slides
_HEAD, _FOOT = 0.1, 0.88  # of the slide's height: where its margins end and begin
_LARGEST_TYPED_NUMBER = 12  # points
_FOOTERS = ("ftr", "dt", "hdr")
_LARGEST_LOGO = 0.05  # of the slide's area


class Repeats:
    def __init__(self, slides: Sequence[Part], size: Box) -> None:
        self._size = size
        counts = Counter(thing for slide in slides for thing in set(_things_on(slide)))
        self._common = {thing for thing, n in counts.items() if n >= _FEWEST_REPEATS and n * 2 > len(slides)}
        self._repeated = {thing for thing, n in counts.items() if n >= _FEWEST_REPEATS}
        self._given: set[object] = set()

    def parted(self, items: Sequence[Item], number: int, tell: remarks.Tell) -> tuple[list[Item], list[Item]]:
        """The slide's own items, and the footers that no slide before it had."""
        own: list[Item] = []
        footers: list[Item] = []
        for item in items:
            if self._is_slide_number(item, number):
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

    def _is_slide_number(self, item: Item, number: int) -> bool:
        """A typed one is small, and may be out of date."""
        is_bare = re.fullmatch(r"\d{1,3}(\s*/\s*\d+)?", item.text) and item.seen.y > self._size.height * _FOOT
        is_typed = is_bare and (item.text == str(number) or item.type_size <= _LARGEST_TYPED_NUMBER)
        return item.role == "sldNum" or bool(is_typed) or item.text in ("‹#›", "<#>", "<number>")

    def _is_running(self, item: Item) -> bool:
        if not item.text or item.is_title or Cue("text", item.text).has_gap:
            return False
        if item.role in _FOOTERS:
            return True
        is_repeated = item.origin == "design" or _key(item.text) in self._common
        is_footer = item.seen.y > self._size.height * _FOOT
        return is_repeated and self._is_in_margin(item) and (is_footer or item.type_size < SMALLEST_TITLE)


def _things_on(slide: Part) -> Iterator[object]:
    if (root := root_of(slide)) is not None:
        yield from filter(None, (related(slide, blip.get(R.embed)) for blip in root.iter(A.blip)))
        yield from (
            _key("".join(typed.text or "" for typed in body.iter(A.t))) for body in root.iter(P.txBody)
        )


def _key(text: str) -> str:
    return "".join(text.split())


def _crop(fill: Element) -> tuple[str | None, ...]:
    return tuple(attribute(fill, A.srcRect, side) for side in "ltrb")
