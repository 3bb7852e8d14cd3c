"""Shapes and pictures that were laid over words, so that those cannot be seen."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from handoutkit.colours import WHITE
from handoutkit.estimate.grounds import fill_behind
from handoutkit.estimate.page_map import PageMap, Placed
from handoutkit.office.formats import Box
from handoutkit.office.model import FILLER, Drawing, Label, Paragraph, Shape
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.picture_data import is_opaque
from handoutkit.office.text import has_text, holds_text, paragraphs_within
from handoutkit.typography.fonts import has_known_widths

_WORD_OR_SIGN = re.compile(r"[^\W_]+|\S")
_MOST_OF_A_WORD, _EDGE_OF_A_WORD = (
    0.7,
    0.3,
)  # of its letters. Places are estimates, so these count as all and none
_NEARLY_ALL = 0.8  # of a label that is covered, or of a patch that lies on a picture
_NEAR_ITS_ANCHOR = 60  # points; further off, the estimate may be out by a line
_MOST_IN_A_GROUP = 100  # filled shapes that are looked at; more make a picture
_ABOUT_A_LINE = 16  # points
_DRIFT = 0.15  # of the way down the page, by which the estimate may be out
_FILLED = 0.5  # of a patch's width, at the least, by the words that it was made for
_THINNEST = 4  # points; a thinner shape is a rule


class Cover(NamedTuple):
    drawing: Drawing
    box: Box
    is_blank: bool  # it cannot be seen itself, so it can only be there to cover something
    is_bare: bool  # it has no words or picture of its own

    @property
    def is_answer_box(self) -> bool:
        """Whether it looks like a place to write, which is drawn beside words far more often than on them."""
        return not self.is_blank and self.drawing.paint.fill == WHITE


class Covers:
    """Hiding words that the learner needs is worse than showing them, so a doubtful cover hides none."""

    def __init__(self, document: OfficeDocument, page_map: PageMap, gone: set[Drawing]) -> None:
        """`gone` has the drawings that cannot be seen for some other reason."""
        self._document, self._map = document, page_map
        self.words: dict[Paragraph, dict[int, Cover]] = defaultdict(dict)  # the offset of each covered letter
        self.spent: list[Drawing] = []  # those with nothing to do once their words are hidden
        self.doubtful: list[Paragraph] = []
        self.on_pictures: list[Paragraph] = []
        self._layers = {d: (d.layer, order) for order, d in enumerate(document.drawings) if d not in gone}
        for drawing in self._layers:
            self._look_under(drawing)

    @cached_property
    def _placed(self) -> Placed:
        return Placed(self._layers, self._extent)

    def _look_under(self, drawing: Drawing) -> None:
        self._look_within(drawing)
        if not (position := drawing.old_position) or position.wrap != "none" or position.behind:
            return
        covers = list(self._covers_of(drawing))
        hiding = [self._look_under_cover(cover) for cover in covers]
        if hiding and all(hiding) and len(covers) == len(drawing.shapes) and all(c.is_bare for c in covers):
            self.spent.append(drawing)

    def _covers_of(self, drawing: Drawing) -> Iterator[Cover]:
        if drawing.kind == "picture":
            yield Cover(drawing, self._map.box(drawing), is_blank=False, is_bare=False)
            return
        if drawing.kind == "line":
            return
        anchor = drawing.paragraph
        is_picture = len({shape.paint for shape in drawing.shapes}) > 1  # drawn from several kinds of shape
        for shape in filter(_can_cover, drawing.shapes):
            ground = fill_behind(anchor) or anchor.flow.page.was.colour or WHITE
            is_bare = _is_bare(shape)
            is_blank = is_bare and shape.paint.fill == ground and shape.paint.line in (None, ground)
            if is_blank or not is_picture:
                yield Cover(drawing, self._map.shape_box(drawing, shape), is_blank, is_bare)

    def _look_within(self, group: Drawing) -> None:
        """A group's shapes keep their places, but a label may outgrow its cover, or move to a key."""
        covers = [(layer, shape) for layer, shape in enumerate(group.shapes) if layer and _can_cover(shape)]
        for layer, shape in enumerate(group.shapes):
            above = (cover for higher, cover in covers[:_MOST_IN_A_GROUP] if higher > layer)
            if shape.label and any(shape.box.share_under(cover.box) >= _NEARLY_ALL for cover in above):
                self._cover_whole(shape.label, Cover(group, shape.box, is_blank=True, is_bare=True))
            elif shape.is_picture and any(
                _is_bare(c) and c.box.share_under(shape.box) >= _NEARLY_ALL for c in above
            ):
                self.on_pictures.append(group.paragraph)

    def _look_under_cover(self, cover: Cover) -> bool:
        """Tells whether it covers words in the text, and nothing else."""
        anchor = cover.drawing.paragraph
        under = self._drawings_under(cover)
        if patched := [d for d in under if cover.is_bare and _is_patch_on(cover, d, self._map.box(d))]:
            self.on_pictures += [picture.paragraph for picture in patched]
        if not (settled := cover if under else self._settled(cover)):
            self.doubtful += [anchor] * cover.is_blank
            return False
        flows, cover = [anchor.flow.root], settled
        for drawing in under:
            for shape in drawing.shapes:
                if shape.label and self._map.shape_box(drawing, shape).share_under(cover.box) >= _NEARLY_ALL:
                    self._cover_whole(shape.label, cover)
                elif shape.label and drawing.kind == "box" and cover.is_bare:
                    flows.append(shape.label.flow)
        found = [
            self._cover_words(p, cover)
            for flow in flows
            for p in self._map.paragraphs_beside(cover.box, flow)
        ]
        if cover.is_blank and not any(found) and not under and not cover.drawing.labels:
            self.doubtful.append(anchor)
        return any(found) and not patched

    def _settled(self, cover: Cover) -> Cover | None:
        """Down a page the estimate is soon a line out, so a patch moves to the nearest words that fit."""
        box, anchor, position = cover.box, cover.drawing.paragraph, cover.drawing.old_position
        if not position or position.down == "paragraph" or cover.is_answer_box or not cover.is_bare:
            return cover
        middle, leeway = (box.top + box.bottom) / 2, abs(position.y) * _DRIFT
        near = self._map.paragraphs_beside(
            box._replace(top=middle - leeway, bottom=middle + leeway), anchor.flow.root
        )
        lines = {(p, point[1]): None for p in near if has_text(p) for point in self._map.letters(p) if point}
        # A word processor anchors a shape to the paragraph that it is dropped on.
        for paragraph, y in sorted(lines, key=lambda line: (line[0] is not anchor, abs(line[1] - middle))):
            may_move = leeway if paragraph is anchor else min(leeway, _ABOUT_A_LINE)
            if abs(y - middle) <= may_move and self._fits(moved := box.moved(0, y - middle), paragraph):
                return cover._replace(box=moved)
        return cover if box.height > 2 * _ABOUT_A_LINE else None

    def _fits(self, box: Box, paragraph: Paragraph) -> bool:
        """Whether it lies over whole words of one line, and is not much wider than they are."""
        points, text = self._map.letters(paragraph), paragraph.text
        under = {i: p for i, p in enumerate(points) if p and box.holds(*p) and not text[i].isspace()}
        if not under or len({y for _, y in under.values()}) > 1:
            return False
        first, last = min(under), max(under)
        parts_a_word = text[first - 1 : first].isalnum() or text[last + 1 : last + 2].isalnum()
        return not parts_a_word and abs(under[last][0] - under[first][0]) >= box.width * _FILLED

    def _drawings_under(self, cover: Cover) -> list[Drawing]:
        own = cover.drawing
        around = {
            flow.owner.drawing for flow in own.paragraph.flow.outwards() if isinstance(flow.owner, Label)
        }
        touching = self._placed.touching(cover.box, own.paragraph.flow.root)
        return [d for d in touching if d is not own and (d in around or self._is_below(d, own))]

    def _is_below(self, one: Drawing, other: Drawing) -> bool:
        return not one.old_position or one.old_position.behind or self._layers[one] < self._layers[other]

    def _extent(self, drawing: Drawing) -> Box:
        """Where a picture stands among words is not known."""
        is_among_words = not drawing.old_position and has_text(drawing.paragraph)
        return self._map.paragraph_box(drawing.paragraph) if is_among_words else self._map.box(drawing)

    def _cover_whole(self, label: Label, cover: Cover) -> None:
        if cover.drawing is label.drawing or self._is_sure(cover, label.drawing.paragraph):
            for paragraph in filter(has_text, paragraphs_within(label.flow)):
                self.words[paragraph] |= dict.fromkeys(
                    range(len(paragraph.text)), cover._replace(is_blank=True)
                )

    def _cover_words(self, paragraph: Paragraph, cover: Cover) -> bool:
        if not has_text(paragraph) or min(self._map.paragraph_box(paragraph).overlap(cover.box)) <= 0:
            return False
        under = [bool(point and cover.box.holds(*point)) for point in self._map.letters(paragraph)]
        offsets = _whole_words(paragraph.text, under, may_part_words=cover.is_bare)
        if not "".join(paragraph.text[offset] for offset in offsets).strip(FILLER) or not self._is_opaque(
            cover
        ):
            return False
        if not self._is_sure(cover, paragraph) or any(not d.old_position for d in paragraph.drawings):
            self.doubtful.append(paragraph)
            return False
        self.words[paragraph] |= dict.fromkeys(offsets, cover)
        return True

    def _is_opaque(self, cover: Cover) -> bool:
        return cover.drawing.kind != "picture" or is_opaque(cover.drawing, self._document.package)

    def _is_sure(self, cover: Cover, paragraph: Paragraph) -> bool:
        position, anchor = cover.drawing.old_position, self._map.paragraph_box(cover.drawing.paragraph)
        if cover.is_blank:
            return True
        if not position or (position.down != "paragraph" and (cover.is_answer_box or not cover.is_bare)):
            return False
        if not all(
            run.family == "western" and has_known_widths(run.was.font) for run in paragraph.runs if run.text
        ):
            return False
        is_near = -self._map.paragraph_box(paragraph).overlap(anchor).height < _NEAR_ITS_ANCHOR
        return is_near and self._is_opaque(cover)


