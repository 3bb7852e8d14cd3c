"""Telling a table from a diagram, a crossword or graph paper, whose meaning is in its shape."""

from collections.abc import Sequence
from statistics import median

from handoutkit.colours import is_vivid, luminance
from handoutkit.content.cues import MARKS
from handoutkit.readers.pages.drawn.figures import labels_it
from handoutkit.readers.pages.marks import Box, Drawing, Word, around
from handoutkit.readers.pages.ruled.grids import PADDING, Grid
from handoutkit.readers.pages.setting import Marks, Setting
from handoutkit.readers.pages.text.lines import Line, lines_of

# In ems.
_LARGEST_SQUARE = 3.6
_FARTHEST_CLUE = 8

_WRITTEN_SHARE = 0.4  # of a table's cells
_CLUE_NUMBER = 0.45, 0.8  # the largest, as a share of its cell and of the ordinary size
_MOST_SQUARES = 20  # across or down; a finer grid is graph paper
_LIGHTEST_SHADE = 0.6  # luminance
_WHOLE_GROUND = 0.9  # of the grid's area
_LARGEST_ARROWHEAD = 9  # points


def is_a_drawing(grid: Grid, marks: Marks, setting: Setting) -> bool:
    if any(_crosses(drawing, grid) for drawing in marks.drawings):
        return True
    box, size = grid.box, setting.size
    near = [word for word in marks.words if box.grown(size * _FARTHEST_CLUE).meets(word.box)]
    words = [word for word in near if box.has_centre_of(word.box)]
    written = len({(grid.row_at(word.box.y), grid.column_at(word.box.x)) for word in words})
    if written < 2 and not grid.is_closed:
        return True
    if written > len(grid.cells) * _WRITTEN_SHARE:
        return False
    outside = lines_of((word for word in near if not box.has_centre_of(word.box)), setting.is_mirrored)
    labels = [line for line in outside if line.word_count < 2 and labels_it(line, box, size, outside)]
    is_shaded = any(
        is_shade(fill.colour) and box.has_centre_of(fill.box) and fill.box.area < box.area * _WHOLE_GROUND
        for fill in marks.fills
    )
    if max(grid.usual_cell) > size * _LARGEST_SQUARE:
        has_measures = any(_is_a_measure(line) for line in labels)
        return not written and (is_shaded or has_measures)
    is_labelled = len(labels) > 1 or with_lines_beside(grid, marks, setting) != box
    return len(grid.cells) > 1 and (
        is_shaded or is_labelled or not _are_plain_squares(grid, words, marks, size)
    )


def _is_a_measure(label: Line) -> bool:
    is_other = MARKS.fullmatch(label.text) or any(word.is_prose for word in label.words)
    return any(map(str.isalnum, label.text)) and not is_other


def is_shade(colour: str) -> bool:
    """Whether it is strong enough to mean something."""
    return is_vivid(colour) or luminance(colour) < _LIGHTEST_SHADE


def with_lines_beside(grid: Grid, marks: Marks, setting: Setting) -> Box:
    """Its box, and with it the clues or lines to write on, if each row has one beside it."""
    box = grid.box
    beside = Box(box.right, box.top, box.right + setting.size * _FARTHEST_CLUE, box.bottom + PADDING)
    lines = lines_of((word for word in marks.words if word.left > box.right), setting.is_mirrored)
    found = (*(line.box for line in lines if line.word_count < 2), *marks.rules)
    clues = [mark for mark in found if mark.left > box.right and beside.meets(mark)]
    return around([box, *clues]) if len(clues) == grid.row_count > 2 else box


def _are_plain_squares(grid: Grid, words: Sequence[Word], marks: Marks, size: float) -> bool:
    width, height = grid.usual_cell
    of_cell, of_text = _CLUE_NUMBER
    has_clue_numbers = words and median(word.size for word in words) < min(height * of_cell, size * of_text)
    has_drawings = any(grid.box.has_centre_of(drawing.box) for drawing in marks.drawings)
    is_fine = max(grid.row_count, grid.column_count) > _MOST_SQUARES and abs(width - height) < height / 3
    return grid.is_regular and grid.is_closed and not (has_drawings or has_clue_numbers or is_fine)


def _crosses(drawing: Drawing, grid: Grid) -> bool:
    """It lies across the grid's rules, or points at it. A picture may fill its cell to the brim."""
    box = drawing.box
    reach = -2 * PADDING if drawing.is_image or len(grid.cells) > 1 else PADDING
    is_arrowhead = not drawing.is_image and PADDING < max(box.width, box.height) < _LARGEST_ARROWHEAD
    leeway = -PADDING / 4 if is_arrowhead else 2 * PADDING
    return box.meets(grid.box.grown(reach)) and not any(
        cell.box.grown(leeway).holds(box) for cell in grid.cells
    )
