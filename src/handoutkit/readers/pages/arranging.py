"""The marks of a page, a frame or a cell → its pieces, in the order of reading. Each mark goes into one."""

from collections.abc import Iterator

from handoutkit.content.nodes import Emphasis, Gap
from handoutkit.readers.importing import Remark
from handoutkit.readers.pages.clusters import clusters
from handoutkit.readers.pages.drawn.captions import with_captions
from handoutkit.readers.pages.drawn.figures import backdrop_pictures, take_backdrops, take_figures
from handoutkit.readers.pages.drawn.fills import is_pale, sort_fills
from handoutkit.readers.pages.drawn.lengths import keep_lines_to_measure
from handoutkit.readers.pages.flow.room import framed
from handoutkit.readers.pages.marks import Box, Drawing, around
from handoutkit.readers.pages.maths.formulas import picture_the_unsure
from handoutkit.readers.pages.maths.fractions import read_fractions
from handoutkit.readers.pages.maths.sums import take_sums
from handoutkit.readers.pages.order.columns import in_reading_order
from handoutkit.readers.pages.order.dots import take_dotted_columns
from handoutkit.readers.pages.pieces import Piece, Ruled, unframed
from handoutkit.readers.pages.ruled.borders import straighten_borders
from handoutkit.readers.pages.ruled.grid_kinds import is_a_drawing, with_lines_beside
from handoutkit.readers.pages.ruled.grids import PADDING, grid_of
from handoutkit.readers.pages.ruled.open_tables import add_missing_walls
from handoutkit.readers.pages.ruled.outer_headings import with_outer_headings
from handoutkit.readers.pages.ruled.rules import is_level, networks
from handoutkit.readers.pages.ruled.tables import take_grid
from handoutkit.readers.pages.setting import Marks, Setting, take
from handoutkit.readers.pages.text.labels import with_labels_joined
from handoutkit.readers.pages.text.lines import Line, lines_of
from handoutkit.readers.pages.text.signs import put_box_in_line, put_gaps_in_sums, put_signs_in_lines
from handoutkit.readers.pages.text.strokes import take_rules

_BOXED_WORDS = Remark(
    "import",
    "words that had a box round them have other emphasis now",
    "reword a task that speaks of the box",
)

# In ems.
_SHORTEST_TYPED_LINE = 8
_TALLEST_ROUND_A_WORD, _LARGEST_ICON = 2, 4

_DEEPEST_SHADOW = 10  # points
_FEWEST_IN_A_FORM = 20  # words of prose, from which rules that make no grid are only borders


def arrange(marks: Marks, room: Box, setting: Setting) -> list[Piece]:
    """Each step takes the marks that it can explain, so the more certain ones come first."""
    if marks.is_empty:
        return []
    straighten_borders(marks, setting)
    backdrops = take_backdrops(marks, setting)
    add_missing_walls(marks, setting)
    pieces: list[Piece] = [*_take_ruled_areas(marks, setting), *take_sums(marks, setting.size)]
    read_fractions(marks, setting)
    sort_fills(marks, setting)
    pieces += take_dotted_columns(marks, setting.is_mirrored, setting.size)
    keep_lines_to_measure(marks, setting)
    put_signs_in_lines(marks, setting)
    put_gaps_in_sums(marks.words)
    pieces += take_figures(marks, setting)
    pieces += _take_fields(marks, setting)
    pieces += take_rules(marks)
    picture_the_unsure(marks, setting)
    pieces += map(
        _ruled_if_blank, with_labels_joined(lines_of(marks.words, setting.is_mirrored, marks.rules), setting)
    )
    pieces = with_captions(list(map(_bare_if_a_card, pieces)), setting.page.width, setting.size)
    return [*in_reading_order(pieces, room, setting.size), *backdrop_pictures(backdrops, setting)]


