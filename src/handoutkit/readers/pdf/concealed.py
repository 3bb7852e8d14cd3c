"""Telling the letters that can be seen from those that cannot, which may well be the answers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from handoutkit.colours import contrast, luminance
from handoutkit.readers.pages.marks import Box
from handoutkit.readers.pdf.glyphs import Glyph, Run
from handoutkit.readers.pdf.objects import Painted
from handoutkit.readers.pdf.sight import Sight

_SMALLEST_SEEN = 2.5  # points
_LEEWAY = 1.2  # points
_LIGHT, _LEAST_CONTRAST = 0.6, 1.08  # luminance, and a ratio of two
_BAND = 24  # points; what is painted is looked up in strips of the page this tall
_BLEED = 0.2  # of a letter's width at each side, where its neighbours' ink may be
_OVERPRINTED = 0.4  # of a run's area
_MOST_CLOSE_LOOKS = 200  # on a page, since each takes two more pictures


def concealed_among(glyphs: Sequence[Glyph], painted: Sequence[Painted], sight: Sight) -> set[Glyph]:
    bands: dict[int, list[Painted]] = defaultdict(list)
    for one in painted:
        for band in _bands(one.box.within(one.clip)):
            bands[band].append(one)
    concealed: set[Glyph] = set()
    overprinted: list[tuple[Run, list[Glyph]]] = []
    for run, group in groupby(glyphs, lambda glyph: glyph.run):
        own, box = list(group), run.painted.box
        near = [
            one for band in _bands(box.within(run.painted.clip)) for one in bands[band] if one.box.meets(box)
        ]
        if run.size < _SMALLEST_SEEN or not run.is_inked or not sight.shows_text(_with_leeway(box)):
            concealed.update(own)
            continue
        if run.is_level and (luminance(run.colour) > _LIGHT or _may_be_partly_seen(run.painted, near)):
            concealed.update(glyph for glyph in own if not _shows(glyph, sight))
        elif any(not one.is_text for one in near):
            concealed.update(own if _has_colour_of_ground(run, box, sight) else ())
        if any(_overprints(one, run.painted) for one in near):
            overprinted.append((run, own))
    for run, own in islice(overprinted, _MOST_CLOSE_LOOKS):
        if not sight.shows_own_text(run.painted, _with_leeway(run.painted.box)):
            concealed.update(own)
        else:
            concealed.update(_under_a_patch(run, own, bands, sight))
    return concealed


def _with_leeway(box: Box) -> Box:
    """A thin sign, such as a minus, may be drawn a pixel away from its place."""
    return box.grown(*(_LEEWAY * (length < 2 * _LEEWAY) for length in (box.width, box.height)))


def _shows(glyph: Glyph, sight: Sight) -> bool:
    box = _with_leeway(_middle_of(glyph)) if not glyph.text.isalnum() else _middle_of(glyph)
    return sight.shows_text(box) and not _has_colour_of_ground(glyph.run, box, sight)


def _has_colour_of_ground(run: Run, box: Box, sight: Sight) -> bool:
    """Such text shows a little where it crosses a line, as a white answer on its gap does."""
    if run.is_outlined:
        return False
    points = (Box(x, box.y, x, box.y) for x in (box.left, box.x, box.right))
    return all(contrast(run.colour, sight.ground(point)) < _LEAST_CONTRAST for point in points)


def _bands(box: Box) -> range:
    return range(int(box.top // _BAND), int(box.bottom // _BAND) + 1)


def _may_be_partly_seen(text: Painted, near: Iterable[Painted]) -> bool:
    """It is clipped, or something is painted over it or under only a part of it."""
    inner = text.box.grown(-1)
    shapes = (
        one
        for one in near
        if not one.is_text and min(one.box.within(text.box).width, one.box.within(text.box).height) > 2
    )
    return not text.clip.holds(inner) or any(
        one.order > text.order or not one.box.holds(inner) for one in shapes
    )


def _middle_of(glyph: Glyph) -> Box:
    return glyph.box.grown(-(glyph.right - glyph.left) * _BLEED, 0)


def _overprints(other: Painted, text: Painted) -> bool:
    least = min(text.box.area, other.box.area) * _OVERPRINTED
    return other.is_text and other is not text and other.box.grown(0, 1).within(text.box).area > least


def _under_a_patch(
    run: Run, glyphs: list[Glyph], bands: dict[int, list[Painted]], sight: Sight
) -> Iterator[Glyph]:
    """Part of a run has been covered, and other text typed on the cover."""
    for glyph in glyphs:
        box = _middle_of(glyph)
        covers = (
            one for one in bands[int(box.y // _BAND)] if not one.is_text and one.order > run.painted.order
        )
        if any(one.box.has_centre_of(box) for one in covers) and not sight.shows_own_text(run.painted, box):
            yield glyph
