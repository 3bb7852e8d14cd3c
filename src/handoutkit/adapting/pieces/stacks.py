"""The table that stacks a line of four cards, with a column for each position."""

from handoutkit.adapting.draft import Draft
from handoutkit.adapting.reflow.editing import replace_text
from handoutkit.content.verdicts import begins_as
from handoutkit.marks import SYMBOL
from handoutkit.office.model import Paragraph, Run, Table
from handoutkit.words import Words, all_words

_AIR = 16  # points in a column, both sides together


def refit_stack(table: Table, draft: Draft) -> None:
    """Any other table stays as it is."""
    headings = [p for row in table.rows[:1] for cell in row.cells[1:] for p in cell.flow.paragraphs]
    for words in all_words() if headings else ():
        names = [(words.position(n), words.short_position(n)) for n in range(1, len(headings) + 1)]
        if all(heading.text in pair for heading, pair in zip(headings, names, strict=True)):
            _shorten_headings(headings, words, table, draft)
            _mark_winning_digits(table, draft)
            return


def _shorten_headings(headings: list[Paragraph], words: Words, table: Table, draft: Draft) -> None:
    """Shorten "Position 1" to "1st" if the stack would be too wide, and so be taken apart."""
    look = headings[0].mark.format._replace(size=draft.variant.size)
    column = max(draft.ruler.width(word, look) for word in headings[0].text.split()) + _AIR
    if column * (len(headings) + 1) > draft.ruler.room(table.flow):
        for number, heading in enumerate(headings, 1):
            if heading.text != (short := words.short_position(number)):
                replace_text(heading, [(0, len(heading.text), short)])


def _mark_winning_digits(table: Table, draft: Draft) -> None:
    """As a fresh export does. Shapes carry no mark, so digits that replace them go by the verdict."""
    is_won = isinstance(verdict := table.next, Paragraph) and _says_that_it_wins(verdict)
    for column in zip(*(row.cells[1:] for row in table.rows[1:]), strict=False):
        digits = [run for cell in column for p in cell.flow.paragraphs for run in p.runs if _is_digit(run)]
        is_shared = len(digits) == len(column) and len({run.text for run in digits}) == 1
        for run in digits:
            if run.style == f"{SYMBOL} Strong" or (is_won and is_shared):
                underline = run.format.underline or draft.variant.bold or draft.body_is_bold
                run.format = run.format._replace(bold=True, underline=underline)


def _says_that_it_wins(paragraph: Paragraph) -> bool:
    """The question under a stack may begin with the same sign, and its answer must not be marked."""
    return begins_as(paragraph.text, "wins") and "?" not in paragraph.text


def _is_digit(run: Run) -> bool:
    return run.text in ("0", "1")
