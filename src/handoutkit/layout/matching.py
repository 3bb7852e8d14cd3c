"""Two columns on one page, with room to draw between them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.document import NO_BORDER, PageSetup, SetBlock, SetCell, SetParagraph, SetRow, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import room_under_question
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.tables import PADDING, writing_height
from handoutkit.numerals import CAPITALS
from handoutkit.paper import MM_PER_POINT
from handoutkit.problems import excerpt
from handoutkit.typography.columns import Column, size_columns

# All in mm.
_LEAST_TO_DRAW, _EASY_TO_DRAW, _MOST_TO_DRAW = 20, 40, 60
_PICTURE_SIDE, _SMALLEST_PICTURE = 24, 18  # the first is in standard print
_NARROWEST_BOX = 25
_GAP_FOR_A_LETTER = nodes.Gap(3)


def matching_columns(
    matching: nodes.Matching, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> SetTable | None:
    """To stay with its question, it gives up its numbers and letters, and then the page turns.

    One that is wider than the page is for a turned one. None if no page can hold it.
    """
    for stays, setup, is_labelled in product((True, False), (page, frame.turned), (True, False)):
        room = room_under_question(before, setup, frame.styles) if stays else room_on(setup)
        if setup != page:
            room -= measure.height([SetParagraph(frame.styles.caption)], setup.body_width)
        if table := _columns(matching, is_labelled, frame, setup.body_width, room - frame.styles.space):
            return table
    where = f'the pairs that begin "{excerpt(nodes.plain_text(matching.left[0]))}"'
    message = "two columns to match do not fit one page, so they are lists with gaps for letters"
    frame.ask_for_review(message, where, or_on_a3("lay their pages side by side, or use fewer pairs"))
    return None


def as_lists(matching: nodes.Matching) -> Iterator[nodes.ItemList]:
    """The player writes a letter after each number, and draws no lines."""
    asked = ((*_sized(label), nodes.Words(" "), _GAP_FOR_A_LETTER) for label in matching.left)
    yield nodes.ItemList(1, tuple((nodes.Passage(label),) for label in asked))
    yield nodes.ItemList(1, tuple((nodes.Passage(_sized(label)),) for label in matching.right), CAPITALS)


def _columns(
    matching: nodes.Matching, is_labelled: bool, frame: Frame, width: float, room: float
) -> SetTable | None:
    count, styles = len(matching.left), frame.styles
    line = frame.variant.line_weight * MM_PER_POINT
    edges, pitch = 2 * PADDING + line, room / count - line
    labels = [
        [frame.text.paragraph(our_words(text), styles.match_label) for text in texts]
        for texts in ([str(n + 1) for n in range(count)], [CAPITALS.label(n + 1) for n in range(count)])
    ]
    beside = [max(map(measure.unwrapped_width, column)) + 2 * PADDING for column in labels] * is_labelled
    half = (width - sum(beside) - _LEAST_TO_DRAW) / 2 - edges
    tallest = max(pitch - 2 * styles.space, _SMALLEST_PICTURE)
    left, right = (
        [
            frame.text.paragraph(_sized(label), styles.match_text, measure.widest_picture(half), tallest)
            for label in side
        ]
        for side in (matching.left, matching.right)
    )
    columns = [
        _needs(left, edges),
        Column(_LEAST_TO_DRAW, _EASY_TO_DRAW, _MOST_TO_DRAW),
        _needs(right, edges),
    ]
    if sum(column.least for column in columns) > width - sum(beside):
        return None
    widths = size_columns(columns, width - sum(beside))
    cells = [
        [SetCell((fitted_to_line(p, widths[0] - edges),)) for p in left],
        [SetCell((SetParagraph(styles.match_text),), NO_BORDER)] * count,
        [SetCell((fitted_to_line(p, widths[2] - edges),)) for p in right],
    ]
    if is_labelled:
        numbers, letters = ([SetCell((label,), NO_BORDER) for label in column] for column in labels)
        cells, widths = [numbers, *cells, letters], (beside[0], *widths, beside[1])
    rows = tuple(SetRow(row, min(writing_height(frame), pitch)) for row in zip(*cells, strict=True))
    title = frame.words.say("tables", "matching")
    table = SetTable(title, widths, rows, PADDING, right_to_left=left[0].right_to_left, ends_task=True)
    return table if measure.height([table], width) + count * line <= room + measure.HAIR else None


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
