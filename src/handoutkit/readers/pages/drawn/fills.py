"""What a patch of colour is: a marker pen's stroke, the ground of text, a place to write, or a drawing."""

from collections.abc import Sequence

from handoutkit.colours import is_vivid, luminance
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.marks import Drawing, Fill, Word, around
from handoutkit.readers.pages.setting import Marks, Setting, take

# In ems.
_TALLEST_HIGHLIGHT = 1.7
_LOWEST_FIELD = 0.8

_PALE = 0.5  # luminance
_STRIP = 12  # times as long as it is thick, from which it is only a heavy rule


def is_pale(fill: Fill) -> bool:
    return luminance(fill.colour) > _PALE


def sort_fills(marks: Marks, setting: Setting) -> None:
    """Each leaves `marks.fills`, for its words, the fields or the drawings."""
    for fill in marks.fills:
        _highlight(fill, marks.words)
    for group in clusters(take(marks.fills, bool), lambda fill: fill.box.grown(0.5)):
        box, size = around(fill.box for fill in group), setting.size
        if box.area > setting.page.box.area / 2 or any(box.has_centre_of(word.box) for word in marks.words):
            continue
        across, along = sorted((box.width, box.height))
        is_alone = not any(drawing.box.meets(box) for drawing in marks.drawings)
        is_light = all(map(is_pale, group))
        is_swatch = is_vivid(group[0].colour) and box.width <= 2 * box.height
        if is_light and is_alone and not is_swatch and box.height > size * _LOWEST_FIELD:
            marks.fields.append(box)
        elif (is_alone or not is_light) and not (across < size and along > across * _STRIP):
            marks.drawings.append(Drawing(box))


def _highlight(fill: Fill, words: Sequence[Word]) -> None:
    """A marker pen's stroke is as tall as a line, and as long as its words."""
    box = fill.box
    if is_vivid(fill.colour) and (held := [word for word in words if box.has_centre_of(word.box)]):
        size = held[0].size
        if (
            box.height < size * _TALLEST_HIGHLIGHT
            and box.width < around(word.box for word in held).width + size
        ):
            for word in held:
                word.highlight = fill.colour
