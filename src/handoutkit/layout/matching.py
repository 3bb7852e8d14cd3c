"""Two columns on one page, with room to draw between them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.content.cues import label_of
from handoutkit.document import NO_BORDER, PageSetup, SetBlock, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import room_under_question
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.tables import PADDING, writing_height
from handoutkit.numerals import CAPITALS, NUMBERS
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import excerpt
from handoutkit.typography.columns import Column, size_columns

# All in mm.
_EASY_TO_DRAW, _TIGHT_TO_DRAW = Column(20, 40, 60), Column(20, 20, 20)
_PICTURE_SIDE, _SMALLEST_PICTURE = 24, 18  # the first is in standard print
_NARROWEST_BOX = 25
_GAP_FOR_A_LETTER = nodes.Gap(3)


def matching_columns(
    matching: nodes.Matching, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> SetTable | None:
    """The page turns if it must. Only if that is not enough do the numbers and letters go.

    One that is wider than the page is for a turned one. None if no page can hold it.
    """
    where = f'the pairs that begin "{excerpt(nodes.plain_text(matching.left[0]))}"'
    for is_labelled, stays, setup in product(
        (not matching.is_as_typed, False), (True, False), (page, frame.turned)
    ):
        room = room_under_question(before, setup, frame.styles) if stays else room_on(setup)
        if setup != page:
            room -= measure.height([SetParagraph(frame.styles.caption)], setup.body_width)
        for to_draw in (_EASY_TO_DRAW, _TIGHT_TO_DRAW):
            if table := _columns(
                matching, is_labelled, to_draw, frame, setup.body_width, room - frame.styles.space
            ):
                if not (is_labelled or matching.is_as_typed):
                    advice = or_on_a3("see that the task asks for lines, and not for letters")
                    frame.ask_for_review(
                        "two columns to match have no room for numbers and letters", where, advice
                    )
                return table
    message = "two columns to match do not fit one page, so they are lists with gaps for letters"
    frame.ask_for_review(
        message, where, or_on_a3("lay their pages side by side, or use fewer pairs"), needs_one_side=True
    )
    return None


def as_lists(matching: nodes.Matching) -> tuple[nodes.ItemList, nodes.ItemList]:
    """The player writes a letter after each number, and draws no lines."""
    asked = ((*_sized(label), nodes.Words(" "), _GAP_FOR_A_LETTER) for label in matching.left if label)
    offered = (_sized(label) for label in matching.right if label)
    left, right = (tuple((nodes.Passage(label),) for label in side) for side in (asked, offered))
    if matching.is_as_typed and label_of(nodes.plain_text(matching.left[0])):
        return nodes.ItemList(None, left), nodes.ItemList(None, right)
    return nodes.ItemList(1, left), nodes.ItemList(1, right, CAPITALS)


def _columns(
    matching: nodes.Matching, is_labelled: bool, to_draw: Column, frame: Frame, width: float, room: float
) -> SetTable | None:
    count, styles = len(matching.left), frame.styles
    edges, pitch = 2 * PADDING + styles.line, room / count - styles.line
    labels = _labels(count, frame) if is_labelled else []
    beside = [max(map(measure.unwrapped_width, column)) + 2 * PADDING for column in labels]
    half = measure.widest_picture((width - sum(beside) - to_draw.least) / 2 - edges)
    left, right = (
        [_entry(label, half, pitch, frame) for label in side] for side in (matching.left, matching.right)
    )
    columns = [_needs(left, edges), to_draw, _needs(right, edges)]
    if sum(column.least for column in columns) > width - sum(beside):
        return None
    widths = size_columns(columns, width - sum(beside))
    cells = [
        [SetCell((fitted_to_line(p, widths[0] - edges),)) for p in left],
        [SetCell((SetParagraph(styles.match_text),), NO_BORDER)] * count,
        [SetCell((fitted_to_line(p, widths[2] - edges),)) for p in right],
    ]
    if labels:
        numbers, letters = ([SetCell((label,), NO_BORDER) for label in column] for column in labels)
        cells, widths = [numbers, *cells, letters], (beside[0], *widths, beside[1])
    rows = tuple(SetRow(row, min(writing_height(frame), pitch)) for row in zip(*cells, strict=True))
    table = SetTable(frame.words.say("tables", "matching"), widths, rows, PADDING, ends_task=True)
    return table if measure.height([table], width) + count * styles.line <= room + measure.HAIR else None


def _labels(count: int, frame: Frame) -> list[list[SetParagraph]]:
    numbers = range(1, count + 1)
    return [
        [frame.text.ours(name(n), frame.styles.match_label) for n in numbers]
        for name in (NUMBERS.label, CAPITALS.label)
    ]


def _entry(label: nodes.Inlines, width: float, pitch: float, frame: Frame) -> SetParagraph:
    """Its pictures are no taller than lets every row share the page."""
    style = frame.styles.match_text if nodes.plain_text(label).strip() else frame.styles.match_picture
    spare = (
        style.space_before + style.space_after + style.size * measure.DESCENT * style.line_spacing
    ) * MM_PER_POINT
    tallest = max((pitch - spare) / style.line_spacing - measure.SPARE_WIDTH, _SMALLEST_PICTURE)
    return frame.text.paragraph(_sized(label), style, width, tallest)


def _needs(side: Sequence[SetParagraph], edges: float) -> Column:
    least = max(map(measure.widest_word, side)) + edges
    at_ease = max(max(map(measure.unwrapped_width, side)) + edges, least)
    return Column(least, at_ease, max(at_ease, _NARROWEST_BOX))


def _sized(label: nodes.Inlines) -> nodes.Inlines:
    """Pictures are all as large as each other, whatever their files say."""

    def sized(picture: nodes.Picture) -> nodes.Picture:
        scale = _PICTURE_SIDE / (picture.width * picture.height) ** 0.5
        return replace(picture, width=picture.width * scale, height=picture.height * scale)

    return tuple(sized(inline) if isinstance(inline, nodes.Picture) else inline for inline in label)
