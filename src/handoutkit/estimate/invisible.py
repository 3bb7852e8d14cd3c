"""Text and shapes that are on the page, but cannot be made out: white on white, say, or far too small."""

from functools import cache, cached_property

from handoutkit.colours import BLACK, WHITE, contrast, rgb
from handoutkit.estimate.clusters import is_mark, is_watermark
from handoutkit.estimate.grounds import fill_behind, ground_of
from handoutkit.estimate.page_map import PageMap, Placed
from handoutkit.office.formats import Box, TextFormat
from handoutkit.office.model import Cell, Drawing, Label, Paragraph, Run
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.text import is_heading, is_readable

INVISIBLE = 1.15  # a contrast ratio; with less, only a difference in hue can show text
_SAME_HUE = 32  # the most by which red, green or blue may differ, out of 255
_PLAIN_TO_SEE = 4.5  # a contrast ratio
SPECK = 2.5  # points; letters, lines or rows no taller than this are specks
_SQUEEZED = 0.1  # of their usual width, at which letters are specks too
_PAGE_WIDE = 0.55  # of the page, each way
_LEEWAY, _DRIFT = (
    15,
    0.15,
)  # points, and the share of its distance from its anchor, by which a place may be out


def is_speck(run: Run, paragraph: Paragraph) -> bool:
    look, line = run.was, paragraph.was.line
    return look.size <= SPECK or look.stretch <= _SQUEEZED or (line.rule == "exact" and line.amount <= SPECK)


def is_shut(height: float, is_exact: bool) -> bool:
    """Whether a row of this height shows nothing of what it holds."""
    return is_exact and 0 < height <= SPECK


def has_colour_of(ground: str, look: TextFormat) -> bool:
    """Text without a colour of its own turns white on dark shading, though not under a dark highlight."""
    if look.is_painted or look.effects:
        return False
    if look.is_clear:
        return True
    return bool(look.colour or (look.fill and not look.turns_light)) and _are_alike(
        look.colour or BLACK, ground
    )


@cache
def _are_alike(one: str, other: str) -> bool:
    return contrast(one, other) < INVISIBLE and all(
        abs(mine - theirs) <= _SAME_HUE for mine, theirs in zip(rgb(one), rgb(other), strict=True)
    )