def _take_ruled_areas(marks: Marks, setting: Setting) -> Iterator[Piece]:
    """Tables and frames, the largest first, since each takes what lies within it."""
    for network in sorted(networks(marks.rules), key=lambda network: -around(network).area):
        if not take(marks.rules, set(network).__contains__):
            continue
        box, grid = around(network), grid_of(network)
        if grid and not is_a_drawing(grid, marks, setting):
            _drop_shadows(box, marks)
            if len(grid.cells) > 1 or not _is_explained(box, marks, setting):
                yield take_grid(with_outer_headings(grid, marks, setting), marks, setting, arrange)
            else:  # a fraction's bar may touch the box for its answer
                marks.rules += (r for r in network if is_level(r) and r.width > grid.box.width + PADDING)
        elif _prose_within(box, marks) >= _FEWEST_IN_A_FORM:
            marks.rules += (rule for rule in network if not is_level(rule))
        else:
            box = with_lines_beside(grid, marks, setting) if grid else box
            marks.drawings.append(Drawing(box, is_of_cells=bool(grid and grid.is_closed)))


def _drop_shadows(frame: Box, marks: Marks) -> None:
    reach, own = frame.grown(_DEEPEST_SHADOW), frame.grown(PADDING)
    take(marks.fills, lambda f: reach.holds(f.box) and f.box.has_centre_of(frame) and not own.holds(f.box))


def _is_explained(frame: Box, marks: Marks, setting: Setting) -> bool:
    """An empty frame is a field, a small one with a drawing is an icon, and one round a word is emphasis."""
    size = setting.size
    if held := [word for word in marks.words if frame.has_centre_of(word.box)]:
        level = (word for word in marks.words if abs(word.baseline - held[0].baseline) < 1)
        is_in_a_line = any(-word.size < word.box.shared_width(frame) <= 0 for word in level)
        if is_emphasis := is_in_a_line and frame.height < size * _TALLEST_ROUND_A_WORD:
            for word in held:
                if Emphasis.CODE not in word.emphasis:
                    word.emphasis |= Emphasis.UNDERLINED
                    setting.remark(_BOXED_WORDS)
        return is_emphasis
    fills = [fill for fill in marks.fills if frame.grown(2 * PADDING).holds(fill.box)]
    drawn = (*(drawing.box for drawing in marks.drawings), *marks.rules)
    if all(map(is_pale, fills)) and not any(map(frame.grown(-1).has_centre_of, drawn)):
        take(marks.fills, fills.__contains__)
        marks.fields.append(frame)
        return True
    is_icon = frame.area < (size * _LARGEST_ICON) ** 2
    marks.drawings += [Drawing(frame)] if is_icon else []
    return is_icon


def _prose_within(box: Box, marks: Marks) -> int:
    lines = lines_of((word for word in marks.words if box.has_centre_of(word.box)), is_mirrored=False)
    return sum(line.word_count for line in lines if line.is_prose)


def _take_fields(marks: Marks, setting: Setting) -> Iterator[Piece]:
    """One that is filled in, or lies on a line of its own, needs nothing more."""
    for group in clusters(take(marks.fields, bool), lambda box: box.grown(-PADDING)):
        box = around(group)
        is_filled = any(box.has_centre_of(word.box) or word.box.has_centre_of(box) for word in marks.words)
        floor = Box(box.x, box.y, box.x, box.bottom + PADDING)
        is_ruled = any(is_level(rule) and rule.meets(floor) for rule in marks.rules)
        if not (
            is_filled
            or is_ruled
            or any(cut.holds(box) for cut in setting.cuts)
            or put_box_in_line(box, marks)
        ):
            yield framed(box, [], setting.size)


def _bare_if_a_card(piece: Piece) -> Piece:
    """Cards with a word or number each are read across, as a word bank is."""
    match list(unframed([piece])):
        case [Line([_]) as line]:
            return line
    return piece


def _ruled_if_blank(line: Line) -> Piece:
    is_blank = sum(isinstance(inline, Gap) for inline in line.inlines) == 1 and not line.text.strip("_ .")
    if is_blank and line.box.width > line.size * _SHORTEST_TYPED_LINE:
        return Ruled(line.box._replace(top=line.baseline), is_typed=True, orders=line.orders)
    return line
