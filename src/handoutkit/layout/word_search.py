"""A word search: which way the words go, the list of them, and the square."""

from collections.abc import Sequence
from dataclasses import replace

from handoutkit.advice import or_on_a3
from handoutkit.content import nodes
from handoutkit.document import PageSetup, SetBlock
from handoutkit.layout import measure
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import as_one_task, room_under
from handoutkit.layout.squares import square_cells, square_in_parts
from handoutkit.layout.word_banks import word_bank
from handoutkit.problems import excerpt
from handoutkit.typography.scripts import runs_right_to_left


def word_search(
    search: nodes.WordSearch, before: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> list[SetBlock]:
    bank = word_bank(search.words, frame, page)
    arrows = "← ↓" if runs_right_to_left(search.rows[0][0]) else "→ ↓"
    directions = frame.text.ours(frame.words.say("search", "directions") or arrows, frame.styles.table_key)
    lead = [] if frame.is_import else [directions]  # someone else's words may go any way
    rows = tuple(tuple((nodes.Words(letter),) for letter in row) for row in search.rows)
    letters = nodes.DataTable(((),) * len(rows[0]), rows)
    width = page.body_width
    taken = measure.height([bank, frame.gap], width) + frame.styles.space
    with_question = room_under(before, frame, page) - measure.height(lead, width) - taken
    if not (square := square_cells(letters, (with_question, room_on(page) - taken), frame, page)):
        return [*lead, bank, *square_in_parts(letters, frame, page)]
    square = replace(square, title=frame.words.say("tables", "search"), ends_task=True)
    height = measure.height([square], width) + len(rows) * frame.styles.line
    if height <= with_question + measure.HAIR:
        return as_one_task([*lead, bank, square])
    where = f'the word search for "{excerpt(nodes.plain_text(search.words[0]))}"'
    advice = or_on_a3("lay the two pages side by side, or use fewer words")
    if height > room_on(page) - taken + measure.HAIR:
        frame.ask_for_review(
            "a word search is not on the page of its list", where, advice, needs_one_side=True
        )
        return [*lead, bank, square]
    frame.ask_for_review(
        "a word search and its list are on the page after their question", where, advice, needs_one_side=True
    )
    return [*(replace(line, ends_task=True) for line in lead), *as_one_task([bank, square])]
