"""Telling the teacher, and the player, of tasks that no page of this paper can hold."""

from collections.abc import Sequence
from dataclasses import replace

from handoutkit.advice import or_on_a3
from handoutkit.content.cues import Cue
from handoutkit.content.tasks import Bond, find_tasks
from handoutkit.document import PageSetup, SetBlock, SetParagraph
from handoutkit.layout.cues import Unit, units_of
from handoutkit.layout.frame import Frame, room_on
from handoutkit.layout.keeping import bonds_of, room_under_question, task_groups
from handoutkit.layout.measure import HAIR
from handoutkit.layout.turning import needs_turning
from handoutkit.problems import excerpt

_COSTLY = (Bond.NEED, Bond.FIRM)  # a break between parts, or in a long table, is no fault


def report_parted_tasks(
    stretches: Sequence[tuple[PageSetup, Sequence[SetBlock]]], frame: Frame, *, starts_page: bool
) -> None:
    units: list[Unit] = []
    seams: set[int] = set()
    for page, blocks in stretches:
        own = frame.units.of(blocks, page.body_width)
        # Ties leave room to spare, but what starts a page and fits it needs none.
        is_whole = starts_page and not units and sum(unit.height for unit in own) <= page.body_height
        if not is_whole:
            seams.update(len(units) + group.start for group in task_groups(own, room_on(page)))
        units += own
    bonds = bonds_of(units)
    costly = {seam for seam in seams if bonds[seam] in _COSTLY}
    for task in find_tasks(bonds) if costly else ():
        # In someone's own sheet, a long text and its illustration ask for nothing.
        is_set = not frame.is_import or any(_asks_for_work(units[index].cue) for index in task)
        if is_set and not costly.isdisjoint(task):
            start = next(filter(None, (_words_of(units[index], frame) for index in task)), frame.title)
            advice = or_on_a3("lay its pages side by side")
            frame.ask_for_review(
                "a task looks taller than a page", f'"{excerpt(start)}"', advice, needs_one_side=True
            )


def way_onwards(
    before: Sequence[SetBlock], exercise: Sequence[SetBlock], frame: Frame, page: PageSetup
) -> list[SetParagraph]:
    """A line to stand under a heading whose exercise needs the next page to itself."""
    if not (before and isinstance(heading := before[-1], SetParagraph) and heading.style.keep_with_next):
        return []
    units = list(units_of(exercise, page.body_width, frame.styles))
    held = next(count for count, unit in enumerate(units, 1) if not unit.holds_next or count == len(units))
    room = room_under_question(
        before, frame.turned if needs_turning(exercise[0], page, frame) else page, frame.styles
    )
    return [] if sum(unit.height for unit in units[:held]) <= room + HAIR else [pointer_to_next_page(frame)]


def pointer_to_next_page(frame: Frame) -> SetParagraph:
    return replace(frame.text.ours(frame.words.say("pieces", "next_page"), frame.styles.body), ends_task=True)


def _asks_for_work(cue: Cue) -> bool:
    return cue.kind in ("line", "table") or (cue.kind == "text" and not cue.is_prose)


def _words_of(unit: Unit, frame: Frame) -> str:
    """The title would not tell one page from another."""
    return "" if unit.cue.text == frame.title or not unit.cue.is_shown else " ".join(unit.cue.text.split())
