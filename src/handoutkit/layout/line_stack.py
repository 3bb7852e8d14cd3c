"""Four labels, stacked so that their positions line up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from handoutkit.activity import model
from handoutkit.activity.symbols import our_words
from handoutkit.document import Block, PageSetup, Paragraph, Table
from handoutkit.games.attribute_line import shared_digits, verdict
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import kept_with_next
from handoutkit.layout.tables import fitted_table, writing_lines

_QUESTION = "Does this line win? Say why."
_TALLEST_GROUP = 0.65  # of the page, for a stack that stays with its verdict


def line_of_cards(line: model.LineOfCards, frame: Frame, page: PageSetup) -> Iterator[Block]:
    *upper, lowest = _stack(line, frame, page)
    words = frame.text.ours(_QUESTION if line.is_question else verdict(line.labels), frame.styles.body)
    lines = [writing_lines(2, frame, page)] if line.is_question else []
    is_small = (
        measure.height([*upper, lowest, words, *lines], page.body_width) < room_on(page) * _TALLEST_GROUP
    )
    yield from map(kept_with_next, upper)
    yield kept_with_next(lowest) if is_small else lowest
    yield kept_with_next(words) if lines else words
    yield from lines


def _stack(line: model.LineOfCards, frame: Frame, page: PageSetup) -> Sequence[Paragraph | Table]:
    """A column for each position, under the fullest headings that fit; else just the labels."""
    shared = set() if line.is_question else {position for position, _ in shared_digits(line.labels)}
    positions = range(1, len(line.labels[0]) + 1)
    rows = tuple(
        ((model.Symbol(label),), *((model.Symbol(label[p - 1], p in shared),) for p in positions))
        for label in line.labels
    )
    for headings in ([f"Position {p}" for p in positions], [ordinal(p) for p in positions]):
        table = fitted_table(model.Table(tuple(map(our_words, ["Card", *headings])), rows), frame, page)
        if table and measure.height([table], page.body_width) < room_on(page) * 0.8:
            return [replace(table, keep_whole=True)]
    style = frame.styles.stacked_label
    return [frame.text.paragraph((model.Symbol(label),), style, page.body_width - 1) for label in line.labels]


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"
