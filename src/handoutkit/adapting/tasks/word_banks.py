"""Where a text with gaps takes several pages, its bank of words stands on each of them."""

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import add_plain_paragraph, set_break_before
from handoutkit.adapting.tasks.page_plan import SAFE_SHARE
from handoutkit.estimate.tables import rows_under_title, title_of
from handoutkit.estimate.tasks import Tasks
from handoutkit.office.model import Block, Paragraph, Table
from handoutkit.office.text import paragraphs_of
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE
from handoutkit.typography.lines import BLANK

_REPEATED = RULE.fixed("repeated a bank of words on each page of its text")
_FROM_BELOW = RULE.review(
    "the list of words under a long text with gaps is repeated on each of its pages",
    Remedy("remove the copies if these are the answers in their order"),
)

_TALLEST_BANK = 0.4  # of the page


def repeat_word_banks(draft: Draft) -> Changes:
    for section in draft.document.sections:
        if sum(bool(BLANK.search(paragraph.text)) for paragraph in section.paragraphs) > 1:
            tasks = Tasks(section, draft.ruler)
            for text in list(tasks.texts_with_gaps()):
                yield from _repeat_bank(text, tasks, draft)


def _repeat_bank(text: list[int], tasks: Tasks, draft: Draft) -> Changes:
    if not (rows := tasks.bank_near(range(text[0], text[-1] + 1))):
        return
    bank, is_below = tasks.pieces[rows[0]].block, rows[0] > text[0]
    if any(paragraph.pinned for paragraph in paragraphs_of(bank)):
        return
    # Words under the text may be its answers, so only a bare list straight after it is copied.
    if is_below and (_is_labelled(bank) or tasks.shown(range(text[-1] + 1, rows[0]))):
        return
    room = tasks.room * SAFE_SHARE
    own = draft.ruler.height(bank, draft.ruler.room(tasks.section)) + draft.variant.size * 2
    if own > room * _TALLEST_BANK:
        return
    if own + tasks.height(range(text[0], text[-1] + 1)) <= room:
        return
    top = tasks.task_of(text[0]).start
    used = tasks.height(range(top, text[0])) + own * is_below
    starts = [text[0]]
    for index, following in zip(text, [*text[1:], text[-1] + 1], strict=True):
        height = tasks.height(range(index, following))
        if used + height > room and index != text[0]:
            starts.append(index)
            used = own
        used += height
    for index in starts:
        block = tasks.pieces[index].block
        has_it = index == (starts[-1] if is_below else starts[0])
        first = block if has_it else _copy(bank, block, draft)
        if index != starts[0]:
            set_break_before(block, False)
            set_break_before(first, True)
        yield from () if has_it else (_FROM_BELOW if is_below else _REPEATED).at([block])


def _is_labelled(bank: Block) -> bool:
    has_title = isinstance(bank, Table) and title_of(bank) is not None
    return has_title or any(":" in paragraph.text for paragraph in paragraphs_of(bank))


def _copy(bank: Block, before: Block, draft: Draft) -> Block:
    document, flow = draft.document, before.flow
    if isinstance(bank, Paragraph):
        return document.copy_paragraph(bank, flow, before.previous)
    copy = _copy_table(bank, before, draft)
    add_plain_paragraph(draft, flow, copy)
    return copy


def _copy_table(bank: Table, before: Block, draft: Draft) -> Table:
    """Without its title."""
    rows = rows_under_title(bank)
    copy = draft.document.add_table(before.flow, before.previous, bank.format.columns, len(rows), bank.ruled)
    copy.format = bank.format._replace(break_before=False)
    for row, new_row in zip(rows, copy.rows, strict=True):
        by_column = {cell.column: cell for cell in row.cells}
        for new in new_row.cells:
            if old := by_column.get(new.column):
                new.format = old.format
                for paragraph in old.flow.paragraphs:
                    draft.document.copy_paragraph(paragraph, new.flow, new.flow.last)
            if not new.flow.last:
                add_plain_paragraph(draft, new.flow, None)
    return copy
