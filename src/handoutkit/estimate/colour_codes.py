"""The colours that carry meaning, told from those that only decorate."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from handoutkit.colours import hue_name, rgb
from handoutkit.estimate.emphasis import is_word
from handoutkit.estimate.mentions import SWATCH, Mentions
from handoutkit.office.formats import TextFormat
from handoutkit.office.markings import BOLD, marking_of
from handoutkit.office.model import Block, Cell, Paragraph, Run
from handoutkit.office.text import is_code, is_heading, is_readable
from handoutkit.typography.fonts import is_monospace

_LONGEST_ITEM = 4  # words that are coloured as one of a kind; more are a remark
_DISPLAY_LEAD = 2  # points above the body's size, past which a line is a title
_BODY_SHARE = 0.8  # of all characters; a colour with more is the sheet's ink
_SAME_INK = 1  # by which red, green or blue may differ, out of 255
_FEWEST_SENTENCES = 2  # in a colour, for it to look like a kind of sentence
# What else a colour may be called, the more so once it has been darkened.
_OTHER_NAMES = {
    "brown": ("orange",),
    "orange": ("brown", "yellow"),
    "pink": ("purple", "red"),
    "purple": ("pink",),
    "turquoise": ("blue", "green"),
}
_NAME_IN_CODE = re.compile(r"[^\W\d_]{2}")
_HEADING = re.compile(r"(?:\S+ +){2,9}\S*\w")  # a few words, and no full stop
_LABEL = re.compile(r".*:|\(?(?:\d+|\w)[.)]")


class Hue(NamedTuple):
    name: str
    is_ground: bool  # a highlight, and not the colour of the letters


@dataclass(eq=False)
class Code:
    """The text in one colour."""

    hue: Hue
    runs: list[tuple[Paragraph, Run]] = field(default_factory=list)
    items: list[Paragraph] = field(default_factory=list)  # where it picks out a word or two
    sentences: list[Paragraph] = field(default_factory=list)  # where it colours all, or a long stretch
    is_for_headings: bool = True  # it colours only lines that look like headings
    called: str = ""  # by the sheet, if it names this colour
    mentions: list[Paragraph] = field(default_factory=list)


class ColourCodes:
    """A colour means something if the sheet speaks of it, or if it is one of several that pick out words."""

    def __init__(self, mentions: Mentions, body_size: float, ink: str) -> None:
        self._mentions, self._body_size, self._ink = mentions, body_size, ink

    @cached_property
    def meaningful(self) -> list[Code]:
        if not self._used:
            return []
        of_any = self._mentions.of_any_colour()
        has_highlights = any(hue.is_ground for hue in self._used)
        picking = [code for code in self._used.values() if code.items]
        for code in self._used.values():
            self._find_name(code)
            if not code.mentions and (code.hue.is_ground or not has_highlights):
                code.mentions = of_any
        several = Counter(code.hue.is_ground for code in picking)
        named = [code for code in self._used.values() if code.mentions]
        if len(named) == 1 and named[0].is_for_headings:  # "the red button" is not about red headings
            named = []
        return [c for c in self._used.values() if c in named or (c.items and several[c.hue.is_ground] > 1)]

    def without_cue(self) -> Iterator[Block]:
        """Where a learner who cannot tell the colours apart may miss something."""
        cues = defaultdict(list)
        for key in self._mentions.colour_keys if self.meaningful else ():
            for run in key.runs:
                for hue in _hues(run.format):
                    cues[hue].append(marking_of(run.format) - BOLD)
        for code in self.meaningful:
            for paragraph, run in code.runs:
                if is_word(run) and not any(cue <= marking_of(run.format) for cue in cues[code.hue]):
                    yield paragraph
        others = [code for code in self._used.values() if code not in self.meaningful]
        yield from (paragraph for code in others if code.mentions for paragraph, _ in code.runs)
        kinds = [code.sentences for code in others if len(code.sentences) >= _FEWEST_SENTENCES]
        yield from (paragraph for kind in kinds if len(kinds) > 1 for paragraph in kind)
        yield from self._shading_spoken_of()

    def keys_without_names(self) -> list[Paragraph]:
        keys = self._mentions.colour_keys if self._used else []
        return [key for key in keys if SWATCH in key.text]

    def _shading_spoken_of(self) -> Iterator[Block]:
        """Cells and paragraphs whose own shading the sheet names, as in "the green cells"."""
        shaded = defaultdict(list)
        for paragraph in self._mentions.paragraphs:
            cell = paragraph.flow.owner
            fill = cell.format.fill if isinstance(cell, Cell) else None
            fill = fill or paragraph.format.fill
            if fill and fill != paragraph.flow.page.format.colour and not is_heading(paragraph):
                shaded[hue_name(fill)].append(cell.table if isinstance(cell, Cell) else paragraph)
        in_text = {hue.name for hue in self._used}
        for name, places in shaded.items():
            naming = self._mentions.of_colour(name) if name and name not in in_text else []
            # A name in the same table is the swatch's label.
            if any(not isinstance(c := p.flow.owner, Cell) or c.table not in places for p in naming):
                yield from places

    def _find_name(self, code: Code) -> None:
        taken = {hue.name for hue in self._used}
        others = (name for name in _OTHER_NAMES.get(code.hue.name, ()) if name not in taken)
        for name in (code.hue.name, *others):
            if found := self._mentions.of_colour(name):
                code.called, code.mentions = name, found
                return

    @cached_property
    def _used(self) -> dict[Hue, Code]:
        """The colours of the text, but for those of titles, links, programs and the body itself."""
        paragraphs = self._mentions.paragraphs
        vivid = {format for format in {run.format for p in paragraphs for run in p.runs} if _hues(format)}
        if not vivid:
            return {}
        coloured = [p for p in paragraphs if not vivid.isdisjoint([run.format for run in p.runs])]
        has_syntax = any(_is_syntax(run) for paragraph in coloured for run in paragraph.runs)
        if has_syntax:
            coloured = [p for p in coloured if any(r.format.fill or _is_coloured_prose(r) for r in p.runs)]
        codes: dict[Hue, Code] = {}
        for paragraph in coloured:
            if not self._is_title(paragraph) and paragraph not in self._mentions.colour_keys:
                self._gather(paragraph, codes, has_syntax)
        most = sum(len(p.text) for p in paragraphs) * _BODY_SHARE if codes else 0
        return {hue: c for hue, c in codes.items() if sum(len(run.text) for _, run in c.runs) <= most}

    def _gather(self, paragraph: Paragraph, codes: dict[Hue, Code], has_syntax: bool) -> None:
        def hues(run: Run) -> list[Hue]:
            if not (found := _hues(run.format)) or run.link is not None or run.format.hidden:
                return []
            is_decoration = (has_syntax and is_monospace(run.was.font)) or self._has_plain_ink(run)
            return [hue for hue in found if hue.is_ground or not is_decoration]

        lines = {line.strip() for line in paragraph.text.split("\n")}
        for found, group in groupby((run for run in paragraph.runs if run.text), hues):
            runs = list(group)
            if not found or not any(map(is_word, runs)):
                continue
            text = "".join(run.text for run in runs).strip()
            is_line = text in lines and not isinstance(paragraph.flow.owner, Cell)
            is_label = bool(_LABEL.fullmatch(text)) and paragraph.text.lstrip().startswith(text)
            for hue in found:
                code = codes.setdefault(hue, Code(hue))
                code.runs += [(paragraph, run) for run in runs]
                code.is_for_headings &= is_line and bool(_HEADING.fullmatch(text))
                if len(text.split()) > _LONGEST_ITEM:
                    code.sentences += [] if is_code(paragraph) else [paragraph]
                elif not (is_line or is_label or _is_in_top_row(paragraph)):
                    code.items.append(paragraph)

    def _has_plain_ink(self, run: Run) -> bool:
        pairs = zip(rgb(run.format.colour or self._ink), rgb(self._ink), strict=True)
        return all(abs(one - other) <= _SAME_INK for one, other in pairs)

    def _is_title(self, paragraph: Paragraph) -> bool:
        sizes = (run.was.size for run in paragraph.runs if is_readable(run))
        is_large = paragraph.flow.kind == "body" and min(sizes, default=0) > self._body_size + _DISPLAY_LEAD
        looks = {(run.format.colour, run.format.fill) for run in paragraph.runs if is_word(run)}
        is_opening = paragraph is self._mentions.paragraphs[0]
        return is_heading(paragraph) or (is_large and (len(looks) == 1 or is_opening))


@lru_cache(maxsize=1024)
def _hues(format: TextFormat) -> tuple[Hue, ...]:
    names = ((hue_name(format.colour), False), (hue_name(format.fill), True))
    return tuple(Hue(*name) for name in names if name[0])


def _is_coloured_prose(run: Run) -> bool:
    return bool(hue_name(run.format.colour)) and not is_monospace(run.was.font)


def _is_syntax(run: Run) -> bool:
    """Whether it is a coloured keyword or name, unlike a coloured digit in a sum."""
    return bool(hue_name(run.format.colour) and is_monospace(run.was.font) and _NAME_IN_CODE.search(run.text))


def _is_in_top_row(paragraph: Paragraph) -> bool:
    cell = paragraph.flow.owner
    return isinstance(cell, Cell) and len(cell.table.rows) > 1 and cell in cell.table.rows[0].cells
