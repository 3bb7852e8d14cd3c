"""Level and upright lines: answer lines, blanks, dots and dashes, the lines of tables and boxes.

Upright ones are found as the level ones of the page turned over its diagonal.
"""

from itertools import chain
from statistics import median
from typing import NamedTuple

import numpy as np

from handoutkit.readers.pages.marks import Box, around
from handoutkit.readers.scans.pixels import (
    Patch,
    Pixels,
    closed,
    mask_of,
    mask_with,
    opened,
    patches,
    spread,
    whole,
    window,
)

_THICKEST_GIVEN = 6  # pixels, so that a heavy frame is still taken for lines

# In ems, but for counts and shares.
_RUN = 0.9  # the least straight stretch
_SHORTEST = 2.2  # unless it stands alone or ends on other rules
_SHORTEST_ALONE = 1.25  # which is longer than a dash
_THICKEST = 0.3
_THICKEST_FRAME = 0.5
_MOST_SLOPE = 0.02
_BREAK = 0.3  # that is mended
_DOT_GAP = 0.62
_THICKEST_DOT = 0.24
_WANDER = 0.08  # of one dot from the level of the last
_EQUALS = 0.3  # its height
_HATCHING = 0.55
UNDERSCORE = 0.42  # the shortest
_MOST_LETTERS = 12
_UNDERSCORED = 0.88  # the share of a line that is inked
_FEWEST_DASHES = 3
_LONGEST_DASH = 1.25
_FEWEST_DOTS = 5  # three or four end a sentence
_SHORTEST_DOTTED = 1.3
_IN_LETTERS = 0.5  # of a stretch, that lies in the core of a line of text
_HEAVY = 0.13  # a thickness


class Rules(NamedTuple):
    boxes: list[Box]
    mask: Pixels  # of their ink, but for where letters cross them


def rules_in(ink: Pixels, cores: Pixels, em: float) -> Rules:
    blots = patches(ink)
    turned_ink, turned_cores = mask_of(ink.T), mask_of(cores.T)
    large = mask_with([blot for blot in blots if _may_hold_rules(blot, cores, em)], ink)
    level, upright = _stretches(large, em), _stretches(mask_of(large.T), em)
    level_mask, upright_mask = mask_with(level, ink), mask_with(upright, turned_ink)
    flat = mask_with([blot for blot in blots if blot.box.height <= _THICKEST * em], ink)
    level = [run for run in level if _is_rule(run, upright_mask.T, cores, em) or run.of(flat).all()]
    level_mask = mask_with(level, ink)
    upright = [run for run in upright if _is_rule(run, level_mask.T, turned_cores, em)]
    mask = _ink_of(level, ink) | _ink_of(upright, turned_ink).T
    mask |= level_mask & spread(mask_of(mask_with(upright, turned_ink).T), 5, 5)

    rest = ink > mask
    level_dots, upright_dots = (
        _dotted(mask_of(rest), em),
        _dotted(mask_of((rest > spread(cores, em, em)).T), em),
    )
    mask |= mask_with(chain(*level_dots), ink) | mask_with(chain(*upright_dots), turned_ink).T
    across = _joined([*map(_thin, level), *map(_through, level_dots)], em)
    down = _joined([*map(_thin, upright), *map(_through, upright_dots)], em)
    return Rules([*across, *(Box(box.top, box.left, box.bottom, box.right) for box in down)], mask)


def _may_hold_rules(blot: Patch, cores: Pixels, em: float) -> bool:
    """Letters have straight strokes too, and a box to tick is one thing."""
    box = blot.box
    if box.height <= _THICKEST * em:
        return box.width >= _SHORTEST_ALONE * em
    return max(box.width, box.height) >= _SHORTEST * em and blot.of(cores).mean() < _IN_LETTERS


def _stretches(ink: Pixels, em: float) -> list[Patch]:
    """A hairline may step from one row of pixels to the next."""
    straight = opened(spread(ink, 1, 3), _RUN * em, 1) & ink
    thin = mask_of(straight > opened(straight, 1, _THICKEST_FRAME * em))
    runs = patches(closed(thin, _BREAK * em, 1))
    return _unhatched([run for run in runs if run.box.width >= _RUN * em and _is_level(run, em)], ink, em)


def _is_level(run: Patch, em: float) -> bool:
    return run.box.height <= _THICKEST * em + run.box.width * _MOST_SLOPE


