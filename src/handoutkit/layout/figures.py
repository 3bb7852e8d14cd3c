"""A picture that stands by itself. It grows with the text, on a turned page or in strips if need be."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from math import ceil

from PIL import Image

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetBlock, SetParagraph, paragraphs_in
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame
from handoutkit.layout.keeping import room_under_question
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import excerpt
from handoutkit.set_picture import SetPicture

TALLEST_PICTURE = 0.6  # of the page, which leaves room for its heading and question

_TALLEST_ENLARGED = 0.72  # the same, for one that is still short of its size
_NEAR_ENOUGH = 0.8  # of the size that is wanted
_MOST_GIVING_WAY = 0.6  # of its size, down to which it makes room for its answers
_WORTH_TURNING = 1.2  # times its size on an upright page
_THIN = 4  # times as wide as it is tall
_OVERLAP = 0.12  # of a strip, shown again on the next


def figure(
    picture: nodes.Picture,
    before: Sequence[SetBlock],
    after: Sequence[SetBlock],
    frame: Frame,
    page: PageSetup,
) -> Sequence[SetBlock]:
    """It leaves room for its question, which ends `before`, and if it can for the answers `after` it.

    One that comes back wider than the page is for a turned one.
    """
    usual = _usual_scale(picture, page)
    wanted = usual * frame.text.growth

    def scale_on(setup: PageSetup) -> float:
        room = _room_under(before, frame, setup)
        largest = min(wanted, _largest_scale(picture, setup, room))
        sharing = _largest_scale(picture, setup, room - measure.height(after, setup.body_width))
        return min(largest, sharing) if sharing >= largest * _MOST_GIVING_WAY else largest

    scale = max(usual, scale_on(page))
    if scale < wanted * _NEAR_ENOUGH:
        if picture.width >= picture.height * _THIN:
            tallest = page.body_height * TALLEST_PICTURE / picture.height
            return list(_strips(frame.text.picture(picture, min(wanted, tallest), usual), frame, page))
        if (turned := scale_on(frame.turned)) >= scale * _WORTH_TURNING:
            scale = turned
    return [SetParagraph(frame.styles.figure, (frame.text.picture(picture, scale, usual),))]


def figure_to_measure(picture: nodes.Picture, frame: Frame, page: PageSetup) -> SetParagraph:
    """At its size in standard print, since a larger one would give a wrong answer."""
    scale = _usual_scale(picture, page)
    if frame.text.growth > 1:
        advice = "if it is too small to see, draw it at exactly double the size and restate the scale"
        frame.ask_for_review("a picture keeps its size, since it may be measured", _name(picture.alt), advice)
    unchanged = replace(frame.text.picture(picture, scale, scale), lags=False)
    return SetParagraph(frame.styles.figure, (unchanged,))


def report_small_pictures(blocks: Iterable[SetBlock], frame: Frame) -> None:
    for inline in (inline for paragraph in paragraphs_in(blocks) for inline in paragraph.inlines):
        if isinstance(inline, SetPicture) and inline.lags:
            advice = or_on_a3("see that its details can be made out")
            frame.ask_for_review("a picture has grown much less than the text", _name(inline.alt), advice)


def _usual_scale(picture: nodes.Picture, page: PageSetup) -> float:
    return min(1, _largest_scale(picture, page, page.body_height * TALLEST_PICTURE))


def _largest_scale(picture: nodes.Picture, page: PageSetup, height: float) -> float:
    tallest = min(height, page.body_height * _TALLEST_ENLARGED)
    return min(measure.widest_picture(page.body_width) / picture.width, tallest / picture.height)


def _room_under(before: Sequence[SetBlock], frame: Frame, page: PageSetup) -> float:
    """Less a caption, which a turned page needs, and the space round a picture."""
    caption = measure.height([SetParagraph(frame.styles.caption)], page.body_width) * page.is_landscape
    return room_under_question(before, page, frame.styles) - caption - frame.variant.size * MM_PER_POINT


def _strips(whole: SetPicture, frame: Frame, page: PageSetup) -> Iterator[SetParagraph]:
    """From left to right. They overlap, so that whatever one of them cuts is whole on the next."""
    width = measure.widest_picture(page.body_width)
    count = ceil((whole.width / width - _OVERLAP) / (1 - _OVERLAP))
    share = 1 / (count - (count - 1) * _OVERLAP)  # of the whole, in each strip
    with Image.open(BytesIO(whole.data)) as image:
        for index in range(count):
            start = index * share * (1 - _OVERLAP)
            left = min(round(start * image.width), image.width - 1)
            right = max(round((start + share) * image.width), left + 1)
            file = BytesIO()
            image.crop((left, 0, right, image.height)).save(file, "PNG")
            yield frame.part_caption(index + 1, count)
            strip = replace(whole, data=file.getvalue(), width=whole.width * share)
            yield SetParagraph(frame.styles.figure, (strip,))


def _name(description: str) -> str:
    return f'the picture "{excerpt(description)}"'
