"""A box of words to choose from, or to search for."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from handoutkit.content import nodes
from handoutkit.document import Border, PageSetup, SetCell, SetParagraph, SetRow, SetTable, SetText
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.splitting import in_rows
from handoutkit.layout.tables import PADDING, TALLEST_HEADER
from handoutkit.paper import MM_PER_POINT

# In ems, beyond the padding. A magnifier loses columns that are far apart.
_BETWEEN_COLUMNS, _MOST_SPARE = 0.6, 2
_TALLEST_IN_COLUMNS = 0.15  # of the page; past that, the words run on if that saves room
_FEWEST_ROWS = 2  # LibreOffice never keeps a Word table of one row with what follows
_BETWEEN_WORDS = SetText(" • ")

_Rows = Sequence[Sequence[SetParagraph]]


def word_bank(words: Sequence[nodes.Inlines], frame: Frame, page: PageSetup) -> SetTable:
    inner = measure.widest_picture(page.body_width - 2 * PADDING)
    entries = [
        fitted_to_line(
            frame.text.paragraph(word, frame.styles.word_bank, inner, page.body_height * TALLEST_HEADER),
            inner,
        )
        for word in words
    ]
    frame.warn_of_wide_words(measure.words_wider_than(entries, inner))
    bank = _boxed(_in_columns(entries, frame, page), frame, page)
    has_numbers = any(character.isdigit() for word in words for character in nodes.plain_text(word))
    # Between numbers, a dot would be read as "times".
    if not has_numbers and measure.height([bank], inner) > room_on(page) * _TALLEST_IN_COLUMNS:
        lines = _run_on(entries, inner)
        if len(lines) >= _FEWEST_ROWS:
            run_on = _boxed([[line] for line in lines], frame, page)
            bank = min(bank, run_on, key=lambda table: measure.height([table], inner))
    return replace(bank, keep_whole=measure.height([bank], inner) < room_on(page))


def _in_columns(entries: Sequence[SetParagraph], frame: Frame, page: PageSetup) -> _Rows:
    air = 2 * PADDING + frame.variant.size * MM_PER_POINT * _BETWEEN_COLUMNS
    most = max(int(page.body_width / (max(map(measure.unwrapped_width, entries)) + air)), 1)
    across = ceil(len(entries) / max(ceil(len(entries) / most), _FEWEST_ROWS))
    return in_rows(entries, across, SetParagraph(frame.styles.word_bank))


def _run_on(entries: Sequence[SetParagraph], width: float) -> list[SetParagraph]:
    """As many to a line as fit."""
    lines = [entries[0]]
    for entry in entries[1:]:
        longer = replace(lines[-1], inlines=(*lines[-1].inlines, _BETWEEN_WORDS, *entry.inlines))
        lines[-1:] = [longer] if measure.unwrapped_width(longer) <= width else [lines[-1], entry]
    return lines


def _boxed(rows: _Rows, frame: Frame, page: PageSetup) -> SetTable:
    """With a line round the whole, and none within."""
    across = len(rows[0])

    def cell(row: int, column: int) -> SetCell:
        outer = (row == 0, column == 0, row == len(rows) - 1, column == across - 1)
        return SetCell((rows[row][column],), Border._make("solid" if edge else "none" for edge in outer))

    set_rows = tuple(SetRow(tuple(cell(row, column) for column in range(across))) for row in range(len(rows)))
    widest = max(measure.unwrapped_width(entry) for row in rows for entry in row)
    width = min(
        page.body_width / across, widest + 2 * PADDING + frame.variant.size * MM_PER_POINT * _MOST_SPARE
    )
    return SetTable(frame.words.say("tables", "bank"), (width,) * across, set_rows, PADDING)
