"""Keeping each task on one page, with ties that go on working in Word and after an edit."""

from itertools import pairwise

from handoutkit.adapting.draft import Changes, Draft
from handoutkit.adapting.reflow.editing import set_break_before, shrink
from handoutkit.adapting.tasks.page_plan import PagePlan
from handoutkit.content.tasks import Bond
from handoutkit.estimate.tasks import Tasks
from handoutkit.office.model import Paragraph, Table
from handoutkit.rules.faults import Remedy
from handoutkit.rules.page_fit import RULE

PARTED = RULE.review(
    "a task is too long for one page, so it goes on overleaf",
    Remedy("print on one side only, so that its pages can lie side by side", by_a3=True, needs_one_side=True),
)
_UNREFINED = RULE.review(
    "this file is too long for its tasks to be kept whole, its typed columns, sums and options to be set "
    "afresh, its pages to be turned, or the original's page and line numbers to be marked",
    Remedy("split the original into shorter documents, and adapt those"),
)


def keep_tasks_whole(draft: Draft) -> Changes:
    if draft.is_very_long:
        yield _UNREFINED.throughout()
        return
    sections = draft.document.sections
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        plan = PagePlan(Tasks(section, draft.ruler), not following or following.starts_page, draft)
        for before, group in pairwise(plan.groups):
            _hand_spacing_back(before, group, plan, draft)
        for group in plan.groups:
            _tie(group, plan, draft)
        for group in plan.page_tops():
            _break_if_ties_fail(group, plan.tasks)
        yield from PARTED.at(plan.tasks.openings_of(plan.partings()))


def _hand_spacing_back(before: range, group: range, plan: PagePlan, draft: Draft) -> None:
    """An empty line would show at the top of a page. Space after a paragraph ends with its page."""
    tasks = plan.tasks
    above = tasks.pieces[before[-1]].block
    if not isinstance(above, Paragraph) or above.format.bordered:
        return
    for index in group[:-1]:
        spacer, _, cue = tasks.pieces[index]
        if cue.kind != "space" or not isinstance(spacer, Paragraph):
            break
        if not draft.is_spacer(spacer):
            space = max(min(tasks.heights[index], plan.room - tasks.height(before)), 0)
            above.format = above.format._replace(after=above.format.after + space)
            shrink(spacer)
            tasks.remeasure(before[-1], index)


def _tie(group: range, plan: PagePlan, draft: Draft) -> None:
    for index in group:
        block, row, _ = plan.tasks.pieces[index]
        is_tied = index < group[-1] or _leads_into_something_long(index, plan)
        fits = plan.tasks.heights[index] <= plan.room
        if isinstance(block, Paragraph):
            is_whole = fits and (is_tied or not plan.may_cross_pages(index))
            # Before something that fills a page, a tied spacer would have the page before to itself.
            is_tied &= not (index == group.start and draft.is_spacer(block))
            no_lone_lines = block.format.no_lone_lines or not is_whole
            block.format = block.format._replace(
                keep_with_next=is_tied, whole=is_whole, no_lone_lines=no_lone_lines
            )
        elif row and not draft.own.is_piece(block):
            # If the estimate is wrong, ties give way. A table that must not break is cut off.
            block.format = block.format._replace(whole=False)
            row.format, row.is_tied = row.format._replace(whole=fits), is_tied


def _leads_into_something_long(index: int, plan: PagePlan) -> bool:
    """A paragraph or row that crosses pages anyway can begin on the page of its heading."""
    tasks, following = plan.tasks, index + 1
    if following == len(tasks.pieces) or tasks.bonds[following] < Bond.FIRM or not tasks.shown([index]):
        return False
    is_last = following + 1 == len(tasks.pieces) or tasks.bonds[following + 1] <= Bond.PART
    return tasks.heights[following] > plan.room or (is_last and tasks.pieces[following].cue.is_prose)


def _break_if_ties_fail(group: range, tasks: Tasks) -> None:
    """LibreOffice never keeps a Word table of one row with what follows, so its task starts a page."""
    tied = [tasks.pieces[index].block for index in group if tasks.pieces[index].cue.kind != "space"][:-1]
    if any(isinstance(block, Table) and len(block.rows) == 1 for block in tied):
        set_break_before(tied[0], True)
