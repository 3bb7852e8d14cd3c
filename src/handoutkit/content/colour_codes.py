"""The colours that carry meaning, told from those that only decorate."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, NamedTuple, Protocol, TypeVar

from handoutkit.colours import hue_name, shade_name
from handoutkit.content.mentions import Place, TextMentions

_LONGEST_ITEM = 4  # words that are coloured as one of a kind; more are a remark
_BODY_SHARE = 0.8  # of all characters; a colour with more is the sheet's ink
_FEWEST_SENTENCES = 2  # in a colour, for it to look like a kind of sentence
# What else a colour may be called, the more so once it has been darkened.
_OTHER_NAMES = {
    "brown": ("orange",),
    "orange": ("brown", "yellow"),
    "pink": ("purple", "red"),
    "purple": ("pink",),
    "turquoise": ("blue", "green"),
}
NAME_IN_CODE = re.compile(r"[^\W\d_]{2}")  # unlike a digit in a sum
_HEADING = re.compile(r"(?:\S+ +){2,9}\S*\w")  # a few words, and no full stop
_LABEL = re.compile(r".*:|\(?(?:\d+|\w)[.)]")


class _HasText(Protocol):
    @property
    def text(self) -> str: ...


_Run = TypeVar("_Run", bound=_HasText)


class Hue(NamedTuple):
    name: str
    is_ground: bool  # a highlight, and not the colour of the letters


class Setting(NamedTuple):
    """The paragraph in which some coloured words stand."""

    text: str
    is_in_cell: bool
    is_in_top_row: bool
    is_code: bool


@dataclass(eq=False)
class ColourCode(Generic[Place, _Run]):
    """The text in one colour."""

    hue: Hue
    runs: list[tuple[Place, _Run]] = field(default_factory=list)
    items: list[Place] = field(default_factory=list)  # where it picks out a word or two
    sentences: list[Place] = field(default_factory=list)  # where it colours all, or a long stretch
    is_for_headings: bool = True  # it colours only lines that look like headings
    is_in_cells: bool = False  # some of it is
    called: str = ""  # by the sheet, if it names this colour
    mentions: list[Place] = field(default_factory=list)

    def add(self, place: Place, runs: Sequence[_Run], setting: Setting) -> None:
        """One unbroken stretch of it."""
        text = "".join(run.text for run in runs).strip()
        is_line = not setting.is_in_cell and text in map(str.strip, setting.text.split("\n"))
        is_label = bool(_LABEL.fullmatch(text)) and setting.text.lstrip().startswith(text)
        self.runs += [(place, run) for run in runs]
        self.is_in_cells |= setting.is_in_cell
        self.is_for_headings &= is_line and bool(_HEADING.fullmatch(text))
        if len(text.split()) > _LONGEST_ITEM:
            self.sentences += [] if setting.is_code else [place]
        elif not (is_line or is_label or setting.is_in_top_row):
            self.items.append(place)


@lru_cache(maxsize=1024)
def hues_of(ink: str | None, ground: str | None) -> tuple[Hue, ...]:
    names = ((hue_name(ink), False), (shade_name(ground), True))
    return tuple(Hue(*name) for name in names if name[0])


def without_body_ink(
    codes: Mapping[Hue, ColourCode[Place, _Run]], characters: int
) -> dict[Hue, ColourCode[Place, _Run]]:
    most = characters * _BODY_SHARE
    return {hue: code for hue, code in codes.items() if sum(len(run.text) for _, run in code.runs) <= most}


def meaningful_codes(
    used: Mapping[Hue, ColourCode[Place, _Run]], mentions: TextMentions[Place]
) -> list[ColourCode[Place, _Run]]:
    """A colour means something if the sheet speaks of it, or if it is one of several that pick out words."""
    if not used:
        return []
    of_any = mentions.of_any_colour()
    has_highlights = any(hue.is_ground for hue in used)
    for code in used.values():
        _find_name(code, {hue.name for hue in used}, mentions)
        if not code.mentions and (code.hue.is_ground or not has_highlights):
            code.mentions = of_any
        if not code.mentions and code.hue.is_ground and code.is_in_cells:
            code.mentions = mentions.of_shading()
    several = Counter(code.hue.is_ground for code in used.values() if code.items)
    named = [code for code in used.values() if code.mentions]
    if len(named) == 1 and named[0].is_for_headings:  # "the red button" is not about red headings
        named = []
    return [c for c in used.values() if c in named or (c.items and several[c.hue.is_ground] > 1)]


def doubtful_places(others: Sequence[ColourCode[Place, _Run]]) -> Iterator[Place]:
    """Where the colours that were not found meaningful may yet be so."""
    yield from (place for code in others if code.mentions for place, _ in code.runs)
    kinds = [code.sentences for code in others if len(code.sentences) >= _FEWEST_SENTENCES]
    yield from (place for kind in kinds if len(kinds) > 1 for place in kind)


def name_of_shading(name: str, mentions: TextMentions[Place]) -> tuple[str, list[Place]]:
    """What the sheet calls the cells of this colour, and where it speaks of them, if only as "shaded"."""
    for called in (name, *_OTHER_NAMES.get(name, ())):
        if found := mentions.of_colour(called):
            return called, found
    return name, mentions.of_shading() or mentions.of_any_colour()


def _find_name(code: ColourCode[Place, _Run], taken: set[str], mentions: TextMentions[Place]) -> None:
    others = (name for name in _OTHER_NAMES.get(code.hue.name, ()) if name not in taken)
    for name in (code.hue.name, *others):
        if found := mentions.of_colour(name):
            code.called, code.mentions = name, found
            return