def _is_rule(run: Patch, crossing: Pixels, cores: Pixels, em: float) -> bool:
    box = run.box
    if box.width >= _SHORTEST * em:
        return run.area / box.width < _HEAVY * em or run.of(cores).mean() < _IN_LETTERS
    ends = (Box(x, box.top, x, box.bottom).grown(_BREAK * em) for x in (box.left, box.right))
    return all(crossing[window(end)].any() for end in ends)


def _ink_of(runs: list[Patch], ink: Pixels) -> Pixels:
    """With their ragged edges. A stroke that crosses one, as the tail of a y does, is left whole."""
    mask = np.zeros_like(ink)
    for run in runs:
        near = run.box.grown(1, 3).within(whole(ink))
        band = window(near)
        own = np.zeros_like(ink[band])
        own[window(run.box, near)] = run.shape
        own = spread(own, 3, 3)
        touching = spread(own, 1, 3) & ink[band] & (1 - own)
        is_below = own.cumsum(axis=0) > 0
        above, below = (
            mask_of((touching & side).any(axis=0, keepdims=True)) for side in (~is_below, is_below)
        )
        mask[band] |= own & ink[band] & (1 - (spread(above, 3, 1) & spread(below, 3, 1)))
    return mask


def _dotted(ink: Pixels, em: float) -> list[list[Patch]]:
    """Rows of dots or dashes that are alike. The bars of an equals sign have ink too close above or below."""
    rows: list[list[Patch]] = []
    open_rows: list[list[Patch]] = []
    for dot in sorted(patches(ink), key=lambda blot: blot.box):
        box = dot.box
        if box.height > _THICKEST_DOT * em or box.width >= _LONGEST_DASH * em:
            continue
        if box.width > 2 * box.height and ink[window(box.grown(0, _EQUALS * em))].sum() > 1.7 * dot.area:
            continue
        open_rows = [row for row in open_rows if box.left - row[-1].box.right <= _DOT_GAP * em]
        row = next((row for row in open_rows if _goes_on(row[-1].box, box, ink, em)), None)
        if row:
            row.append(dot)
        else:
            rows.append([dot])
            open_rows.append(rows[-1])
    return [row for row in rows if _is_dotted_line([dot.box for dot in row], em)]


def _goes_on(last: Box, box: Box, ink: Pixels, em: float) -> bool:
    between = Box(last.right, box.top, box.left, box.bottom).grown(0, 2)
    return abs(last.y - box.y) <= _WANDER * em and not ink[window(between)].any()


def _is_dotted_line(dots: list[Box], em: float) -> bool:
    length, inked = around(dots).width, sum(dot.width for dot in dots)
    are_underscores = len(dots) > 1 and inked > _UNDERSCORED * length
    are_dashes = len(dots) >= _FEWEST_DASHES and all(dot.width > 2 * dot.height for dot in dots)
    if (
        len(dots) <= _MOST_LETTERS
        and not are_underscores
        and all(dot.width >= UNDERSCORE * em for dot in dots)
    ):
        return False  # each is the place for one letter
    return length >= _SHORTEST_DOTTED * em and (len(dots) >= _FEWEST_DOTS or are_underscores or are_dashes)


def _through(dots: list[Patch]) -> Box:
    middle, half = median(dot.box.y for dot in dots), median(dot.box.height for dot in dots) / 2
    return Box(dots[0].box.left, middle - half, dots[-1].box.right, middle + half)


def _unhatched(runs: list[Patch], like: Pixels, em: float) -> list[Patch]:
    """Many lines close together are a picture, such as a bar code or a stave."""
    hatching = opened(closed(mask_with(runs, like), 1, _HATCHING * em), em, 2 * _HATCHING * em + 4)
    return [run for run in runs if run.of(hatching).mean() < 0.5]


def _thin(run: Patch) -> Box:
    middle = run.box.top + float(np.nonzero(run.shape)[0].mean()) + 0.5
    half = min(run.area / run.box.width, _THICKEST_GIVEN) / 2
    return Box(run.box.left, middle - half, run.box.right, middle + half)


def _joined(boxes: list[Box], em: float) -> list[Box]:
    done: list[Box] = []
    for box in sorted(boxes):
        for index, before in enumerate(done):
            if abs(before.y - box.y) <= _BREAK * em / 2 and box.left - before.right <= _BREAK * em:
                longer, both = max(before, box, key=lambda part: part.width), around([before, box])
                done[index] = longer._replace(left=both.left, right=both.right)
                break
        else:
            done.append(box)
    return done
