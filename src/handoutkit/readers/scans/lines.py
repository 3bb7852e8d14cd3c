"""Gathering blots of ink into lines of text, and the blots of a line into glyphs."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.pixels import Patch, Pixels, patches, window
from handoutkit.readers.scans.rules import Rules

_TALLEST_IN_LINE = 2.8  # heights of its core
_IN_CORE = 0.2  # of a letter's ink, at least
_REACH = (0.9, 0.6)  # heights of a line's letters, across and down: its dots and accents lie within this
_LETTER_SIZES = (0.33, 1.6)  # ems, for a letter that is in no core
_WIDE_GAP = 1.9  # heights of its letters: a line is read in parts at wider gaps
_ONE_GLYPH = 0.55  # of the narrower blot, that lies over or under the other
_TALLER = 0.85  # the share of a line's ink that is in letters no taller than its height
_BRACKET = 3  # height to width
_LEAST_IN_CORE = (
    0.5,
    0.2,
)  # of the height of the letters there, and in ems: what is smaller is a dot or sign
_NEIGHBOURLY = np.array([1, 2, 3])  # heights between two letters of a line, by how many are in a core
_MOST_UNLIKE = 2.4  # the ratio of their heights
_TIES = 2  # on each side, since the nearest may be a comma or a bit of the same letter
_SIDE_BY_SIDE = 0.5  # of the shorter one's height, that they share
_TUCKED_IN = (0.25, 0.12)  # the gap and the shared height, for a power
_NEARBY, _SHORT_LETTER, _MOST_BEND = 4, 0.6, 0.4  # heights of its letters
_FLAT = 2.2  # width to height, for a minus sign
_LONGEST_POWER = 3  # blots
_FEWEST_FEET = 5
_ON_BASELINE = 0.07  # heights of its letters


@dataclass(eq=False)
class Glyph:
    """Blots one above another, such as an i and its dot. Letters that touch are one glyph."""

    blots: list[Patch]
    box: Box


@dataclass(eq=False)
class Line:
    blots: list[Patch]
    has_core: bool = True  # the model saw text here
    sign: str = ""  # that its shape and place show it to be, so that it need not be read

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
        is_bracket = heights > np.array([box.width for box in letters]) * _BRACKET
        votes = alike @ np.where(is_bracket, 0.4, 1) + heights / self.height / 10
        return float(feet[alike[votes.argmax()]].mean())

    @cached_property
    def short_height(self) -> float:
        """How far its shorter letters reach over the baseline."""
        tops = [self.baseline - blot.box.top for blot in self.blots if blot.box.height >= self.height / 2]
        return float(np.percentile(tops, 30))

    @cached_property
    def glyphs(self) -> list[Glyph]:
        glyphs: list[Glyph] = []
        for blot in sorted(self.blots, key=lambda blot: blot.box):
            if glyphs and _are_stacked(glyphs[-1].box, blot.box):
                glyphs[-1] = Glyph([*glyphs[-1].blots, blot], around([glyphs[-1].box, blot.box]))
            else:
                glyphs.append(Glyph([blot], blot.box))
        return glyphs

    def baseline_at(self, x: float) -> float:
        """In a photo, a long line may still bend a little."""
        near = [blot.box for blot in self.blots if abs(blot.box.x - x) < _NEARBY * self.height]
        feet = [
            box.bottom for box in near if _SHORT_LETTER * self.height <= box.height < _BRACKET * box.width
        ]
        standing = [foot for foot in feet if abs(foot - self.baseline) < _MOST_BEND * self.height]
        return float(np.percentile(standing, 40)) if len(standing) >= _FEWEST_FEET else self.baseline

    def with_only(self, glyphs: list[Glyph]) -> "Line":
        return Line([blot for glyph in glyphs for blot in glyph.blots], self.has_core)


def _letter_height(blots: list[Patch]) -> float:
    """Blots count by their ink, so dots, signs and the bits of broken letters count for little."""
    ranked = sorted(blots, key=lambda blot: blot.box.height)
    ranked = [blot for blot in ranked if blot.box.height < _BRACKET * blot.box.width] or ranked
    ink = np.cumsum([blot.area for blot in ranked])
    return ranked[int(np.searchsorted(ink, _TALLER * ink[-1]))].box.height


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


def lines_of(blots: list[Patch], cores: Pixels, rules: Rules, em: float) -> tuple[list[Line], list[Patch]]:
    """The lines, and the blots that are in none."""
    seen = _letters_in_cores(blots, cores, em)
    letters = [
        blot
        for blot in blots
        if blot in seen or (_may_be_a_letter(blot, rules.mask, em) and not _is_a_large_dot(blot.box, seen))
    ]
    rows = _in_rows(letters, seen)
    taken = set(letters)
    loose = _attach([blot for blot in blots if blot not in taken], rows)
    parts = [part for row in _with_powers(rows) for part in _parts(Line(row), rules.boxes, em)]
    return [Line(part.blots, has_core=not seen.isdisjoint(part.blots)) for part in parts], loose


def _may_be_a_letter(blot: Patch, ruled: Pixels, em: float) -> bool:
    """The model misses some that stand alone. The ticks on a number line are no letters."""
    box, (least, most) = blot.box, (size * em for size in _LETTER_SIZES)
    return least <= box.height <= most and box.width <= 2 * most and not ruled[window(box.grown(1))].any()


def _is_a_large_dot(box: Box, letters: set[Patch]) -> bool:
    """That of an i in a heading is as large as a letter of the text."""
    return any(
        0 <= letter.box.top - box.bottom < box.height < letter.box.height / _MOST_UNLIKE
        and _are_stacked(letter.box, box)
        for letter in letters
    )


def _letters_in_cores(blots: list[Patch], cores: Pixels, em: float) -> set[Patch]:
    labels = np.zeros(cores.shape, np.int32)
    heights = {}
    for core in patches(cores):
        core.paint(labels, core.label)
        heights[core.label] = max(core.area / core.box.width, em / 2)
    groups = defaultdict(list)
    for blot in blots:
        met = blot.of(labels)
        if (met > 0).mean() > _IN_CORE and blot.box.height <= _TALLEST_IN_LINE * heights[met.max()]:
            groups[met.max()].append(blot)
    letters: set[Patch] = set()
    for group in groups.values():
        least = max(_LEAST_IN_CORE[0] * _letter_height(group), _LEAST_IN_CORE[1] * em)
        letters.update(blot for blot in group if blot.box.height >= least)
    return letters


def _in_rows(letters: list[Patch], seen: set[Patch]) -> list[list[Patch]]:
    """Each letter is tied to its nearest neighbours on each side, so a row may bend a little."""
    left, top, right, bottom = np.array([letter.box for letter in letters]).reshape(-1, 4).T
    heights, is_seen = bottom - top, np.array([letter in seen for letter in letters], int)
    rows = np.arange(len(letters))
    for index, letter in enumerate(letters):
        box = letter.box
        shorter, taller = np.minimum(heights, box.height), np.maximum(heights, box.height)
        gap = np.maximum(left - box.right, box.left - right) / taller
        shared = (np.minimum(bottom, box.bottom) - np.maximum(top, box.top)) / shorter
        is_beside = (shared >= _SIDE_BY_SIDE) & (gap < _NEIGHBOURLY[is_seen + is_seen[index]])
        is_beside |= (np.abs(gap) < _TUCKED_IN[0]) & (shared > _TUCKED_IN[1])
        is_beside &= (taller < _MOST_UNLIKE * shorter) | (gap < _TUCKED_IN[0])
        is_beside[index] = False
        for side in (left >= box.left, left < box.left):
            near = np.flatnonzero(is_beside & side)
            for other in near[np.argsort(gap[near])[:_TIES]]:
                if rows[other] != rows[index]:
                    rows[rows == rows[other]] = rows[index]
    return [[letters[index] for index in np.flatnonzero(rows == row)] for row in np.unique(rows)]


def _attach(blots: list[Patch], groups: list[list[Patch]]) -> list[Patch]:
    """Adds each blot to the line that it is a part of, and gives back the others."""
    if not groups:
        return blots
    members = [(blot.box, index) for index, group in enumerate(groups) for blot in group]
    left, top, right, bottom = np.array([box for box, _ in members]).T
    owners = np.array([index for _, index in members])
    heights = np.array([_letter_height(group) for group in groups])[owners]

    loose = []
    for blot in blots:
        box = blot.box
        across = np.maximum(left - box.right, box.left - right).clip(0) / heights
        down = np.maximum(top - box.bottom, box.top - bottom).clip(0) / heights
        is_near = (across < _REACH[0]) & (down < _REACH[1]) & (np.abs(box.y - (top + bottom) / 2) < heights)
        is_near &= (box.height < 1.5 * heights) & (box.width < 2.5 * heights)
        if is_near.any():
            groups[owners[np.where(is_near, across + 2 * down, np.inf).argmin()]].append(blot)
        else:
            loose.append(blot)
    return loose


def _with_powers(rows: list[list[Patch]]) -> list[list[Patch]]:
    """A minus sign keeps a power too far from its base to be tied to it, until the sign is attached."""
    signs = [(blot.box, row) for row in rows for blot in row if blot.box.width > _FLAT * blot.box.height]
    for power in (row for row in rows if len(row) <= _LONGEST_POWER):
        box = around(blot.box for blot in power)
        for sign, row in signs:
            if row and row is not power and box.grown(box.height, 0).holds(sign._replace(left=sign.right)):
                row += power
                power.clear()
    return [row for row in rows if row]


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
