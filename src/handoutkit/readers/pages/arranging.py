"""The marks of a page, a frame or a cell → its pieces, in the order of reading. Each mark goes into one."""

from collections.abc import Iterator

from handoutkit.colours import is_vivid, luminance
from handoutkit.content.nodes import Gap, Words
from handoutkit.readers.pages.aligned import with_labels_joined
from handoutkit.readers.pages.captions import with_captions
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.columns import in_reading_order
from handoutkit.readers.pages.figures import backdrop_pictures, figure_boxes, take_backdrops, take_figures
from handoutkit.readers.pages.grids import Grid, grid_of
from handoutkit.readers.pages.lines import Line, lines_of
from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.pages.maths import picture_the_unsure, read_fractions
from handoutkit.readers.pages.pieces import Piece, Ruled
from handoutkit.readers.pages.rules import is_level, networks
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.strokes import mark_highlights, put_box_in_line, put_signs_in_lines, take_rules
from handoutkit.readers.pages.sums import take_sums
from handoutkit.readers.pages.tables import (
    framed,
    is_a_drawing,
    take_grid,
    with_lines_beside,
    with_outer_headings,
)

_PALE = 0.5  # luminance, above which an empty patch may be for writing in
_FEWEST_IN_A_FORM = 20  # words of prose, from which rules that make no grid are only borders
_SHORTEST_TYPED_LINE = 8  # ems


def arrange(marks: Marks, room: Box, setting: Setting) -> list[Piece]:
    if not (marks.words or marks.rules or marks.fills or marks.drawings or marks.fields):
        return []
    backdrops = take_backdrops(marks, setting)
    pieces: list[Piece] = [*_take_ruled_areas(marks, setting)]
    pieces += take_sums(marks, setting.size)
    read_fractions(marks, setting)
    mark_highlights(marks)
    _sort_fills(marks, setting)
    put_signs_in_lines(marks, setting)
    pieces += take_figures(
        figure_boxes(marks.drawings, _rules_to_draw(marks, setting), setting.size), marks, setting
    )
    pieces += _take_fields(marks, setting)
    pieces += take_rules(marks)
    picture_the_unsure(marks, setting)
    pieces += map(
        _ruled_if_blank, with_labels_joined(lines_of(marks.words, setting.is_mirrored, marks.rules))
    )
    pieces = with_captions(pieces, setting.page.width, setting.size)
    return [*in_reading_order(pieces, room, setting.size), *backdrop_pictures(backdrops, setting)]


def _take_ruled_areas(marks: Marks, setting: Setting) -> Iterator[Piece]:
    """Tables and frames, the largest first, since each takes what lies within it."""
    found, _ = networks(marks.rules)
    for network in sorted(found, key=lambda network: -around(network).area):
        if network[0] not in marks.rules:
            continue
        box, grid = around(network), grid_of(network)
        take(marks.rules, set(network).__contains__)
        if grid and not is_a_drawing(grid, marks, setting):
            if len(grid.cells) == 1 and _is_empty(grid, marks):
                marks.fields.append(box)
                take(
                    marks.fills,
                    lambda fill, box=box: box.grown(4).holds(fill.box) and luminance(fill.colour) > _PALE,
                )  # type: ignore[misc]
            elif len(grid.cells) > 1 or not _is_round_a_word(box, marks, setting):
                yield take_grid(with_outer_headings(grid, marks, setting), marks, setting, arrange)
        elif _prose_within(box, marks, setting) >= _FEWEST_IN_A_FORM:
            marks.rules += (rule for rule in network if not is_level(rule))
        else:
            marks.drawings.append(Drawing(with_lines_beside(grid, marks, setting) if grid else box))


def _is_empty(grid: Grid, marks: Marks) -> bool:
    inner = grid.box.grown(-1)
    boxes = (*(word.box for word in marks.words), *(drawing.box for drawing in marks.drawings), *marks.rules)
    is_dark = any(grid.box.grown(4).holds(f.box) and luminance(f.colour) <= _PALE for f in marks.fills)
    return not is_dark and not any(map(inner.has_centre_of, boxes))


def _is_round_a_word(box: Box, marks: Marks, setting: Setting) -> bool:
    """Such a frame is a kind of emphasis, and its line goes on."""
    held = [word for word in marks.words if box.has_centre_of(word.box)]
    if not held:
        marks.drawings += [Drawing(box)] if box.area < (setting.size * 4) ** 2 else []
        return box.area < (setting.size * 4) ** 2
    return box.height < setting.size * 2 and any(
        abs(word.baseline - held[0].baseline) < 1 and -word.size < word.box.shared_width(box) <= 0
        for word in marks.words
    )


def _prose_within(box: Box, marks: Marks, setting: Setting) -> int:
    lines = lines_of((word for word in marks.words if box.has_centre_of(word.box)), setting.is_mirrored)
    return sum(line.word_count for line in lines if line.is_prose)


def _sort_fills(marks: Marks, setting: Setting) -> None:
    """One behind text is only its ground. An empty one is a place to write, a thick rule or a drawing."""
    for group in clusters(take(marks.fills, bool), lambda fill: fill.box.grown(0.5)):
        box, size = around(fill.box for fill in group), setting.size
        if any(box.has_centre_of(word.box) for word in marks.words) or box.area > setting.page.box.area / 2:
            continue
        is_pale = all(luminance(fill.colour) > _PALE for fill in group)
        is_strip = (
            max(box.width, box.height) > 12 * min(box.width, box.height) and min(box.width, box.height) < size
        )
        is_by_itself = not any(drawing.box.meets(box) for drawing in marks.drawings)
        if (
            is_pale
            and is_by_itself
            and box.height > size * 0.8
            and (box.width > box.height * 2 or not is_vivid(group[0].colour))
        ):
            marks.fields.append(box)
        elif not is_strip and (is_by_itself or not is_pale):
            marks.drawings.append(Drawing(box))


def _rules_to_draw(marks: Marks, setting: Setting) -> list[Box]:
    """Those that may be part of a figure. One across the whole text only parts two things."""
    longest = max((drawing.box.width for drawing in marks.drawings), default=0)
    has_shapes = any(not drawing.is_image for drawing in marks.drawings)
    return [rule for rule in marks.rules if has_shapes or rule.width < longest] + marks.fields * has_shapes


def _take_fields(marks: Marks, setting: Setting) -> Iterator[Piece]:
    for group in clusters(take(marks.fields, bool), lambda box: box.grown(-2)):
        box = around(group)
        is_taken = any(cut.holds(box) for cut in setting.cuts) or any(
            box.has_centre_of(w.box) or (w.box.has_centre_of(box)) for w in marks.words
        )
        is_ruled = any(
            is_level(rule) and rule.shared_width(box) > box.width / 2 and box.y < rule.y < box.bottom + 3
            for rule in marks.rules
        )
        if not (is_taken or is_ruled or put_box_in_line(box, marks)):
            yield framed(box, [], setting)


def _ruled_if_blank(line: Line) -> Piece:
    is_blank = all(
        isinstance(i, Gap) or (isinstance(i, Words) and not i.text.strip(" .")) for i in line.inlines
    )
    is_long = (
        is_blank
        and line.has_gap
        and line.box.width > line.size * _SHORTEST_TYPED_LINE
        and len(line.inlines) < 3
    )
    return Ruled(line.box._replace(top=line.baseline), is_typed=True, orders=line.orders) if is_long else line
