"""The colours of an office file that carry meaning."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from handoutkit.colours import hue_name, is_vivid, rgb
from handoutkit.content.colour_codes import (
    NAME_IN_CODE,
    ColourCode,
    Hue,
    Setting,
    doubtful_places,
    hues_of,
    meaningful_codes,
    without_body_ink,
)
from handoutkit.content.markings import BOLD, PLAIN
from handoutkit.content.mentions import SWATCH
from handoutkit.estimate.emphasis import is_word
from handoutkit.estimate.mentions import Mentions
from handoutkit.estimate.shading import Shading, named_hues, shadings
from handoutkit.office.formats import TextFormat
from handoutkit.office.markings import marking_of
from handoutkit.office.model import Block, Cell, Paragraph, Run
from handoutkit.office.text import is_code, is_heading, is_readable
from handoutkit.typography.fonts import is_monospace

_DISPLAY_LEAD = 2  # points above the body's size, past which a line is a title
_SAME_INK = 1  # by which red, green or blue may differ, out of 255

Code = ColourCode[Paragraph, Run]


class ColourCodes:
    def __init__(self, mentions: Mentions, body_size: float, ink: str) -> None:
        self._mentions, self._body_size, self._ink = mentions, body_size, ink

    @cached_property
    def meaningful(self) -> list[Code]:
        return meaningful_codes(self._used, self._mentions)

    def with_shaded_cells(self) -> list[Code]:
        """The words in cells that the sheet speaks of count as highlighted."""
        codes, found = {code.hue: code for code in self.meaningful}, list(shadings(self._mentions))
        cued = {s.name: s for s in found if s.is_telling and s.mentions and _words_in(s)}
        for shading in (shading for shading in found if shading.name in cued):
            hue, first = Hue(shading.name, is_ground=True), cued[shading.name]
            code = codes.get(hue) or Code(hue, called=first.called)
            runs = [*code.runs, *_words_in(shading)]
            codes[hue] = replace(code, runs=runs, mentions=[*code.mentions, *first.mentions])
        return list(codes.values())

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
        yield from doubtful_places([code for code in self._used.values() if code not in self.meaningful])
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
        marks = {marking_of(r.format) - BOLD for key in self._mentions.colour_keys for r in key.runs} - {
            PLAIN
        }
        cued = set[Block]()
        for shading in named_hues(self._mentions):
            words, table = _words_in(shading), shading.cells[0].table
            is_worded = {p.flow for p, _ in words} >= {cell.flow for cell in shading.cells}
            if is_worded and any(all(mark <= marking_of(run.format) for _, run in words) for mark in marks):
                cued.add(table)
            elif self._mentions.of_colour(shading.called):
                yield table
        in_text = {hue.name for hue in self._used}
        for name, places in shaded.items():
            naming = self._mentions.of_colour(name) if name and name not in in_text else []
            # A name in the same table is the swatch's label.
            if any(not isinstance(c := p.flow.owner, Cell) or c.table not in places for p in naming):
                yield from (place for place in places if place not in cued)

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
        return without_body_ink(codes, sum(len(p.text) for p in paragraphs)) if codes else {}

    def _gather(self, paragraph: Paragraph, codes: dict[Hue, Code], has_syntax: bool) -> None:
        def hues(run: Run) -> list[Hue]:
            if not (found := _hues(run.format)) or run.link is not None or run.format.hidden:
                return []
            is_decoration = (has_syntax and is_monospace(run.was.font)) or self._has_plain_ink(run)
            return [hue for hue in found if hue.is_ground or not is_decoration]

        setting = Setting(
            paragraph.text,
            isinstance(paragraph.flow.owner, Cell),
            _is_in_top_row(paragraph),
            is_code(paragraph),
        )
        for found, group in groupby((run for run in paragraph.runs if run.text), hues):
            if any(map(is_word, runs := list(group))):
                for hue in found:
                    codes.setdefault(hue, Code(hue)).add(paragraph, runs, setting)

    def _has_plain_ink(self, run: Run) -> bool:
        pairs = zip(rgb(run.format.colour or self._ink), rgb(self._ink), strict=True)
        return all(abs(one - other) <= _SAME_INK for one, other in pairs)

    def _is_title(self, paragraph: Paragraph) -> bool:
        sizes = (run.was.size for run in paragraph.runs if is_readable(run))
        is_large = paragraph.flow.kind == "body" and min(sizes, default=0) > self._body_size + _DISPLAY_LEAD
        looks = {(run.format.colour, run.format.fill) for run in paragraph.runs if is_word(run)}
        is_opening = paragraph is self._mentions.paragraphs[0]
        return is_heading(paragraph) or (is_large and (len(looks) == 1 or is_opening))


def _words_in(shading: Shading) -> list[tuple[Paragraph, Run]]:
    paragraphs = (paragraph for cell in shading.cells for paragraph in cell.flow.paragraphs)
    return [(paragraph, run) for paragraph in paragraphs for run in paragraph.runs if is_word(run)]


def _hues(format: TextFormat) -> tuple[Hue, ...]:
    return hues_of(format.colour, format.fill if format.fill and is_vivid(format.fill) else None)


def _is_coloured_prose(run: Run) -> bool:
    return bool(hue_name(run.format.colour)) and not is_monospace(run.was.font)


def _is_syntax(run: Run) -> bool:
    """Whether it is a coloured keyword or name, unlike a coloured digit in a sum."""
    return bool(hue_name(run.format.colour) and is_monospace(run.was.font) and NAME_IN_CODE.search(run.text))


def _is_in_top_row(paragraph: Paragraph) -> bool:
    cell = paragraph.flow.owner
    return isinstance(cell, Cell) and len(cell.table.rows) > 1 and cell in cell.table.rows[0].cells
