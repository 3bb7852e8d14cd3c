"""A handout as the print room gets it: for paper that is coloured already, and with no key at its back."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import digits

from handoutkit.colours import BLACK, LEAST_CONTRAST, WHITE, contrast, shifted
from handoutkit.estimate.grounds import fill_behind
from handoutkit.handouts.orders import Made, Order
from handoutkit.inputs.answer_pages import AnswerPart, Landmark, first_line
from handoutkit.office.docx.names import W
from handoutkit.office.model import Block, Paragraph, Table
from handoutkit.office.office_document import OfficeDocument
from handoutkit.office.opening import reopen
from handoutkit.office.text import holds_text, is_empty, is_readable
from handoutkit.office.xml import find
from handoutkit.paper import A4, MM_PER_POINT, Paper, paper_for, tint_of
from handoutkit.problems import Finding, excerpt, problems_of
from handoutkit.rules.hidden_content import RULE
from handoutkit.words import all_words

_ROUNDING = 3  # points, by which programs differ over the size of one paper
_LEAST_MARGIN = 28  # points, which any printer can reach
_AIM = LEAST_CONTRAST + 0.3  # since programs round colours
_PLACES = ("original_page", "original_slide")
_PAGE_MARK = re.compile(r"^\s*\[[^]]*\d\]")  # within a paragraph, as "[Original page 2]"
_KEY_LEFT_OUT = (
    "the part that is headed as the answers or the teacher's was left out of the PDFs in the print folder",
    "if learners need it, change that heading in the original, and make the pack again",
)
_KEY_STAYS = (
    "the part that is headed as the answers or the teacher's could not be left out of the print folder",
    "delete it in the original, and make the pack again before you print",
)


def add_print_room_copies(made: Made, order: Order) -> None:
    """One that needs no change is the learner's own, and so is printed once."""
    for job in made.to_print:
        try:
            document = reopen(job.document, to_change=True)
            changes = [_without_page_colour(document, order), _on_its_paper(document, order.paper or A4)]
            for part in order.answers.parts if order.answers else ():
                changes.append(is_gone := _take_out(part, document))
                where, words = f'from "{excerpt(part.start.text)}"', _KEY_LEFT_OUT if is_gone else _KEY_STAYS
                made.report.findings.append(Finding(order.material.file, RULE.name, "review", where, *words))
            made.for_print_room.append(job._replace(document=document.save()) if any(changes) else job)
        except Exception as error:
            made.report.errors += problems_of(error, Path(order.material.file))


def _without_page_colour(document: OfficeDocument, order: Order) -> bool:
    """Light text needs its ground. Shading that only repeats the page's colour goes with it."""
    grounds = {page.format.colour for page in document.pages} - {None, WHITE}
    if any(ground and contrast(ground, WHITE) > contrast(ground, BLACK) for ground in grounds):
        return False
    for page in document.pages if grounds else ():
        page.format = page.format._replace(colour=None)
    for table in document.tables:
        _clear_cells(table, grounds)
    for label in (label for drawing in document.drawings for label in drawing.labels):
        if label.format in grounds and holds_text(label.flow):
            label.format = WHITE  # it may be there to cover something
    for paragraph in document.paragraphs:
        if paragraph.format.fill in grounds:
            paragraph.format = paragraph.format._replace(fill=WHITE)
        for run in paragraph.all_runs:
            if run.format.fill in grounds:
                run.format = run.format._replace(fill=None)
            if run.format.colour in grounds and (run.format.fill or fill_behind(paragraph)) in (None, WHITE):
                run.format = run.format._replace(colour=WHITE)  # what could not be seen must stay so
    is_the_rows_choice = order.bound_on != paper_for(order.variant.colours)
    return (is_the_rows_choice and _darken_for(order.bound_on, document)) or bool(grounds)


