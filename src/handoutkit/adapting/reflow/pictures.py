"""Pictures that the margins hold back: a turned page, or overlapping strips for a long thin one."""

from math import ceil

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.estimate.ruler import ROUNDING
from handoutkit.office.formats import PageFormat, Size
from handoutkit.office.model import Drawing, Paragraph
from handoutkit.office.text import has_text
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

_IN_STRIPS = RULE.review(
    "a long picture is now in strips, each of which starts with the end of the one before",
    Remedy("tell the learner that the strips are one picture"),
)
_STILL_SMALL = RULE.review(
    "a picture grew much less than the text", Remedy("see that its details can be made out", by_a3=True)
)
_EXACT_SIZE = RULE.review(
    "a picture has kept its exact size, since the task may need it measured",
    Remedy("if it is too small, make it exactly twice as wide and high, and say that the scale is 2 to 1"),
)

_HELD_BACK = 0.66  # of the text's growth
_WORTH_TURNING = 1.3  # times the size that it can have on an upright page
_TALLEST_TURNED = 0.65  # of a turned page, which leaves room for its question
_LONG_AND_THIN = 7  # times as wide as it is high
_THINNEST = 14  # points; anything lower is an ornament
_OVERLAP = 0.12  # of a strip, at the least
_MOST_STRIPS = 6


def gains_by_turning(paragraph: Paragraph, page: PageFormat, draft: Draft) -> bool:
    if not (picture := _lone_picture(paragraph, draft)) or _is_long_and_thin(picture):
        return False
    upright, turned = page.text_width / picture.was.width, page.turned
    on_turned = min(
        turned.text_width / picture.was.width, turned.text_height * _TALLEST_TURNED / picture.was.height
    )
    return upright < draft.growth * _HELD_BACK and on_turned > upright * _WORTH_TURNING


def enlarge_held_back_pictures(draft: Draft) -> Changes:
    pictures = [d for d in draft.document.drawings if _shows_detail(d, draft) and _is_held_back(d, draft)]
    for picture in pictures:
        paragraph = picture.paragraph
        is_cut = _lone_picture(paragraph, draft) and _is_long_and_thin(picture) and _cut(picture, draft)
        yield from (_IN_STRIPS if is_cut else _STILL_SMALL).at([paragraph])
    if draft.growth > 1:
        yield from _EXACT_SIZE.at(picture.paragraph for picture in draft.original.to_measure)


def _cut(picture: Drawing, draft: Draft) -> bool:
    """Tells whether the format can show a part of this picture."""
    document, paragraph = draft.document, picture.paragraph
    if not document.editor.crop(picture, 0, 1):
        return False
    room = draft.ruler.room(paragraph.flow) - ROUNDING
    whole = picture.was.times(
        min(draft.growth, room * (_MOST_STRIPS - (_MOST_STRIPS - 1) * _OVERLAP) / picture.was.width)
    )
    count = max(ceil((whole.width / room - _OVERLAP) / (1 - _OVERLAP)), 2)
    share = min(room / whole.width, 1)
    picture.format = Size(whole.width * share, whole.height)
    paragraph.format = paragraph.format._replace(
        align="start", left=0, first=0, right=0, after=draft.variant.size / 2
    )
    strips = [paragraph]
    for _ in range(count - 1):
        strips.append(document.copy_paragraph(paragraph, paragraph.flow, strips[-1]))
    for index, strip in enumerate(strips):
        strip.format = strip.format._replace(keep_with_next=strip is not strips[-1])
        start = index * (1 - share) / (count - 1)
        document.editor.crop(strip.drawings[0], start, min(start + share, 1))
    return True


def _lone_picture(paragraph: Paragraph, draft: Draft) -> Drawing | None:
    if (
        len(paragraph.drawings) != 1
        or has_text(paragraph)
        or paragraph.flow.kind != "body"
        or paragraph.marker
    ):
        return None
    (picture,) = paragraph.drawings
    return picture if _shows_detail(picture, draft) and not picture.position else None


def _shows_detail(drawing: Drawing, draft: Draft) -> bool:
    """Whether it is a picture that a task may need, and so not a logo, an ornament or one to measure."""
    original = draft.original
    if drawing.kind not in ("picture", "group") or drawing.decorative or min(drawing.was) < _THINNEST:
        return False
    return not (drawing in original.logos or drawing in original.to_measure or draft.document.is_export)


def _is_held_back(picture: Drawing, draft: Draft) -> bool:
    return picture.format.width < picture.was.width * draft.growth * _HELD_BACK and draft.growth > 1


def _is_long_and_thin(picture: Drawing) -> bool:
    return picture.kind == "picture" and picture.was.width > picture.was.height * _LONG_AND_THIN
