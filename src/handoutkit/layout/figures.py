"""A picture that stands by itself. It grows with the text, on a turned page or in strips if need be."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetBlock, SetParagraph, SetText, paragraphs_in
from handoutkit.layout import measure
from handoutkit.layout.cutting import overlapping_spans, parts_of
from handoutkit.layout.frame import Frame
from handoutkit.layout.keeping import room_under_question
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import excerpt
from handoutkit.set_picture import SetPicture

TALLEST_PICTURE = 0.6  # of the page, which leaves room for its heading and question

_TALLEST_ENLARGED = 0.72  # the same, for one that is still short of its size
NEAR_ENOUGH = 0.8  # of the size that is wanted
MOST_GIVING_WAY = 0.6  # of its size, down to which it makes room for its answers
WORTH_TURNING = 1.2  # times its size on an upright page
THIN = 4  # times as wide as it is tall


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
        return min(largest, sharing) if sharing >= largest * MOST_GIVING_WAY else largest

    scale = max(usual, scale_on(page))
    if scale < wanted * NEAR_ENOUGH:
        if picture.width >= picture.height * THIN:
            tallest = page.body_height * TALLEST_PICTURE / picture.height
            return list(_strips(frame.text.picture(picture, min(wanted, tallest), usual), frame, page))
        if (turned := scale_on(frame.turned)) >= scale * WORTH_TURNING:
            scale = turned
    return [SetParagraph(frame.styles.figure, (frame.text.picture(picture, scale, usual),))]


def figure_to_measure(picture: nodes.Picture, frame: Frame, page: PageSetup) -> SetParagraph:
    """At its size in standard print, since a larger one would give a wrong answer."""
    scale = _usual_scale(picture, page)
    if frame.text.growth > 1:
        _report_measured(_name(picture.alt), frame, is_exact=True)
    unchanged = replace(frame.text.picture(picture, scale, scale), lags=False)
    return SetParagraph(frame.styles.figure, (unchanged,))


def report_small_pictures(blocks: Iterable[SetBlock], frame: Frame) -> None:
    mark = ""  # the pictures of an import seldom have a name to find them by
    for paragraph in paragraphs_in(blocks):
        if paragraph.style is frame.styles.page_mark:
            mark = f' after "{"".join(i.text for i in paragraph.inlines if isinstance(i, SetText))}"'
        for picture in (inline for inline in paragraph.inlines if isinstance(inline, SetPicture)):
            where = _name(picture.alt) + mark
            if picture.is_to_measure:
                _report_measured(where, frame, is_exact=not picture.lags)
            elif picture.lags:
                advice = or_on_a3("see that its details can be made out")
                frame.ask_for_review("a picture has grown much less than the text", where, advice)


def _report_measured(where: str, frame: Frame, is_exact: bool) -> None:
    if is_exact:
        advice = "if it is too small to see, draw it at exactly double the size and restate the scale"
        frame.ask_for_review("a picture keeps its size, since it may be measured", where, advice)
    else:
        message = "a picture that may be measured had to shrink, so its lengths are wrong"
        frame.ask_for_review(message, where, or_on_a3("hand out that page of the original too"))


def _usual_scale(picture: nodes.Picture, page: PageSetup) -> float:
    return min(1, _largest_scale(picture, page, page.body_height * TALLEST_PICTURE))


def _largest_scale(picture: nodes.Picture, page: PageSetup, height: float) -> float:
    tallest = min(height, page.body_height * _TALLEST_ENLARGED)
    return min(measure.widest_picture(page.body_width) / picture.width, tallest / picture.height)


def _room_under(before: Sequence[SetBlock], frame: Frame, page: PageSetup) -> float:
    """Less a caption, which a turned page needs, and the space round a picture."""
    caption = frame.turning_caption * page.is_landscape
    return room_under_question(before, page, frame.styles) - caption - frame.variant.size * MM_PER_POINT


def _strips(whole: SetPicture, frame: Frame, page: PageSetup) -> Iterator[SetParagraph]:
    """From left to right."""
    spans = overlapping_spans(whole.width, measure.widest_picture(page.body_width))
    return captioned_parts(list(parts_of(whole, "across", spans)), frame)


def captioned_parts(parts: Sequence[SetPicture], frame: Frame) -> Iterator[SetParagraph]:
    for number, part in enumerate(parts, 1):
        yield frame.part_caption(number, len(parts))
        yield SetParagraph(frame.styles.figure, (part,))


def _name(description: str) -> str:
    return f'the picture "{excerpt(description)}"' if description else "a picture"