def _can_cover(shape: Shape) -> bool:
    """A white shape with no edge is there to cover something, whatever its form."""
    paint = shape.paint
    is_white_out = paint.is_plain and paint.fill == WHITE and paint.line in (None, WHITE)
    return (paint.hides or is_white_out) and not shape.is_hidden and min(shape.box.size) >= _THINNEST


def _is_bare(shape: Shape) -> bool:
    return not (shape.label and holds_text(shape.label.flow))


def _is_patch_on(cover: Cover, drawing: Drawing, box: Box) -> bool:
    is_on_it = cover.box.share_under(box) >= _NEARLY_ALL or not drawing.old_position
    return drawing.kind in ("picture", "chart", "diagram", "formula") and is_on_it


def _whole_words(text: str, under: list[bool], may_part_words: bool) -> list[int]:
    """The offsets that count as covered. A bare patch may be there to blank out some letters of a word."""
    offsets: list[int] = []
    for word in _WORD_OR_SIGN.finditer(text):
        covered = [offset for offset in range(*word.span()) if under[offset]]
        share, is_inside = len(covered) / len(word[0]), not (under[word.start()] or under[word.end() - 1])
        if share >= _MOST_OF_A_WORD:
            offsets += range(*word.span())
        elif may_part_words and (share > _EDGE_OF_A_WORD or is_inside):
            offsets += covered
    return offsets
