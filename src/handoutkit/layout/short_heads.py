"""A table with long headers over empty cells keeps its shape, with short heads and a key above it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase

from handoutkit.content import nodes
from handoutkit.content.symbols import our_words
from handoutkit.document import PageSetup, SetBlock, SetParagraph, SetTable
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import kept_with_next, room_under_question
from handoutkit.layout.line_ends import fitted_to_line
from handoutkit.layout.splitting import split_evenly
from handoutkit.layout.tables import ROOM_TO_TICK, TALLEST_HEADER, fitted_table

_LONGEST_SHORT_HEAD = 3  # characters
_FEWEST_ROWS_UNDER_KEY = 2  # on each page, for the key to be worth repeating


def with_short_heads(
    table: nodes.DataTable, before: Sequence[SetBlock], frame: Frame, page: PageSetup, to_write: float
) -> list[SetBlock]:
    """Nothing if it has no such headers, or if its empty cells would be less than `to_write` ems wide."""
    long = {
        column: head
        for column, head in enumerate(table.header)
        if len(nodes.plain_text(head)) > _LONGEST_SHORT_HEAD and not any(row[column] for row in table.rows)
    }
    choices: list[tuple[SetTable, Sequence[nodes.Inlines]]] = []
    for heads, key in _shortenings(list(long.values()), table) if long else ():
        short = dict(zip(long, heads, strict=True))
        header = tuple(our_words(short[n]) if n in short else head for n, head in enumerate(table.header))
        if fitted := fitted_table(replace(table, header=header), frame, page, to_write):
            # Narrower cells are worth it if each row then takes one line.
            narrower = fitted_table(replace(table, header=header), frame, page, ROOM_TO_TICK)
            choices += [(fitted, key), (narrower or fitted, key)]
    if not choices:
        return []
    width, height = measure.widest_picture(page.body_width), page.body_height * TALLEST_HEADER
    lowest, key = min(choices, key=lambda choice: measure.height([choice[0]], width))
    lines = (frame.text.paragraph(line, frame.styles.table_key, width, height) for line in key)
    return _under_key([fitted_to_line(line, width) for line in lines], lowest, before, frame, page)


def _shortenings(
    headers: Sequence[nodes.Inlines], table: nodes.DataTable
) -> Iterator[tuple[Sequence[str], Sequence[nodes.Inlines]]]:
    """Short heads, each time with their key. "Rule 1: two of each" has its own: "Rule 1", and then "1"."""
    texts = [nodes.plain_text(header).partition(":") for header in headers]
    labels = [label.strip() for label, colon, _ in texts if colon and label.strip()]
    for heads in (labels, [label.split()[-1] for label in labels]):
        if len(set(heads)) == len(headers):
            yield heads, headers
    taken = {nodes.plain_text(cell) for cell in table.header}
    letters = [letter for letter in ascii_uppercase if letter not in taken][: len(headers)]
    if len(letters) == len(headers):
        yield letters, [(*our_words(f"{a} = "), *header) for a, header in zip(letters, headers, strict=True)]


def _under_key(
    key: Sequence[SetParagraph], table: SetTable, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> list[SetBlock]:
    """A table that outruns the page of its instruction has the key again on each page, if there is room."""
    header, *rows = table.rows
    line = frame.styles.line
    above = measure.height(key, page.body_width) + measure.row_height(header, table) + line
    pitch = max(measure.row_height(row, table) for row in rows) + line
    on_first, on_each = (
        int((room - above) / pitch)
        for room in (room_under_question(before, page, frame.styles), room_on(page))
    )
    fewest = min(_FEWEST_ROWS_UNDER_KEY, len(rows))
    if on_each < fewest:
        fits_a_page = measure.height(key, page.body_width) < room_on(page)
        return [*(map(kept_with_next, key[:-1]) if fits_a_page else key[:-1]), key[-1], table]
    bands = split_evenly(len(rows), on_each, on_first if on_first >= fewest else 0)
    held: list[SetBlock] = list(map(kept_with_next, key))
    parts = (replace(table, rows=(header, *rows[band.start : band.stop])) for band in bands)
    return [block for part in parts for block in [*held, part]]