class Blending:
    """White text may stand on a dark picture or banner. Where it may, it is taken to be meant for reading."""

    def __init__(self, document: OfficeDocument, page_map: PageMap, body_size: float) -> None:
        self._document, self._map, self._body_size = document, page_map, body_size
        self._lies_on_drawing = cache(self._find_drawing_under)

    def is_invisible(self, run: Run, paragraph: Paragraph) -> bool:
        look = run.was
        if not (look.colour or look.fill or look.is_clear):  # as most are, so it pays to ask
            return False
        shading = look.fill or fill_behind(paragraph)
        # Word doesn't print a page's colour, so white is lost on a pale page too.
        grounds = [shading] if shading else [ground_of(run, paragraph), *[WHITE] * _is_pale(paragraph)]
        if not any(has_colour_of(ground, look) for ground in grounds):
            return False
        return bool(look.is_clear or look.fill or paragraph.was.fill) or self._is_ground_sure(run, paragraph)

    def is_invisible_line(self, drawing: Drawing) -> bool:
        """A white ring or line on white paper would show on any other."""
        if drawing.paint.line != WHITE or drawing.filled or drawing.kind == "box" or not is_mark(drawing):
            return False
        is_on_paper = not fill_behind(drawing.paragraph) and _is_pale(drawing.paragraph)
        return is_on_paper and not (self._has_backdrop or self._floats_over_something(drawing))

    def _is_ground_sure(self, run: Run, paragraph: Paragraph) -> bool:
        for flow in paragraph.flow.outwards():
            if isinstance(owner := flow.owner, Cell) and owner.was.fill:
                return True
            if isinstance(owner, Label):
                drawing = owner.drawing
                paint = next(shape.paint for shape in drawing.shapes if shape.label is owner)
                if paint.fill or not paint.is_plain:
                    return paint.is_plain
                if drawing.kind == "group" or self._floats_over_something(drawing):
                    return False
        # What lies behind a paragraph or a whole page is pale, if dark words can be read on it.
        has_dark_words = not is_heading(paragraph) and _share_dark([paragraph]) > 0
        if paragraph.flow.is_running:
            is_clear = not any(drawing.old_position for drawing in self._grounds)
            return has_dark_words or (is_clear and not self._document.has_unread_grounds)
        if self._lies_on_drawing(paragraph):
            return False
        if has_dark_words or not (self._has_backdrop or self._document.has_unread_grounds):
            return True
        is_like_a_title = is_heading(paragraph) or run.was.size > self._body_size
        return self._is_mostly_dark and not (is_like_a_title or self._document.has_unread_grounds)

    @cached_property
    def _is_mostly_dark(self) -> bool:
        return _share_dark(self._document.paragraphs) > 1 / 2

    @cached_property
    def _grounds(self) -> list[Drawing]:
        """The drawings on which white could be seen."""
        return [
            drawing
            for drawing in self._document.drawings
            if drawing.kind in ("picture", "chart", "diagram", "group")
            or not drawing.paint.is_plain
            or (drawing.paint.fill not in (None, WHITE) and not drawing.holds_text)
        ]

    @cached_property
    def _has_backdrop(self) -> bool:
        return any(map(_is_backdrop, self._grounds))

    @cached_property
    def _placed(self) -> Placed:
        return Placed((drawing for drawing in self._grounds if not _is_backdrop(drawing)), self._reach)

    def _find_drawing_under(self, paragraph: Paragraph) -> bool:
        if not self._grounds:
            return False
        touching = self._placed.touching(self._map.paragraph_box(paragraph), paragraph.flow.root)
        return any(drawing.old_position and drawing.old_position.behind for drawing in touching)

    def _floats_over_something(self, drawing: Drawing) -> bool:
        if not drawing.old_position:
            return False
        box, anchor = self._map.box(drawing), drawing.paragraph
        beside = self._map.paragraphs_beside(_widened(box, _LEEWAY), anchor.flow.root)
        touching = self._placed.touching(box, anchor.flow.root)
        return any(map(fill_behind, (anchor, *beside))) or any(other is not drawing for other in touching)

    def _reach(self, drawing: Drawing) -> Box:
        """Where it may lie, since places are only estimated."""
        anchor, position = self._map.paragraph_box(drawing.paragraph), drawing.old_position
        if not position:
            return anchor
        box = self._map.box(drawing)
        if position.down == "paragraph":
            return _widened(box, _LEEWAY + abs(position.y) * _DRIFT)
        return _widened(Box.around([box, anchor._replace(left=box.left, right=box.right)]), _LEEWAY)


def _share_dark(paragraphs: list[Paragraph]) -> float:
    """Of the letters that have no fill of their own."""
    runs = [
        run for paragraph in paragraphs for run in paragraph.runs if is_readable(run) and not run.was.fill
    ]
    dark = sum(len(run.text) for run in runs if contrast(run.was.colour or BLACK, WHITE) >= _PLAIN_TO_SEE)
    return dark / max(sum(len(run.text) for run in runs), 1)


def _is_pale(paragraph: Paragraph) -> bool:
    return contrast(paragraph.flow.page.was.colour or WHITE, WHITE) < INVISIBLE


def _is_backdrop(drawing: Drawing) -> bool:
    """Whether it lies behind much of a page, or hangs from a header into the text."""
    page = drawing.paragraph.flow.page.was
    if drawing.paragraph.flow.is_running:
        return is_watermark(drawing) or bool(drawing.old_position and drawing.was.height > page.top)
    return (
        bool(drawing.old_position)
        and drawing.was.height > page.height * _PAGE_WIDE
        and drawing.was.width > page.width * _PAGE_WIDE
    )


def _widened(box: Box, by: float) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)
