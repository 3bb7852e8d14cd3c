"""The teacher's answers, worked out from the rules of each game."""

from collections.abc import Iterator

from handoutkit.activity import model
from handoutkit.activity.symbols import our_words
from handoutkit.games.hints import hints
from handoutkit.layout.grids import as_grid

_HOW_TO_MARK = (
    "Each key is computed from the clues and checked against the three rules. "
    "Check the columns as well as the rows. Accept any completion that keeps the clues and the rules."
)


def answer_pages(activity: model.Activity) -> list[model.Page]:
    pages = (*activity.player_pages, *activity.teacher_pages)
    blocks = [block for page in pages for block in _answers_on(page)]
    if any(isinstance(block, model.Grid) for block in blocks):
        blocks.insert(0, _say(_HOW_TO_MARK))
    return [model.Page(our_words("Answer key"), tuple(blocks))] if blocks else []


def _answers_on(page: model.Page) -> Iterator[model.Block]:
    asked = [
        block
        for block in page.blocks
        if isinstance(block, model.Puzzle) or (isinstance(block, model.LineOfCards) and block.is_question)
    ]
    for number, block in enumerate(asked, 1):
        which = our_words(f", number {number}") if len(asked) > 1 else ()
        yield model.Heading(2, (*page.title, *which))
        if isinstance(block, model.Puzzle):
            yield from _key(block)
        else:
            yield model.LineOfCards(block.labels, is_question=False)


def _key(puzzle: model.Puzzle) -> Iterator[model.Block]:
    if not puzzle.is_unique:
        yield _say("This puzzle has more than one solution. Here is one of them.")
    yield as_grid(puzzle.key, is_key=True)
    yield model.Heading(3, our_words("The key, row by row"))
    yield model.ItemList(1, tuple((_say(_in_groups(row)),) for row in puzzle.key))
    if steps := hints(puzzle.clues):
        yield model.Heading(3, our_words("First steps"))
        yield model.ItemList(1, tuple((_say(step),) for step in steps))


def _in_groups(row: str) -> str:
    """A long row is easier to read, and can wrap, in halves or in fours."""
    size = len(row) if len(row) <= 8 else len(row) // 2 if len(row) <= 12 else 4
    return " ".join(row[start : start + size] for start in range(0, len(row), size))


def _say(text: str) -> model.Paragraph:
    return model.Paragraph(our_words(text))
