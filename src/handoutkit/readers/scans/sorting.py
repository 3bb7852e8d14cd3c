"""Sorting a page's ink by its shapes, before any of it is read."""

from typing import NamedTuple

from handoutkit.readers.pages.marks import Box
from handoutkit.readers.scans.ink import is_faint
from handoutkit.readers.scans.lines import Line, lines_of, part_touching_lines
from handoutkit.readers.scans.pixels import Patch, Pixels, mask_of, mask_with, patches, whole, window
from handoutkit.readers.scans.rules import UNDERSCORE, Rules, rules_in
from handoutkit.readers.scans.separators import separators_in, short_of
from handoutkit.readers.scans.signs import is_ring, is_small_box, lone_signs, starts_with_bullet
from handoutkit.readers.scans.spelling import Print
from handoutkit.readers.scans.stacks import Stack, stacks_in

_MARGIN = 0.08  # of the page's shorter side
_FURTHEST_BLANK, _THICKEST_BLANK, _TIED = 8, 0.16, 0.15  # ems
_NARROW = 0.8  # width to height, for a digit. The top of a ≥ is wider
_PALE = 0.2  # darkness


class SortedInk(NamedTuple):
    lines: list[Line]
    stacks: list[Stack]
    rules: Rules
    rings: list[Patch]
    loose: list[Patch]


def sort_ink(page: Print, cores: Pixels) -> SortedInk:
    """Each kind is taken off the page in turn, the plainest to tell first."""
    blots, em = patches(page.ink), page.em
    stacks = stacks_in(blots, em)
    boxes = [blot for blot in blots if is_small_box(blot, em)]
    rings = [blot for blot in blots if is_ring(blot, em)]
    taken = [*boxes, *rings, *(blot for stack in stacks for blot in stack.blots)]
    ink = page.ink - mask_with(taken, page.ink)

    rules = rules_in(ink, cores, em)
    rules = rules._replace(boxes=[rule for rule in rules.boxes if not _is_edge_of_paper(rule, page.darkness)])
    rules.boxes.extend(side for blot in boxes for side in _sides(blot.box))
    ink = mask_of(ink > rules.mask)

    part_touching_lines(ink, cores)
    lines, loose = lines_of(
        [blot for blot in patches(ink) if not is_faint(blot, page.darkness)], cores, rules, em
    )
    lines, bullets = _without_bullets(lines, em)
    underlines = [blot for line in lines for blot in _short_underlines(line, em)]
    rules.boxes.extend(underline.box for underline in underlines)
    lines = [Line([b for b in line.blots if b not in underlines], line.has_core) for line in lines]
    blanks = _short_blanks(lines, loose, em)
    rules.boxes.extend(blank.box for blank in blanks)
    lines = [part for line in lines for part in _without(blanks, line)]
    loose = [blot for blot in loose if blot not in blanks]
    alone = [blot for line in lines if len(line.glyphs) == 1 for blot in line.blots]
    signs = separators_in([*loose, *alone], rules.boxes, em)
    in_signs = {blot for sign in signs for blot in sign.blots}
    lines = [line for line in lines if in_signs.isdisjoint(line.blots)]
    rules = rules._replace(boxes=[short_of(signs, rule) for rule in rules.boxes])
    rows = [*(line.box for line in lines), *(stack.box for stack in stacks)]
    signs += lone_signs([blot for blot in loose if blot not in in_signs], rows, em)
    in_signs = {blot for sign in signs for blot in sign.blots}
    return SortedInk(
        [*lines, *signs], stacks, rules, rings, [*bullets, *(b for b in loose if b not in in_signs)]
    )


def _sides(box: Box) -> list[Box]:
    return [
        box._replace(bottom=box.top + 1),
        box._replace(top=box.bottom - 1),
        box._replace(right=box.left + 1),
        box._replace(left=box.right - 1),
    ]


def _is_edge_of_paper(rule: Box, darkness: Pixels) -> bool:
    """A sheet on a pale desk, or under a scanner's lid, casts a thin shadow."""
    is_in_margin = not whole(darkness).grown(-_MARGIN * min(darkness.shape)).meets(rule)
    return is_in_margin and bool(darkness[window(rule.grown(1))].max(initial=0) < _PALE)


def _without_bullets(lines: list[Line], em: float) -> tuple[list[Line], list[Patch]]:
    bulleted = [line for line in lines if starts_with_bullet(line, em)]
    rest = [line.with_only(line.glyphs[1:]) if line in bulleted else line for line in lines]
    return [line for line in rest if line.blots], [line.glyphs[0].blots[0] for line in bulleted]


def _short_underlines(line: Line, em: float) -> list[Patch]:
    """Under one letter or digit. The model would read it as a part of that, and take a 7 for a Z."""
    return [
        blot
        for glyph in line.glyphs
        for blot in glyph.blots
        if blot.box.top > line.baseline
        and blot.box.height <= _THICKEST_BLANK * em < UNDERSCORE * em <= blot.box.width
        and any(other.box.width < _NARROW * other.box.height > line.height / 2 for other in glyph.blots)
    ]


def _short_blanks(lines: list[Line], loose: list[Patch], em: float) -> list[Patch]:
    """An underscore or two at the foot of a line. One that ties two words, or is part of a ≥, stays."""
    blanks = []
    for line in lines:
        row = line.box.grown(_FURTHEST_BLANK * em, em / 3)
        near = [*line.blots, *(blot for blot in loose if row.meets(blot.box))]
        for blot in near:
            box = blot.box
            is_flat = box.width >= UNDERSCORE * em and box.height <= _THICKEST_BLANK * em
            if is_flat and 0 <= box.bottom - line.baseline < em / 3:
                shared = [other.box.shared_width(box) for other in near if other is not blot]
                is_free = (
                    sum(width > -_TIED * em for width in shared) < 2
                    and max(shared, default=0) < box.width / 2
                )
                if (is_free or box.width > 2 * UNDERSCORE * em) and line.blots != [blot]:
                    blanks.append(blot)
    return list(dict.fromkeys(blanks))


def _without(blanks: list[Patch], line: Line) -> list[Line]:
    """What is before and after each is read by itself."""
    own = [blank.box.x for blank in blanks if blank in line.blots]
    parts: dict[int, list[Patch]] = {}
    for blot in line.blots:
        if blot not in blanks:
            parts.setdefault(sum(x < blot.box.x for x in own), []).append(blot)
    return [Line(blots, line.has_core) for blots in parts.values()]
