"""Text and shapes that are on the page, but cannot be made out: white on white, say, or far too small."""

from functools import cache, cached_property

from handoutkit.colours import BLACK, WHITE, contrast, rgb
from handoutkit.estimate.clusters import is_mark, is_watermark
from handoutkit.estimate.grounds import fill_behind, ground_of
from handoutkit.estimate.page_map import PageMap, Placed
from handoutkit.office.formats import Box, TextFormat
from handoutkit.office.model import Cell, Drawing, Label, Paragraph, Run
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.picture_data import is_pale_in_the_middle
from handoutkit.office.text import is_heading, is_readable

INVISIBLE = 1.15  # a contrast ratio; with less, only a difference in hue can show text
_SAME_HUE = 32  # the most by which red, green or blue may differ, out of 255
_PLAIN_TO_SEE = 4.5  # a contrast ratio
SPECK = 2.5  # points; letters, lines or rows no taller than this are specks
_SQUEEZED = 0.1  # of their usual width, at which letters are specks too
_BAND = 0.2  # of the page's height, at the most
_PAGE_WIDE = 0.55  # of the page, each way
_LEEWAY = 15  # points by which a place may be out
_DRIFT = 0.15  # of its distance from its anchor, by which it may be further out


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
        self._lies_on_drawing, self._has_dark_words = cache(self._find_drawing_under), cache(_has_dark_words)

    def is_invisible(self, run: Run, paragraph: Paragraph) -> bool:
        look = run.was
        if not (look.colour or look.fill or look.is_clear):  # as most are, so it pays to ask
            return False
        shading = look.fill or fill_behind(paragraph)
        # Word doesn't print a page's colour, so white is lost on a pale page too.
        grounds = [shading] if shading else [ground_of(run, paragraph), *[WHITE] * _is_pale(paragraph)]
        if not any(has_colour_of(ground, look) for ground in grounds):
            return not shading and look.colour in self._panels and self._lies_on_panel(run, paragraph)
        return bool(look.is_clear or look.fill or paragraph.was.fill) or self._is_ground_sure(run, paragraph)

    def is_invisible_line(self, drawing: Drawing) -> bool:
        """A white ring or line on white paper would show on any other."""
        if drawing.paint.line != WHITE or drawing.filled or drawing.kind == "box" or not is_mark(drawing):
            return False
        is_on_paper = not fill_behind(drawing.paragraph) and _is_pale(drawing.paragraph)
        return is_on_paper and not (self._backdrops or self._floats_over_something(drawing))

    def _is_ground_sure(self, run: Run, paragraph: Paragraph) -> bool:
        for flow in paragraph.flow.outwards():
            if isinstance(owner := flow.owner, Cell) and owner.was.fill:
                return True
            if isinstance(owner, Label):
                drawing = owner.drawing
                own = next(shape for shape in drawing.shapes if shape.label is owner)
                if owner.was or not own.paint.is_plain:
                    return own.paint.is_plain
                others = (s for s in drawing.shapes if s.is_picture or s.paint.fill or not s.paint.is_plain)
                if any(own.box.share_under(s.box) for s in others) or self._floats_over_something(drawing):
                    return False
        # What lies behind a paragraph or a whole page is pale, if dark words can be read on it.
        has_dark_words = self._has_dark_words(paragraph)
        if paragraph.flow.is_running:
            return has_dark_words or not (self._has_floating_grounds or self._document.has_unread_grounds)
        if self._lies_on_drawing(paragraph):
            return False
        if has_dark_words or not (self._backdrops or self._document.has_unread_grounds):
            return True
        is_like_a_title = is_heading(paragraph) or run.was.size > self._body_size or not paragraph.previous
        return self._are_backdrops_pale and not (is_like_a_title or self._document.has_unread_grounds)

    def _lies_on_panel(self, run: Run, paragraph: Paragraph) -> bool:
        """Whether it lies well within a shape of its own colour that is behind the text."""
        whole = self._map.paragraph_box(paragraph)
        middle = (whole.left + whole.right) / 2, whole.top + paragraph.was.before + _LEEWAY / 2
        panels = (
            d for d in self._placed.touching(whole, paragraph.flow.root) if d in self._panels[run.was.colour]
        )
        return not is_heading(paragraph) and any(
            _widened(self._map.box(d), -_LEEWAY / 2).holds(*middle) for d in panels
        )

    @cached_property
    def _panels(self) -> dict[str | None, set[Drawing]]:
        """The plain shapes behind the text whose place is known well, by their colour."""
        panels: dict[str | None, set[Drawing]] = {}
        for drawing in self._grounds:
            position = drawing.old_position
            if drawing.paint.hides and position and position.behind and position.down == "paragraph":
                panels.setdefault(drawing.paint.fill, set()).add(drawing)
        return panels

    @cached_property
    def _has_floating_grounds(self) -> bool:
        return any(drawing.old_position for drawing in self._grounds)

    @cached_property
    def _are_backdrops_pale(self) -> bool:
        """Where the text is, that is. A band along the top is no ground for what comes further down."""
        return all(
            drawing.was.height < drawing.paragraph.flow.page.was.height * _BAND
            or is_pale_in_the_middle(drawing, self._document.package)
            for drawing in self._backdrops
        )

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
    def _backdrops(self) -> list[Drawing]:
        return list(filter(_is_backdrop, self._grounds))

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


def _has_dark_words(paragraph: Paragraph) -> bool:
    """A heading may be in two colours, on a ground between them."""
    colours = {run.was.colour or BLACK for run in paragraph.runs if is_readable(run) and not run.was.fill}
    return not is_heading(paragraph) and any(contrast(colour, WHITE) >= _PLAIN_TO_SEE for colour in colours)


def _is_pale(paragraph: Paragraph) -> bool:
    return contrast(paragraph.flow.page.was.colour or WHITE, WHITE) < INVISIBLE


def _is_backdrop(drawing: Drawing) -> bool:
    """Whether it lies behind much of a page, or hangs from a header into the text."""
    page = drawing.paragraph.flow.page.was
    if drawing.paragraph.flow.is_running:
        is_large = drawing.was.height > page.top or drawing.was.width > page.width * _PAGE_WIDE
        return is_watermark(drawing) or bool(drawing.old_position and is_large)
    return (
        bool(drawing.old_position)
        and drawing.was.height > page.height * _PAGE_WIDE
        and drawing.was.width > page.width * _PAGE_WIDE
    )


def _widened(box: Box, by: float) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)