def _clear_cells(table: Table, grounds: set[str | None]) -> None:
    """An empty cell may be a swatch, or a shaded part of a whole, unless all the cells are alike."""
    is_all_alike = all(cell.format.fill in grounds for cell in table.cells)
    for row in table.rows:
        is_a_band = all(c.format.fill in grounds for c in row.cells) and any(
            holds_text(c.flow) for c in row.cells
        )
        for cell in row.cells:
            if cell.format.fill in grounds and (is_all_alike or is_a_band or holds_text(cell.flow)):
                cell.format = cell.format._replace(fill=WHITE)


def _darken_for(paper_colour: str, document: OfficeDocument) -> bool:
    """Coloured words that had their contrast on the look's own ground may lack it on the row's paper."""
    tint = tint_of(paper_colour)
    faint = [
        run
        for paragraph in document.paragraphs
        for run in paragraph.runs
        if is_readable(run)
        and (run.format.fill or fill_behind(paragraph)) in (None, WHITE)
        and contrast(colour := run.format.colour or BLACK, tint) < LEAST_CONTRAST
        and contrast(colour, BLACK) < contrast(colour, WHITE)  # lighter words were concealed
    ]
    for run in faint:
        run.format = run.format._replace(colour=shifted(run.format.colour or BLACK, tint, _AIM))
    return bool(faint)


def _on_its_paper(document: OfficeDocument, paper: Paper) -> bool:
    """A repaired copy may be on Letter where A4 is used. The margins take up the difference."""
    has_changed = False
    for page in document.pages:
        old = page.format
        sides = (side / MM_PER_POINT for side in (paper.width, paper.height))
        width, height = sorted(sides, reverse=old.width > old.height)
        across, down = (width - old.width) / 2, (height - old.height) / 2
        if max(abs(across), abs(down)) > _ROUNDING:
            wanted = (old.left + across, old.right + across, old.top + down, old.bottom + down)
            left, right, top, bottom = (max(margin, _LEAST_MARGIN) for margin in wanted)
            page.format = old._replace(
                width=width, height=height, left=left, right=right, top=top, bottom=bottom
            )
            has_changed = True
    return has_changed


def _take_out(part: AnswerPart, document: OfficeDocument) -> bool:
    """On both sides, a key would lie behind the questions, where nobody could take it off."""
    blocks = [block for section in document.sections for block in section]
    start = _place_of(part.start, blocks)
    end = _place_of(part.end, blocks) if part.end else len(blocks)
    if not start or not end or end <= start:
        return False
    while start > 1 and _only_leads_in(blocks[start - 1]):
        start -= 1
    while part.end and _only_leads_in(blocks[end - 1]):
        end -= 1
    key = dict.fromkeys(blocks[start:end])
    for section in [s for s in document.sections if s.first in key and s.last in key]:
        document.join_sections(blocks[start - 1].flow, section)  # an empty one would still print a page
    for block in key:
        if isinstance(block, Paragraph) and find(block.source, W.pPr, W.sectPr) is not None:
            _empty(block, document)  # it holds the size of the pages before it
        else:
            document.remove(block)
    return True


def _place_of(landmark: Landmark, blocks: Sequence[Block]) -> int | None:
    """None unless the copy has these words as often as its original."""
    words = first_line(landmark.text)
    places = [
        place
        for place, block in enumerate(blocks)
        if isinstance(block, Paragraph) and first_line(_PAGE_MARK.sub("", block.text)) == words
    ]
    return places[landmark.earlier] if len(places) == landmark.earlier + 1 + landmark.later else None


def _only_leads_in(block: Block) -> bool:
    """A break, or the mark of the original's page."""
    if not isinstance(block, Paragraph):
        return False
    marks = (first_line(words.say("place", kind, number="")) for words in all_words() for kind in _PLACES)
    is_mark = any(map(str.isalpha, block.text)) and first_line(block.text).rstrip(digits) in marks
    return is_mark or (is_empty(block) and not block.pinned)


def _empty(paragraph: Paragraph, document: OfficeDocument) -> None:
    for run in paragraph.all_runs:
        run.format = run.format._replace(hidden=True)
    for drawing in list(paragraph.drawings):
        document.remove_drawing(drawing)
