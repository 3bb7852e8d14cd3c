"""A picture from someone's original that stands by itself. It may hold small labels, so it uses the page."""

from collections.abc import Sequence
from dataclasses import replace

from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetBlock, SetParagraph, SetText
from handoutkit.layout import measure
from handoutkit.layout.cues import units_of
from handoutkit.layout.cutting import clean_spans, overlapping_spans, parts_of
from handoutkit.layout.figures import MOST_GIVING_WAY, NEAR_ENOUGH, THIN, WORTH_TURNING, captioned_parts
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import LONGEST_LEAD, kept_with_next, room_under_words
from handoutkit.layout.text import TRUE_SIZE
from handoutkit.paper import MM_PER_POINT

_SMALLEST_TO_TURN = 70  # mm across; a smaller picture is not worth a page
_SHORTEST_PAGE = 130  # mm down; a taller picture is a part of a page, and not one diagram
_BETWEEN_LINES, _BETWEEN_THINGS = 0.2, 0.6  # ems of the original's type; a narrower blank is no place to cut
_BETWEEN_PICTURES = SetText("  ")
_VERY_THIN = 7  # times as wide as it is tall; such a picture is never worth a turned page
_SHARES_TO_TRY = (1, 0.85, 0.71)  # of the size that it needs
_LONGEST = 4  # times the width of the page, in all its strips together


def enlarged_figure(
    picture: nodes.Picture,
    before: Sequence[SetBlock],
    after: Sequence[SetBlock],
    frame: Frame,
    page: PageSetup,
) -> Sequence[SetBlock]:
    """It leaves room for its question, and if it can for its answers. A wide one is for a turned page."""
    needed = frame.text.needed_scale(picture)
    wanted = max(1, needed)

    def scale_on(setup: PageSetup) -> float:
        room = room_under_words(before, setup, frame.styles) - _space_round(frame)
        largest = min(wanted, measure.widest_picture(setup.body_width) / picture.width, room / picture.height)
        answers = sum(unit.height for unit in units_of(after, setup.body_width, frame.styles))
        sharing = (room - answers) / picture.height
        return min(largest, sharing) if sharing >= min(largest, needed) * MOST_GIVING_WAY else largest

    scale = scale_on(page)
    if picture.type_size == TRUE_SIZE:
        wholes = (_scale_alone(picture, setup, frame) for setup in (page, frame.turned))
        scale = min(1, max(wholes))
    elif scale < needed * NEAR_ENOUGH:
        turned = scale_on(frame.turned) if picture.width >= _SMALLEST_TO_TURN else 0
        thinnest = _VERY_THIN if turned >= needed * NEAR_ENOUGH else THIN
        if picture.width >= picture.height * thinnest and picture.width * needed > page.body_width:
            if picture.is_counted:
                return [SetParagraph(frame.styles.figure, (frame.text.enlarged(picture, scale),))]
            return _in_strips(picture, before, frame, page)
        scale = turned if turned >= scale * WORTH_TURNING else scale
        if bands := _in_bands(picture, scale, before, frame, page):
            return bands
    return [SetParagraph(frame.styles.figure, (frame.text.enlarged(picture, scale),))]


def with_figures_side_by_side(blocks: Sequence[SetBlock], frame: Frame, page: PageSetup) -> list[SetBlock]:
    """Small pictures that follow each other share a line, so that they can be compared."""
    done: list[SetBlock] = []
    for block in blocks:
        match done[-1:], block:
            case [SetParagraph() as last], SetParagraph() if last.style is block.style is frame.styles.figure:
                both = replace(last, inlines=(*last.inlines, _BETWEEN_PICTURES, *block.inlines))
                room = room_under_words(done[-LONGEST_LEAD - 1 : -1], page, frame.styles) - frame.styles.space
                if (
                    measure.unwrapped_width(both) <= page.body_width
                    and measure.text_height(both, page.body_width) <= room
                ):
                    done[-1] = both
                    continue
        done.append(block)
    return done


def _scale_alone(picture: nodes.Picture, page: PageSetup, frame: Frame) -> float:
    height = room_on(page) - _space_round(frame)
    return min(measure.widest_picture(page.body_width) / picture.width, height / picture.height)


def _space_round(frame: Frame) -> float:
    return frame.styles.space + frame.variant.size * MM_PER_POINT * measure.DESCENT + measure.HAIR


def _in_strips(
    picture: nodes.Picture, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> list[SetBlock]:
    """They stay on the page of their question, if being a little smaller is enough for that."""
    width, room = measure.widest_picture(page.body_width), room_under_words(before, page, frame.styles)

    def strips(share: float) -> list[SetParagraph]:
        scale = min(frame.text.needed_scale(picture) * share, width * _LONGEST / picture.width)
        whole = frame.text.enlarged(picture, scale)
        if whole.width <= width:
            return [SetParagraph(frame.styles.figure, (whole,))]
        spans = clean_spans(whole, "across", width, _in_ems(_BETWEEN_THINGS, picture, whole.width))
        parts = parts_of(whole, "across", spans or overlapping_spans(whole.width, width))
        return list(captioned_parts(list(parts), frame))

    for share in _SHARES_TO_TRY:
        *upper, last = tried = strips(share)
        if sum(unit.height for unit in units_of(tried, page.body_width, frame.styles)) <= room:
            return [*map(kept_with_next, upper), last]
    return list(strips(1))


def _in_bands(
    picture: nodes.Picture, to_beat: float, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> list[SetBlock]:
    """A tall cut of a page goes on over several, but only if it has blank lines to part at."""
    needed = frame.text.needed_scale(picture)
    if picture.height < _SHORTEST_PAGE or to_beat >= needed * NEAR_ENOUGH:
        return []
    is_narrow = page.body_width / picture.width >= needed * NEAR_ENOUGH
    for setup in (page,) if is_narrow else (frame.turned, page):
        scale = min(needed, measure.widest_picture(setup.body_width) / picture.width)
        room = room_under_words(before, setup, frame.styles) - _space_round(frame)
        whole = frame.text.enlarged(picture, scale)
        gap = _in_ems(_BETWEEN_LINES, picture, whole.width)
        if scale >= to_beat * WORTH_TURNING and (spans := clean_spans(whole, "down", room, gap)):
            return [SetParagraph(frame.styles.figure, (part,)) for part in parts_of(whole, "down", spans)]
    return []


def _in_ems(ems: float, picture: nodes.Picture, width: float) -> float:
    """So many ems of the picture's own type, in mm, once it is this wide."""
    return ems * picture.type_size * MM_PER_POINT * width / picture.width
