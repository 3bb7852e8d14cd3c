"""Four labels, stacked so that their positions line up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.content.verdicts import verdict_or_question
from handoutkit.document import PageSetup, SetBlock, SetParagraph, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import TALLEST_UNDER_HEADING, Frame, room_on
from handoutkit.layout.tables import fitted_table, writing_lines

_LINES_FOR_AN_ANSWER = 2


def line_of_cards(line: nodes.LineOfCards, frame: Frame, page: PageSetup) -> Iterator[SetBlock]:
    *upper, lowest = _stack(line, frame, page)
    words = frame.text.paragraph(verdict_or_question(line, frame.words), frame.styles.body)
    lines = [] if line.is_judged else [writing_lines(_LINES_FOR_AN_ANSWER, frame, page)]
    room, width = room_on(page), page.body_width
    stays_with_words = (
        measure.height([*upper, lowest, words], width) < room * TALLEST_UNDER_HEADING
        and measure.height([*upper, lowest, words, *lines], width) < room
    )
    yield from (replace(label, keep_with_next=True) for label in upper)
    yield replace(lowest, keep_with_next=stays_with_words)
    yield replace(words, keep_with_next=bool(lines))
    yield from (replace(table, keep_whole=True) for table in lines)


def _stack(line: nodes.LineOfCards, frame: Frame, page: PageSetup) -> Sequence[SetParagraph | SetTable]:
    """A column for each position, under the fullest headings that fit; else just the labels."""
    positions = range(1, len(line.labels[0]) + 1)
    emphasis = {p: nodes.Emphasis.STRONG if p in line.shared else nodes.Emphasis.NONE for p in positions}
    rows = tuple(
        ((nodes.Symbol(label),), *((nodes.Symbol(label[p - 1], emphasis[p]),) for p in positions))
        for label in line.labels
    )
    for heading in (frame.words.position, frame.words.short_position):
        headings = [frame.words.say("line", "card"), *map(heading, positions)]
        table = fitted_table(nodes.DataTable(tuple(map(our_words, headings)), rows), frame, page)
        if table and measure.height([table], page.body_width) < room_on(page) * TALLEST_UNDER_HEADING:
            return [replace(table, keep_whole=True)]
    style = frame.styles.stacked_label
    return [
        frame.text.paragraph((nodes.Symbol(label),), style, measure.widest_picture(page.body_width))
        for label in line.labels
    ]
