"""Gathering blots of ink into lines of text, and the blots of a line into glyphs."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.pixels import Patch, Pixels, patches, window

_TALLEST_IN_LINE = 2.8  # heights of its core
_REACH = (0.9, 0.6)  # heights of a line's letters, across and down: its dots and accents lie within this
_LETTER_SIZES = (0.33, 1.6)  # ems, for a letter that is in no core
_WIDE_GAP = 1.9  # heights of its letters: a line is read in parts at wider gaps
_ONE_GLYPH = 0.55  # of the narrower blot, that lies over or under the other
_ON_BASELINE = 0.07  # heights of its letters


@dataclass(eq=False)
class Glyph:
    """Blots one above another: an i and its dot, or the bars of an equals sign. Letters that touch are one."""

    blots: list[Patch]
    box: Box


@dataclass(eq=False)
class Line:
    blots: list[Patch]
    has_core: bool = True  # the model saw text here

    @cached_property
    def box(self) -> Box:
        return around(blot.box for blot in self.blots)

    @cached_property
    def height(self) -> float:
        """Of its taller letters."""
        return _letter_height(self.blots)

    @cached_property
    def baseline(self) -> float:
        """Where most of its letters stand. Tails hang below it, and powers float above."""
        letters = [blot.box for blot in self.blots if blot.box.height >= self.height / 2]
        feet, heights = np.array([(box.bottom, box.height) for box in letters]).T
        alike = np.abs(feet[:, None] - feet) <= max(1, _ON_BASELINE * self.height)
        is_bracket = heights > np.array([box.width for box in letters]) * 3
        votes = alike @ np.where(is_bracket, 0.4, 1) + heights / self.height / 10
        return float(feet[alike[votes.argmax()]].mean())

    @cached_property
    def glyphs(self) -> list[Glyph]:
        glyphs: list[Glyph] = []
        for blot in sorted(self.blots, key=lambda blot: blot.box):
            if glyphs and _are_stacked(glyphs[-1].box, blot.box):
                glyphs[-1] = Glyph([*glyphs[-1].blots, blot], around([glyphs[-1].box, blot.box]))
            else:
                glyphs.append(Glyph([blot], blot.box))
        return glyphs

    def with_only(self, glyphs: list[Glyph]) -> "Line":
        return Line([blot for glyph in glyphs for blot in glyph.blots], self.has_core)


def _letter_height(blots: list[Patch]) -> float:
    heights = sorted(blot.box.height for blot in blots)
    return heights[len(heights) * 4 // 5]


def _are_stacked(first: Box, second: Box) -> bool:
    return first.shared_width(second) > _ONE_GLYPH * min(first.width, second.width)


def part_touching_lines(ink: Pixels, cores: Pixels) -> None:
    """Cuts the ink where a tail of one line meets a tall letter of the next."""
    for blot in patches(ink):
        rows = np.flatnonzero((blot.shape & cores[window(blot.box)]).any(axis=1))
        gaps = np.flatnonzero(np.diff(rows) > 2)
        if len(gaps) == 1 and len(rows) > blot.box.height / 2:
            between = np.arange(rows[gaps[0]] + 1, rows[gaps[0] + 1])
            waist = between[blot.shape[between].sum(axis=1).argmin()]
            ink[window(blot.box)][waist][blot.shape[waist]] = 0


def lines_of(
    blots: list[Patch], cores: Pixels, rules: list[Box], em: float
) -> tuple[list[Line], list[Patch]]:
    """The lines, and the blots that are in none."""
    in_cores, loose = _by_core(blots, cores)
    groups = [group for found in in_cores for group in _in_rows(found)]
    loose = _attach(loose, groups, rules)
    least, most = (size * em for size in _LETTER_SIZES)
    letters = [blot for blot in loose if least <= blot.box.height <= most and blot.box.width <= 2 * most]
    strays = _in_rows(letters)
    loose = _attach(sorted(set(loose) - set(letters), key=lambda blot: blot.label), strays, rules)
    lines = [*(Line(group) for group in groups), *(Line(group, has_core=False) for group in strays)]
    return [part for line in lines for part in _parts(line, rules, em)], loose


def _by_core(blots: list[Patch], cores: Pixels) -> tuple[list[list[Patch]], list[Patch]]:
    labels = np.zeros(cores.shape, np.int32)
    heights = {}
    for core in patches(cores):
        core.paint(labels, core.label)
        heights[core.label] = core.area / core.box.width
    groups, loose = defaultdict(list), []
    for blot in blots:
        met = blot.of(labels)
        label = int(np.bincount(met[met > 0]).argmax()) if met.any() else 0
        if label and blot.box.height <= _TALLEST_IN_LINE * heights[label] and (met > 0).mean() > 0.2:
            groups[label].append(blot)
        else:
            loose.append(blot)
    return list(groups.values()), loose


def _in_rows(blots: list[Patch]) -> list[list[Patch]]:
    """A core may run down a column of digits, or over two lines that are close."""
    if not blots:
        return []
    height = _letter_height(blots)
    rows: list[list[Patch]] = []
    middles: list[float] = []
    for blot in sorted(blots, key=lambda blot: -min(blot.box.height, height)):
        offsets = [abs(blot.box.y - middle) for middle in middles]
        if offsets and min(offsets) < height * (0.6 if blot.box.height > 0.75 * height else 0.95):
            rows[offsets.index(min(offsets))].append(blot)
        else:
            rows.append([blot])
            middles.append(blot.box.y)
    return rows


def _attach(blots: list[Patch], groups: list[list[Patch]], rules: list[Box]) -> list[Patch]:
    """Adds each blot to the line that it is a part of, and gives back the others."""
    if not groups:
        return blots
    members = [(blot.box, index) for index, group in enumerate(groups) for blot in group]
    left, top, right, bottom = np.array([box for box, _ in members]).T
    owners = np.array([index for _, index in members])
    heights = np.array([_letter_height(group) for group in groups])[owners]
    middles = np.array([np.median([blot.box.y for blot in group]) for group in groups])[owners]
    loose = []
    for blot in blots:
        box = blot.box
        across = np.maximum(left - box.right, box.left - right).clip(0) / heights
        down = np.maximum(top - box.bottom, box.top - bottom).clip(0) / heights
        is_near = (across < _REACH[0]) & (down < _REACH[1]) & (np.abs(box.y - middles) < heights)
        is_near &= (box.height < 1.5 * heights) & (box.width < 2.5 * heights)
        if is_near.any():
            groups[owners[np.where(is_near, across + 2 * down, np.inf).argmin()]].append(blot)
        else:
            loose.append(blot)
    return loose


def _parts(line: Line, rules: list[Box], em: float) -> list[Line]:
    """The model would run the words on each side of a blank or a table's line together."""
    near = [rule for rule in rules if rule.meets(line.box.grown(0, line.height / 2))]
    parts = [[line.glyphs[0]]]
    for before, glyph in pairwise(line.glyphs):
        start, end = before.box.right, glyph.box.left
        is_ruled_off = any(start - 2 <= rule.left and rule.right <= end + 2 for rule in near)
        if is_ruled_off or end - start > _WIDE_GAP * max(line.height, em / 2):
            parts.append([])
        parts[-1].append(glyph)
    return [line.with_only(part) for part in parts]
